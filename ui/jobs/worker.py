"""The one route from the interface thread to heavy work and back.

Work runs in a child process, since a busy Python thread would slow every frame.
"""

from __future__ import annotations

import logging
import os
import pickle
import sys
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QProcess, QTimer

from ui.jobs.process import LENGTH, Reply, pack

log = logging.getLogger(__name__)
T = TypeVar("T")
_LAST_BREATH_MS = 1000
OnFailure = Callable[[str], object]


@dataclass(eq=False, slots=True)
class Job:
    worker: Worker
    request: bytes
    on_item: Callable[[Any], object]
    on_done: Callable[[Any], object]
    on_failure: OnFailure

    def cancel(self) -> None:
        """Stop the work at once; none of its callbacks is called afterwards."""
        self.worker.cancel(self)


class Worker(QObject):
    """Runs jobs one at a time, in the order given. When its process dies, that job fails and the rest go on.

    Work is a ``partial`` of a module-level function whose module does not import Qt. Callbacks run on the
    interface thread, and never before the call that took them has returned.
    """

    def __init__(
        self,
        parent: QObject | None = None,
        *,
        stays: bool = False,
        humble: bool = False,
        patience_ms: int = 60_000,
    ) -> None:
        """``stays`` keeps the process between jobs; otherwise it ends, and frees its memory, when idle.

        A ``humble`` one gets only the processor time that nothing else wants.
        A process that has shown no sign of working for ``patience_ms`` counts as dead.
        """
        super().__init__(parent)
        self._stays, self._humble, self._patience_ms = stays, humble, patience_ms
        self._process: QProcess | None = None
        self._received = bytearray()
        self._running: Job | None = None
        self._waiting: deque[Job] = deque()
        self._watchdog = QTimer(self, singleShot=True)
        self._watchdog.timeout.connect(self._on_silence)

    def run(self, work: Callable[[], T], on_done: Callable[[T], object], on_failure: OnFailure) -> Job:
        return self._queue(Job(self, pack(work), lambda _: None, on_done, on_failure))

    def stream(
        self,
        work: Callable[[], Iterator[T]],
        on_item: Callable[[T], object],
        on_done: Callable[[], object],
        on_failure: OnFailure,
    ) -> Job:
        """For a generator, whose items come back as they are made."""
        return self._queue(Job(self, pack(work), on_item, lambda _: on_done(), on_failure))

    def cancel(self, job: Job) -> None:
        if job is self._running:
            self._running = None
            self._end_process()
            self._start_next()
        elif job in self._waiting:
            self._waiting.remove(job)

    def retire(self) -> None:
        """Let an idle process end by itself. Killing one means waiting for it, which would cost a frame."""
        if self._process and not self._running:
            process, self._process = self._process, None
            process.readyReadStandardOutput.disconnect(self._on_output)
            process.finished.disconnect(self._on_death)
            process.errorOccurred.disconnect(self._on_death)
            process.finished.connect(process.deleteLater)
            process.closeWriteChannel()

    def close(self) -> None:
        self._waiting.clear()
        self._running = None
        self._end_process()
        for retired in self.findChildren(QProcess):
            retired.kill()
            retired.waitForFinished(_LAST_BREATH_MS)

    def _queue(self, job: Job) -> Job:
        self._waiting.append(job)
        self._start_next()
        return job

    def _start_next(self) -> None:
        if self._running:
            return
        self._watchdog.stop()
        if self._waiting:
            self._running = self._waiting.popleft()
            self._process = self._process or self._start_process()
            self._watchdog.start(self._patience_ms)
            if self._process.state() == QProcess.ProcessState.NotRunning:
                self._watchdog.start(0)
            else:
                self._process.write(self._running.request)
        elif not self._stays:
            self._end_process()

    def _start_process(self) -> QProcess:
        process = QProcess(self)
        process.setStandardErrorFile(QProcess.nullDevice())
        frozen = getattr(sys, "frozen", False)
        if not frozen:
            process.setWorkingDirectory(str(Path(__file__).resolve().parents[2]))
        arguments = ["--worker", str(os.getpid()), *(["--humble"] if self._humble else [])]
        process.start(sys.executable, arguments if frozen else ["-m", "ui", *arguments])
        process.readyReadStandardOutput.connect(self._on_output)
        process.finished.connect(self._on_death)
        process.errorOccurred.connect(self._on_death)
        return process

    def _end_process(self) -> None:
        self._watchdog.stop()
        process, self._process = self._process, None
        self._received.clear()
        if process:
            process.blockSignals(True)
            process.kill()
            process.waitForFinished(_LAST_BREATH_MS)
            process.deleteLater()

    def _on_output(self) -> None:
        if self._process:
            self._received += self._process.readAllStandardOutput().data()
        while self._running and len(self._received) >= LENGTH.size:
            end = LENGTH.size + LENGTH.unpack_from(self._received)[0]
            if len(self._received) < end:
                return
            reply, value = pickle.loads(self._received[LENGTH.size : end])
            del self._received[:end]
            self._deliver(self._running, reply, value)

    def _on_silence(self) -> None:
        # After the computer has slept, or the window was held up, the answer may be lying unread.
        if not (self._process and self._process.waitForReadyRead(0)):
            self._on_death()

    def _on_death(self) -> None:
        self._end_process()
        if self._running:
            self._deliver(self._running, Reply.FAILED, "the worker process ended or stopped answering")

    def _deliver(self, job: Job, reply: Reply, value: Any) -> None:
        if reply in (Reply.ITEM, Reply.WORKING):
            self._watchdog.start(self._patience_ms)
            if reply is Reply.ITEM:
                job.on_item(value)
            return
        self._running = None
        try:
            if reply is Reply.DONE:
                job.on_done(value)
            else:
                log.error("A background job failed: %s", value)
                job.on_failure(value)
        finally:
            self._start_next()
