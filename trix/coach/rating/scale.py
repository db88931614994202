"""From points lost to a rating, on which a point is about a point in a classic match."""

from __future__ import annotations

from collections.abc import Sequence
from math import fsum, hypot, sqrt
from typing import NamedTuple

from trix.ai import CHARACTERS

FAULTLESS = 1500
"""The rating of a player who loses nothing against the yardstick."""
PROVISIONAL_DEALS = 40
PLACES = {key: character.rating for key, character in CHARACTERS.items()}
PLACES |= {"easy": 1030, "medium": 1370, "hard": 1500, "expert": 1550}
"""The computer players' measured strengths. docs/rating.md has the method."""

# It gives back, on average, what the caps on one decision's loss take away.
_STRETCH = 1.4
# In a match's points before the stretch: how far the network's glance may misjudge a style of play.
_STYLE = 32.0
# A few quiet deals must not look like certainty, so the scatter starts from this much of a usual match.
_USUAL_SHARE, _USUAL_SCATTER = 0.25, 45.0


class Mark(NamedTuple):
    """One seat's play in one finished deal: the sums of its ``losses``."""

    contract: str
    """A combination counts as ``complex``."""
    share: float
    """The part of a classic match's room for mistakes that the deal holds."""
    at_a_glance: float
    played_out: float
    """In these two, each decision's loss is capped."""
    points: float
    """Played out, with none capped."""


class Rating(NamedTuple):
    value: int
    error: int
    """One standard error."""
    deals: int

    @staticmethod
    def of(marks: Sequence[Mark], trust: float | None = None) -> Rating:
        """There must be at least one. Their order makes no difference.

        A part takes the ``trust_in`` of its whole, so that the parts average to it.
        """
        trust, shares = trust_in(marks) if trust is None else trust, [mark.share for mark in marks]
        lost = [trust * mark.played_out + (1 - trust) * mark.at_a_glance for mark in marks]
        rate, scatter = _per_match(lost, shares)
        error = hypot(scatter, (1 - trust) * _STYLE)
        return Rating(round(FAULTLESS - _STRETCH * rate), max(1, round(_STRETCH * error)), len(marks))

    @property
    def provisional(self) -> bool:
        return self.deals < PROVISIONAL_DEALS


def trust_in(marks: Sequence[Mark]) -> float:
    """The play-outs correct the glance as far as they are sure, so in the long run they alone count."""
    gaps = [mark.played_out - mark.at_a_glance for mark in marks]
    gap, noise = _per_match(gaps, [mark.share for mark in marks])
    # The glance misjudges a player who outplays the network by far, so it never pulls beyond the noise.
    return max(_STYLE**2 / (_STYLE**2 + noise**2), 1 - noise / max(noise, abs(gap)))


def _per_match(by_deal: Sequence[float], shares: Sequence[float]) -> tuple[float, float]:
    """The mean and its standard error."""
    matches = fsum(shares)
    rate = fsum(by_deal) / matches
    squares = fsum((points - rate * share) ** 2 for points, share in zip(by_deal, shares, strict=True))
    variance = (squares + _USUAL_SHARE * _USUAL_SCATTER**2) / (matches - matches / len(shares) + _USUAL_SHARE)
    return rate, sqrt(variance / matches)
