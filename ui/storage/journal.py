"""Changes to files, made in order and tried again until the disk takes them."""

import logging
from collections import deque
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

    def make(self) -> None:
        if self.data is not None:
            write_atomically(self.path, self.data)
        elif self.path.exists():
            if self.move_to:
                self.path.rename(self.move_to)
            else:
                self.path.unlink()


class Journal(QObject):
    """No change overtakes one that failed, so a file is never replaced before its content is safe."""

    working_changed = Signal(bool)
    _written = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.working = True
        self._failed = False
        self._queue: deque[_Change] = deque()
        self._writer: Thread | None = None
        self._written.connect(self._report, Qt.ConnectionType.QueuedConnection)
        self._retry = QTimer(self, singleShot=True, interval=RETRY_MS)
        self._retry.timeout.connect(self.commit)

    def write(self, path: Path, data: bytes) -> None:
        if self._changes and self._changes[-1].path == path and not self._changes[-1].move_to:
            self._changes.pop()
        self._changes.append(_Change(path, data))

    def remove(self, path: Path) -> None:
        self._changes.append(_Change(path))

    def move(self, path: Path, to: Path) -> None:
        self._changes.append(_Change(path, move_to=to))

    def waiting(self, folder: Path) -> dict[Path, bytes | None]:
        """What the files of a folder that are yet to be changed will hold."""
        return {change.path: change.data for change in self._changes if change.path.parent == folder}

    def commit(self) -> None:
        self._make_changes(self._changes)
        self._report()

    def commit_in_background(self) -> None:
        """For the save after every action, which a slow disk would otherwise turn into a stutter."""

        def write(changes: deque[_Change]) -> None:
            self._make_changes(changes)
            # The window may have closed meanwhile.
            with suppress(RuntimeError):
                self._written.emit()

        self._writer = Thread(target=write, args=(self._changes,))
        self._writer.start()

    @property
    def _changes(self) -> deque[_Change]:
        """The queue, which is only ever touched by one thread at a time."""
        if self._writer:
            self._writer.join()
            self._writer = None
        return self._queue

    def _make_changes(self, changes: deque[_Change]) -> None:
        try:
            while changes:
                changes[0].make()
                changes.popleft()
        except OSError as error:
            if not self._failed:
                log.warning("Saving fails: %s", error)
        self._failed = bool(changes)

    def _report(self) -> None:
        if self._failed:
            self._retry.start()
        if self.working == self._failed:
            self.working = not self.working
            self.working_changed.emit(self.working)
