"""The memory aid: which cards the other three still hold."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from trix.game.cards import RANK_LETTERS, RANKS, TWO, Card, Suit
from ui.kit import theme
from ui.kit.lettering import text_font, write
from ui.language.cards import card_name
from ui.language.i18n import listed, tr
from ui.table.felt.pictures import centred
from ui.table.felt.plates import draw_suit, paint_plaque
from ui.table.places import SUIT_ORDER


def legend() -> str:
    return tr("Light: unplayed. Dark: yours. Dot: played. Crossed suit: that player has none.")


@dataclass(frozen=True, slots=True)
class MemoryAid:
    """A card that is out is a light tile, one of the person's is plain, and one that has gone is a dot."""

    played: frozenset[Card]
    hand: tuple[Card, ...]

    def spoken(self) -> str:
        played = tr("Played: {cards}", cards=listed([*map(card_name, sorted(self.played))]))
        return f"{tr('Memory aid')}\n{played}" if self.played else tr("Memory aid")

    def paint(self, painter: QPainter, room: QRectF, unit: float, text_scale: float) -> None:
        paint_plaque(painter, room, theme.EBONY, theme.OLD_BRASS, 8)
        grid = room.adjusted(4, 4, -5, -4)
        width, height = grid.width() / (len(RANKS) + 1), grid.height() / len(Suit)
        painter.translate(grid.topLeft())
        for line, suit in enumerate(SUIT_ORDER):
            mark = centred(width * 0.8, width * 0.8, QPointF(width / 2, (line + 0.5) * height))
            draw_suit(
                painter, suit, mark, theme.LOSS if suit in (Suit.HEARTS, Suit.DIAMONDS) else theme.IVORY
            )
            for rank in RANKS:
                card = Card.of(rank, suit)
                cell = QRectF((rank - 1) * width, line * height, width, height).adjusted(0.5, 1, -0.5, -1)
                painter.setPen(Qt.PenStyle.NoPen)
                if card in self.played:
                    painter.setBrush(QColor(theme.LINE))
                    painter.drawEllipse(cell.center(), 1.8, 1.8)
                    continue
                painter.setBrush(QColor(theme.RAISED if card in self.hand else theme.IVORY))
                painter.drawRoundedRect(cell, 3, 3)
                letter = RANK_LETTERS[rank - TWO].replace("T", "10")
                write(painter, cell, letter, text_font(16), theme.MUTED if card in self.hand else theme.INK)
