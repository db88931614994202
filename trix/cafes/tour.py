"""The tour: seven coffee houses with three goals each, and the person's progress through them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from trix.cafes.fixture import Company, Fixture, company_of, in_character
from trix.facts import Fact
from trix.game.cards import SEVEN_OF_HEARTS
from trix.game.contracts import Contract
from trix.game.rules import SEATS, Game, OwnDouble, Rules
from trix.game.scoring import side_points
from trix.game.shuffle import fresh_code, shuffled_hands
from trix.game.terms import PENALTIES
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
    DOUBLES = auto()
    """The amount is how many of the person's doubles must gain points."""
    DOUBLED_KING = auto()
    """The amount is how often an opponent must take the king that the person doubled."""
    KINGS = auto()
    """The amount is the most kings of hearts that the person's side may take."""
    QUEENS = auto()


class Star(Enum):
    NONE = auto()
    WITH_HELP = auto()
    """The goal was reached with a hint or an undo. It is shown, and wins nothing."""
    WON = auto()


class StarWon(Fact, tag="star", frozen=True):
    house: str
    number: int
    assisted: bool = False


class Goal(NamedTuple):
    aim: GoalKind
    amount: int

    def is_missed(self, summary: Summary) -> bool:
        """True once it is out of reach, which may be before the match is over."""
        return not self._holds(summary) and (summary.over or self._cannot_improve(summary))

    def is_reached(self, summary: Summary) -> bool:
        return summary.over and self._holds(summary)

    def _cannot_improve(self, summary: Summary) -> bool:
        """True if no deal that is still to be finished could bring the goal nearer."""
        match self.aim:
            case GoalKind.KINGS | GoalKind.QUEENS:
                return True
            case GoalKind.IN_TRIX:
                deciding = [Contract.TRIX]
            case GoalKind.DOUBLES | GoalKind.DOUBLED_KING if summary.rules.game is Game.COMPLEX:
                deciding = [Contract.COMPLEX]
            case GoalKind.DOUBLES | GoalKind.DOUBLED_KING:
                deciding = [Contract.KING, Contract.QUEENS]
            case _:
                return False
        return all(summary.contracts.get(each, (0,))[0] == summary.rules.kingdoms for each in deciding)

    def _holds(self, summary: Summary) -> bool:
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
                _, own, _ = summary.contracts.get(Contract.TRIX, (0, 0, 0))
                return own >= self.amount
            case GoalKind.DOUBLES:
                return sum(gain > 0 for gain in summary.doubles) >= self.amount
            case GoalKind.DOUBLED_KING:
                return summary.doubles.count(PENALTIES[Contract.KING].cost) >= self.amount
            case GoalKind.KINGS:
                return summary.kings <= self.amount
            case GoalKind.QUEENS:
                return summary.queens <= self.amount


@dataclass(frozen=True, slots=True)
class House:
    key: str
    """The house's city, which also names its room and the felt or card back that it awards."""
    rules: Rules
    company: Company
    goals: tuple[Goal, Goal, Goal]

    @property
    def stops(self) -> list[Stop]:
        return [Stop(self, number, goal) for number, goal in enumerate(self.goals)]

    def fixture(self, draw: Callable[[], str] = fresh_code) -> Fixture:
        """A fixture with new cards. Codes are drawn until one gives the person the first kingdom."""
        while not _guest_begins(code := f"{self.key.upper()}-{draw()}"):
            pass
        return Fixture(code, self.rules, self.company)


class Stop(NamedTuple):
    """One of a house's three stars."""

    house: House
    number: int
    goal: Goal


HOUSES = (
    House(
        "irbid",
        Rules(kingdoms=1, doubling=False, redeals=True),
        in_character("karim", "teta_salma", "rima"),
        (Goal(GoalKind.PLACE, 3), Goal(GoalKind.KINGS, 0), Goal(GoalKind.AHEAD_OF, 2)),
    ),
    House(
        "amman",
        Rules(kingdoms=1, partnership=True, show_twos=True),
        in_character("ziad", "teta_salma", "abu_fadi"),
        (Goal(GoalKind.PLACE, 1), Goal(GoalKind.IN_TRIX, 150), Goal(GoalKind.DOUBLES, 1)),
    ),
    House(
        "beirut",
        Rules(game=Game.COMPLEX, kingdoms=2, open_hearts=True),
        in_character("abu_fadi", "abu_samer", "ziad"),
        (Goal(GoalKind.PLACE, 2), Goal(GoalKind.KINGS, 0), Goal(GoalKind.DOUBLES, 1)),
    ),
    House(
        "hama",
        Rules(game=Game.FREE, kingdoms=1, forced_king=True),
        in_character("nadim", "abu_samer", "layla"),
        (Goal(GoalKind.PLACE, 1), Goal(GoalKind.QUEENS, 0), Goal(GoalKind.IN_TRIX, 200)),
    ),
    House(
        "nablus",
        Rules(game=Game.COMPLEX, kingdoms=2, partnership=True, open_hearts=True, closed_doubling=True),
        in_character("layla", "hala", "abu_george"),
        (Goal(GoalKind.LEAD, 200), Goal(GoalKind.KINGS, 0), Goal(GoalKind.DOUBLES, 2)),
    ),
    House(
        "aleppo",
        Rules(kingdoms=1, forced_king=True, king_under_ace=True, own_double=OwnDouble.TWICE),
        in_character("abu_george", "widad", "umm_khaled"),
        (Goal(GoalKind.QUEENS, 0), Goal(GoalKind.IN_TRIX, 200), Goal(GoalKind.LEAD, 100)),
    ),
    House(
        "damascus",
        Rules(game=Game.COMPLEX, partnership=True, open_hearts=True),
        in_character("umm_khaled", "layla", "widad"),
        (Goal(GoalKind.DOUBLED_KING, 1), Goal(GoalKind.KINGS, 1), Goal(GoalKind.LEAD, 300)),
    ),
)
_GOALS_OF_2_0 = {
    "irbid": (Goal(GoalKind.PLACE, 3), Goal(GoalKind.PLACE, 2), Goal(GoalKind.AHEAD_OF, 2)),
    "amman": (Goal(GoalKind.PLACE, 1), Goal(GoalKind.IN_TRIX, 150), Goal(GoalKind.LEAD, 50)),
    "beirut": (Goal(GoalKind.PLACE, 2), Goal(GoalKind.POINTS, 50), Goal(GoalKind.AHEAD_OF, 2)),
    "hama": (Goal(GoalKind.PLACE, 1), Goal(GoalKind.POINTS, 125), Goal(GoalKind.IN_TRIX, 200)),
    "nablus": (Goal(GoalKind.LEAD, 200), Goal(GoalKind.POINTS, 125), Goal(GoalKind.LEAD, 300)),
    "aleppo": (Goal(GoalKind.LEAD, 100), Goal(GoalKind.POINTS, 200), Goal(GoalKind.LEAD, 200)),
}
STOPS = [stop for house in HOUSES for stop in house.stops]
_BY_LABEL = {house.key: house.stops for house in HOUSES} | {
    f"{house.key}{number + 1}": [Stop(house, number, goal)]
    for house in HOUSES
    for number, goal in enumerate(_GOALS_OF_2_0.get(house.key, ()))
}
"""The stars that a match can win, by its code's first word. In 2.0 a match was played for one of them."""


def stops_of(summary: Summary) -> list[Stop]:
    """The stars that a match can win: its code's, if the cards are new and the rules and players fit."""
    label, _, rest = summary.code.partition("-")
    if not rest or label not in _BY_LABEL or summary.imported or summary.repeat or summary.challenger:
        return []
    house = _BY_LABEL[label][0].house
    fits = (summary.rules, company_of(summary.players)) == (house.rules, house.company)
    return _BY_LABEL[label] if fits and _guest_begins(summary.code) else []


def house_of(summary: Summary) -> House | None:
    return next((stop.house for stop in stops_of(summary)), None)


@dataclass(frozen=True, slots=True)
class Tour:
    """The person's progress on the tour. Every house is open from the start."""

    won: frozenset[StarWon]

    @staticmethod
    def of(won: Iterable[StarWon]) -> Tour:
        return Tour(frozenset(won))

    def star(self, stop: Stop) -> Star:
        if StarWon(stop.house.key, stop.number) in self.won:
            return Star.WON
        return Star.WITH_HELP if StarWon(stop.house.key, stop.number, True) in self.won else Star.NONE

    @property
    def stars_won(self) -> int:
        return sum(map(self.stars_in, HOUSES))

    def stars_in(self, house: House) -> int:
        return sum(self.star(stop) is Star.WON for stop in house.stops)

    @property
    def next_stop(self) -> Stop | None:
        return next(filter(None, map(self.next_in, HOUSES)), None)

    def next_in(self, house: House) -> Stop | None:
        """The house's first stop without a star, or None once the house is won."""
        return next((stop for stop in house.stops if self.star(stop) is not Star.WON), None)


def _guest_begins(code: str) -> bool:
    return SEVEN_OF_HEARTS in shuffled_hands(code, 0)[PERSON]
