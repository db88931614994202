"""One window for each data folder. A second launch leaves a note in the folder, so no socket is needed."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from ui.storage.atomic import write_atomically

_FRESH_SECONDS = 30
_LONGEST_NOTE = 100_000
POLL_MS = 300
_ANY_PROCESS = -1


class Instance(QObject):
    opened = Signal(object)
    """Another launch asks for the window, with a Path to open or None."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._inbox = folder / "inbox"
        self._lock_path = folder / "lock"
        self._lock = QLockFile(str(self._lock_path))
        self._lock.setStaleLockTime(0)
        # A file watcher would go deaf when the folder is deleted or moved away.
        self._poll = QTimer(self, interval=POLL_MS)
        self._poll.timeout.connect(self._look)

    def claim(self) -> bool:
        """False only when a running game holds the folder."""
        with suppress(OSError):
            self._inbox.mkdir(parents=True, exist_ok=True)
        # Qt removes a lock file only if the system says that no process holds it, whatever is written in it.
        locked = self._lock.tryLock(0) or (self._lock.removeStaleLockFile() and self._lock.tryLock(0))
        if not locked and self._is_held():
            return False
        self._poll.start()
        return True

    def hand_over(self, path: Path | None) -> None:
        if sys.platform == "win32":
            import ctypes

            # Windows lets a window come forward only with the leave of the process that was just started.
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        note = self._inbox / f"{time.time_ns()}-{os.getpid()}.open"
        with suppress(OSError):
            write_atomically(note, os.fsencode(path.absolute()) if path else b"")

    def release(self) -> None:
        self._poll.stop()
        self._lock.unlock()

    def _is_held(self) -> bool:
        """Whether the lock stays for its holder's sake, and not because nothing here can be changed."""
        if self._lock.error() != QLockFile.LockError.LockFailedError:
            return False
        probe = self._lock_path.with_name(f".probe-{os.getpid()}")
        try:
            probe.touch()
            probe.unlink()
        except OSError:
            return False
        return self._lock_path.is_file() and os.access(self._lock_path, os.W_OK)

    def _look(self) -> None:
        with suppress(OSError):
            if not self._inbox.exists():
                self._inbox.mkdir(parents=True)
            if self._lock.isLocked() and not self._lock_path.exists():
                self._lock.unlock()
                self._lock.tryLock(0)
        self._read_notes()

    def _read_notes(self) -> None:
        for note in sorted(self._inbox.glob("*.open")):
            try:
                fresh = time.time() - note.stat().st_mtime < _FRESH_SECONDS
                with note.open("rb") as file:
                    data = file.read(_LONGEST_NOTE)
                note.unlink()
                name = os.fsdecode(data)
            except (OSError, UnicodeError):
                continue
            if fresh:
                self.opened.emit(Path(name) if name else None)
