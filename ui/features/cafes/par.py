"""Expert's score on one day's cards, from the cache or as the worker plays them."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from trix.cafes.daily import work_out_par
from trix.cafes.fixture import Fixture
from ui.jobs.queue import Job, Priority
from ui.kit.page import App
from ui.storage.cache import Cache

_SETTLE_MS = 350
"""Someone who is leafing through the days starts no work."""


class Par(QObject):
    changed = Signal()

    def __init__(self, app: App) -> None:
        super().__init__(app.jobs)
        self._app = app
        self._cache: Cache[float | int] = Cache(app.folder, "par", int)
        self._fixture: Fixture | None = None
        self._job: Job | None = None
        self.points: int | None = None
        self.share_done, self.failed = 0.0, False
        self._settled = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settled.timeout.connect(self._start)

    @staticmethod
    def of(app: App) -> "Par":
        """There is one, which outlives its page: Expert goes on playing while the person does."""
        return app.jobs.findChild(Par) or Par(app)

    def ask(self, fixture: Fixture) -> None:
        if fixture == self._fixture and not self.failed:
            return
        self.stop()
        known = self._cache.get(fixture.code)
        self._fixture, self.points = fixture, None if known is None else int(known)
        self.share_done, self.failed = 0.0, False
        if self.points is None:
            self._settled.start()
        self.changed.emit()

    def stop(self) -> None:
        self._fixture = None
        self._settled.stop()
        if self._job:
            self._job.cancel()

    def _start(self) -> None:
        if self._fixture:
            work = partial(self._cache.stream, self._fixture.code, partial(work_out_par, self._fixture))
            self._job = self._app.jobs.stream(Priority.SCREEN, work, self._take, lambda: None, self._fail)

    def _take(self, item: float | int) -> None:
        if isinstance(item, int):
            self.points = item
        else:
            self.share_done = item
        self.changed.emit()

    def _fail(self, _cause: str) -> None:
        self.failed = True
        self.changed.emit()
