"""The rules of a trick: what may be played to it, who takes it and what it costs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from trix.cards import KING_OF_HEARTS, Card, Suit, of_suit
from trix.contracts import TrickContract
from trix.refusals import Refusal, Why
from trix.rules import Rules
from trix.scoring import Cause, Score


@dataclass(frozen=True, slots=True)
class Trick:
    leader: int
    cards: tuple[Card, ...] = ()

    @property
    def suit(self) -> Suit | None:
        return self.cards[0].suit if self.cards else None

    @property
    def top(self) -> Card:
        """The card that is winning; the trick must not be empty."""
        return max(of_suit(self.cards, self.cards[0].suit))

    @property
    def taker(self) -> int:
        """Who takes the trick, or would if it ended now."""
        return (self.leader + self.cards.index(self.top)) % 4

    @property
    def plays(self) -> tuple[tuple[int, Card], ...]:
        """Each seat with its card, in the order played."""
        return tuple(((self.leader + turn) % 4, card) for turn, card in enumerate(self.cards))


def playable_to_trick(
    hand: Sequence[Card], trick: Trick, contract: TrickContract, rules: Rules
) -> tuple[Sequence[Card], Refusal | None]:
    """The cards that may be played, and the rule that keeps the others in the hand."""
    led = trick.suit
    if led is None:
        others = [card for card in hand if card.suit != Suit.HEARTS]
        if contract.hunts_king and not rules.open_hearts and others:
            return others, Refusal(Why.HEART_LEAD)
    elif following := of_suit(hand, led):
        return following, Refusal(Why.FOLLOW_SUIT, led)
    elif contract.hunts_king and rules.forced_king and KING_OF_HEARTS in hand:
        return [KING_OF_HEARTS], Refusal(Why.FORCED_KING)
    return hand, None


def score_trick(trick: Trick, contract: TrickContract, doubled: Mapping[Card, int]) -> tuple[Score, ...]:
    """What a trick costs its taker, and what its doubled cards pay to others."""
    taker = trick.taker
    scores = []
    for penalty in contract.penalties:
        if penalty.cards:
            scores += [
                Score(taker, -penalty.cost, penalty.cause, c) for c in trick.cards if c in penalty.cards
            ]
        else:
            scores.append(Score(taker, -penalty.cost, penalty.cause))
    for card in trick.cards:
        if card not in doubled:
            continue
        gainer = doubled[card] if doubled[card] != taker else trick.leader
        if gainer != taker:
            stake = contract.stakes[card]
            scores += [Score(taker, -stake, Cause.DOUBLE, card), Score(gainer, stake, Cause.BONUS, card)]
    return tuple(scores)
