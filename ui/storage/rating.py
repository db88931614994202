"""The person's rating, kept up with the folder in a process of the lowest priority."""

from __future__ import annotations

import time
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from trix.coach.rating.scale import Rating
from ui.jobs.queue import JobQueue, Priority
from ui.storage.matches import MatchStore

if TYPE_CHECKING:
    from trix.coach.rating.standing import Standing

SETTLE_MS = 1500
"""Time for the window to open, or for a save to reach the disk."""
# A long history is rated in sittings with rests between, so that a laptop stays cool.
REST_PER_WORK = 3
_LONGEST_WORK_SECONDS = 100


class Ratings(QObject):
    changed = Signal()

    def __init__(self, store: MatchStore, jobs: JobQueue, parent: QObject) -> None:
        super().__init__(parent)
        self.standing: Standing | None = None
        """None until the folder has been read."""
        self.failed = False
        self._folder = store.folder
        self._jobs = jobs
        self._busy = self._stale = False
        self._began, self._waiting = 0.0, 0
        self._next = QTimer(self, singleShot=True)
        self._next.timeout.connect(self.refresh)
        store.changed.connect(self.follow)
        if self._folder.has_records():
            self.follow()

    @property
    def now(self) -> Rating | None:
        """None until a deal has counted."""
        return self.standing.rating if self.standing else self._last_rating

    def follow(self) -> None:
        """The records are changing. After a failure, only ``refresh`` tries again."""
        if not self.failed:
            self._next.start(SETTLE_MS)

    def refresh(self) -> None:
        from ui.storage.marks import sitting

        self._stale = self._busy
        if not self._busy:
            self._next.stop()
            had_failed, self.failed = self.failed, False
            self._busy, self._began = True, time.monotonic()
            self._jobs.stream(
                Priority.BACKGROUND, partial(sitting, self._folder.root), self._take, self._rest, self._fail
            )
            if had_failed:
                self.changed.emit()

    @cached_property
    def _last_rating(self) -> Rating | None:
        from ui.storage.marks import last_rating

        return last_rating(self._folder.root)

    def _take(self, standing: Standing | None) -> None:
        if standing and standing != self.standing:
            self.standing = standing
            self.changed.emit()

    def _rest(self) -> None:
        self._busy = False
        before, self._waiting = self._waiting, self.standing.waiting if self.standing else 0
        if self._stale:
            self.follow()
        # Where no mark can be kept, a sitting only repeats the last, and there is no use in another.
        elif self._waiting not in (0, before) and not self._next.isActive():
            work = min(time.monotonic() - self._began, _LONGEST_WORK_SECONDS)
            self._next.start(round(1000 * REST_PER_WORK * work))

    def _fail(self, _cause: str) -> None:
        self._busy, self.failed = False, True
        self.changed.emit()
