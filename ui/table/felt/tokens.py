"""Any action in the shape of a small card, plain enough to be read at any size."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from trix.game.actions import Action, Double
from trix.game.cards import Card
from trix.game.contracts import Contract
from ui.kit import theme
from ui.kit.art.canvas import cached_pixmap
from ui.kit.art.cards import CARD_ASPECT, rank_index, suit_colour
from ui.kit.lettering import text_font, write
from ui.language import i18n
from ui.table.felt.pictures import centred
from ui.table.felt.plates import draw_suit, paint_icon


def token(action: Action, four_colour: bool, width: int) -> QPixmap:
    key = f"token:{action}:{four_colour}:{i18n.digits('2')}"
    return cached_pixmap(key, width, round(width * CARD_ASPECT), partial(_paint, action, four_colour, width))


def _paint(action: Action, four_colour: bool, width: int, painter: QPainter) -> None:
    face = QRectF(0, 0, width, round(width * CARD_ASPECT))
    upper, lower = face.adjusted(0, 0, 0, -width * 0.66), face.adjusted(0, width * 0.6, 0, 0)
    card = action.card if isinstance(action, Double) else action
    ground = (
        theme.BRASS if isinstance(action, Double) else theme.IVORY if isinstance(card, Card) else theme.WINE
    )
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(ground))
    painter.drawRoundedRect(face, width * 0.13, width * 0.13)
    twice = f"\u2066{i18n.digits('×2')}\u2069"
    if isinstance(card, Card):
        ink = suit_colour(card.suit, four_colour).name()
        write(painter, upper, rank_index(card.rank) if card is action else twice, text_font(width * 0.6), ink)
        draw_suit(painter, card.suit, centred(width * 0.56, width * 0.56, lower.center()), ink)
    elif isinstance(card, Contract):
        paint_icon(painter, card, centred(width * 0.78, width * 0.78, face.center()), theme.BRASS)
    else:
        write(painter, upper, twice, text_font(width * 0.56), theme.IVORY)
        paint_icon(painter, "close", centred(width * 0.6, width * 0.6, lower.center()), theme.IVORY)
