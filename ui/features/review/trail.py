"""The decisions as a line of cards, each with its price."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from ui.features.review.art import card_box, colour_of, paint_action
from ui.features.review.model import Highlights, ReviewModel
from ui.kit import theme
from ui.kit.art.cards import CARD_ASPECT, DeckStyle
from ui.kit.art.icons import icon
from ui.kit.keys import is_enter, letter
from ui.kit.lettering import write
from ui.kit.models import Index
from ui.kit.theme import px, text_px
from ui.kit.widgets import sharp
from ui.language.i18n import signed, tr

_MARK = 20


class Trail(QListView):
    def __init__(self, review: ReviewModel, rows: Highlights, style: DeckStyle, card_width: int) -> None:
        super().__init__()
        painter = _CardPainter(review, rows, style, px(card_width), self)
        self.setObjectName("trail")
        self.setAccessibleName(tr("Decisions"))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setUniformItemSizes(True)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setItemDelegate(painter)
        self.setModel(rows)
        self.setFixedHeight(painter.size.height() + px(17))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter and the letters are the page's."""
        if is_enter(event) or letter(event):
            event.ignore()
        else:
            super().keyPressEvent(event)


class _CardPainter(QStyledItemDelegate):
    def __init__(
        self, review: ReviewModel, rows: Highlights, style: DeckStyle, width: int, parent: Trail
    ) -> None:
        super().__init__(parent)
        self._review, self._rows, self._style, self._width = review, rows, style, width
        self.size = QSize(width + px(14), round(width * CARD_ASPECT) + px(8) + text_px(_MARK))

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self.size

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell, state = QRectF(option.rect), option.state  # type: ignore[attr-defined, unused-ignore]
        row = self._rows.mapToSource(index).row()
        verdict = self._review.verdict(row)
        colour = colour_of(verdict)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if state & QStyle.StateFlag.State_Selected:
            painter.setPen(QPen(QColor(theme.BRASS), 2))
            painter.setBrush(QColor(theme.FELT_PANEL))
            painter.drawRoundedRect(cell.adjusted(1, 1, -1, -1), px(7), px(7))
        face = card_box(
            QPointF(cell.center().x(), cell.top() + px(7) + self._width * CARD_ASPECT / 2), self._width
        )
        painter.setOpacity(1 if verdict else 0.45)
        paint_action(painter, face, self._review.choices[row].played, self._style)
        below = QRectF(QPointF(cell.left(), face.bottom()), cell.bottomRight())
        if verdict and verdict.mistake:
            write(painter, below, signed(-verdict.loss), theme.font(15, bold=True), colour)
        elif verdict:
            mark = sharp(partial(icon, "crown" if verdict.praised else "check", colour=colour), px(16))
            painter.drawPixmap((below.center() - QPointF(px(8), px(9))).toPoint(), mark)
        painter.restore()
