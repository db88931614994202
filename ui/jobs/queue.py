"""The window's one queue of jobs, and the two worker processes that serve it."""

from __future__ import annotations

import logging
import pickle
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import count
from threading import Lock, Thread
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from ui.jobs.worker import Outcome, Reply, Request, serve

log = logging.getLogger(__name__)
T = TypeVar("T")
OnFailure = Callable[[str], object]

MOVE_TIMEOUT_S = 30
"""Long enough for Expert on a slow computer that is busy with other programs."""
LONG_TIMEOUT_S = 300
"""For other work, and for a worker that is loading: a virus scanner can hold up an import for a long time."""
MOVE_WORKER_IDLE_MS = 300_000
OTHER_WORKER_IDLE_MS = 8000
_job_ids = count()


class Priority(IntEnum):
    MOVE = 0
    """A move, or advice on the person's own. These have a worker to themselves."""
    SCREEN = 1
    """Work whose result a page is waiting to show."""
    BACKGROUND = 2
    """Work that nobody waits for. It may be stopped and begun again, so its items may come twice."""


@dataclass(eq=False, slots=True)
class Job:
    priority: Priority
    work: bytes
    on_item: Callable[[Any], object]
    on_done: Callable[[Any], object]
    on_failure: OnFailure
    lane: _Lane
    id: int = field(default_factory=_job_ids.__next__)
    started: bool = False

    def cancel(self) -> None:
        """Stop the work. None of its callbacks is called afterwards."""
        self.lane.cancel(self)


class JobQueue(QObject):
    """Runs work in the order of its priority. Generators of equal priority take turns, an item at a time.

    Work is a ``partial`` of a module-level function whose module does not import Qt. Callbacks run on the
    interface thread, and never before the call that took them has returned.
    """

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._moves, self._others = _Lane(MOVE_WORKER_IDLE_MS, self), _Lane(OTHER_WORKER_IDLE_MS, self)

    def run(
        self, priority: Priority, work: Callable[[], T], on_done: Callable[[T], object], on_failure: OnFailure
    ) -> Job:
        lane = self._lane(priority)
        return lane.add(Job(priority, pickle.dumps(work), lambda _: None, on_done, on_failure, lane))

    def stream(
        self,
        priority: Priority,
        work: Callable[[], Iterator[T]],
        on_item: Callable[[T], object],
        on_done: Callable[[], object],
        on_failure: OnFailure,
    ) -> Job:
        """Run a generator, whose items come back as they are made."""
        lane = self._lane(priority)
        return lane.add(Job(priority, pickle.dumps(work), on_item, lambda _: on_done(), on_failure, lane))

    def close(self) -> None:
        """Drop every job, take no more, and end the workers."""
        self._moves.close()
        self._others.close()

    def _lane(self, priority: Priority) -> _Lane:
        return self._moves if priority is Priority.MOVE else self._others


class _Lane(QObject):
    """The jobs of one worker, which starts when there is work and ends after ``idle_ms`` without any."""

    _replied = Signal(object, object)

    def __init__(self, idle_ms: int, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs: list[Job] = []
        self._running: Job | None = None
        self._worker: _Worker | None = None
        self._closed = False
        self._idle = QTimer(self, singleShot=True, interval=idle_ms)
        self._idle.timeout.connect(self._end_worker)
        self._replied.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def add(self, job: Job) -> Job:
        if not self._closed:
            if worker := self._worker:
                # A process cannot raise its priority again, so a fresh one takes its place.
                too_low = worker.low_priority and job.priority is not Priority.BACKGROUND
                died_while_idle = not (self._jobs or worker.is_alive())
                if too_low or died_while_idle:
                    self._end_worker()
            self._jobs.append(job)
            self._advance()
        return job

    def cancel(self, job: Job) -> None:
        if job in self._jobs:
            self._jobs.remove(job)
            if job.started and self._worker:
                self._worker.cancel(job.id)

    def close(self) -> None:
        self._closed = True
        self._jobs.clear()
        self._end_worker(wait=True)

    def _advance(self) -> None:
        if self._running:
            return
        if not self._jobs:
            self._idle.start()
            return
        self._idle.stop()
        job = self._running = min(self._jobs, key=lambda job: job.priority)
        step = Request(job.id, None if job.started else job.work, job.priority is Priority.BACKGROUND)
        job.started = True
        try:
            self._worker = self._worker or _Worker()
        except OSError as error:
            self._replied.emit(None, Reply(Outcome.WORKER_LOST, f"no worker process can start: {error}"))
        else:
            quick = job.priority is Priority.MOVE and self._worker.engine_loaded
            self._worker.ask(step, MOVE_TIMEOUT_S if quick else LONG_TIMEOUT_S, self._replied.emit)

    def _deliver(self, worker: _Worker | None, reply: Reply) -> None:
        if worker is not self._worker or self._running is None:
            return
        answered, self._running = [self._running], None
        if reply.outcome is Outcome.WORKER_LOST:
            # The generators that it held are lost with it.
            answered += [job for job in self._jobs if job.started and job.priority is not Priority.BACKGROUND]
            self._end_worker()
        try:
            for job in answered:
                if job in self._jobs:
                    self._answer(job, reply)
        finally:
            self._advance()

    def _answer(self, job: Job, reply: Reply) -> None:
        self._jobs.remove(job)
        if reply.outcome is Outcome.ITEM:
            self._jobs.append(job)
            job.on_item(reply.value)
        elif reply.outcome is Outcome.DONE:
            job.on_done(reply.value)
        else:
            log.error("A job failed: %s", reply.value)
            job.on_failure(reply.value)

    def _end_worker(self, *, wait: bool = False) -> None:
        if self._worker:
            self._worker.kill(wait=wait)
        self._worker = self._running = None
        for job in self._jobs:
            job.started = False


class _Worker:
    """The window's end of a worker process.

    A process pool would not do: it can neither stream a generator, nor cancel a job and keep its process.
    """

    def __init__(self) -> None:
        # Importing it here keeps it out of the game's start.
        import multiprocessing

        self.low_priority = self.engine_loaded = self._killed = False
        self._replying = Lock()
        context = multiprocessing.get_context("spawn")
        # A duplex pipe would be a socket, and the game opens none.
        steps, self._steps = context.Pipe(duplex=False)
        self._replies, replies = context.Pipe(duplex=False)
        cancellations, self._cancellations = context.Pipe(duplex=False)
        self._process = context.Process(target=serve, args=(steps, replies, cancellations), daemon=True)
        with steps, replies, cancellations:
            self._process.start()

    def ask(self, step: Request, timeout_s: int, on_reply: Callable[[_Worker, Reply], object]) -> None:
        """Send a step, and call ``on_reply`` from another thread, unless the worker is killed first."""

        def exchange() -> None:
            reply = self._exchange(step, timeout_s)
            self.engine_loaded = reply.engine_loaded
            # Signalling an object that the interface thread is destroying would crash the game.
            with self._replying:
                if not self._killed:
                    on_reply(self, reply)

        self.low_priority |= step.low_priority
        Thread(target=exchange, daemon=True).start()

    def is_alive(self) -> bool:
        return self._process.is_alive()

    def cancel(self, job: int) -> None:
        with suppress(OSError):
            self._cancellations.send(job)

    def kill(self, *, wait: bool) -> None:
        """Waiting for the end can cost a frame, and makes sure that the process holds no file open."""
        with self._replying:
            self._killed = True
        self._process.kill()
        reaper = Thread(target=self._process.join, daemon=True)
        reaper.start()
        reaper.join(1 if wait else 0)

    def _exchange(self, step: Request, timeout_s: int) -> Reply:
        try:
            self._steps.send(step)
            # The seconds are counted one by one, so that the time in which the computer sleeps counts as one.
            for _ in range(timeout_s):
                if self._replies.poll(1):
                    reply: Reply = self._replies.recv()
                    return reply
                if not self.is_alive():
                    break
        except Exception as error:
            return Reply(Outcome.WORKER_LOST, f"the worker process ended: {error!r}")
        return Reply(Outcome.WORKER_LOST, "the worker process stopped answering")
