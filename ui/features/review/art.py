"""The painted parts of a review: the ring of decisions, and any action in the shape of a card."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from trix.actions import Action, Double
from trix.cards import Card
from trix.contracts import Contract
from ui.kit import theme
from ui.kit.art.canvas import placed
from ui.kit.art.cards import CARD_ASPECT, CORNER_RADIUS, DeckStyle, card_face
from ui.kit.art.icons import icon
from ui.kit.art.surfaces import star_path
from ui.kit.theme import px
from ui.kit.widgets import sharp
from ui.language.cards import action_name
from ui.language.i18n import digits

_CENTRED = Qt.AlignmentFlag.AlignCenter
_CARD_BACK = "#7a1f2b"
_ROOM_FOR_A_NAME = 70


class DecisionRing(QWidget):
    """One stone for each decision, around a star that holds a figure. A mistake is thicker, and red."""

    def __init__(self, mistakes: Sequence[bool], total: int, figure: str, size: int) -> None:
        super().__init__()
        self._mistakes, self._total, self._figure = mistakes, max(1, total), figure
        self.setFixedSize(px(size), px(size))
        self.setAccessibleName(figure)

    def paintEvent(self, event: QPaintEvent) -> None:
        side = self.width()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_stones(painter, side)
            painter.setBrush(QColor(theme.DEEP_FELT))
            for share, weight in ((0.78, 2), (0.7, 0.6)):
                painter.setPen(QPen(QColor(theme.BRASS), side * weight / 200))
                painter.drawPath(placed(star_path(), side / 2, side / 2, side * share))
            painter.setFont(_sized(side * (0.2 if len(self._figure) < 8 else 0.15)))
            painter.setPen(QColor(theme.IVORY))
            painter.drawText(self.rect(), _CENTRED, self._figure)

    def _paint_stones(self, painter: QPainter, side: int) -> None:
        ring = QRectF(side * 0.05, side * 0.05, side * 0.9, side * 0.9)
        step = 360 * 16 / self._total
        gap = min(step * 0.3, 3 * 16) if self._total <= 40 else 0
        for index in range(self._total):
            if index >= len(self._mistakes):
                colour, thickness = theme.RAISED, 0.035
            else:
                colour, thickness = (theme.LOSS, 0.08) if self._mistakes[index] else (theme.GAIN, 0.035)
            painter.setPen(QPen(QColor(colour), side * thickness, c=Qt.PenCapStyle.FlatCap))
            painter.drawArc(ring, round(90 * 16 - index * step - gap / 2), -round(step - gap))


class ActionCard(QWidget):
    """A card as itself; a contract or a pass as a plaque of the same size."""

    def __init__(self, action: Action, style: DeckStyle, width: int, edge: str) -> None:
        super().__init__()
        self.action, self._style, self._edge = action, style, edge
        margin = max(2, px(width / 18))
        self._face = QRectF(margin, margin, px(width), round(px(width) * CARD_ASPECT))
        self.setFixedSize(self._face.size().toSize().grownBy(self.contentsMargins() + margin))
        self.setAccessibleName(action_name(action))

    def paintEvent(self, event: QPaintEvent) -> None:
        face, radius, halo = self._face, self._face.width() * CORNER_RADIUS, self._face.left() * 0.8
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(self._edge))
            painter.drawRoundedRect(face.adjusted(-halo, -halo, halo, halo), radius + halo, radius + halo)
            match self.action:
                case Card() as card:
                    self._paint_card(painter, card)
                case Double(card):
                    self._paint_card(painter, card)
                    self._paint_double(painter)
                case _:
                    painter.setBrush(QColor(_CARD_BACK))
                    painter.drawRoundedRect(face, radius, radius)
                    self._paint_plaque(painter)

    def _paint_card(self, painter: QPainter, card: Card) -> None:
        picture = sharp(lambda pixels: card_face(card, pixels, style=self._style), round(self._face.width()))
        painter.drawPixmap(self._face.topLeft(), picture)

    def _paint_double(self, painter: QPainter) -> None:
        size = self._face.width() * 0.56
        badge = QRectF(self._face.left(), self._face.bottom() - size, size, size)
        painter.fillPath(
            placed(star_path(), badge.center().x(), badge.center().y(), size), QColor(theme.BRASS)
        )
        painter.setPen(QColor(theme.INK))
        painter.setFont(_sized(size * 0.36))
        painter.drawText(badge, _CENTRED, digits("×2"))

    def _paint_plaque(self, painter: QPainter) -> None:
        face = self._face
        if not isinstance(self.action, Contract):
            self._paint_name(painter, face, 0.24)
            return
        size, named = round(face.width() * 0.56), face.width() >= px(_ROOM_FOR_A_NAME)
        corner = face.center() - QPointF(size / 2, size * (0.95 if named else 0.5))
        painter.drawPixmap(corner, sharp(partial(icon, self.action.value), size))
        if named:
            self._paint_name(painter, face.adjusted(0, face.height() * 0.56, 0, 0), 0.16)

    def _paint_name(self, painter: QPainter, box: QRectF, share_of_width: float) -> None:
        painter.setPen(QColor(theme.IVORY))
        painter.setFont(_sized(box.width() * share_of_width))
        painter.drawText(box, _CENTRED | Qt.TextFlag.TextWordWrap, action_name(self.action))


def _sized(pixels: float) -> QFont:
    """Text inside a picture follows the picture's size, not the setting for large text."""
    font = theme.font(pixels, bold=True)
    font.setPixelSize(max(1, round(pixels)))
    return font
