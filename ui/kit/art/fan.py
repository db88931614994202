"""A fan of cards, for the home screen."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from trix.game.cards import Card
from ui.kit.art.cards import CARD_ASPECT, CORNER_RADIUS, card_face

_DEGREES_APART = 12


def fan(cards: Sequence[Card], width: int) -> QPixmap:
    """The middle card lies on top."""
    pixmap = QPixmap(width, round(width * 0.6))
    pixmap.fill(Qt.GlobalColor.transparent)
    size, middle = width * 0.33, (len(cards) - 1) / 2
    pivot = QPointF(width / 2, width * 0.82)
    face = QRectF(-size / 2, width * 0.02 - pivot.y(), size, size * CARD_ASPECT)
    with QPainter(pixmap) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, 70))
        for index in sorted(range(len(cards)), key=lambda index: -abs(index - middle)):
            painter.resetTransform()
            painter.translate(pivot)
            painter.rotate((index - middle) * _DEGREES_APART)
            painter.drawRoundedRect(face.adjusted(-2, 0, 2, 4), size * CORNER_RADIUS, size * CORNER_RADIUS)
            art = card_face(cards[index], round(size * 2))
            painter.drawPixmap(face, art, QRectF(art.rect()))
    return pixmap
