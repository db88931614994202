"""A few of the game's cards, shown inside a page."""

from collections.abc import Collection, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from trix.game.cards import Card
from ui.kit import theme
from ui.kit.art.cards import CARD_ASPECT, CORNER_RADIUS, DeckStyle, card_face
from ui.kit.widgets import sharp
from ui.language.cards import card_name


class CardStrip(QWidget):
    """Cards from left to right, each ``step`` of a width after the last; ``marked`` ones get a brass edge."""

    def __init__(
        self,
        cards: Sequence[Card],
        style: DeckStyle,
        width: int = 64,
        step: float = 0.45,
        marked: Collection[Card] = (),
    ) -> None:
        super().__init__()
        self._style, self._marked = style, marked
        self._width, self._edge = theme.px(width), theme.px(3)
        self._step = round(self._width * step)
        self.display(cards)

    def display(self, cards: Sequence[Card]) -> None:
        self._cards = cards
        length = self._width + self._step * max(0, len(cards) - 1)
        self.setFixedSize(length + 2 * self._edge, round(self._width * CARD_ASPECT) + 2 * self._edge)
        self.setAccessibleName(", ".join(map(card_name, cards)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.BRASS), self._edge * 1.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for index, card in enumerate(self._cards):
                left = self._edge + index * self._step
                face = sharp(partial(card_face, card, style=self._style), self._width)
                painter.drawPixmap(left, self._edge, face)
                if card in self._marked:
                    radius = self._width * CORNER_RADIUS
                    edge = QRectF(left, self._edge, self._width, self._width * CARD_ASPECT)
                    painter.drawRoundedRect(edge, radius, radius)
