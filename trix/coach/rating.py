"""The rating: what the person's decisions cost, against what Medium's would have cost in the same positions.

It is arithmetic on the review's verdicts. docs/rating.md has the method.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import sqrt
from typing import NamedTuple

from trix.ai import Level
from trix.coach.verdict import Verdict
from trix.game.contracts import Contract

LEVEL_RATINGS = {Level.EASY: 1030, Level.MEDIUM: 1370, Level.HARD: 1500, Level.EXPERT: 1550}
"""Medium's rating fixes the scale. The others add their measured edge over Medium in a match."""
HALF_LIFE = 2.5
"""A decision weighs half as much after this many matches."""
PROVISIONAL_MATCHES = 1.9

# ``python -m tests.benchmarks.rating`` makes these three again.
RATING_PER_POINT = 200.0
COMPLEX_STAKES = 1.7
USUAL_SCATTER = 6.0

# One slip with a doubled king would otherwise outweigh an evening of small ones.
_LARGEST_COST = 25.0
# A rating from fewer decisions than this is drawn towards Medium's, so that one card cannot make it absurd.
_FEWEST_DECISIONS = 35


class Gain(NamedTuple):
    """How one decision compares with Medium's."""

    points: float
    """The points that it saved, or lost if they are negative."""
    stakes: float
    """How much room it had for mistakes: 1 in a single contract, and more in a combination."""

    @staticmethod
    def of(verdict: Verdict, contract: Contract) -> Gain:
        # A cost below 0 is noise, or points that were won by risking the match: neither earns anything.
        own, mediums = (min(max(cost, 0), _LARGEST_COST) for cost in (verdict.cost, verdict.medium_cost))
        added_parts = (len(contract.parts) - 1) / (len(Contract.COMPLEX.parts) - 1)
        return Gain(mediums - own, 1 + (COMPLEX_STAKES - 1) * added_parts)


class Rating(NamedTuple):
    value: int
    error: int
    """One standard error."""
    deals: int
    matches: float
    """How much play it rests on."""

    @staticmethod
    def of(deals: Iterable[tuple[float, Sequence[Gain]]]) -> Rating | None:
        """Rates some deals, the newest first. Each is its length in matches, with its decisions' gains."""
        weighted: list[tuple[float, Gain]] = []
        matches, count = 0.0, 0
        for length, gains in deals:
            weighted += [(0.5 ** (matches / HALF_LIFE), gain) for gain in gains]
            matches, count = matches + length, count + 1
        if not weighted:
            return None
        stakes = max(sum(weight * gain.stakes for weight, gain in weighted), _FEWEST_DECISIONS)
        mean = sum(weight * gain.points for weight, gain in weighted) / stakes
        squares = sum((weight * (gain.points - mean * gain.stakes)) ** 2 for weight, gain in weighted)
        # A few quiet deals must not look like certainty.
        error = sqrt(squares + _FEWEST_DECISIONS * USUAL_SCATTER**2) / stakes
        value = LEVEL_RATINGS[Level.MEDIUM] + RATING_PER_POINT * mean
        return Rating(round(value), round(RATING_PER_POINT * error), count, matches)

    @property
    def provisional(self) -> bool:
        return self.matches < PROVISIONAL_MATCHES
