"""A page that fills in while the background worker thinks."""

from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QLayout, QProgressBar

from ui.jobs.worker import Job
from ui.kit.page import App, Page
from ui.kit.widgets import Button, column, label, row
from ui.language.i18n import tr

T = TypeVar("T")
_STEPS = 1000
_REFRESH_MS = 150


class LongWorkPage(Page, Generic[T]):
    """The work starts with the page, can be stopped and continued, and ends when the page is left."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._job: Job | None = None
        self._failed = self._gave_way = False
        self._refresher = QTimer(self, singleShot=True, interval=_REFRESH_MS)
        self._refresher.timeout.connect(self._refresh)

    def remaining_work(self) -> Callable[[], Iterator[T]]:
        raise NotImplementedError

    def take(self, item: T) -> bool:
        """Keep something that the work has yielded, and say whether the page must be built again."""
        raise NotImplementedError

    @property
    def share_done(self) -> float:
        raise NotImplementedError

    @property
    def finished(self) -> bool:
        return self.share_done >= 1

    def start(self) -> None:
        self._failed = self._gave_way = False
        if not self.finished:
            # There is one worker, and the page in sight must not wait for one that it covers.
            for page in self.app.window.pages:
                if isinstance(page, LongWorkPage) and page._job:
                    page._stop()
                    page._gave_way = True
            self._job = self.app.background.stream(
                self.remaining_work(), self._on_item, self._on_done, self._on_failure
            )

    def on_enter(self) -> None:
        if not self._job:
            self.app.window.back()

    def on_shown(self) -> None:
        if self._gave_way:
            self.start()
            self.rebuild()

    def on_removed(self) -> None:
        self._refresher.stop()
        self._stop()

    def progress(self, doing: str) -> QLayout | None:
        """The bar and its button, until the work is finished."""
        if self.finished:
            return None
        bar = QProgressBar(maximum=_STEPS, textVisible=False)
        bar.setObjectName("progress")
        bar.setValue(round(self.share_done * _STEPS))
        bar.setAccessibleName(doing)
        if self._job:
            status, action = doing, tr("Stop")
        else:
            status, action = tr("Expert could not finish.") if self._failed else tr("Stopped."), tr("Go on")
        note = label(status, "note", wrap=True)
        note.setObjectName("status")
        line = row(note, Button(action, self._toggle, "quiet", name="stop"))
        line.setStretch(0, 1)
        return column(bar, line, gap=4)

    def _toggle(self) -> None:
        if self._job:
            self._stop()
        else:
            self.start()
        self.rebuild()

    def _stop(self) -> None:
        job, self._job = self._job, None
        if job:
            job.cancel()

    def _on_item(self, item: T) -> None:
        if self.take(item) and not self._refresher.isActive():
            self._refresher.start()
        if isinstance(bar := self.named("progress"), QProgressBar):
            bar.setValue(round(self.share_done * _STEPS))

    def _on_done(self) -> None:
        self._job = None
        self._refresher.start()

    def _on_failure(self, _: str) -> None:
        self._job, self._failed = None, True
        self._refresher.start()

    def _refresh(self) -> None:
        if self.app.window.page is not self:
            return  # It is built anew when it comes back to the top.
        if QApplication.mouseButtons() != Qt.MouseButton.NoButton:
            self._refresher.start()  # Building now would swallow the click.
            return
        self.rebuild()
        if self.finished:
            self.app.window.announce(self.accessibleDescription())
