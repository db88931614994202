"""The one route from the interface thread to heavy work and back.

Work runs in a child process, since a busy Python thread would slow every frame.
"""

from __future__ import annotations

import logging
import os
import pickle
import sys
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QProcess, QTimer

from ui.worker_process import LENGTH, Reply, pack

log = logging.getLogger(__name__)
_LONGEST_SILENCE_MS = 60_000


def _ignore(_: object) -> None:
    pass


@dataclass(eq=False, slots=True)
class Job:
    worker: Worker
    request: bytes
    on_done: Callable[[Any], object]
    on_item: Callable[[Any], object]
    on_failure: Callable[[str], object]

    def cancel(self) -> None:
        """Stop the work at once; none of its callbacks is called afterwards."""
        self.worker.cancel(self)


class Worker(QObject):
    """Runs jobs one at a time, in the order given."""

    def __init__(self, parent: QObject | None = None, *, stays: bool = False) -> None:
        """``stays`` keeps the process between jobs; otherwise it ends, and frees its memory, when idle."""
        super().__init__(parent)
        self._stays = stays
        self._process: QProcess | None = None
        self._received = bytearray()
        self._running: Job | None = None
        self._waiting: deque[Job] = deque()
        self._watchdog = QTimer(self, singleShot=True, interval=_LONGEST_SILENCE_MS)
        self._watchdog.timeout.connect(self._on_death)

    def submit(
        self,
        function: Callable[..., object],
        *arguments: object,
        on_done: Callable[[Any], object] = _ignore,
        on_item: Callable[[Any], object] = _ignore,
        on_failure: Callable[[str], object] = _ignore,
    ) -> Job:
        """Call a module-level function whose module does not import Qt.

        What a generator yields goes to ``on_item``, and then ``on_done`` gets None. The callbacks run on
        the interface thread, and never before this returns.
        """
        job = Job(self, pack((function, arguments)), on_done, on_item, on_failure)
        self._waiting.append(job)
        self._start_next()
        return job

    def cancel(self, job: Job) -> None:
        if job is self._running:
            self._running = None
            self._end_process()
            self._start_next()
        elif job in self._waiting:
            self._waiting.remove(job)

    def close(self) -> None:
        self._waiting.clear()
        self._running = None
        self._end_process()

    def _start_next(self) -> None:
        if self._running:
            return
        self._watchdog.stop()
        if self._waiting:
            self._running = self._waiting.popleft()
            self._process = self._process or self._start_process()
            self._watchdog.start()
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
            process.setWorkingDirectory(str(Path(__file__).resolve().parent.parent))
        process.start(sys.executable, [*([] if frozen else ["-m", "ui"]), "--worker", str(os.getpid())])
        process.readyReadStandardOutput.connect(self._on_output)
        process.finished.connect(self._on_death)
        process.errorOccurred.connect(self._on_death)
        return process

    def _end_process(self) -> None:
        self._watchdog.stop()
        self._watchdog.setInterval(_LONGEST_SILENCE_MS)
        process, self._process = self._process, None
        self._received.clear()
        if process:
            process.blockSignals(True)
            process.kill()
            process.waitForFinished(1000)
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

    def _on_death(self) -> None:
        self._end_process()
        if self._running:
            self._deliver(self._running, Reply.FAILED, "the worker process ended or stopped answering")

    def _deliver(self, job: Job, reply: Reply, value: Any) -> None:
        if reply is Reply.ITEM:
            self._watchdog.start()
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
