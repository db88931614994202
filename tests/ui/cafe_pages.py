"""A way to each page of the tour, the days and the friends, in its fullest state."""

from datetime import date, timedelta

from tests.occasions import attempt, cards_for, cut_short, played, summary
from tests.ui.driver import read_page
from trix import Game, Rules
from trix.cafes import challenge
from trix.cafes.daily import DayResult, match_of
from trix.cafes.fixture import Fixture, in_character
from trix.cafes.tour import HOUSES, STOPS
from trix.game.rules import OPTIONS
from trix.record import MAX_NAME_LENGTH, Challenger
from ui.features.cafes.house_page import HousePage
from ui.features.cafes.today_page import TodayPage

DAY = date(2024, 3, 1)
"""Its month has six rows in the calendar."""
_EVERY_RULE = {key: next(v for v in option.values if v != option.default) for key, option in OPTIONS.items()}
ODDEST = Fixture(
    "w" * 200,
    Rules(**_EVERY_RULE | {"game": "free", "doubling": True, "kingdoms": 1}),
    in_character("teta_salma", "umm_khaled", "abu_george"),
)


RIVAL = Challenger("W" * MAX_NAME_LENGTH, scores=(-500, 350) * 10, assisted=True)


def _house_won(app):
    app.facts.earn(*(summary(attempt(stop)) for stop in STOPS[:3]))
    app.window.push(HousePage(app, HOUSES[0], attempt(STOPS[2])))


def _house_left(app):
    app.matches.make_current(cut_short(played(cards_for(STOPS[-3]))))
    app.window.push(HousePage(app, HOUSES[-1]))


def _day_played_again(app):
    days = (date.today(), date.today() - timedelta(1), DAY)
    app.facts.add(*(DayResult(day, 0, -125, Game.COMPLEX, assisted=True) for day in days))
    app.window.push(TodayPage(app, DAY, played(match_of(DAY, Game.COMPLEX), 1, repeat=True)))


def _read(show):
    return lambda app: (show(app), read_page(app))


CAFE_PAGES = {
    name: _read(show)
    for name, show in {
        "tour": lambda app: app.routes.tour(),
        "house won": _house_won,
        "house left": _house_left,
        "day": _day_played_again,
        "broken challenge": lambda app: app.routes.challenge("TRIX-C1-AA"),
        "challenge": lambda app: app.routes.challenge(challenge.write(challenge.Challenge(ODDEST, RIVAL))),
        "share": lambda app: app.routes.share(played(ODDEST)),
        "verdict": lambda app: app.routes.share(played(ODDEST, assisted=True, challenger=RIVAL)),
    }.items()
}
