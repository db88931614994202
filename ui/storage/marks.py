"""rating.sqlite: a note of each record and a mark for each deal. It may always be deleted.

All but ``last_rating`` runs in a worker process, and none of it needs Qt.
"""

import json
import os
import zlib
from collections.abc import Generator, Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from trix import __version__
from trix.coach.rating.marking import marked
from trix.coach.rating.notes import Counted, DealNote, Note, key_of
from trix.coach.rating.scale import Mark, Rating
from trix.coach.rating.split import Split
from trix.coach.rating.standing import Standing
from trix.game.deal import Deal
from trix.record import Record, RecordError
from ui.storage.cache import PATIENCE, query
from ui.storage.records import RecordFolder, read

FILE_NAME = "rating.sqlite"
DEALS_AT_A_SITTING = 60
_READ_AT_ONCE = 50


def last_rating(root: Path) -> Rating | None:
    """As the last sitting left it. The window calls this, so it hardly waits for a writer."""
    kept = _recall(root, "figures", wait=0.1) if (root / FILE_NAME).exists() else {}
    return Rating(*values) if (values := kept.get("rating")) else None


def sitting(root: Path) -> Iterator[Standing | None]:
    """Mark the newest deals that lack it, and tell the standing before and after each match.

    None is only a sign of life.
    """
    paths = yield from _notes(root)
    counted = Counted.of(paths)
    marks = {key: Mark(*values) for key, values in _recall(root, "marks").items()}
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
    _keep(root, "figures", {"rating": standing.rating})
    return standing


def _kept_mark(root: Path, deal: Deal) -> Mark:
    key = key_of(deal)
    if values := _recall(root, "marks", f"WHERE key = '{key}'").get(key):
        return Mark(*values)
    mark = marked(deal)
    _keep(root, "marks", {key: mark})
    return mark


def _notes(root: Path) -> Generator[None, None, dict[Note, Path]]:
    """Of every sound record in the folder, with where it lies."""
    kept, notes = _recall(root, "notes"), {}
    fresh: dict[str, Note] = {}
    for path in RecordFolder(root).everything():
        with suppress(OSError, RecordError):
            status = path.stat()
            key = f"{os.fsencode(path.relative_to(root))!r} {status.st_size} {status.st_mtime_ns}"
            if values := kept.pop(key, None):
                *facts, deals = values
                deals = tuple(DealNote._make([*deal, tuple(held)]) for *deal, held in deals)
                note = Note._make([*facts, deals])
            else:
                note = fresh[key] = Note.of(read(path))
            notes[note] = path
        if len(fresh) == _READ_AT_ONCE:
            _keep(root, "notes", fresh)
            fresh = {}
            yield None
    _keep(root, "notes", fresh)
    _query(root, "notes", "DELETE FROM notes WHERE key = ?", [(key,) for key in kept])
    return notes


def _recall(root: Path, table: str, which: str = "", wait: float = PATIENCE) -> dict[str, Any]:
    rows = _query(root, table, f"SELECT * FROM {table} {which}", wait=wait)
    return {key: json.loads(text) for key, seal, text in rows if seal == _seal(key, text)}


def _keep(root: Path, table: str, values: Mapping[str, object]) -> None:
    texts = {key: json.dumps(value, separators=(",", ":")) for key, value in values.items()}
    rows: list[tuple[object, ...]] = [(key, _seal(key, text), text) for key, text in texts.items()]
    _query(root, table, f"REPLACE INTO {table} VALUES (?, ?, ?)", rows)


def _query(
    root: Path,
    table: str,
    statement: str,
    rows: list[tuple[object, ...]] | None = None,
    wait: float = PATIENCE,
) -> list[Any]:
    return query(root / FILE_NAME, f"{table} (key TEXT PRIMARY KEY, seal, value)", statement, rows, wait)


def _seal(key: str, text: str) -> int:
    """Broken by a damaged row, and by another release, which may mark otherwise."""
    return zlib.crc32(f"{__version__}{key}{text}".encode())
