"""The one window: a stack of pages, with short notices over them.

It imports little, since it is shown before the rest of the game is loaded.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QApplication, QLabel, QMainWindow, QStackedLayout, QWidget

from ui.kit.scrolling import scroll_into_view
from ui.kit.speaker import Speaker
from ui.kit.theme import palette, px
from ui.storage.atomic import write_atomically

if TYPE_CHECKING:
    from ui.kit.page import Page

SMALLEST = QSize(902, 508)
_USUAL = QSize(1366, 820)
_NOTICE_MS = 6000


class MainWindow(QMainWindow):
    resized = Signal()
    appeared = Signal()
    """The window has been painted for the first time."""
    closing = Signal()
    file_dropped = Signal(Path)

    def __init__(self, folder: Path) -> None:
        super().__init__()
        hints = QApplication.styleHints()
        # Left alone, macOS lets Tab reach only text fields and lists, and Windows draws a light title bar.
        hints.setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        hints.setColorScheme(Qt.ColorScheme.Dark)
        self.setPalette(palette())
        self._place_file = folder / "window"
        self.pages: list[Page] = []
        self.speaker = Speaker(self)
        self._painted = False
        # Orca would name a QStackedWidget whenever the window is entered.
        self.setCentralWidget(pages := QWidget())
        self._stack = QStackedLayout(pages)
        self.setAcceptDrops(True)
        room = self.screen().availableSize()
        self.setMinimumSize(SMALLEST.boundedTo(room * 0.94))
        self.resize(_USUAL.boundedTo(room * 0.94))
        # restoreGeometry refuses garbage, and brings a window back from a display that has gone or shrunk.
        with suppress(OSError), self._place_file.open("rb") as file:
            self.restoreGeometry(file.read(1024))
        self.notice = QLabel(self, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.notice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.notice.setProperty("role", "toast")
        self.notice.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.notice.hide()
        self.warning = QLabel(
            self, textFormat=Qt.TextFormat.PlainText, alignment=Qt.AlignmentFlag.AlignCenter
        )
        self.warning.setProperty("role", "warning")
        self.warning.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.warning.hide()
        self.may_close: Callable[[], bool] = lambda: True
        self._notice_timer = QTimer(self, singleShot=True, interval=_NOTICE_MS)
        self._notice_timer.timeout.connect(self.notice.hide)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)

    @property
    def page(self) -> Page:
        return self.pages[-1]

    def push(self, page: Page, keep: int | None = None) -> None:
        """Show a page over the others, or over only the first ``keep`` of them."""
        self._leave(len(self.pages) if keep is None else keep)
        self.pages.append(page)
        self._stack.addWidget(page)
        self._show_top()

    def replace(self, page: Page) -> None:
        self.push(page, keep=len(self.pages) - 1)

    def back(self) -> None:
        if len(self.pages) > 1:
            self._leave(len(self.pages) - 1)
            self._show_top()

    def clear(self) -> None:
        self._leave(0)

    def notify(self, text: str) -> None:
        """Show a notice that goes away by itself."""
        self.notice.setText(text)
        self.notice.ensurePolished()
        width = min(px(720), self.notice.fontMetrics().horizontalAdvance(text) + px(60))
        top = px(14) + (self.warning.height() if self.warning.isVisible() else 0)
        self.notice.setGeometry((self.width() - width) // 2, top, width, self.notice.heightForWidth(width))
        self.notice.show()
        self.notice.raise_()
        self._notice_timer.start()
        self.announce(text)

    def warn(self, text: str) -> None:
        """Show a warning along the top until it is replaced, or taken away by an empty text."""
        if text and text != self.warning.text():
            self.announce(text)
        self.warning.setText(text)
        self.warning.ensurePolished()
        self.warning.adjustSize()
        self.warning.move((self.width() - self.warning.width()) // 2, 0)
        self.warning.setVisible(bool(text))

    def announce(self, text: str) -> None:
        """Have a screen reader say this."""
        self.speaker.say(text)

    def bring_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F11 and not event.isAutoRepeat():
            self.toggle_full_screen()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and not self.isActiveWindow():
            self.speaker.rest()
        super().changeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self.appeared.emit)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.resized.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.may_close():
            event.ignore()
            return
        self._leave(min(1, len(self.pages)))
        with suppress(OSError):
            write_atomically(self._place_file, bytes(self.saveGeometry().data()))
        self.closing.emit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        for url in [url for url in event.mimeData().urls() if url.isLocalFile()][:1]:
            self.file_dropped.emit(Path(url.toLocalFile()))

    def _leave(self, keep: int) -> None:
        if self.pages:
            self.page.remember_focus()
            self.page.on_covered()
        # The next page takes the focus once it has its words, or a screen reader would say them twice.
        self.centralWidget().setFocus()
        while len(self.pages) > keep:
            page = self.pages.pop()
            page.on_removed()
            self._stack.removeWidget(page)
            page.deleteLater()

    def _show_top(self) -> None:
        page = self.page
        self.speaker.end_passage()
        self._stack.setCurrentWidget(page)
        page.rebuild()
        page.on_shown()
        page.introduce()
        page.restore_focus()

    def _follow_focus(self, _: QWidget | None, focused: QWidget | None) -> None:
        self.speaker.follow_focus()
        scroll_into_view(focused)
