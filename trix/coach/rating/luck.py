"""What the person was dealt, beside what a fair shuffle would deal."""

from collections.abc import Sequence
from enum import Enum, auto
from math import ceil, floor, sqrt
from typing import NamedTuple

from trix.game.cards import ACE, DECK, HAND_SIZE, JACK, KING_OF_HEARTS, QUEENS
from trix.game.deal import Deal
from trix.game.rules import SEATS
from trix.record import PERSON

_NINETEEN_IN_TWENTY = 1.96


class Holding(Enum):
    """Whatever anyone plays, a fair shuffle gives each seat a quarter of each of these."""

    BEST_HAND = auto()
    WORST_HAND = auto()
    KING = auto()
    QUEENS = auto()
    ACES = auto()
    JACKS = auto()


_CARDS = {
    Holding.KING: {KING_OF_HEARTS},
    Holding.QUEENS: set(QUEENS),
    Holding.ACES: {card for card in DECK if card.rank == ACE},
    Holding.JACKS: {card for card in DECK if card.rank == JACK},
}


class Luck(NamedTuple):
    holding: Holding
    dealt: int
    expected: float
    least: int
    most: int
    """Chance stays within these two about 19 times in 20."""

    @property
    def usual(self) -> bool:
        return self.least <= self.dealt <= self.most


def holdings(deals: Sequence[Deal]) -> list[tuple[int, ...]]:
    """By deal, how many of each Holding the person was dealt."""
    from trix.coach.rating.worth import strengths

    return [
        (
            int(by_seat[PERSON] == max(by_seat)),
            int(by_seat[PERSON] == min(by_seat)),
            *(len(cards.intersection(deal.dealt[PERSON])) for cards in _CARDS.values()),
        )
        for deal, by_seat in zip(deals, strengths(deals), strict=True)
    ]


def luck_of(held: Sequence[Sequence[int]]) -> list[Luck]:
    """Over some deals' holdings; empty for none."""
    totals = map(sum, zip(*held, strict=True))
    return [_luck(holding, dealt, len(held)) for holding, dealt in zip(Holding, totals, strict=False)]


def _luck(holding: Holding, dealt: int, deals: int) -> Luck:
    count, share = len(_CARDS[holding]) if holding in _CARDS else 1, HAND_SIZE / len(DECK)
    # The hypergeometric distribution: cards are dealt without being put back.
    variance = count * share * (1 - share) * (len(DECK) - count) / (len(DECK) - 1)
    expected, reach = deals * count / len(SEATS), _NINETEEN_IN_TWENTY * sqrt(deals * variance)
    return Luck(holding, dealt, expected, max(0, ceil(expected - reach - 0.5)), floor(expected + reach + 0.5))
