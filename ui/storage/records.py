"""Where the records lie in the data folder, and reading them. Nothing here changes a file."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from trix.record import MAX_BYTES, Record, RecordError, fingerprint, load, loads, require_known

# A sync tool adds words to the name of a conflict copy, before it or after it.
_LOOSE = "current|^waiting-|^set-aside-"


class RecordFolder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.current = root / "current.trix"
        self.unfinished = root / "unfinished"
        self.history = root / "history"

    def home(self, record: Record) -> Path:
        """Where a match belongs while it is not being played."""
        if not record.match.over:
            return self.unfinished / f"{record.id}.trix"
        day = (record.finished or datetime.now(UTC)).astimezone(UTC)
        return self.history / f"{day:%Y-%m-%d}-{record.id}.trix"

    def loose(self) -> list[Path]:
        """current.trix, its conflict copies, and what waits beside it."""
        return records_in(self.root, _LOOSE)

    def has_records(self) -> bool:
        """Without listing any: it may be true of a folder whose matches have all been deleted."""
        return any(path.exists() for path in (self.history, self.unfinished, self.current))

    def everything(self) -> list[Path]:
        """Roughly as the history lists them: the unfinished first, then from the newest."""
        return [*self.loose(), *records_in(self.unfinished), *reversed(records_in(self.history))]

    def copies(self, match_id: str) -> Iterator[tuple[Path, Record]]:
        """The files of one match that can be found without opening the whole history."""
        named = rf"(?<![0-9a-f]){match_id}(?![0-9a-f])"
        for path in (*self.loose(), *records_in(self.unfinished, named), *records_in(self.history, named)):
            data = content(path)
            if b'"id"' in data and f'"{match_id}"'.encode() not in data:
                continue
            with suppress(RecordError):
                if (record := identified(loads(data))).id == match_id:
                    yield path, record


def records_in(folder: Path, pattern: str = "") -> list[Path]:
    wanted = re.compile(pattern).search
    try:
        names = os.listdir(folder)  # noqa: PTH208 - thousands of names, of which few become a Path
    except OSError:
        return []
    return [folder / name for name in sorted(filter(wanted, names)) if name.lower().endswith(".trix")]


def content(path: Path) -> bytes:
    """As much as a record may hold and a byte more; nothing for a file that cannot be opened."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError:
        return b""


def read(path: Path) -> Record:
    """Raises RecordError."""
    record = load(path)
    require_known(record.match)  # The history and the rating would read guessed cards.
    return identified(record)


def identified(record: Record) -> Record:
    """One that has no id gets the same at every reading."""
    record.id = record.id or fingerprint(record.match)
    return record
