"""Where the records lie in a person's folder, and reading them. Nothing here changes a file."""

import json
import os
import re
from collections.abc import Container, Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from os.path import lexists  # Path.exists raises in a folder that may not be read.
from pathlib import Path
from typing import Any, NamedTuple

from trix.game.shuffle import normalise_code
from trix.record import MAX_BYTES, Record, RecordError, fingerprint, load, require_known
from trix.record.text import parse_json

SHELVES = ("unfinished", "history", "entered", "deleted")
# A sync tool adds words to the name of a conflict copy, before it or after it.
_LOOSE = "current|^waiting-|^set-aside-"
_CODE = re.compile(rb'"match_code":\s*("(?:[^"\\]|\\.)*")')
_HEX = re.compile("[0-9a-f]{1,32}")


class RecordFolder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.unfinished, self.history, self.entered, self.deleted = (root / name for name in SHELVES)

    def home(self, record: Record) -> Path:
        """Where a record belongs, up to the last part of its name, which whoever writes it adds."""
        if record.entered:
            return self.entered / record.id
        if not record.match.over:
            return self.unfinished / record.id
        day = (record.finished or datetime.now(UTC)).astimezone(UTC)
        return self.history / f"{day:%Y-%m-%d}-{record.id}"

    def loose(self) -> list[Path]:
        """The records that lie beside the folders: set aside, waiting for a folder, or written by 2.0."""
        return records_in(self.root, _LOOSE)

    def has_records(self) -> bool:
        """Without listing any, so it may be true of a folder whose matches have all been deleted."""
        return any(lexists(self.root / name) for name in (*SHELVES, "current.trix"))

    def everything(self) -> list[Path]:
        """Roughly as the history lists them: the unfinished first, then from the newest."""
        shelves = (reversed(records_in(self.root / name)) for name in SHELVES)
        return [*self.loose(), *(path for shelf in shelves for path in shelf)]

    def copies(self, match_id: str) -> Iterator[tuple[Path, Record]]:
        """The files of one match that can be found without opening the whole history."""
        named = (path for name in SHELVES for path in named_in(self.root / name, {match_id}))
        for path in (*self.loose(), *named):
            with suppress(RecordError):
                if (record := read(path)).id == match_id:
                    yield path, record

    def with_code(self, code: str, but: set[str]) -> Iterator[Record]:
        """The matches with this code, leaving out the files that are named after one of the ids ``but``."""
        code = normalise_code(code)
        for path in self.everything():
            if but.isdisjoint(_HEX.findall(path.name)) and (found := _CODE.search(content(path))):
                with suppress(ValueError):
                    if normalise_code(json.loads(found[1])) == code:
                        yield read(path)


class Glance(NamedTuple):
    """What a record's text shows without a replay, which takes a hundred times as long."""

    id: str
    code: str
    play: str
    """It begins with the play of every earlier state of the match that the game wrote."""

    @staticmethod
    def of(data: bytes) -> "Glance | None":
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            document: Any = parse_json(data)
            deals = ([*deal["hands"], deal.get("actions", "")] for deal in document["deals"])
            play = "".join(f"{part} " for deal in deals for part in deal if part)
            match_id = _HEX.fullmatch(document.get("match_info", {}).get("id", ""))
            return Glance(match_id[0] if match_id else "", str(document.get("match_code", "")), play)
        return None

    def is_behind(self, others: Iterable["Glance"]) -> bool:
        same = (other.play for other in others if other.id == self.id != "")
        return any(play != self.play and play.startswith(self.play) for play in same)


def records_in(folder: Path, pattern: str = "") -> list[Path]:
    return [folder / name for name in filter(re.compile(pattern).search, _names(folder))]


def named_in(folder: Path, ids: Container[str]) -> list[Path]:
    """The records whose names hold one of these ids."""
    return [folder / name for name in _names(folder) if any(part in ids for part in _HEX.findall(name))]


def newest_first(paths: Iterable[Path]) -> list[Path]:
    return sorted(paths, key=written, reverse=True)


def written(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0


def content(path: Path) -> bytes:
    """As much as a record may hold and a byte more; nothing for a file that cannot be opened."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError:
        return b""


def read(path: Path) -> Record:
    """Raises RecordError."""
    return checked(load(path))


def checked(record: Record) -> Record:
    """Raises RecordError. A record that has no id gets the same one at every reading."""
    if not record.entered:
        require_known(record.match)  # The history and the rating would read guessed cards.
    record.id = record.id or fingerprint(record.match)
    return record


def _names(folder: Path) -> list[str]:
    try:
        names = os.listdir(folder)  # noqa: PTH208 - thousands of names, of which few become a Path
    except OSError:
        return []
    return sorted(name for name in names if name.lower().endswith(".trix"))
