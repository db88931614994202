"""What a match earns at the coffee houses. It outlasts the match's file."""

from collections.abc import Iterator

from trix.cafes.daily import DayResult, day_of
from trix.cafes.tour import Star, StarWon, stop_of
from trix.facts import Fact
from trix.statistics import Summary


def earned(summary: Summary) -> Iterator[Fact]:
    if (stop := stop_of(summary)) and stop.star_for(summary) is not Star.NONE:
        yield StarWon(stop.house.key, stop.number, summary.assisted)
    if summary.over and (day := day_of(summary)):
        game = summary.rules.game
        yield DayResult(day, summary.time, summary.points, game, summary.id, summary.assisted, summary.repeat)
