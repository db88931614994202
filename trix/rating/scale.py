"""From points lost to a rating, on which a point is about a point in a classic match."""

from __future__ import annotations

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

FAULTLESS = 1500
"""The rating of a player who loses nothing against the yardstick."""
PROVISIONAL_DEALS = 40
PLACES = {
    "karim": 1000,
    "rima": 1080,
    "ziad": 1150,
    "teta_salma": 1260,
    "abu_fadi": 1320,
    "abu_samer": 1380,
    "nadim": 1410,
    "layla": 1440,
    "hala": 1470,
    "abu_george": 1480,
    "umm_khaled": 1490,
    "widad": 1530,
    "easy": 1100,
    "medium": 1380,
    "hard": 1500,
    "expert": 1530,
}
"""The computer players' own ratings, from ``python -m tests.benchmarks.rating``."""

# It gives back, on average, what the cap on one decision's loss takes away.
_STRETCH = 1.2
# A few quiet deals must not look like certainty, so the scatter starts from so many usual ones.
_USUAL_DEALS, _USUAL_SCATTER = 5, 18.0


class Mark(NamedTuple):
    """One seat's play in one finished deal."""

    contract: str
    """A combination counts as ``complex``."""
    share: float
    """The part of a classic match's room for mistakes that the deal holds."""
    lost: float
    """With each decision's loss capped."""
    points: float
    """With none capped."""


class Rating(NamedTuple):
    value: int
    error: int
    """One standard error."""
    deals: int

    @staticmethod
    def of(marks: Sequence[Mark]) -> Rating:
        """There must be at least one. Their order makes no difference."""
        deals, matches = len(marks), sum(mark.share for mark in marks)
        rate = sum(mark.lost for mark in marks) / matches
        squares = sum((mark.lost - rate * mark.share) ** 2 for mark in marks)
        variance = (squares + _USUAL_DEALS * _USUAL_SCATTER**2) / (deals - 1 + _USUAL_DEALS)
        error = sqrt(variance * deals) / matches
        return Rating(round(FAULTLESS - _STRETCH * rate), max(1, round(_STRETCH * error)), deals)

    @property
    def provisional(self) -> bool:
        return self.deals < PROVISIONAL_DEALS
