"""What a match earns at the coffee houses. It outlasts the match's file."""

from collections.abc import Iterator

from trix.cafes.daily import DayResult, day_of
from trix.cafes.tour import StarWon, stops_of
from trix.facts import Fact
from trix.statistics import Summary


def earned(summary: Summary) -> Iterator[Fact]:
    for stop in stops_of(summary):
        if stop.goal.is_reached(summary):
            yield StarWon(stop.house.key, stop.number, summary.assisted)
    if summary.over and (day := day_of(summary)):
        game = summary.rules.game
        yield DayResult(day, summary.time, summary.points, game, summary.id, summary.assisted, summary.repeat)
