"""A card player's feel for danger: how likely a card is to take a trick, and what a holding may cost."""

from bisect import bisect
from collections.abc import Sequence
from functools import cache
from math import comb

from trix.ai.rules_of_thumb.memory import Memory
from trix.cards import Card

W = dict(
    guard=1.5,
    base=1.0,
    own=0.8,
    drop=0.5,
    reach=2.5,
    short=0.25,
    late=0.3,
    fut=1.0,
    dump=1.0,
    lead=0.0,
    ownmin=0.15,
    vol=0.0,
    stuck=0.3,
    tc=1.0,
    fade=0.8,
)


@cache
def holds_chance(lower: int, higher: int, later: int, holders: int) -> float:
    """The chance that a card stays on top when everybody ducks who can.

    ``holders`` seats share the suit's ``lower`` and ``higher`` cards, and ``later`` of them are still to play.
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
    return W["tc"] * memory.terms.trick_cost + W["base"] * loose / (tricks_left + 1)


def holding_danger(holding: Sequence[Card], out: Sequence[Card], memory: Memory, stray: float) -> float:
    """What the cards of one suit may cost later. Each low card shelters the ones above it for a round."""
    price = memory.price
    danger = 0.0
    reached = 1.0
    for guards, card in enumerate(holding):
        lower = bisect(out, card)
        higher = len(out) - lower
        exposed = holds_chance(max(0, lower - int(guards * W["guard"])), higher, 3, 3)
        led = min(1.0, max(W["stuck"], (len(out) - guards * W["reach"]) / 3)) * reached
        dropped = sum([price[other] for other in out[:lower]])
        danger += (
            exposed * led * (stray * (1 + W["late"] * guards) + W["drop"] * dropped + W["own"] * price[card])
        )
        danger += W["ownmin"] * price[card]
        reached *= W["fade"]
    return danger
