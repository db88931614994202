"""The tour: six coffee houses with three goals each, and the person's progress through them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from trix.cafes.fixture import Company, Fixture, company_of, first_attempts, in_character
from trix.game.cards import SEVEN_OF_HEARTS
from trix.game.contracts import Contract
from trix.game.rules import SEATS, Game, OwnDouble, Rules
from trix.game.scoring import side_points
from trix.game.shuffle import fresh_code, shuffled_hands
from trix.record import PERSON
from trix.statistics import Summary


class GoalKind(Enum):
    """What a goal's amount measures. In partnership, points are the team's, except for IN_TRIX."""

    PLACE = auto()
    POINTS = auto()
    LEAD = auto()
    """The amount is the lead over the nearest other side."""
    AHEAD_OF = auto()
    """The amount is the seat to finish ahead of."""
    IN_TRIX = auto()
    """The amount is the person's own points in the kingdom's Trix."""


class Star(IntEnum):
    NONE = auto()
    WITH_HELP = auto()
    """The goal was reached with a hint or an undo. It is shown, and wins nothing."""
    WON = auto()


class Goal(NamedTuple):
    aim: GoalKind
    amount: int

    def is_reached(self, summary: Summary) -> bool:
        if not summary.over:
            return False
        rules, totals = summary.rules, summary.totals
        match self.aim:
            case GoalKind.PLACE:
                return summary.place <= self.amount
            case GoalKind.POINTS:
                return summary.points >= self.amount
            case GoalKind.LEAD:
                others = (side_points(totals, rules, s) for s in SEATS if s not in rules.side(PERSON))
                return summary.points - max(others) >= self.amount
            case GoalKind.AHEAD_OF:
                return totals[PERSON] > totals[self.amount]
            case GoalKind.IN_TRIX:
                _, own, _ = summary.contracts[Contract.TRIX]
                return own >= self.amount


@dataclass(frozen=True, slots=True)
class House:
    key: str
    """The house's city, which also names its room and the felt or card back that it awards."""
    rules: Rules
    company: Company
    goals: tuple[Goal, Goal, Goal]

    @property
    def stops(self) -> list[Stop]:
        return [Stop(self, index) for index in range(len(self.goals))]


class Stop(NamedTuple):
    """One of a house's matches."""

    house: House
    number: int
    """The index of its goal in the house, from 0."""

    @property
    def goal(self) -> Goal:
        return self.house.goals[self.number]

    def star_for(self, summary: Summary) -> Star:
        if not self.goal.is_reached(summary):
            return Star.NONE
        return Star.WITH_HELP if summary.assisted else Star.WON

    def fixture(self, draw: Callable[[], str] = fresh_code) -> Fixture:
        """A fixture with new cards. Codes are drawn until one gives the person the first kingdom."""
        while not _guest_begins(code := f"{self.house.key.upper()}{self.number + 1}-{draw()}"):
            pass
        return Fixture(code, self.house.rules, self.house.company)


HOUSES = (
    House(
        "irbid",
        Rules(kingdoms=1, doubling=False, redeals=True),
        in_character("karim", "teta_salma", "rima"),
        (Goal(GoalKind.PLACE, 3), Goal(GoalKind.PLACE, 2), Goal(GoalKind.AHEAD_OF, 2)),
    ),
    House(
        "amman",
        Rules(kingdoms=1, partnership=True, show_twos=True),
        in_character("ziad", "teta_salma", "abu_fadi"),
        (Goal(GoalKind.PLACE, 1), Goal(GoalKind.IN_TRIX, 150), Goal(GoalKind.LEAD, 50)),
    ),
    House(
        "beirut",
        Rules(game=Game.COMPLEX, kingdoms=2, open_hearts=True),
        in_character("abu_fadi", "abu_samer", "ziad"),
        (Goal(GoalKind.PLACE, 2), Goal(GoalKind.POINTS, 50), Goal(GoalKind.AHEAD_OF, 2)),
    ),
    House(
        "hama",
        Rules(game=Game.FREE, kingdoms=1, forced_king=True),
        in_character("nadim", "abu_samer", "layla"),
        (Goal(GoalKind.PLACE, 1), Goal(GoalKind.POINTS, 125), Goal(GoalKind.IN_TRIX, 200)),
    ),
    House(
        "nablus",
        Rules(game=Game.COMPLEX, kingdoms=2, partnership=True, open_hearts=True, closed_doubling=True),
        in_character("layla", "hala", "abu_george"),
        (Goal(GoalKind.LEAD, 200), Goal(GoalKind.POINTS, 125), Goal(GoalKind.LEAD, 300)),
    ),
    House(
        "aleppo",
        Rules(kingdoms=1, forced_king=True, king_under_ace=True, own_double=OwnDouble.TWICE),
        in_character("abu_george", "widad", "umm_khaled"),
        (Goal(GoalKind.LEAD, 100), Goal(GoalKind.POINTS, 200), Goal(GoalKind.LEAD, 200)),
    ),
)
STOPS = [stop for house in HOUSES for stop in house.stops]
_BY_LABEL = {f"{stop.house.key}{stop.number + 1}": stop for stop in STOPS}
_LABELLED = re.compile(r"(\w+)-.+")


def stop_of(summary: Summary) -> Stop | None:
    """The stop that a match's code names, if its cards, rules and opponents are that stop's too."""
    labelled = _LABELLED.fullmatch(summary.code)
    stop = _BY_LABEL.get(labelled[1]) if labelled else None
    if stop and (summary.rules, company_of(summary.players)) == (stop.house.rules, stop.house.company):
        return stop if _guest_begins(summary.code) else None
    return None


@dataclass(frozen=True, slots=True)
class Tour:
    """The person's progress on the tour. Every house is open from the start."""

    stars: dict[Stop, Star]
    unfinished: dict[Stop, Summary]

    @staticmethod
    def of(summaries: Iterable[Summary]) -> Tour:
        tour = Tour(dict.fromkeys(STOPS, Star.NONE), {})
        for summary in first_attempts(summaries):
            if (stop := stop_of(summary)) and not summary.repeat:
                tour.stars[stop] = max(tour.stars[stop], stop.star_for(summary))
                if not summary.over:
                    tour.unfinished[stop] = summary
        return tour

    @property
    def stars_won(self) -> int:
        return sum(map(self.stars_in, HOUSES))

    def stars_in(self, house: House) -> int:
        return sum(self.stars[stop] is Star.WON for stop in house.stops)

    @property
    def next_stop(self) -> Stop | None:
        return next(filter(None, map(self.next_in, HOUSES)), None)

    def next_in(self, house: House) -> Stop | None:
        """The house's first stop without a star, or None once the house is won."""
        return next((stop for stop in house.stops if self.stars[stop] is not Star.WON), None)


def _guest_begins(code: str) -> bool:
    return SEVEN_OF_HEARTS in shuffled_hands(code, 0)[PERSON]
