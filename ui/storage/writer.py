"""Changes to files, made off the interface thread and tried again until the disk takes them."""

import errno
import logging
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from threading import Lock, Thread, current_thread
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal

T = TypeVar("T")
log = logging.getLogger(__name__)
RETRY_MS = 2000
_ONE_AT_A_TIME = Lock()


class Trouble(Enum):
    """Why saving fails."""

    FULL = auto()
    LOCKED = auto()
    OUT_OF_REACH = auto()

    @staticmethod
    def of(error: OSError) -> "Trouble":
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            return Trouble.FULL
        locked = error.errno in (errno.EACCES, errno.EPERM, errno.EROFS)
        return Trouble.LOCKED if locked else Trouble.OUT_OF_REACH


@dataclass(eq=False, slots=True)
class _Change:
    make: Callable[[], object]
    then: Callable[[Any], object]
    result: object = None
    error: Exception | None = None


class Writer(QObject):
    """Makes changes in the order given. One that fails holds up no other, so each must be safe by itself."""

    trouble_changed = Signal()
    _worked = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.trouble: Trouble | None = None
        """Why a change is still waiting, if one has failed."""
        self._waiting: dict[Hashable, _Change] = {}
        self._running: dict[Hashable, _Change] = {}
        self._thread: Thread | None = None
        self._worked.connect(self._carry_on, Qt.ConnectionType.QueuedConnection)
        self._retry = QTimer(self, singleShot=True, interval=RETRY_MS)
        self._retry.timeout.connect(self._start)

    def do(self, key: Hashable, make: Callable[[], T], then: Callable[[T], object] = id) -> None:
        """It takes the place of a waiting change with the same key. ``then`` runs on the interface thread."""
        self._waiting.pop(key, None)
        self._waiting[key] = _Change(make, then)
        self._start()

    def flush(self) -> None:
        """Wait until every change has been made, or tried once more."""
        self._collect()
        self._start()
        self._collect()

    def _start(self) -> None:
        if self._waiting and self._thread is None:
            self._running, self._waiting = self._waiting, {}
            self._thread = Thread(target=self._work, args=(self._running,))
            self._thread.start()

    def _work(self, changes: dict[Hashable, _Change]) -> None:
        with _ONE_AT_A_TIME:
            for change in changes.values():
                try:
                    change.result, change.error = change.make(), None
                except Exception as error:
                    change.error = error
        # The window may have closed meanwhile.
        with suppress(RuntimeError):
            self._worked.emit(current_thread())

    def _carry_on(self, thread: Thread) -> None:
        """Unless a flush has collected that thread's work already."""
        if thread is self._thread:
            more = bool(self._waiting)
            self._collect()
            if more:
                self._start()

    def _collect(self) -> None:
        if self._thread is None:
            return
        self._thread.join()
        ran, self._running, self._thread = self._running, {}, None
        errors = {key: change.error for key, change in ran.items() if isinstance(change.error, OSError)}
        self._waiting = {key: ran[key] for key in errors if key not in self._waiting} | self._waiting
        if self._waiting:
            self._retry.start()
        self._report(next(iter(errors.values()), None))
        for change in ran.values():
            if change.error is None:
                change.then(change.result)
            elif not isinstance(change.error, OSError):
                raise change.error

    def _report(self, error: OSError | None) -> None:
        trouble = Trouble.of(error) if error else None
        if trouble is not self.trouble:
            self.trouble = trouble
            if error:
                log.warning("Saving fails: %s", error)
            self.trouble_changed.emit()
