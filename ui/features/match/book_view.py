"""The score book as a table view."""

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QTableView

from ui.features.match.book_model import BookModel
from ui.features.match.book_pen import RULING, Heads, Pen
from ui.kit.theme import text_px

_STEPS: dict[int, int] = {
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_PageUp: -5,
    Qt.Key.Key_PageDown: 5,
    Qt.Key.Key_Home: -100,
    Qt.Key.Key_End: 100,
}


class BookView(QTableView):
    """The keys move among the deals that can be replayed, and skip the other lines."""

    def __init__(self, book: BookModel) -> None:
        super().__init__()
        self.book = book
        self._rows = [row for row, line in enumerate(book.lines) if line.deal is not None]
        self.setHorizontalHeader(Heads(book))
        self.setModel(book)
        pen, figures = Pen(book, self), range(1, len(book.columns))
        self.setItemDelegate(pen)
        widest = {
            side: max(
                (
                    pen.sizeHint(None, book.index(row, column)).width()
                    for row in range(len(book.lines))
                    for column in figures
                    if book.is_side(column) == side
                ),
                default=0,
            )
            for side in (False, True)
        }
        self._needs = [widest[book.is_side(column)] for column in figures]
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(text_px(31))
        self.setRowHeight(len(book.lines) - 1, text_px(44))
        self.setMouseTracking(True)
        self.entered.connect(self._point_at)

    @property
    def chosen_row(self) -> int | None:
        return next((index.row() for index in self.selectedIndexes()), None)

    def choose(self, row: int) -> None:
        self.setCurrentIndex(self.book.index(row, max(0, self.currentIndex().column())))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The figures get what they need, and a share of what titles can spare."""
        super().resizeEvent(event)
        room = self.viewport().width()
        spare = max(0, room - sum(self._needs) - text_px(270)) // len(self._needs)
        widths = [need + spare for need in self._needs]
        for column, width in enumerate([room - sum(widths), *widths]):
            self.setColumnWidth(column, width)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The ruling goes on below the last line."""
        super().paintEvent(event)
        last, page = len(self.book.lines) - 1, self.viewport()
        with QPainter(page) as painter:
            top, step = self.rowViewportPosition(last) + self.rowHeight(last), self.rowHeight(0)
            for y in range(top + step, page.height(), step):
                painter.fillRect(0, y, page.width(), 1, RULING)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right) and self.chosen_row is not None:
            # Along the line, for a screen reader.
            super().keyPressEvent(event)
            return
        step = _STEPS.get(event.key())
        if step is None or not self._rows:
            # Enter and the letters are the page's.
            event.ignore()
            return
        last = len(self._rows) - 1
        place = (
            last if self.chosen_row is None else min(max(self._rows.index(self.chosen_row) + step, 0), last)
        )
        if place == 0:
            self.scrollToTop()
        elif place == last:
            self.scrollToBottom()
        self.choose(self._rows[place])

    def _point_at(self, index: QModelIndex) -> None:
        shapes = Qt.CursorShape
        self.viewport().setCursor(
            shapes.PointingHandCursor if index.row() in self._rows else shapes.ArrowCursor
        )
