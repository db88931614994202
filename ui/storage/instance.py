"""Keeps to one window for each data folder. A second launch hands its file over a local socket."""

import hashlib
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

_TIMEOUT_MS = 2000
_ANY_PROCESS = -1


class Instance(QObject):
    opened = Signal(object)
    """Another launch asks for the window, with a Path to open or None."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._name = "trix-" + hashlib.sha256(os.fsencode(os.path.realpath(folder))).hexdigest()[:16]
        self._socket = QLocalSocket(self)
        self._server = QLocalServer(self, socketOptions=QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)
        # Two launches at the same instant could both listen, so a lock decides between them.
        self._lock_path = folder / "lock"
        self._lock = QLockFile(str(self._lock_path))
        self._lock.setStaleLockTime(0)

    def claim(self) -> bool:
        """Return False only when a running game holds the folder."""
        if self._connect():
            return False
        with suppress(OSError):
            self._lock_path.parent.mkdir(parents=True, exist_ok=True)
        # Qt removes a lock file only if the system says that no process holds it, whatever is written in it.
        locked = self._lock.tryLock(0) or (self._lock.removeStaleLockFile() and self._lock.tryLock(0))
        if not locked and self._is_held():
            return False
        self._server.listen(self._name)
        return True

    def hand_over(self, path: Path | None) -> None:
        if sys.platform == "win32":
            import ctypes

            # Windows lets a window come forward only with the leave of the process that was just started.
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        deadline = time.monotonic() + _TIMEOUT_MS / 1000
        while not self._connect() and time.monotonic() < deadline:
            time.sleep(0.05)  # The lock's holder is about to listen.
        self._socket.write(os.fsencode(path.absolute()) if path else b"")
        self._socket.waitForBytesWritten(_TIMEOUT_MS)
        self._socket.disconnectFromServer()

    def release(self) -> None:
        self._server.close()
        self._lock.unlock()

    def _connect(self) -> bool:
        if not self._socket.isValid():
            self._socket.connectToServer(self._name)
        return self._socket.waitForConnected(_TIMEOUT_MS)

    def _is_held(self) -> bool:
        """Return True if the lock stays for its holder's sake, and not because the folder is read-only."""
        if self._lock.error() != QLockFile.LockError.LockFailedError:
            return False
        probe = self._lock_path.with_name(f".probe-{os.getpid()}")
        try:
            probe.touch()
            probe.unlink()
        except OSError:
            return False
        return self._lock_path.is_file() and os.access(self._lock_path, os.W_OK)

    def _accept(self) -> None:
        socket = self._server.nextPendingConnection()
        socket.disconnected.connect(lambda: self._read(socket))

    def _read(self, socket: QLocalSocket) -> None:
        name = os.fsdecode(bytes(socket.readAll().data()))
        socket.deleteLater()
        self.opened.emit(Path(name) if name else None)
