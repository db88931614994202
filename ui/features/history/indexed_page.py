"""The base of the history and statistics pages, which follow the index while it fills."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QLayout, QProgressBar, QWidget

from ui.kit.page import App, Page
from ui.kit.theme import px
from ui.kit.widgets import column, label, named, row
from ui.language.i18n import listed, tr, tr_count
from ui.language.records import file_name
from ui.storage.history import History

_MOST_NAMED = 3
_WORTH_A_BAR = 30


class IndexedPage(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.history.updated.connect(self._follow_if_on_top)

    def has_content(self) -> bool:
        raise NotImplementedError

    def framed_or_empty(
        self, title: str, content: QWidget, empty: QWidget, heading: QWidget | None = None
    ) -> QLayout:
        """Lay the page out. ``empty`` replaces the content once it is certain that there is none."""
        self._content_view, self._empty_view = content, empty
        self._reading = _IndexProgress(self.app.history)
        body = column(content, empty)
        # It keeps the room while neither is shown.
        body.addStretch(0)
        body.setStretch(0, 1)
        body.setStretch(1, 1)
        return self.framed(title, body, self._reading, heading=heading)

    def on_shown(self) -> None:
        self.app.history.watch()

    def on_covered(self) -> None:
        self.app.history.rest()

    def rebuild(self) -> None:
        super().rebuild()
        self.follow()

    def follow(self) -> None:
        self._content_view.setVisible(self.has_content())
        self._empty_view.setVisible(self.is_empty())
        self._reading.follow()
        self.introduce()

    def is_empty(self) -> bool:
        indexer = self.app.history.indexer
        return not (self.has_content() or indexer.busy or indexer.gave_up)

    def _follow_if_on_top(self) -> None:
        if self.app.window.page is self:
            self.follow()


class _IndexProgress(QWidget):
    """Shows how far the indexing has got, and which files it had to skip."""

    def __init__(self, history: History) -> None:
        super().__init__()
        self._history = history
        self._bar = named(QProgressBar(textVisible=False), "progress", tr("Reading the history"))
        self._bar.setFixedWidth(px(280))
        self._note = label("", "note", wrap=True)
        line = row(self._bar, self._note, shares=(0, 1))
        self.setLayout(line)

    def follow(self) -> None:
        indexer = self._history.indexer
        reading = indexer.busy and indexer.total >= _WORTH_A_BAR
        self._bar.setVisible(reading)
        if reading:
            self._bar.setRange(0, indexer.total)
            self._bar.setValue(indexer.done)
            text = tr("Reading the history: {part} of {whole}", part=indexer.done, whole=indexer.total)
        elif indexer.gave_up:
            text = tr("Reading stopped part way. No match is lost: it goes on when this page is next opened.")
        else:
            text = _skipped(self._history.unreadable())
        self._note.setText(text)
        self.setVisible(bool(text))


def _skipped(paths: Sequence[Path]) -> str:
    names = [file_name(path) for path in paths[:_MOST_NAMED]]
    if rest := len(paths) - len(names):
        names.append(tr_count("{n} more", "{n} more", rest))
    return tr("Skipped because they cannot be read: {names}", names=listed(names)) if names else ""
