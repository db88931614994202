"""What is worth telling of a finished match. Each function returns None where there is nothing."""

from collections.abc import Iterable
from itertools import accumulate

from trix.coach.counting import CountedDeal
from trix.coach.review import JudgedChoice
from trix.game.cards import Card
from trix.game.match import Match
from trix.game.rules import SEATS
from trix.game.scoring import add_up, places
from trix.record import Record

_WORTH_TELLING = 10.0
"""A card must have saved or lost this many points."""


def turning_point(match: Match) -> int | None:
    """The deal, from 0, in which a winner who had been behind took the lead for good."""
    rules, winners = match.rules, set(match.rules.side(match.winners[0]))
    running = accumulate((deal.points for deal in match.deals), lambda total, points: add_up((total, points)))
    leaders = [{seat for seat in SEATS if places(totals, rules)[seat] == 1} for totals in running]
    if leaders[-1] != winners or all(winners <= each for each in leaders):
        return None
    return 1 + max(deal for deal, each in enumerate(leaders) if each != winners)


def best_card(record: Record, decisions: Iterable[JudgedChoice]) -> JudgedChoice | None:
    """The card, found without help, that saved most where the natural card was a mistake."""
    found = (each for each in decisions if each.verdict.praised and _is_unaided(record, each))
    return _greatest(found)


def worst_card(decisions: Iterable[JudgedChoice]) -> JudgedChoice | None:
    return _greatest(each for each in decisions if each.verdict.mistake)


def points_at_stake(decision: JudgedChoice) -> float:
    """What a mistake gave away, or what a praised card saved."""
    verdict = decision.verdict
    return verdict.loss or verdict.medium_cost - verdict.cost


def _greatest(decisions: Iterable[JudgedChoice]) -> JudgedChoice | None:
    cards = (each for each in decisions if isinstance(each.choice.played, Card))
    worth_telling = (each for each in cards if points_at_stake(each) >= _WORTH_TELLING)
    return max(worth_telling, key=points_at_stake, default=None)


def _is_unaided(record: Record, decision: JudgedChoice) -> bool:
    deal = decision.choice.deal
    return decision.choice.actions < CountedDeal(record, deal, record.unaided(deal)).replayable
