"""The shapes and colours of the four suits."""

from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainterPath

from trix.game.cards import Suit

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


def suit_colour(suit: Suit, four_colour: bool = False) -> QColor:
    return QColor((_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit])


def suit_path(suit: Suit) -> QPainterPath:
    """The suit's outline in the unit square."""
    return QPainterPath(_outline(suit))


@cache
def _outline(suit: Suit) -> QPainterPath:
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
