"""The memory aid: which cards the other three still hold."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from trix.cards import RANK_LETTERS, RANKS, TWO, Card, Suit
from trix.view import View
from ui.kit import theme
from ui.language.cards import card_name
from ui.language.i18n import tr
from ui.table.felt.pictures import centred, text_font
from ui.table.felt.plates import draw_suit
from ui.table.places import SUIT_ORDER

_LINE = 21


class MemoryAid(QWidget):
    """A card that is out is a light tile, one of the person's is plain, and one that has gone is a dot."""

    def __init__(self) -> None:
        super().__init__()
        self._view: View | None = None
        self.setFixedHeight(theme.px(_LINE) * len(Suit))
        self.setAccessibleName(tr("Memory aid"))

    def show_view(self, view: View) -> None:
        self._view = view
        self.setAccessibleDescription(
            tr("Played: {cards}", cards=", ".join(map(card_name, sorted(view.played))))
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._view is None:
            return
        played, hand = self._view.played, self._view.hand
        width, height = self.width() / (len(RANKS) + 1), self.height() / len(Suit)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(text_font(width * 0.7))
            for line, suit in enumerate(SUIT_ORDER):
                mark = centred(width * 0.8, width * 0.8, QPointF(width / 2, (line + 0.5) * height))
                draw_suit(
                    painter, suit, mark, theme.LOSS if suit in (Suit.HEARTS, Suit.DIAMONDS) else theme.IVORY
                )
                for rank in RANKS:
                    card = Card.of(rank, suit)
                    cell = QRectF((rank - 1) * width, line * height, width, height).adjusted(0.5, 1, -0.5, -1)
                    painter.setPen(Qt.PenStyle.NoPen)
                    if card in played:
                        painter.setBrush(QColor(theme.LINE))
                        painter.drawEllipse(cell.center(), 1.5, 1.5)
                        continue
                    painter.setBrush(QColor(theme.PANEL if card in hand else theme.IVORY))
                    painter.drawRoundedRect(cell, 3, 3)
                    painter.setPen(QColor(theme.MUTED if card in hand else theme.INK))
                    painter.drawText(
                        cell, Qt.AlignmentFlag.AlignCenter, RANK_LETTERS[rank - TWO].replace("T", "10")
                    )
