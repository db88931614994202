"""The match in progress, the unfinished ones, and the way into the history."""

import logging
import os
import secrets
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from trix.record import Fault, Record, RecordError, dumps, fingerprint, load, loads
from ui.storage.journal import Journal

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class SetAside:
    """A current.trix that could not be read, and where it now lies."""

    path: Path
    error: RecordError


class MatchStore(QObject):
    """A match is always written to its new place before it leaves the old one.

    Its file name there follows from its id, so doing that again after a kill makes no second copy.
    If its folder will not take it, it waits beside current.trix until a later start.
    """

    saving_changed = Signal(bool)
    folder_refused = Signal(Path)

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.current: Record | None = None
        self.history_folder = folder / "history"
        self._shelf = folder / "unfinished"
        self._path = folder / "current.trix"
        self._loaded = False
        self._journal = Journal(self)
        self._journal.working_changed.connect(self.saving_changed)
        self._journal.diverted.connect(self.folder_refused)

    def load(self) -> SetAside | None:
        """Take up the match that was in progress. Only the first call does anything."""
        loaded, self._loaded = self._loaded, True
        if loaded:
            return None
        for path, spare in _read(self._spares()):
            if spare and path == self._spare_path(spare):
                self._put_away(spare)
        self._journal.commit()
        if not os.path.lexists(self._path):
            return None
        try:
            record = _load_patiently(self._path)
        except RecordError as error:
            return self._set_aside(error)
        record.id = record.id or fingerprint(record.match)
        self.current = record
        self._unshelve(record)
        if record.match.over:
            self._archive(record)
        self._journal.commit()
        return None

    def make_current(self, record: Record) -> None:
        self.load()
        record.id = record.id or secrets.token_hex(8)
        former, self.current = self.current, record
        if former and former.id != record.id:
            self._shelve(former)
        self._write(self._path, record)
        self._unshelve(record)
        if record.match.over:
            self._archive(record)
        self._journal.commit()

    def adopt(self, record: Record) -> Record:
        """What to play on from an unfinished file: the stored match that stands exactly there, or a copy."""
        self.load()
        position = fingerprint(record.match)
        for stored in self.unfinished()[0]:
            if (stored.imported or record.id in ("", stored.id)) and fingerprint(stored.match) == position:
                return stored
        # Without its id, an old copy of one's own match cannot replace it or be counted a second time.
        return replace(record, id="", imported=True, finished=None)

    def delete_finished(self, file_name: str) -> None:
        """Raises OSError."""
        (self.history_folder / file_name).unlink(missing_ok=True)

    def save(self, record: Record) -> None:
        """Store the match in progress as it stands; one that is over goes to the history."""
        if self.current is None or self.current.id != record.id:
            return
        self.current = record
        if record.match.over:
            self._archive(record)
            self._journal.commit()
        else:
            self._write(self._path, record)
            self._journal.commit_in_background()

    def flush(self) -> None:
        """Wait for what is being written, and try once more whatever has failed."""
        self._journal.commit()

    def unfinished(self) -> tuple[list[Record], list[Path]]:
        """The match in progress, then the others from the newest; and the files that cannot be read."""
        records, bad = [], []
        for path, record in self._shelved():
            if record is None:
                bad.append(path)
            elif self.current is None or record.id != self.current.id:
                records.append(record)
        records.sort(key=lambda record: record.started.timestamp() if record.started else 0, reverse=True)
        return [self.current, *records] if self.current else records, bad

    def discard(self, record: Record) -> None:
        """Delete an unfinished match."""
        self._unshelve(record)
        if self.current and self.current.id == record.id:
            self.current = None
            self._journal.remove(self._path)
        self._journal.commit()

    def _shelved(self) -> Iterator[tuple[Path, Record | None]]:
        waiting = self._journal.waiting()
        queued = [
            (path, loads(data)) for path, data in waiting.items() if data and path.parent == self._shelf
        ]
        yield from queued
        seen = {record.id for _, record in queued}
        # A spare is newer than the file that it stands in for.
        paths = [
            path for path in (*self._spares(), *sorted(self._shelf.glob("*.trix"))) if path not in waiting
        ]
        for path, record in _read(paths):
            if record is None:
                yield path, None
            elif record.id not in seen and self._is_on_shelf(path, record):
                seen.add(record.id)
                yield path, record

    def _is_on_shelf(self, path: Path, record: Record) -> bool:
        if path.parent != self._shelf:
            return path == self._spare_path(record) and not record.match.over
        home = self._shelved_path(record)
        if path != home and not home.exists():
            # Put here by hand: under another name it would stay on the list after being resumed.
            with suppress(OSError):
                path.rename(home)
        return path == home or not path.exists()

    def _shelve(self, record: Record) -> None:
        if record.match.over:
            self._archive(record)
        elif record.match.deals[0].history:
            self._put_away(record)

    def _unshelve(self, record: Record) -> None:
        self._journal.remove(self._shelved_path(record))
        self._journal.remove(self._spare_path(record))

    def _archive(self, record: Record) -> None:
        record.finished = record.finished or datetime.now(UTC).replace(microsecond=0)
        # The time goes into current.trix first, since it is part of the name.
        self._write(self._path, record)
        self._put_away(record)
        self._journal.remove(self._path)
        if record is self.current:
            self.current = None

    def _put_away(self, record: Record) -> None:
        home = self._shelved_path(record)
        if record.match.over and record.finished:
            home = self.history_folder / f"{record.finished.astimezone(UTC):%Y-%m-%d}-{record.id}.trix"
        self._journal.keep(home, dumps(record).encode(), self._spare_path(record))

    def _set_aside(self, error: RecordError) -> SetAside:
        paths = (self._path.with_name(f"set-aside-{number}.trix") for number in count(1))
        free = next(path for path in paths if not os.path.lexists(path))
        log.warning("current.trix cannot be read (%s) and is set aside as %s", error.fault, free.name)
        self._journal.move(self._path, free)
        self._journal.commit()
        return SetAside(free, error)

    def _write(self, path: Path, record: Record) -> None:
        self._journal.write(path, dumps(record).encode())

    def _shelved_path(self, record: Record) -> Path:
        return self._shelf / f"{record.id}.trix"

    def _spare_path(self, record: Record) -> Path:
        return self._path.with_name(f"waiting-{record.id}.trix")

    def _spares(self) -> list[Path]:
        return sorted(self._path.parent.glob("waiting-*.trix"))


def _read(paths: Iterable[Path]) -> Iterator[tuple[Path, Record | None]]:
    """Each file with its record, which has an id, or with None if it cannot be read."""
    for path in paths:
        try:
            record = load(path)
        except RecordError:
            yield path, None
        else:
            record.id = record.id or fingerprint(record.match)
            yield path, record


def _load_patiently(path: Path) -> Record:
    """A virus scanner may hold a sound file for a moment."""
    try:
        return load(path)
    except RecordError as error:
        if error.fault is not Fault.UNREADABLE:
            raise
    time.sleep(0.3)
    return load(path)
