"""What each contract costs, when it ends, and which hands it throws in."""

from collections.abc import Collection
from dataclasses import dataclass

from trix.actions import Contract
from trix.cards import ACE, DECK, KING_OF_HEARTS, QUEENS, THREE, TWO, Card, Suit, of_suit
from trix.rules import SEATS, Game
from trix.scoring import Cause


@dataclass(frozen=True, slots=True)
class Penalty:
    """One thing that costs its taker: each of some cards or, with no cards, each trick."""

    cause: Cause
    cost: int
    cards: frozenset[Card] = frozenset()
    doubles: bool = False

    @property
    def total(self) -> int:
        return self.cost * (len(self.cards) or 13)


KING_PENALTY = Penalty(Cause.KING, 75, frozenset({KING_OF_HEARTS}), doubles=True)
QUEEN_PENALTY = Penalty(Cause.QUEEN, 25, frozenset(QUEENS), doubles=True)
DIAMOND_PENALTY = Penalty(Cause.DIAMOND, 10, frozenset(of_suit(DECK, Suit.DIAMONDS)))
TRICK_PENALTY = Penalty(Cause.TRICK, 15)
PLACE_POINTS = (200, 150, 100, 50)


class TrickContract:
    """A contract played in tricks, made of one or more penalties."""

    def __init__(self, *penalties: Penalty) -> None:
        self.penalties = penalties
        self.counted = frozenset(card for penalty in penalties for card in penalty.cards)
        self.stakes = {
            card: penalty.cost for penalty in penalties if penalty.doubles for card in penalty.cards
        }
        """The cards that may be doubled, and what doubling each puts at stake."""
        self.trick_cost = sum(penalty.cost for penalty in penalties if not penalty.cards)
        self.total = sum(penalty.total for penalty in penalties)
        self.hunts_king = KING_PENALTY in penalties

    def card_cost(self, card: Card) -> int:
        """What taking this card costs, undoubled."""
        return sum(penalty.cost for penalty in self.penalties if card in penalty.cards)


TRICK_CONTRACTS = {
    Contract.KING: TrickContract(KING_PENALTY),
    Contract.QUEENS: TrickContract(QUEEN_PENALTY),
    Contract.DIAMONDS: TrickContract(DIAMOND_PENALTY),
    Contract.LTOOSH: TrickContract(TRICK_PENALTY),
    Contract.COMPLEX: TrickContract(KING_PENALTY, QUEEN_PENALTY, DIAMOND_PENALTY, TRICK_PENALTY),
}

KINGDOM_CONTRACTS = {
    Game.CLASSIC: (Contract.KING, Contract.QUEENS, Contract.DIAMONDS, Contract.LTOOSH, Contract.TRIX),
    Game.COMPLEX: (Contract.COMPLEX, Contract.TRIX),
}


def deal_count(game: Game) -> int:
    return len(SEATS) * len(KINGDOM_CONTRACTS[game])


def hopeless_cards(contract: Contract, hand: Collection[Card]) -> tuple[Card, ...]:
    """The cards that throw this hand in under the ``redeals`` rule; none for a playable hand."""
    if contract is Contract.TRIX:
        twos = [card for card in hand if card.rank == TWO]
        threes = [Card.of(THREE, suit) for suit in Suit if Card.of(TWO, suit) not in twos]
        if len(threes) <= 1 and all(three in hand for three in threes):
            return tuple(sorted(twos + threes))
    elif TRICK_CONTRACTS[contract].hunts_king:
        hearts = sorted(of_suit(hand, Suit.HEARTS))
        if hearts in ([KING_OF_HEARTS], [KING_OF_HEARTS, Card.of(ACE, Suit.HEARTS)]):
            return tuple(hearts)
    return ()
