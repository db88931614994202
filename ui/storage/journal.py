"""Changes to files, made in order and tried again until the disk takes them."""

import logging
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from ui.storage.atomic import write_atomically

log = logging.getLogger(__name__)
RETRY_MS = 2000


@dataclass(frozen=True, slots=True)
class _Change:
    path: Path
    data: bytes | None = None
    """None when the file is to go."""
    move_to: Path | None = None
    spare: Path | None = None

    @property
    def is_removal(self) -> bool:
        return self.data is None and self.move_to is None

    def make(self) -> None:
        if self.data is not None:
            write_atomically(self.path, self.data)
            if self.spare:
                self.spare.unlink(missing_ok=True)
        elif self.path.exists():
            if self.move_to:
                self.path.rename(self.move_to)
            else:
                self.path.unlink()


class Journal(QObject):
    """A failed write or move holds up the changes behind it, so no file goes before its content is safe.

    Nothing waits for a removal, and what ``keep`` writes waits for no other file.
    """

    working_changed = Signal(bool)
    diverted = Signal(Path)
    """This folder took no file, so a spare was written."""
    _written = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.working = True
        self._failed = False
        self._refusing_folders: set[Path] = set()
        self._queue: list[_Change] = []
        self._writer: Thread | None = None
        self._written.connect(self._report, Qt.ConnectionType.QueuedConnection)
        self._retry = QTimer(self, singleShot=True, interval=RETRY_MS)
        self._retry.timeout.connect(self.commit)

    def write(self, path: Path, data: bytes) -> None:
        self._add(_Change(path, data))

    def keep(self, path: Path, data: bytes, spare: Path) -> None:
        """Write ``path`` and remove ``spare`` or, failing that, write ``spare``."""
        self._add(_Change(path, data, spare=spare))

    def remove(self, path: Path) -> None:
        self._add(_Change(path))

    def move(self, path: Path, to: Path) -> None:
        self._changes.append(_Change(path, move_to=to))

    def waiting(self) -> dict[Path, bytes | None]:
        """What the files that are yet to be changed will hold."""
        return {change.path: change.data for change in self._changes}

    def commit(self) -> None:
        self._make_changes(self._changes)
        self._report()

    def commit_in_background(self) -> None:
        """For the save after every action, which a slow disk would otherwise turn into a stutter."""

        def write(changes: list[_Change]) -> None:
            self._make_changes(changes)
            # The window may have closed meanwhile.
            with suppress(RuntimeError):
                self._written.emit()

        self._writer = Thread(target=write, args=(self._changes,))
        self._writer.start()

    @property
    def _changes(self) -> list[_Change]:
        """The queue, which is only ever touched by one thread at a time."""
        if self._writer:
            self._writer.join()
            self._writer = None
        return self._queue

    def _add(self, change: _Change) -> None:
        # A removal that is still being tried must not take the new file with it.
        changes = self._changes
        changes[:] = [c for c in changes if not (c.is_removal and c.path in (change.path, change.spare))]
        last = changes[-1] if changes else None
        if last and last.path == change.path and None not in (last.data, change.data):
            changes.pop()
        changes.append(change)

    def _make_changes(self, changes: list[_Change]) -> None:
        left: list[_Change] = []
        for change in changes:
            holding = [earlier.path for earlier in left if not earlier.is_removal]
            held = change.path in holding if change.spare else bool(holding)
            if held or not self._try(change):
                left.append(change)
        changes[:] = left
        self._failed = not all(change.is_removal for change in left)

    def _try(self, change: _Change) -> bool:
        try:
            change.make()
        except OSError as error:
            if not (self._failed or change.is_removal):
                log.warning("Saving fails: %s", error)
            if not (change.spare and self._try(_Change(change.spare, change.data))):
                return False
            self._refusing_folders.add(change.path.parent)
        return True

    def _report(self) -> None:
        if self._failed:
            self._retry.start()
        if self.working == self._failed:
            self.working = not self.working
            self.working_changed.emit(self.working)
        while self._refusing_folders:
            self.diverted.emit(self._refusing_folders.pop())
