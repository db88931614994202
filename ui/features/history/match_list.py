"""The list of stored matches. Its lines are painted, so that thousands of them cost nothing."""

from functools import partial

from PySide6.QtCore import QAbstractItemModel, QModelIndex, QObject, QRect, QSize, QSortFilterProxyModel, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from trix.statistics import Summary
from ui.features.history import painting
from ui.features.history.painting import paint_icon, paint_star
from ui.features.history.words import circumstances, headline, occasion, when
from ui.kit import theme
from ui.kit.art.portraits import portrait
from ui.kit.lettering import write
from ui.kit.models import Index
from ui.kit.theme import px, text_px
from ui.kit.widgets import leading, named, sharp
from ui.language.i18n import dotted, listed, number, signed, tr
from ui.language.people import Seating
from ui.language.rules import game_name, rules_summary
from ui.language.speech import aloud
from ui.storage.history import ENTRY, SHELF, Entry, History, Shelf

_MOVING_KEYS = (
    Qt.Key.Key_Up,
    Qt.Key.Key_Down,
    Qt.Key.Key_PageUp,
    Qt.Key.Key_PageDown,
    Qt.Key.Key_Home,
    Qt.Key.Key_End,
)
_RULED, _MARGIN = QColor("#d3bd92"), QColor(179, 32, 44, 110)
_MARKED, _POINTED_AT = QColor(239, 213, 150), QColor(239, 213, 150, 90)
_ROOM_FOR_FACES = 470


class MatchList(QListView):
    def __init__(self, model: QAbstractItemModel) -> None:
        super().__init__()
        named(self, "matches", tr("Matches"))
        # The outline of the chosen line shows the focus.
        self.setStyleSheet("QListView { border: none; }")
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_LineDelegate(self))
        self.setModel(model)

    def rowsInserted(self, parent: Index, start: int, end: int) -> None:
        """While the list fills, a choice at the top stays at the top."""
        super().rowsInserted(parent, start, end)
        if start == 0 and self.currentIndex().row() <= end + 1:
            self.setCurrentIndex(self.model().index(0, 0, QModelIndex()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Leave Enter, Delete and the letters to the page."""
        if event.key() in _MOVING_KEYS:
            super().keyPressEvent(event)
        else:
            event.ignore()


class _LineDelegate(QStyledItemDelegate):
    def __init__(self, view: MatchList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(px(300), text_px(46) + px(20))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        summary: Summary = index.data(ENTRY).summary
        line = self._view.visualRect(index)

        def part(start: int, width: int, top: int = 0, height: int = line.height()) -> QRect:
            """A box in the line, measured from the side where text starts."""
            box = QRect(line.left() + start, line.top() + top, width, height)
            return QStyle.visualRect(self._view.layoutDirection(), line, box)

        def square(start: int, side: int) -> QRect:
            return part(start, side, (line.height() - side) // 2, side)

        painter.save()
        painter.setRenderHints(painting.SMOOTH)
        _paint_ground(painter, line, option.state)  # type: ignore[attr-defined, unused-ignore]
        painter.fillRect(part(px(68), 1), _MARGIN)
        _paint_medal(painter, square(px(10), px(50)), summary)

        end = line.width() - text_px(90)
        ink = theme.points_colour(summary.points, on_paper=True)
        points = "" if summary.entered else signed(summary.points)
        write(painter, part(end, text_px(86)), points, theme.font(22, bold=True), ink)
        if line.width() >= text_px(_ROOM_FOR_FACES):
            end -= px(116)
            for seat in (3, 2, 1):
                face = sharp(partial(portrait, Seating(summary.players).face(seat)), px(44))
                painter.drawPixmap(square(end + px(34) * (seat - 1), px(44)), face)

        top, facts = px(9), dotted(when(summary.time, with_time=summary.entered), occasion(summary))
        for text, font, colour, height in (
            (headline(summary), theme.font(17, bold=True), theme.INK, text_px(25)),
            (facts, theme.font(14), theme.PENCIL, text_px(21)),
        ):
            write(painter, part(px(80), end - px(84), top, height), text, font, colour, leading())
            top += height
        painter.restore()


def _paint_ground(painter: QPainter, line: QRect, state: QStyle.StateFlag) -> None:
    painter.fillRect(line.left(), line.bottom(), line.width(), 1, _RULED)
    chosen = bool(state & QStyle.StateFlag.State_Selected)
    if chosen or state & QStyle.StateFlag.State_MouseOver:
        focused = state & QStyle.StateFlag.State_HasFocus
        painter.setPen(QPen(QColor(theme.PENCIL), 2) if focused else Qt.PenStyle.NoPen)
        painter.setBrush(_MARKED if chosen else _POINTED_AT)
        painter.drawRoundedRect(line.adjusted(1, 2, -1, -2), px(6), px(6))


def _paint_medal(painter: QPainter, box: QRect, summary: Summary) -> None:
    """Paint a brass medal for a win, the place for a loss, or a play icon for an unfinished match."""
    if summary.entered or not summary.over:
        paint_star(painter, box, painting.FELT)
        paint_icon(painter, box, "eye" if summary.entered else "play", theme.BRASS)
    elif summary.place == 1:
        paint_star(painter, box, painting.BRASS)
        paint_icon(painter, box, "trophy", theme.INK)
    else:
        paint_star(painter, box, painting.WALNUT)
        write(painter, box, number(summary.place), theme.font(18, bold=True), theme.IVORY)


class SpokenHistory(QSortFilterProxyModel):
    """The rows of one shelf, with their words for a screen reader."""

    def __init__(self, history: History, parent: QObject) -> None:
        super().__init__(parent)
        self.setFilterRole(SHELF)
        self.show(Shelf.PLAYED)
        self.setSourceModel(history)

    def show(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self.setFilterFixedString(shelf)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if (
            role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
            or not index.isValid()
        ):
            return super().data(index, role)
        entry: Entry = super().data(index, ENTRY)
        summary = entry.summary
        table = listed(Seating(summary.players).names())
        special = "" if occasion(summary) == game_name(summary.rules.game) else occasion(summary)
        facts = (special, rules_summary(summary.rules), circumstances(entry), table)
        return aloud(dotted(headline(summary), signed(summary.points), *facts))
