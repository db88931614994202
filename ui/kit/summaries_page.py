"""The base of the pages that show something computed from the stored matches."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QTimer

from trix.record import Record, RecordError
from trix.statistics import Summary
from ui.kit.files import show_record_error
from ui.kit.page import App, Page
from ui.language.i18n import tr
from ui.storage.history import Entry

State = TypeVar("State")
_LOOK_AT_THE_DATE_MS = 60_000


class SummariesPage(Page, Generic[State]):
    """A page that is built from the summaries known so far, and again if the history or the date changes."""

    state: State

    def __init__(self, app: App, *fresh: Record) -> None:
        """``fresh`` are matches that may not be indexed yet."""
        super().__init__(app)
        self._fresh = fresh
        self._waiting: Callable[[], object] | None = None
        app.history.updated.connect(self.follow)
        clock = QTimer(self, interval=_LOOK_AT_THE_DATE_MS)
        clock.timeout.connect(self.follow)
        clock.start()

    def compute_state(self, summaries: list[Summary]) -> State:
        raise NotImplementedError

    @property
    def reading(self) -> bool:
        return self.app.history.indexer.busy

    def when_indexed(self, action: Callable[[], object]) -> None:
        """Run an action once the history is indexed, so that it overlooks no match."""
        if self.reading:
            self._waiting = action
            if self.app.history.indexer.total:
                self.app.window.notify(tr("Reading the history"))
        else:
            action()

    def record_of(self, summary: Summary) -> Record:
        """Return a summary's record. Raises RecordError if no file holds it any more."""
        at_hand = (each for each in (*self._fresh, *self.app.matches.held()) if each.id == summary.id)
        return next(at_hand, None) or self.app.history.open(Entry(summary))

    def with_record(self, summary: Summary, action: Callable[[Record], object]) -> None:
        try:
            record = self.record_of(summary)
        except RecordError as error:
            show_record_error(self.app, error)
        else:
            action(record)

    def rebuild(self) -> None:
        self.state = self.compute_state(self.app.history.summaries(*self._fresh))
        super().rebuild()

    def on_shown(self) -> None:
        # A newcomer's folder is not worth a process.
        if self.app.history.entries or self.app.matches.folder.has_records():
            self.app.history.watch()

    def on_covered(self) -> None:
        self._waiting = None
        self.app.history.rest()

    def follow(self) -> None:
        if self.app.window.page is not self or self.reading:
            return
        if self.compute_state(self.app.history.summaries(*self._fresh)) != self.state:
            self.rebuild()
        waiting, self._waiting = self._waiting, None
        if waiting:
            waiting()
