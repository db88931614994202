"""Pictures of cards: faces, backs, suit symbols and a fan. A card is laid out on a grid of 250 by 350."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPainterPath, QPen, QPixmap, QTransform

from trix.game.cards import ACE, JACK, RANK_LETTERS, Card, Suit
from ui.kit.art.canvas import cached_pixmap, drawing, placed
from ui.kit.theme import IVORY, TEXT_FAMILY, load_fonts

CARD_ASPECT = 1.4
CORNER_RADIUS = 0.07

_EDGE = "#a89c80"
_GRID = QRectF(0, 0, 250, 350)
_HALF_TURN = QTransform(-1, 0, 0, -1, _GRID.width(), _GRID.height())
_TWO_COLOURS = ("#1d2430", "#b3202c", "#b3202c", "#1d2430")
_FOUR_COLOURS = ("#14692f", "#1553b5", "#b3202c", "#1d2430")

# The right half of each suit, in hundredths: where it leaves the axis, then its cubic curves.
_HALVES: dict[Suit, tuple[int, list[tuple[int, ...]]]] = {
    Suit.CLUBS: (
        0,
        [
            (13, 0, 23, 10, 23, 22),
            (23, 29, 20, 35, 14, 41),
            (31, 30, 50, 40, 50, 58),
            (50, 83, 15, 89, 4, 64),
            (4, 80, 8, 92, 18, 100),
            (12, 100, 6, 100, 0, 100),
        ],
    ),
    Suit.DIAMONDS: (0, [(11, 18, 25, 35, 41, 50), (25, 65, 11, 82, 0, 100)]),
    Suit.HEARTS: (23, [(4, 10, 13, 3, 25, 3), (39, 3, 48, 14, 48, 29), (48, 56, 16, 70, 0, 99)]),
    Suit.SPADES: (
        0,
        [
            (14, 23, 45, 37, 45, 60),
            (45, 83, 14, 89, 4, 68),
            (4, 82, 8, 93, 18, 100),
            (12, 100, 6, 100, 0, 100),
        ],
    ),
}
_DEGREES_APART = 12


@dataclass(frozen=True)
class DeckStyle:
    four_colour: bool = False
    large_indices: bool = False


@dataclass(frozen=True)
class _Layout:
    rank: QRectF
    suit_size: float
    corner_pip_size: float
    picture_scale: float


_REGULAR = _Layout(QRectF(9, 16, 50, 44), suit_size=38, corner_pip_size=26, picture_scale=1)
_LARGE = _Layout(QRectF(10, 11, 72, 53), suit_size=56, corner_pip_size=40, picture_scale=0.665)

# Where the pips lie, as (column, row), each from -1 to 1.
_CORNERS = [(column, row) for column in (-1.0, 1.0) for row in (-1.0, 1.0)]
_SIX = [*_CORNERS, (-1, 0), (1, 0)]
_EIGHT = [*_CORNERS, *((column, row / 3) for column, row in _CORNERS)]
_PIPS: dict[int, list[tuple[float, float]]] = {
    2: [(0, -0.85), (0, 0.85)],
    3: [(0, -0.9), (0, 0), (0, 0.9)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: _SIX,
    7: [*_SIX, (0, -0.5)],
    8: [*_SIX, (0, -0.5), (0, 0.5)],
    9: [*_EIGHT, (0, 0)],
    10: [*_EIGHT, (0, -2 / 3), (0, 2 / 3)],
}


def card_face(card: Card, width: int, style: DeckStyle = DeckStyle()) -> QPixmap:
    paint = partial(_paint_face, card, width, style)
    return cached_pixmap(f"{card}:{style}", width, round(width * CARD_ASPECT), paint)


def card_back(name: str, width: int) -> QPixmap:
    def paint(painter: QPainter) -> None:
        _paint_stock(painter, width)
        drawing("cards", f"back_{name}.svg").render(painter, _GRID)

    return cached_pixmap(f"back:{name}", width, round(width * CARD_ASPECT), paint)


def _paint_stock(painter: QPainter, width: int) -> None:
    """Paint the blank card and leave the painter on the card's grid."""
    height = round(width * CARD_ASPECT)
    edge = max(1.0, width / 200)
    radius = width * CORNER_RADIUS
    painter.setPen(QPen(QColor(_EDGE), edge))
    painter.setBrush(QColor(IVORY))
    painter.drawRoundedRect(QRectF(edge / 2, edge / 2, width - edge, height - edge), radius, radius)
    painter.scale(width / _GRID.width(), height / _GRID.height())


def _paint_face(card: Card, width: int, style: DeckStyle, painter: QPainter) -> None:
    layout = _LARGE if style.large_indices else _REGULAR
    colour = suit_colour(card.suit, style.four_colour)
    _paint_stock(painter, width)
    for mark in _corner_marks(card, layout):
        painter.fillPath(mark, colour)
        painter.fillPath(_HALF_TURN.map(mark), colour)

    centre = _GRID.center()
    painter.translate(centre)
    painter.scale(layout.picture_scale, layout.picture_scale)
    painter.translate(-centre)
    if card.rank == ACE:
        _paint_ace(painter, card, colour)
    elif card.rank >= JACK:
        _paint_court(painter, card)
    else:
        _paint_pips(painter, card, colour)


def _corner_marks(card: Card, layout: _Layout) -> list[QPainterPath]:
    """The rank, its suit below, and the suit again on the right for a card that shows only its top."""
    suit = suit_path(card.suit)
    box, corner = layout.rank, layout.corner_pip_size
    return [
        _rank_path(card.rank, layout is _LARGE),
        placed(suit, box.center().x(), box.bottom() + 11 + layout.suit_size / 2, layout.suit_size),
        placed(suit, _GRID.right() - 12 - corner / 2, 15 + corner / 2, corner),
    ]


@cache
def _rank_path(rank: int, large: bool) -> QPainterPath:
    load_fonts()
    font = QFont(TEXT_FAMILY)
    font.setPixelSize(200)
    font.setBold(True)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, -14)
    path = QPainterPath()
    path.addText(0, 0, font, rank_index(rank))
    ink = path.boundingRect()
    box = (_LARGE if large else _REGULAR).rank
    # The queen's tail may hang a little below the line; the ten is narrowed to fit.
    tail = 6 if ink.bottom() > 10 else 0
    scale_y = (box.height() + tail) / ink.height()
    scale_x = min(scale_y * 1.04, box.width() / ink.width())
    fit = QTransform().translate(box.center().x(), box.top()).scale(scale_x, scale_y)
    return fit.translate(-ink.center().x(), -ink.top()).map(path)


def _paint_pips(painter: QPainter, card: Card, colour: QColor) -> None:
    size = 62 if card.rank <= 3 else 48 if card.rank <= 6 else 45 if card.rank <= 8 else 41
    suit, centre = suit_path(card.suit), _GRID.center()
    for column, row in _PIPS[card.rank]:
        x, y = centre.x() + column * (57 - size / 2), centre.y() + row * 106
        painter.fillPath(placed(suit, x, y, -size if row > 0 else size), colour)


def _paint_court(painter: QPainter, card: Card) -> None:
    """Paint a court card.

    Its file holds the upper figure, and copying that is twice as quick as redrawing.
    """
    figure = QImage(painter.window().size(), QImage.Format.Format_ARGB32_Premultiplied)
    figure.fill(0)
    with QPainter(figure) as layer:
        layer.setTransform(painter.transform())
        drawing("cards", f"{card}.svg").render(layer, _GRID)
    painter.resetTransform()
    painter.drawImage(0, 0, figure.transformed(QTransform().rotate(180)))
    painter.drawImage(0, 0, figure)


def _paint_ace(painter: QPainter, card: Card, colour: QColor) -> None:
    centre = _GRID.center()
    drawing("cards", "ace.svg").render(painter, _GRID)
    painter.fillPath(placed(suit_path(card.suit), centre.x(), centre.y(), 80), colour)
    drawing("cards", f"{card}.svg").render(painter, _GRID)


def rank_index(rank: int) -> str:
    """The rank as a card's corner shows it."""
    return RANK_LETTERS[rank - 2].replace("T", "10")


def suit_colour(suit: Suit, four_colour: bool = False) -> QColor:
    return QColor((_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit])


@cache
def suit_path(suit: Suit) -> QPainterPath:
    """The suit's outline in the unit square. It is shared, so a caller must not change it."""

    def half(side: int) -> QPainterPath:
        def point(x: int, y: int) -> tuple[float, float]:
            return 0.5 + side * x / 100, y / 100

        start, curves = _HALVES[suit]
        path = QPainterPath()
        path.moveTo(*point(0, start))
        for x1, y1, x2, y2, x, y in curves:
            path.cubicTo(*point(x1, y1), *point(x2, y2), *point(x, y))
        return path

    outline = half(1)
    outline.connectPath(half(-1).toReversed())
    outline.closeSubpath()
    outline.setFillRule(Qt.FillRule.WindingFill)
    return outline


def fan(cards: Sequence[Card], width: int) -> QPixmap:
    """A picture of cards in a fan, with the middle card on top."""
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
