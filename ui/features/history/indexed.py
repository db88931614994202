"""What the history and the statistics share: an index that is brought up to date before they show."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QLabel, QProgressBar, QWidget

from ui.jobs.worker import Job
from ui.kit.page import App, Page
from ui.kit.placard import Placard
from ui.kit.theme import px
from ui.kit.widgets import STRETCH, label, row
from ui.language.i18n import listed, tr, tr_count
from ui.language.records import file_name
from ui.storage.index import Index, Row, summarise

# A few matches are replayed here sooner than a worker could start.
_BYTES_READ_AT_ONCE = 25_000
_MOST_NAMED = 3


class IndexedPage(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._index: Index | None = None
        self._job: Job | None = None
        self._done = self._total = 0

    def ready_index(self) -> Index | None:
        """None while files are being read; the page is rebuilt when they have been."""
        if self._index is None:
            self._index = index = Index(self.app.matches.history_folder)
            stale = index.stale()
            if sum(stale.values()) > _BYTES_READ_AT_ONCE:
                self._done, self._total = 0, len(stale)
                self._job = self.app.background.stream(
                    partial(summarise, list(stale)), self._take, self._finish, self._finish
                )
            else:
                for batch in summarise(list(stale)):
                    index.add(batch)
                index.save()
        return None if self._job else self._index

    def forget_index(self) -> None:
        """Keep what has been read so far, and look at the folder again on the next build."""
        if self._job:
            self._job.cancel()
        if self._index:
            self._index.save()
        self._index = self._job = None

    def on_covered(self) -> None:
        self.forget_index()

    def progress(self) -> QWidget:
        bar = QProgressBar(maximum=self._total, value=self._done, textVisible=False)
        bar.setObjectName("progress")
        bar.setAccessibleName(tr("Reading the history"))
        bar.setFixedWidth(px(420))
        count = label(self._count(), centred=True)
        count.setObjectName("count")
        note = label(tr("This is needed only once."), centred=True)
        return Placard(
            self.app.prefs.felt, "history", tr("Reading the history"), row(STRETCH, bar, STRETCH), count, note
        )

    def _count(self) -> str:
        return tr("{part} of {whole}", part=self._done, whole=self._total)

    def _take(self, batch: dict[str, Row | None]) -> None:
        assert self._index is not None
        self._index.add(batch)
        self._done += len(batch)
        bar, count = self.named("progress"), self.named("count")
        if isinstance(bar, QProgressBar) and isinstance(count, QLabel):
            bar.setValue(self._done)
            count.setText(self._count())

    def _finish(self, _cause: str = "") -> None:
        assert self._index is not None
        self._job = None
        self._index.save()
        self.rebuild()
        self.on_shown()


def skipped_note(paths: Sequence[Path]) -> QLabel | None:
    if not paths:
        return None
    names = [file_name(path) for path in paths[:_MOST_NAMED]]
    if rest := len(paths) - len(names):
        names.append(tr_count("{n} more", "{n} more", rest))
    note = label(tr("Skipped because they cannot be read: {names}", names=listed(names)), "note", wrap=True)
    note.setObjectName("skipped")
    return note
