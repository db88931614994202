"""The cards or the play? A result in three parts that add up to it."""

from __future__ import annotations

from collections.abc import Callable
from statistics import fmean
from typing import NamedTuple

from trix.ai import Level
from trix.coach.rating.marking import marked
from trix.coach.rating.scale import FAULTLESS, PLACES, Mark
from trix.game.deal import Deal
from trix.game.rules import SEATS
from trix.game.scoring import side_points
from trix.record import PERSON, Record


class Split(NamedTuple):
    """In the points of the person's side."""

    cards: int
    play: int
    """The person's own decisions, against the way that their opponents usually play."""
    rest: int
    """How the others played this time, a partner included, and how the guesses turned out."""

    @staticmethod
    def of(record: Record, mark: Callable[[Deal], Mark] = marked) -> Split:
        """Over the finished deals, with help or without."""
        from trix.coach.rating.worth import usual_points

        deals = [deal for deal in record.match.deals if deal.over]
        usual_loss = FAULTLESS - _opponents_place(record)
        cards = round(sum(map(usual_points, deals)))
        play = round(sum(usual_loss * each.share - each.points for each in map(mark, deals)))
        result = sum(side_points(deal.points, deal.rules, PERSON) for deal in deals)
        return Split(cards, play, result - cards - play)


def _opponents_place(record: Record) -> float:
    levels = {seat: player.level for seat, player in enumerate(record.players)}
    opponents = set(SEATS).difference(record.match.rules.side(PERSON))
    return fmean(PLACES.get(levels.get(seat, ""), PLACES[Level.MEDIUM]) for seat in opponents)
