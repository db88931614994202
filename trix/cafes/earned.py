"""What a match earns at the coffee houses. It outlasts the match's file."""

from collections.abc import Iterator
from datetime import date

from trix.cafes.daily import day_of
from trix.cafes.tour import Star, stop_of
from trix.facts import Fact
from trix.statistics import Summary


class StarWon(Fact, tag="star", frozen=True):
    house: str
    number: int


class DayResult(Fact, tag="day", frozen=True):
    day: date
    time: float
    points: int


def earned(summary: Summary) -> Iterator[Fact]:
    if summary.repeat or not summary.over:
        return
    if (stop := stop_of(summary)) and stop.star_for(summary) is Star.WON:
        yield StarWon(stop.house.key, stop.number)
    if day := day_of(summary):
        yield DayResult(day, summary.time, summary.points)
