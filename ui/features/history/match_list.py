"""The list of matches. Its rows are painted, so that thousands of them cost nothing."""

from functools import partial

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QKeyEvent, QPainter, QPen, QTransform
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from ui.features.history.model import Entry, HistoryModel
from ui.features.history.words import terms, when
from ui.kit import theme
from ui.kit.art.icons import icon
from ui.kit.art.portraits import portrait
from ui.kit.art.surfaces import star_path
from ui.kit.theme import px, text_px
from ui.kit.widgets import leading, sharp
from ui.language.i18n import number, signed, tr
from ui.language.people import Seating

_MOVING_KEYS = (
    Qt.Key.Key_Up,
    Qt.Key.Key_Down,
    Qt.Key.Key_PageUp,
    Qt.Key.Key_PageDown,
    Qt.Key.Key_Home,
    Qt.Key.Key_End,
)
_CENTRED = Qt.AlignmentFlag.AlignCenter


class MatchList(QListView):
    def __init__(self, model: HistoryModel) -> None:
        super().__init__()
        self.setObjectName("matches")
        self.setAccessibleName(tr("Matches"))
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_RowPainter(model, self))
        model.setParent(self)
        self.setModel(model)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter, Delete and the letters are the page's."""
        if event.key() in _MOVING_KEYS:
            super().keyPressEvent(event)
        else:
            event.ignore()


class _RowPainter(QStyledItemDelegate):
    def __init__(self, model: HistoryModel, view: MatchList) -> None:
        super().__init__(view)
        self._entries, self._view = model.entries, view

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(px(300), text_px(62) + px(26))

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        entry = self._entries[index.row()]
        summary = entry.summary
        card = self._view.visualRect(index).adjusted(px(4), px(3), -px(4), -px(3))

        def part(start: int, width: int, top: int = 0, height: int = card.height()) -> QRect:
            """Measured from the side where lines start."""
            box = QRect(card.left() + start, card.top() + top, width, height)
            return QStyle.visualRect(self._view.layoutDirection(), card, box)

        def square(start: int, side: int) -> QRect:
            return part(start, side, (card.height() - side) // 2, side)

        painter.save()
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        _paint_ground(painter, card, option.state)  # type: ignore[attr-defined, unused-ignore]
        _paint_medal(painter, square(px(14), px(50)), entry)

        points_start = card.width() - text_px(92)
        colour = theme.points_colour(summary.points)
        box = part(points_start, text_px(88))
        _write(painter, box, signed(summary.points), theme.font(22, bold=True), colour, _CENTRED)
        faces_start = points_start - px(118)
        for seat in (3, 2, 1):
            face = sharp(partial(portrait, Seating(summary.players).face(seat)), px(44))
            painter.drawPixmap(square(faces_start + px(35) * (seat - 1), px(44)), face)

        top = px(9)
        for text, font, colour, height in (
            (entry.headline, theme.font(17, bold=True), theme.IVORY, text_px(24)),
            (when(summary.time), theme.font(14), theme.MUTED, text_px(19)),
            (terms(summary), theme.font(14), theme.MUTED, text_px(19)),
        ):
            _write(painter, part(px(78), faces_start - px(86), top, height), text, font, colour, leading())
            top += height
        painter.restore()


def _paint_ground(painter: QPainter, card: QRect, state: QStyle.StateFlag) -> None:
    chosen = bool(state & QStyle.StateFlag.State_Selected)
    lit = chosen or state & QStyle.StateFlag.State_MouseOver
    painter.setPen(QPen(QColor(theme.BRASS), 2) if chosen else QPen(QColor(theme.RAISED), 1))
    painter.setBrush(QColor(theme.RAISED if lit else theme.PANEL))
    painter.drawRoundedRect(card, px(12), px(12))


def _paint_medal(painter: QPainter, box: QRect, entry: Entry) -> None:
    """The star: brass for a win, and with the place or what Enter will do inside it."""
    won = entry.unfinished is None and entry.summary.place == 1
    painter.setPen(QPen(QColor(theme.BRASS if won or entry.unfinished else theme.LINE), 1.5))
    painter.setBrush(QColor(theme.BRASS if won else theme.FELT_PANEL if entry.unfinished else theme.WALNUT))
    painter.drawPath(QTransform(box.width(), 0, 0, box.height(), box.x(), box.y()).map(star_path()))
    if won or entry.unfinished:
        name, colour = ("trophy", theme.INK) if won else ("play", theme.BRASS)
        inner = box.adjusted(px(13), px(13), -px(13), -px(13))
        painter.drawPixmap(inner, sharp(partial(icon, name, colour=colour), inner.width()))
    else:
        _write(painter, box, number(entry.summary.place), theme.font(19, bold=True), theme.IVORY, _CENTRED)


def _write(
    painter: QPainter, box: QRect, text: str, font: QFont, colour: str, alignment: Qt.AlignmentFlag
) -> None:
    painter.setFont(font)
    painter.setPen(QColor(colour))
    fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    painter.drawText(box, alignment | Qt.TextFlag.TextDontClip, fitted)
