"""The rating: what the person's decisions cost, against what Medium's would have cost in the same positions.

It is arithmetic on the review's verdicts. docs/learning.md has the method.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import sqrt
from typing import NamedTuple

from trix.coach.verdict import Verdict

MEDIUM_RATING = 1370
"""Medium's rules never change, so a stronger engine does not move the scale."""
HALF_LIFE = 2.5
"""A decision weighs half as much after this many matches."""
PROVISIONAL_DECISIONS = 300
"""About two classic matches, or four of Complex."""

# ``python -m tests.benchmarks.rating`` makes these two again.
RATING_PER_POINT = 265
USUAL_SCATTER = 2.8

# One slip with a doubled king would otherwise outweigh an evening of small ones.
_LARGEST_COST = 15.0
# A rating from fewer decisions than this is drawn towards Medium's, so that one card cannot make it absurd.
_FEWEST_DECISIONS = 35
# Cards played at random would be rated below zero, which reads as a fault.
_LOWEST_RATING = 100


def gain(verdict: Verdict) -> float:
    """The points that a decision saved beside Medium's, or lost if they are negative."""
    # A cost below 0 is noise, or points that were won by risking the match: neither earns anything.
    own, mediums = (min(max(cost, 0), _LARGEST_COST) for cost in (verdict.cost, verdict.medium_cost))
    return mediums - own


class Rating(NamedTuple):
    value: int
    error: int
    """One standard error."""
    deals: int
    provisional: bool

    @staticmethod
    def of(deals: Iterable[tuple[float, Sequence[float]]]) -> Rating | None:
        """Rates some deals, the newest first. Each is its length in matches, with its decisions' gains."""
        weighted: list[tuple[float, float]] = []
        matches, count = 0.0, 0
        for length, gains in deals:
            weighted += [(0.5 ** (matches / HALF_LIFE), points) for points in gains]
            matches, count = matches + length, count + 1
        if not weighted:
            return None
        decisions = max(sum(weight for weight, _ in weighted), _FEWEST_DECISIONS)
        mean = sum(weight * points for weight, points in weighted) / decisions
        squares = sum((weight * (points - mean)) ** 2 for weight, points in weighted)
        # A few quiet deals must not look like certainty.
        error = sqrt(squares + _FEWEST_DECISIONS * USUAL_SCATTER**2) / decisions
        value = max(MEDIUM_RATING + RATING_PER_POINT * mean, _LOWEST_RATING)
        provisional = len(weighted) < PROVISIONAL_DECISIONS
        return Rating(round(value), round(RATING_PER_POINT * error), count, provisional)
