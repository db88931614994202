"""The person's diagnosis, kept up with the data folder by background work."""

from __future__ import annotations

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from ui.jobs.queue import JobQueue, Priority
from ui.storage.matches import MatchStore

if TYPE_CHECKING:
    from trix.coach.diagnosis import Diagnosis, Habit

SETTLE_MS = 1500
"""Time for the window to open, or for a save to reach the disk."""


class Ratings(QObject):
    changed = Signal()

    def __init__(self, store: MatchStore, jobs: JobQueue, parent: QObject) -> None:
        super().__init__(parent)
        self.failed = False
        self._root, self._jobs = store.folder.root, jobs
        self._busy = self._stale = False
        self._next = QTimer(self, singleShot=True)
        self._next.timeout.connect(self.refresh)
        store.changed.connect(self.follow)
        self._had_records = store.folder.has_records()
        if self._had_records:
            self.follow()

    @cached_property
    def diagnosis(self) -> Diagnosis | None:
        """It is None until the folder has been read, in this run or an earlier one."""
        from ui.storage.diagnosis import last_diagnosis

        return last_diagnosis(self._root)

    @property
    def complete_diagnosis(self) -> Diagnosis | None:
        """It is None while deals wait, since a rating of only some can be hundreds of points out."""
        return self.diagnosis if self.diagnosis and not self.diagnosis.waiting else None

    @property
    def worst_habit(self) -> Habit | None:
        return self.diagnosis.worst_habit if self.diagnosis else None

    @property
    def coming(self) -> bool:
        """True while there are matches that have yet to be rated."""
        return not self.failed and (self.diagnosis.waiting > 0 if self.diagnosis else self._had_records)

    def follow(self) -> None:
        """Refresh once the records have settled. After a failure, only ``refresh`` tries again."""
        if not self.failed:
            self._next.start(SETTLE_MS)

    def refresh(self) -> None:
        from ui.storage.diagnosis import diagnoses

        self._stale = self._busy
        if not self._busy:
            self._next.stop()
            had_failed, self.failed, self._busy = self.failed, False, True
            work = partial(diagnoses, self._root)
            self._jobs.stream(Priority.BACKGROUND, work, self._take, self._finish, self._fail)
            if had_failed:
                self.changed.emit()

    def _take(self, diagnosis: Diagnosis | None) -> None:
        if diagnosis and diagnosis != self.diagnosis:
            self.diagnosis = diagnosis
            self.changed.emit()

    def _finish(self) -> None:
        self._busy = False
        if self._stale:
            self.follow()

    def _fail(self, _cause: str) -> None:
        self._busy, self.failed = False, True
        self.changed.emit()
