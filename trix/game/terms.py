"""A deal's terms: what costs what, what may be played to a trick, and when the deal ends."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from trix.game.cards import ACE_OF_HEARTS, DECK, HAND_SIZE, KING_OF_HEARTS, QUEENS, Card, Suit, of_suit
from trix.game.contracts import Contract
from trix.game.refusals import Breach, Refusal
from trix.game.rules import OwnDouble, Rules, TeamDouble, next_seat, partner
from trix.game.scoring import Score, ScoreCause
from trix.game.tricks import Trick


@dataclass(frozen=True, slots=True)
class Penalty:
    """One thing that costs its taker: each of some cards or, with no cards, each trick."""

    cause: ScoreCause
    cost: int
    cards: frozenset[Card] = frozenset()
    doubles: bool = False

    @property
    def total(self) -> int:
        return self.cost * (len(self.cards) or HAND_SIZE)


PENALTIES = {
    Contract.KING: Penalty(ScoreCause.KING, 75, frozenset({KING_OF_HEARTS}), doubles=True),
    Contract.QUEENS: Penalty(ScoreCause.QUEEN, 25, frozenset(QUEENS), doubles=True),
    Contract.DIAMONDS: Penalty(ScoreCause.DIAMOND, 10, frozenset(of_suit(DECK, Suit.DIAMONDS))),
    Contract.LTOOSH: Penalty(ScoreCause.TRICK, 15),
}
PLACE_POINTS = (200, 150, 100, 50)
_FOLLOW_SUIT = [Refusal(Breach.FOLLOW_SUIT, suit) for suit in Suit]


class Settlement(NamedTuple):
    """What comes of a doubled card, beyond its plain price."""

    charged: bool
    """The taker pays its stake again."""
    gainer: int | None = None
    """The seat that is paid its stake."""


class Terms:
    """One contract under one table's rules. Everything that needs a price reads it here."""

    def __init__(self, rules: Rules, contract: Contract) -> None:
        self.rules, self.contract = rules, contract
        self.penalties = penalties = tuple(PENALTIES[part] for part in contract.parts if part in PENALTIES)
        self.place_points = () if penalties else PLACE_POINTS
        self.counted = frozenset(card for penalty in penalties for card in penalty.cards)
        self.costs = tuple(sum(p.cost for p in penalties if card in p.cards) for card in DECK)
        """What taking each card costs, undoubled."""
        self.stakes = {card: p.cost for p in penalties if p.doubles for card in sorted(p.cards)}
        """The king and the queens that count, and what doubling each puts at stake."""
        self.trick_cost = sum(penalty.cost for penalty in penalties if not penalty.cards)
        self.total = sum(self.place_points) - sum(penalty.total for penalty in penalties)
        """The four seats' points together, doubles aside."""
        self.doubling = rules.doubling and bool(self.stakes)
        self.hunts_king = Contract.KING in contract.parts
        self.hearts_banned = self.hunts_king and not rules.open_hearts
        self.king_under_ace = self.hunts_king and rules.king_under_ace
        self.forced_king = self.hunts_king and rules.forced_king
        self.forced_discards = self.counted if rules.forced_discards else frozenset()

    @staticmethod
    @lru_cache(maxsize=256)
    def of(rules: Rules, contract: Contract) -> Terms:
        return Terms(rules, contract)

    def playable(self, hand: Sequence[Card], trick: Trick) -> tuple[Sequence[Card], Refusal | None]:
        """The cards that may be played to a trick, and the rule that keeps the others in the hand."""
        led = trick.suit
        if led is None:
            if self.hearts_banned and (others := [card for card in hand if card.suit != Suit.HEARTS]):
                return others, Refusal(Breach.HEART_LEAD)
        elif following := of_suit(hand, led):
            if self.king_under_ace and KING_OF_HEARTS in following and ACE_OF_HEARTS in trick.cards:
                return [KING_OF_HEARTS], Refusal(Breach.KING_UNDER_ACE)
            return following, _FOLLOW_SUIT[led]
        elif self.forced_king and KING_OF_HEARTS in hand:
            return [KING_OF_HEARTS], Refusal(Breach.FORCED_KING)
        elif counted := [card for card in hand if card in self.forced_discards]:
            return counted, Refusal(Breach.FORCED_DISCARD)
        return hand, None

    def score(self, trick: Trick, doubled: Mapping[Card, int]) -> tuple[Score, ...]:
        """What a trick costs its taker, and what its doubled cards pay to others."""
        taker = trick.taker
        scores = []
        for penalty in self.penalties:
            cards = [card for card in trick.cards if card in penalty.cards] if penalty.cards else [None]
            scores += [Score(taker, -penalty.cost, penalty.cause, card) for card in cards]
        for card in filter(doubled.__contains__, trick.cards):
            charged, gainer = self.settle(doubled[card], taker, trick.leader)
            if charged:
                scores.append(Score(taker, -self.stakes[card], ScoreCause.DOUBLE, card))
            if gainer is not None:
                scores.append(Score(gainer, self.stakes[card], ScoreCause.BONUS, card))
        return tuple(scores)

    def settle(self, doubler: int, taker: int, leader: int) -> Settlement:
        rules, gainer = self.rules, doubler
        if doubler == taker:
            if rules.own_double is not OwnDouble.LEADER or leader == taker:
                return Settlement(charged=rules.own_double is OwnDouble.TWICE)
            gainer = leader
        if rules.partnership and gainer == partner(taker) and rules.team_double is not TeamDouble.KEPT:
            return Settlement(True, next_seat(taker) if rules.team_double is TeamDouble.OPPONENTS else None)
        return Settlement(True, gainer)

    def ends(self, held: Iterable[Card]) -> bool:
        """Whether the deal is over, between tricks, with these cards still in the hands."""
        return not any(held) if self.trick_cost else self.counted.isdisjoint(held)
