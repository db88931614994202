"""What a deal's result is worth to a seat: its side's points and, near the end, the match itself."""

import numpy as np

from trix.ai.search.sampling import Reals
from trix.ai.simulator.bits import Ints
from trix.rules import SEATS, Game
from trix.scoring import add_up
from trix.view import View

_DEALS_PLAYED_TO_WIN = 3
_MATCH_IN_POINTS = 400
# Points still count for something, so that a seat that cannot win or cannot lose keeps playing properly.
_POINTS_SHARE = 0.25
# Roughly, the scale of the logistic curve that one more deal's luck spreads a lead over.
_SWING = {Game.CLASSIC: 45, Game.COMPLEX: 75, Game.FREE: 60}


def plays_to_win(view: View) -> bool:
    return view.most_deals_left < _DEALS_PLAYED_TO_WIN


def side_points(view: View, points: Ints) -> Reals:
    """From points by action, seat and deal to the side's by action and deal."""
    summed: Reals = points[:, view.rules.side(view.seat)].sum(axis=1, dtype=np.float64)
    return summed


def worth(view: View, points: Ints) -> Reals:
    """The same, but late in the match mostly the chance of winning it."""
    if not plays_to_win(view):
        return side_points(view, points)
    totals = points + np.array(add_up(result.points for result in view.earlier))[:, None]
    sides = np.stack([totals[:, view.rules.side(seat)].sum(axis=1) for seat in SEATS])
    deals_left = view.most_deals_left
    swing = 1 + _SWING[view.rules.game] * np.sqrt(deals_left * len(view.rules.side(view.seat)))
    odds = np.exp((sides - sides.max(axis=0)) / swing)
    winning: Reals = odds[list(view.rules.side(view.seat))].sum(axis=0) / odds.sum(axis=0)
    return _MATCH_IN_POINTS * winning + _POINTS_SHARE * side_points(view, points)
