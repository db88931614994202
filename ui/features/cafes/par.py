"""Expert's score on one day's cards, from the cache or as the worker plays them."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from ui.jobs.worker import Job
from ui.kit.page import App
from ui.storage import pars

_SETTLE_MS = 350
"""Someone who is leafing through the days starts no work."""


class Par(QObject):
    changed = Signal()

    def __init__(self, app: App, day: date, parent: QObject) -> None:
        super().__init__(parent)
        self._app, self._day = app, day
        self.points = pars.known_par(app.folder, day)
        self.share_done, self.failed = 0.0, False
        self._job: Job | None = None
        self._settled = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settled.timeout.connect(self._start)

    def ask(self, day: date) -> None:
        self.stop()
        self._day, self.points = day, pars.known_par(self._app.folder, day)
        self.share_done, self.failed = 0.0, False
        if self.points is None:
            self._settled.start()
        self.changed.emit()

    def stop(self) -> None:
        self._settled.stop()
        if self._job:
            self._job.cancel()

    def finish_unwatched(self) -> None:
        """Have it in the cache by the time the person has played."""
        self.stop()
        if self.points is None:
            self._app.background.stream(self._work, lambda _: None, lambda: None, lambda _: None)

    @property
    def _work(self) -> partial[Iterator[float | int]]:
        return partial(pars.par, self._app.folder, self._day)

    def _start(self) -> None:
        self._job = self._app.background.stream(self._work, self._take, lambda: None, self._fail)

    def _take(self, item: float | int) -> None:
        if isinstance(item, int):
            self.points = item
        else:
            self.share_done = item
        self.changed.emit()

    def _fail(self, _cause: str) -> None:
        self.failed = True
        self.changed.emit()
