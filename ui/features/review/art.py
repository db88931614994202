"""The painted parts of a review: the ring of decisions, and any action in the shape of a card."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from trix.coach.verdict import Verdict
from trix.game.actions import Action, Double
from trix.game.cards import Card
from trix.game.contracts import Contract
from ui.kit import theme
from ui.kit.art.canvas import placed
from ui.kit.art.cards import CARD_ASPECT, CORNER_RADIUS, DeckStyle, card_face
from ui.kit.art.icons import icon
from ui.kit.art.surfaces import star_path
from ui.kit.lettering import CENTRED, text_font, write
from ui.kit.theme import px
from ui.kit.widgets import sharp
from ui.language.cards import action_name
from ui.language.i18n import digits, signed

_CARD_BACK = "#7a1f2b"
_ROOM_FOR_A_NAME = 56


def colour_of(verdict: Verdict | None) -> str:
    if verdict is None:
        return theme.LINE
    return theme.LOSS if verdict.mistake else theme.GOLD if verdict.praised else theme.GAIN


class DecisionRing(QWidget):
    """A stone for each decision, round a star that holds the points lost. A mistake is thicker, and red."""

    def __init__(self) -> None:
        super().__init__()
        self._verdicts: Sequence[Verdict | None] = ()
        self.setMinimumSize(px(84), px(84))

    def sizeHint(self) -> QSize:
        return QSize(px(230), px(230))

    def display(self, verdicts: Sequence[Verdict | None]) -> None:
        self._verdicts = verdicts
        self.setAccessibleName(signed(-sum(verdict.loss for verdict in verdicts if verdict)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.width(), self.height())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate((self.width() - side) / 2, (self.height() - side) / 2)
            self._paint_stones(painter, side)
            painter.setBrush(QColor(theme.DEEP_FELT))
            for share, weight in ((0.78, 2), (0.7, 0.6)):
                painter.setPen(QPen(QColor(theme.BRASS), side * weight / 200))
                painter.drawPath(placed(star_path(), side / 2, side / 2, side * share))
            middle = QRectF(side * 0.25, 0, side / 2, side)
            write(painter, middle, self.accessibleName(), text_font(side * 0.2), theme.IVORY)

    def _paint_stones(self, painter: QPainter, side: int) -> None:
        ring = QRectF(side * 0.05, side * 0.05, side * 0.9, side * 0.9)
        step = 360 * 16 / max(1, len(self._verdicts))
        gap = min(step * 0.3, 3 * 16) if len(self._verdicts) <= 40 else 0
        for index, verdict in enumerate(self._verdicts):
            thickness = 0.08 if verdict and verdict.mistake else 0.035
            painter.setPen(QPen(QColor(colour_of(verdict)), side * thickness, c=Qt.PenCapStyle.FlatCap))
            painter.drawArc(ring, round(90 * 16 - index * step - gap / 2), -round(step - gap))


def card_box(centre: QPointF, width: float) -> QRectF:
    """On whole pixels, so that the picture stays sharp."""
    box = QRectF(0, 0, round(width), round(width * CARD_ASPECT))
    box.moveCenter(centre)
    box.moveTopLeft(box.topLeft().toPoint())
    return box


def paint_action(painter: QPainter, face: QRectF, action: Action, style: DeckStyle, edge: str = "") -> None:
    """A card as itself; a contract or a pass as a plaque of the same size."""
    radius, halo = face.width() * CORNER_RADIUS, max(2, face.width() / 22)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    if edge:
        painter.setBrush(QColor(edge))
        painter.drawRoundedRect(face.adjusted(-halo, -halo, halo, halo), radius + halo, radius + halo)
    card = action.card if isinstance(action, Double) else action
    if isinstance(card, Card):
        painter.drawPixmap(face.topLeft(), sharp(partial(card_face, card, style=style), round(face.width())))
    else:
        painter.setBrush(QColor(_CARD_BACK))
        painter.drawRoundedRect(face, radius, radius)
        _paint_plaque(painter, face, action)
    if isinstance(action, Double):
        size = face.width() * 0.56
        badge = QRectF(face.left(), face.bottom() - size, size, size)
        painter.fillPath(
            placed(star_path(), badge.center().x(), badge.center().y(), size), QColor(theme.BRASS)
        )
        write(painter, badge, f"\u2066{digits('×2')}\u2069", text_font(size * 0.36), theme.INK)


def _paint_plaque(painter: QPainter, face: QRectF, action: Action) -> None:
    box, share = face, 0.24
    if isinstance(action, Contract):
        named = face.width() >= px(_ROOM_FOR_A_NAME) and "+" not in action
        size = round(face.width() * (0.56 if named else 0.76))
        corner = face.center() - QPointF(size / 2, size * (0.95 if named else 0.5))
        painter.drawPixmap(corner, sharp(partial(icon, action.value), size))
        if not named:
            return
        box, share = face.adjusted(0, face.height() * 0.56, 0, 0), 0.18
    painter.setPen(QColor(theme.IVORY))
    painter.setFont(text_font(box.width() * share))
    painter.drawText(box, CENTRED | Qt.TextFlag.TextWordWrap, action_name(action))
