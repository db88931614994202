"""What runs inside a worker process. It never imports Qt."""

from __future__ import annotations

import os
import pickle
import signal
import sys
import time
import traceback
from _thread import interrupt_main
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, auto
from threading import Thread
from types import FrameType
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

_INTERRUPT_INTERVAL_S = 0.01


class Request(NamedTuple):
    """A request for a job's result or, if the job is a generator, for its next item."""

    job: int
    work: bytes | None
    """The pickled function, which is sent only with the job's first step."""
    low_priority: bool


class Outcome(Enum):
    ITEM = auto()
    DONE = auto()
    FAILED = auto()
    WORKER_LOST = auto()


class Reply(NamedTuple):
    outcome: Outcome
    value: Any = None
    engine_loaded: bool = False


class _Cancelled(BaseException):
    """Raised inside a job to end it. It is no Exception, so that the job does not catch it."""


def serve(steps: Connection, replies: Connection, cancellations: Connection) -> None:
    """Answer each step with a Reply, until the game ends."""
    for library in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ[library] = "1"
    runner = _Runner()
    signal.signal(signal.SIGINT, runner.interrupt)
    Thread(target=runner.listen, args=(cancellations,), daemon=True).start()
    _lower_priority(to_lowest=False)
    with suppress(EOFError, OSError):
        while True:
            outcome, value = runner.take(steps.recv())
            replies.send(Reply(outcome, value, "numpy" in sys.modules))


class _Runner:
    def __init__(self) -> None:
        self._generators: dict[int, Iterator[object]] = {}
        self._cancelled: set[int] = set()
        self._running: int | None = None

    def take(self, step: Request) -> tuple[Outcome, object]:
        if step.low_priority:
            _lower_priority(to_lowest=True)
        try:
            try:
                self._running = step.job
                return self._advance(step)
            finally:
                self._running = None
        except (Exception, _Cancelled):
            return Outcome.FAILED, traceback.format_exc()

    def listen(self, cancellations: Connection) -> None:
        """Interrupt each job that is cancelled. The pipe closes when the game ends, even if it is killed."""
        with suppress(EOFError, OSError):
            while True:
                self._cancelled.add(cancellations.recv())
                while self._running in self._cancelled and not cancellations.poll():
                    interrupt_main()
                    time.sleep(_INTERRUPT_INTERVAL_S)
        os._exit(0)

    def interrupt(self, _signal: int, frame: FrameType | None) -> None:
        # A module that is interrupted while it loads stays broken, so an import is left to finish.
        importing = any("importlib" in each.f_code.co_filename for each, _ in traceback.walk_stack(frame))
        if self._running in self._cancelled and not importing:
            self._running = None
            raise _Cancelled

    def _advance(self, step: Request) -> tuple[Outcome, object]:
        if step.job in self._cancelled:
            raise _Cancelled
        for job in self._cancelled.intersection(self._generators):
            del self._generators[job]
        result = pickle.loads(step.work)() if step.work else self._generators.pop(step.job)
        if not isinstance(result, Iterator):
            return Outcome.DONE, result
        for item in result:
            self._generators[step.job] = result
            return Outcome.ITEM, item
        return Outcome.DONE, None


def _lower_priority(*, to_lowest: bool) -> None:
    """All work yields to the window, and work of the lowest priority yields to every other program."""
    if sys.platform == "win32":
        import _winapi
        import ctypes

        rank = _winapi.IDLE_PRIORITY_CLASS if to_lowest else _winapi.BELOW_NORMAL_PRIORITY_CLASS
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(_winapi.GetCurrentProcess()), rank)
    else:
        os.nice(19 if to_lowest else 5)
