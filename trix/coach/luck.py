"""What the person was dealt, beside what a fair shuffle would deal."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from math import ceil, floor, sqrt
from statistics import fmean
from typing import NamedTuple

from trix.coach.counting import new_deals
from trix.game.cards import ACE, DECK, HAND_SIZE, JACK, KING_OF_HEARTS, QUEENS
from trix.game.contracts import KINGDOM_CONTRACTS
from trix.game.deal import Deal
from trix.game.first_match import is_first_match
from trix.game.match import Match
from trix.game.rules import SEATS, Game, Rules
from trix.record import PERSON, Record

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
    deals: int
    dealt: int
    expected: float
    least: int
    most: int
    """Chance stays within these two about 19 times in 20."""

    @property
    def usual(self) -> bool:
        return self.least <= self.dealt <= self.most


def worth_of_the_cards(match: Match) -> int:
    """The points that the hands of the person's side usually bring, beyond the average hand at that table.

    It depends on neither the contracts that were named nor the play, so the same cards have the same worth.
    """
    game = Game.COMPLEX if match.rules.game is Game.COMPLEX else Game.CLASSIC
    side = match.rules.side(PERSON)
    by_deal = _strengths(match.deals, game)
    return round(sum(by_seat[seat] - fmean(by_seat) for by_seat in by_deal for seat in side))


def luck_in(records: Iterable[Record]) -> list[Luck]:
    """The person's luck in the finished deals that chance dealt them; empty if there are none."""
    by_chance = (pair for pair in new_deals(records) if not is_first_match(pair[0].match))
    deals = (record.match.deals[number] for record, number in by_chance)
    return luck_of(holdings([deal for deal in deals if deal.over]))


def holdings(deals: Sequence[Deal]) -> list[tuple[int, ...]]:
    """By deal, how many of each Holding the person was dealt."""
    return [
        (
            int(by_seat[PERSON] == max(by_seat)),
            int(by_seat[PERSON] == min(by_seat)),
            *(len(cards.intersection(deal.dealt[PERSON])) for cards in _CARDS.values()),
        )
        for deal, by_seat in zip(deals, _strengths(deals, Game.CLASSIC), strict=True)
    ]


def luck_of(held: Sequence[Sequence[int]]) -> list[Luck]:
    """The luck in some deals' holdings."""
    totals = map(sum, zip(*held, strict=True))
    return [_luck(holding, dealt, len(held)) for holding, dealt in zip(Holding, totals, strict=False)]


def _strengths(deals: Sequence[Deal], game: Game) -> list[list[float]]:
    """By deal and seat, the hand's expected points, averaged over the game's contracts."""
    # The window reads this module's results without importing NumPy.
    from trix.engine.hands import hand_values

    hands = [hand for deal in deals for hand in deal.dealt]
    values = hand_values(Rules(game=game), KINGDOM_CONTRACTS[game], hands) if hands else []
    return [
        list(map(fmean, values[start : start + len(SEATS)])) for start in range(0, len(hands), len(SEATS))
    ]


def _luck(holding: Holding, dealt: int, deals: int) -> Luck:
    count, share = len(_CARDS[holding]) if holding in _CARDS else 1, HAND_SIZE / len(DECK)
    # The hypergeometric distribution: cards are dealt without being put back.
    variance = count * share * (1 - share) * (len(DECK) - count) / (len(DECK) - 1)
    expected, reach = deals * count / len(SEATS), _NINETEEN_IN_TWENTY * sqrt(deals * variance)
    least, most = max(0, ceil(expected - reach - 0.5)), floor(expected + reach + 0.5)
    return Luck(holding, deals, dealt, expected, least, most)
