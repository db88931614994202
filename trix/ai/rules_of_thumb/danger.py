"""A card player's feel for danger: how likely a card is to take a trick, and what a holding may cost."""

from bisect import bisect
from collections.abc import Sequence
from functools import cache
from math import comb

from trix.ai.rules_of_thumb.memory import Memory
from trix.game.cards import Card

# The weights come from play against itself and against random cards.
_COVERED_PER_GUARD = 2
"""While a low card is played, about this many of the others' lower cards fall."""
_FADE_PER_GUARD = 0.4
_LEAST_CHANCE_OF_A_LEAD = 0.3
_OWN_CARD_RISK = 0.8
_DROPPED_CARD_RISK = 0.25
_BURDEN = 0.07
"""A costly card is worth shedding even when it looks safe."""


@cache
def holds_chance(lower: int, higher: int, later: int, holders: int) -> float:
    """The chance that a card stays on top when everybody ducks who can.

    ``holders`` seats share the suit's ``lower`` and ``higher`` cards; ``later`` of them are yet to play.
    """
    if not later:
        return 1.0
    # Inclusion and exclusion over the seats that hold higher cards only.
    ways = sum(
        (-1) ** (forced + empty)
        * comb(later, forced)
        * comb(forced, empty)
        * (holders - forced) ** lower
        * (holders - empty) ** higher
        for forced in range(later + 1)
        for empty in range(forced + 1)
    )
    return float(ways / holders ** (lower + higher))


def stray_cost(memory: Memory) -> float:
    """What a later trick costs on average, from the trick itself and the cards discarded on it."""
    tricks_left = sum(map(len, memory.mine))
    loose = sum(memory.price[card] for suit in memory.out for card in suit)
    # One trick taken tends to bring another, since the taker must lead.
    return 2 * memory.terms.trick_cost + 0.8 * loose / (tricks_left + 1)


def holding_danger(holding: Sequence[Card], out: Sequence[Card], memory: Memory, stray: float) -> float:
    """What the cards of one suit may cost later. Each low card shelters the ones above it for a round."""
    price = memory.price
    danger, reached = 0.0, 1.0
    for guards, card in enumerate(holding):
        lower = bisect(out, card)
        exposed = holds_chance(max(0, lower - guards * _COVERED_PER_GUARD), len(out) - lower, 3, 3)
        led = min(1.0, max(_LEAST_CHANCE_OF_A_LEAD, len(out) / 3 - guards / 2))
        dropped = sum([price[other] for other in out[:lower]])
        cost = stray + _DROPPED_CARD_RISK * dropped + _OWN_CARD_RISK * price[card]
        danger += reached * led * exposed * cost + _BURDEN * price[card]
        reached *= _FADE_PER_GUARD
    return danger
