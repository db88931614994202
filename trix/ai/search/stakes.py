"""What a deal's result is worth to a seat: its side's points and, in the last deal, the match itself."""

import numpy as np

from trix.ai.simulator.bits import Reals
from trix.rules import SEATS
from trix.scoring import add_up
from trix.view import View

_MATCH_IN_POINTS = 400
# Points still count for something, so that a seat that cannot win or cannot lose keeps playing properly.
_POINTS_SHARE = 0.25


def plays_to_win(view: View) -> bool:
    """A deal on its own, as in the arena or a lesson, is played for points."""
    return bool(view.earlier) and not view.most_deals_left


def side_points(view: View, points: Reals) -> Reals:
    """From points by action, seat and deal to the side's by action and deal."""
    summed: Reals = points[:, view.rules.side(view.seat)].sum(axis=1)
    return summed


def worth(view: View, points: Reals) -> Reals:
    """The same, but in the last deal mostly whether the match is won."""
    if not plays_to_win(view):
        return side_points(view, points)
    totals = points + np.array(add_up(result.points for result in view.earlier))[:, None]
    sides = np.stack([totals[:, view.rules.side(seat)].sum(axis=1) for seat in SEATS])
    won: Reals = sides[view.seat] == sides.max(axis=0)
    return _MATCH_IN_POINTS * won + _POINTS_SHARE * side_points(view, points)
