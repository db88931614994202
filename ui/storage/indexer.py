"""Keeps the index up with the folder, in worker processes."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from ui.jobs.queue import Job, JobQueue, Priority
from ui.storage.index import Batch, Stamp, summarise, survey

_TRIES = 3


class Indexer(QObject):
    learned = Signal(Batch)
    progressed = Signal()

    def __init__(self, root: Path, jobs: JobQueue, parent: QObject) -> None:
        super().__init__(parent)
        self.done = self.total = 0
        """Of the files that have to be replayed."""
        self._root = root
        self._known: dict[str, Stamp | None] = {}
        self._queue = jobs
        self._begun: list[Job] = []
        self._jobs = self._failures = 0

    @property
    def busy(self) -> bool:
        return self._jobs > 0

    @property
    def gave_up(self) -> bool:
        """Its workers kept dying. That says nothing about the files that were left."""
        return self._failures >= _TRIES

    def start(self, afresh: str) -> None:
        """What is known of the file ``afresh`` is forgotten."""
        self._failures = 0
        self._known.pop(afresh, None)
        self._survey()
        self.forget(afresh)

    def stop(self) -> None:
        """What has been read is in the cache, and the next start goes on from there."""
        while self._begun:
            self._begun.pop().cancel()
        self._jobs = self.done = self.total = 0

    def forget(self, name: str) -> None:
        self._take(Batch(gone=[name]))

    def _survey(self) -> None:
        self.stop()
        self._jobs = 1
        work = partial(survey, self._root, self._known)
        self._begun.append(self._queue.stream(Priority.SCREEN, work, self._take, self._end, self._recover))
        self.progressed.emit()

    def _take(self, batch: Batch) -> None:
        self._known |= {found.name: found.stamp for found in batch.found}
        for name in batch.gone:
            self._known.pop(name, None)
        self.learned.emit(batch)
        if batch.unread:
            self._share(list(batch.unread))
        self.progressed.emit()

    def _share(self, names: list[str]) -> None:
        self.total = len(names)
        self._jobs += 1
        work = partial(summarise, self._root, names)
        self._begun.append(self._queue.stream(Priority.SCREEN, work, self._count, self._end, self._recover))

    def _count(self, batch: Batch) -> None:
        self.done += len(batch.found) + len(batch.gone)
        self._take(batch)

    def _end(self) -> None:
        self._jobs -= 1
        self.progressed.emit()

    def _recover(self, _: object) -> None:
        self._failures += 1
        if self.gave_up:
            self.stop()
            self.progressed.emit()
        else:
            self._survey()
