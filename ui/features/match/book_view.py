"""The score book's table view, ruled and written like a ledger, with running totals in pencil."""

from functools import partial
from math import ceil
from typing import Any

from PySide6.QtCore import QModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QTableView

from ui.features.match.book_model import BookModel, LineKind
from ui.kit import theme
from ui.kit.art.portraits import portrait
from ui.kit.lettering import write
from ui.kit.models import Index
from ui.kit.theme import px, text_px
from ui.kit.widgets import leading, sharp
from ui.language.i18n import digits, signed

_STEPS: dict[int, int] = {
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_PageUp: -5,
    Qt.Key.Key_PageDown: 5,
    Qt.Key.Key_Home: -100,
    Qt.Key.Key_End: 100,
}
RULING, _MARGIN, _BAND, _MARKER = QColor("#b9c6cc"), QColor("#d08a84"), QColor("#e9d7ac"), QColor("#f6dc8e")
_PENCIL_SHARE = 0.42


class BookView(QTableView):
    """The score book's table.

    The keys move among the deals that can be replayed, and skip the other lines.
    """

    def __init__(self, book: BookModel) -> None:
        super().__init__()
        self.book = book
        self._rows = [row for row, line in enumerate(book.lines) if line.deal is not None]
        self.setHorizontalHeader(BookHeader(book))
        self.setModel(book)
        delegate, figures = BookDelegate(book, self), range(1, len(book.columns))
        self.setItemDelegate(delegate)
        widest = {
            side: max(
                (
                    delegate.sizeHint(None, book.index(row, column)).width()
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
        """Give the figures the width that they need, and a share of what the titles can spare."""
        super().resizeEvent(event)
        room = self.viewport().width()
        spare = max(0, room - sum(self._needs) - text_px(270)) // len(self._needs)
        widths = [need + spare for need in self._needs]
        for column, width in enumerate([room - sum(widths), *widths]):
            self.setColumnWidth(column, width)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the table, and continue its ruling below the last line."""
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


def _rule_column(painter: QPainter, box: QRect, book: BookModel, column: int) -> None:
    """Paint a column's edge. Like a ledger's margin, it is red after the titles and after the teams."""
    if column < len(book.columns) - 1:
        margin = len(book.columns[column]) != len(book.columns[column + 1])
        x = box.left() if painter.layoutDirection() == Qt.LayoutDirection.RightToLeft else box.right()
        painter.fillRect(x, box.top(), 1, box.height(), _MARGIN if margin else RULING)


class BookHeader(QHeaderView):
    def __init__(self, book: BookModel) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._book = book
        self._face = px(28 if theme.cramped() else 44)
        self.setFixedHeight(self._face + px(6) + text_px(26))
        self.setMinimumSectionSize(1)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)

    def paintSection(self, painter: QPainter, rect: QRect, logicalIndex: int) -> None:
        seats, size = self._book.columns[logicalIndex], self._face
        step = size * 3 // 4
        left = rect.center().x() - (size + step * (len(seats) - 1)) // 2
        for place, seat in enumerate(seats):
            face = sharp(partial(portrait, self._book.seating.face(seat)), size)
            painter.drawPixmap(left + place * step, rect.top() + px(3), face)
        if seats and (name := self._book.headerData(logicalIndex, self.orientation())):
            font = theme.font(15, bold=self._book.is_side(logicalIndex))
            write(painter, rect.adjusted(px(3), size, -px(3), 0), str(name), font, theme.INK)
        _rule_column(painter, rect, self._book, logicalIndex)
        painter.fillRect(rect.left(), rect.bottom() - 1, rect.width(), 2, QColor(theme.INK))


class BookDelegate(QStyledItemDelegate):
    def __init__(self, book: BookModel, view: QTableView) -> None:
        super().__init__(view)
        self._book = book

    # The stubs of PySide6 6.9 lack a QStyleOptionViewItem's fields.
    def sizeHint(self, option: Any, index: Index) -> QSize:
        """The width that a figure needs at full size. The titles take what is left."""
        ink = QFontMetrics(self._font(index)).horizontalAdvance(index.data() or "") + px(20)
        if not self._shares_with_pencil(index):
            return QSize(ink, 0)
        pencil = QFontMetrics(theme.font(13)).horizontalAdvance(signed(self._book.running(index) or 0)) + 4
        return QSize(ceil(max(ink / (1 - _PENCIL_SHARE), pencil / _PENCIL_SHARE)), 0)

    def paint(self, painter: QPainter, option: Any, index: Index) -> None:
        line, box = self._book.lines[index.row()], QRect(option.rect)
        painter.save()
        painter.setLayoutDirection(option.direction)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, _MARKER)
            for y in (box.top(), box.bottom() - 1):
                painter.fillRect(box.left(), y, box.width(), 2, QColor(theme.PENCIL))
        elif line.kind is LineKind.KINGDOM:
            painter.fillRect(box, _BAND)
        painter.fillRect(box.left(), box.bottom(), box.width(), 1, RULING)
        for y in (0, 3) if line.kind is LineKind.TOTAL else ():
            painter.fillRect(box.left(), box.top() + y, box.width(), 1, QColor(theme.INK))
        _rule_column(painter, box, self._book, index.column())
        if not index.column():
            self._title(painter, box, index)
        elif (points := self._book.points(index)) is not None:
            self._figure(painter, box, index, points)
        painter.restore()

    def _shares_with_pencil(self, index: Index) -> bool:
        return self._book.is_side(index.column()) and self._book.lines[index.row()].kind is not LineKind.TOTAL

    def _font(self, index: Index) -> QFont:
        kind, side = self._book.lines[index.row()].kind, self._book.is_side(index.column())
        return theme.font(
            (22 if kind is LineKind.TOTAL else 17) if side else 15, bold=side or kind is not LineKind.DEAL
        )

    def _title(self, painter: QPainter, box: QRect, index: Index) -> None:
        line = self._book.lines[index.row()]
        heads = line.kind in (LineKind.KINGDOM, LineKind.TOTAL)
        box.adjust(px(8), 0, -px(8), 0)
        if line.doubles:
            mark, words = QRect(box), QRect(box)
            mark.setLeft(box.right() - text_px(30))
            words.setRight(mark.left())
            mark, box = (QStyle.visualRect(painter.layoutDirection(), box, each) for each in (mark, words))
            write(painter, mark, digits("\u2066×2\u2069"), theme.font(14, bold=True), theme.RED)
        colour = theme.WINE if heads else theme.PENCIL if line.kind is LineKind.TO_COME else theme.INK
        write(painter, box, line.title, theme.font(15 if heads else 16, title=heads), colour, leading())

    def _figure(self, painter: QPainter, cell: QRect, index: Index, points: int) -> None:
        book, box = self._book, cell
        if self._shares_with_pencil(index):
            ink = cell.adjusted(0, 0, -round(cell.width() * _PENCIL_SHARE), 0)
            pencil = cell.adjusted(ink.width(), 0, 0, 0)
            box, pencil = (QStyle.visualRect(painter.layoutDirection(), cell, each) for each in (ink, pencil))
            if (running := book.running(index)) is not None:
                write(painter, pencil, signed(running), theme.font(13), theme.PENCIL)
        write(painter, box, signed(points), self._font(index), theme.points_colour(points, True))
        if len(seats := book.columns[index.column()]) == 1 and seats[0] in book.lines[index.row()].ringed:
            ring = QRect(0, 0, painter.fontMetrics().horizontalAdvance(signed(points)) + px(16), text_px(24))
            ring.moveCenter(box.center())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.RED), 1.3))
            painter.drawRoundedRect(ring, ring.height() / 2, ring.height() / 2)
