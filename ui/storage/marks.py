"""What the rating keeps in the cache: a note of each record, and a mark for each deal.

All but ``last_rating`` runs in a worker process, and none of it needs Qt.
"""

from collections.abc import Generator, Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from trix.coach.rating.marking import marked
from trix.coach.rating.notes import Counted, Note, key_of
from trix.coach.rating.scale import Mark, Rating
from trix.coach.rating.split import Split
from trix.coach.rating.standing import Standing
from trix.game.deal import Deal
from trix.record import Record, RecordError
from ui.storage.cache import Cache
from ui.storage.index import record_stamps
from ui.storage.records import read

DEALS_AT_A_SITTING = 60


def last_rating(root: Path) -> Rating | None:
    """The rating as the last sitting left it."""
    return _ratings(root).get("latest")


def sitting(root: Path) -> Iterator[Standing | None]:
    """Mark the newest deals that lack it, and tell the standing before and after each match.

    Between them it yields None, so that other jobs get their turn.
    """
    paths = yield from _notes(root)
    counted = Counted.of(paths)
    marks = _marks(root).get_many(key for _, keys in counted.rated for key in keys)
    yield _standing(root, counted, marks)
    enough = len(marks) + DEALS_AT_A_SITTING
    for note, keys in reversed(counted.rated):
        if len(marks) < enough and (wanted := set(keys).difference(marks)):
            # A file that has moved meanwhile is found at the next sitting.
            with suppress(RecordError):
                deals = {key_of(deal): deal for deal in read(paths[note]).match.deals}
                for key in wanted.intersection(deals):
                    marks[key] = _kept_mark(root, deals[key])
                    yield None
                yield _standing(root, counted, marks)


def split(root: Path, record: Record) -> Split:
    return Split.of(record, partial(_kept_mark, root))


def _standing(root: Path, counted: Counted, marks: Mapping[str, Mark]) -> Standing:
    standing = Standing.of(counted, marks)
    _ratings(root).put({"latest": standing.rating})
    return standing


def _kept_mark(root: Path, deal: Deal) -> Mark:
    return _marks(root).answer(key_of(deal), partial(marked, deal))


def _notes(root: Path) -> Generator[None, None, dict[Note, Path]]:
    """Returns a note of every sound record in the folder, with the record's path."""
    cache: Cache[Note] = Cache(root, "note", Note)
    paths = {f"{name} {stamp}": root / name for name, stamp in record_stamps(root)}
    notes = cache.get_many(paths)
    for question in paths.keys() - notes.keys():
        with suppress(RecordError):
            notes[question] = Note.of(read(paths[question]))
            cache.put({question: notes[question]})
            yield None
    return {note: paths[question] for question, note in notes.items()}


def _marks(root: Path) -> Cache[Mark]:
    return Cache(root, "mark", Mark)


def _ratings(root: Path) -> Cache[Rating | None]:
    return Cache(root, "rating", Rating | None)
