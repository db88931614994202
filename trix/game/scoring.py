"""Points, itemised so that a result can show where each came from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from trix.game.cards import Card
from trix.game.rules import SEATS, Rules


class ScoreCause(StrEnum):
    KING = "king"
    QUEEN = "queen"
    DIAMOND = "diamond"
    TRICK = "trick"
    DOUBLE = "double"
    """The second charge for taking a doubled card."""
    BONUS = "bonus"
    """What the other side of a double gains."""
    PLACE = "place"


@dataclass(frozen=True, slots=True)
class Score:
    seat: int
    points: int
    cause: ScoreCause
    card: Card | None = None


def points_by_seat(scores: Iterable[Score]) -> tuple[int, ...]:
    points = [0, 0, 0, 0]
    for score in scores:
        points[score.seat] += score.points
    return tuple(points)


def add_up(rows: Iterable[Sequence[int]]) -> tuple[int, ...]:
    """Add rows of points, seat by seat."""
    return tuple(map(sum, zip((0, 0, 0, 0), *rows, strict=True)))


def side_points(points: Sequence[int], rules: Rules, seat: int) -> int:
    return sum(points[member] for member in rules.side(seat))


def places(totals: Sequence[int], rules: Rules) -> tuple[int, ...]:
    """Each seat's place, from 1. Equal totals share a place, and so do partners."""
    by_side = {rules.side(seat): side_points(totals, rules, seat) for seat in SEATS}
    return tuple(1 + sum(other > by_side[rules.side(seat)] for other in by_side.values()) for seat in SEATS)
