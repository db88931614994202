"""A match's story, read off what the core scored: the turning deal, the best play and the costliest."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from operator import attrgetter

from trix.game.cards import Card
from trix.game.match import Match
from trix.game.rules import SEATS
from trix.game.scoring import Cause, Score, add_up, places, side_points
from trix.game.tricks import Trick
from trix.record import PERSON


@dataclass(frozen=True, slots=True)
class Turn:
    deal: int
    points: int
    """What the winner made in it."""
    took_the_lead: bool
    """For good. Otherwise the winner led throughout, or shares the win, and this is their best deal."""


@dataclass(frozen=True, slots=True)
class Moment:
    """A card of the person's."""

    deal: int
    action: int
    """How many actions of the deal came before it."""
    card: Card
    taker: int
    cost: int
    """To the taker."""
    bonus: int = 0
    """What doubling it paid the person."""

    @property
    def worth(self) -> int:
        return self.cost + self.bonus


def turning_deal(match: Match) -> Turn:
    winner, rules = match.winners[0], match.rules
    made = [side_points(deal.points, rules, winner) for deal in match.deals]
    running = accumulate((deal.points for deal in match.deals), lambda a, b: add_up((a, b)))
    alone = [
        {seat for seat in SEATS if places(totals, rules)[seat] == 1} == set(rules.side(winner))
        for totals in running
    ]
    if alone[-1] and not all(alone):
        deal = len(alone) - alone[::-1].index(False)
        return Turn(deal, made[deal], True)
    return Turn(made.index(max(made)), max(made), False)


def best_play(match: Match) -> Moment | None:
    """The person's card that cost an opponent most, with what its double paid."""
    moments = []
    for deal, action, card, trick, scores in _persons_cards(match):
        own = [score for score in scores if score.card == card]
        cost = -sum(score.points for score in own if score.seat == trick.taker)
        bonus = sum(score.points for score in own if score.seat == PERSON and score.cause is Cause.BONUS)
        if cost and trick.taker not in match.rules.side(PERSON):
            moments.append(Moment(deal, action, card, trick.taker, cost, bonus))
    return max(moments, key=attrgetter("worth"), default=None)


def costliest_play(match: Match) -> Moment | None:
    """The person's card that took the costliest trick."""
    moments = [
        Moment(deal, action, card, PERSON, -sum(score.points for score in scores if score.seat == PERSON))
        for deal, action, card, trick, scores in _persons_cards(match)
        if trick.taker == PERSON and scores
    ]
    return max(moments, key=attrgetter("worth"), default=None)


def _persons_cards(match: Match) -> Iterator[tuple[int, int, Card, Trick, tuple[Score, ...]]]:
    for number, deal in enumerate(match.deals):
        for trick in deal.tricks:
            card = dict(trick.plays)[PERSON]
            yield number, deal.actions.index(card), card, trick, deal.terms.score(trick, deal.doubled)
