"""The diagnosis of the records in the data folder. It needs no Qt, and most of it runs in a worker."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import groupby
from pathlib import Path

from trix.coach.counting import MOST_RECORDS, CountedDeal, counted_deals, is_own, recent
from trix.coach.diagnosis import Diagnosis, Mark, Marks, diagnose
from trix.coach.luck import Luck, luck_in
from trix.coach.review import choices
from trix.record import Record, RecordError
from ui.storage.cache import Cache
from ui.storage.records import RecordFolder, newest_first, read, records_in, written
from ui.storage.verdicts import verdict

_LATEST = "latest"


def last_diagnosis(root: Path) -> Diagnosis | None:
    """The diagnosis as it was last worked out. This judges nothing, so the window may call it."""
    return _diagnoses(root).get(_LATEST)


def diagnoses(root: Path) -> Iterator[Diagnosis | None]:
    """Judges the recent deals, the newest first, and yields the diagnosis at the start and after each match.

    It yields None after each small step, so that other jobs get their turn.
    """
    records = []
    for record in latest_records(root):
        records.append(record)
        yield None
    deals = counted_deals(records)
    cache: Cache[list[Mark]] = Cache(root, "marks", list[Mark])
    marks = cache.get_many(deal.key for deal in deals)
    yield _kept(root, deals, marks)
    unjudged = [deal for deal in recent(deals) if deal.key not in marks]
    for _, of_a_match in groupby(unjudged, key=lambda deal: deal.match_id):
        for deal in of_a_match:
            marks[deal.key] = []
            for choice in choices([(deal.number, deal.unaided)]):
                marks[deal.key].append(Mark.of(choice, verdict(root, choice.view, choice.played)))
                yield None
            cache.put({deal.key: marks[deal.key]})
        yield _kept(root, deals, marks)


def luck(root: Path) -> list[Luck]:
    return luck_in(latest_records(root))


def latest_records(root: Path) -> Iterator[Record]:
    """Yields every sound record that may count, and reads no further back."""
    folder = RecordFolder(root)
    yield from _read_enough(folder.loose())
    yield from _read_enough(newest_first(records_in(folder.unfinished)))
    # A finished match's name begins with its day.
    finished = sorted(records_in(folder.history), key=lambda path: (path.name[:10], written(path)))
    yield from _read_enough(reversed(finished))


def _read_enough(paths: Iterable[Path]) -> Iterator[Record]:
    own = 0
    for path in paths:
        with suppress(RecordError):
            yield (record := read(path))
            own += is_own(record)
        if own == MOST_RECORDS:
            return


def _kept(root: Path, deals: list[CountedDeal], marks: Marks) -> Diagnosis:
    diagnosis = diagnose(deals, marks)
    _diagnoses(root).put({_LATEST: diagnosis})
    return diagnosis


def _diagnoses(root: Path) -> Cache[Diagnosis]:
    return Cache(root, "diagnosis", Diagnosis)
