"""A way to each page of the tour, the days and the friends, in its fullest state."""

from dataclasses import replace
from datetime import date

from tests.occasions import attempt, cut_short, played
from tests.stored import fill_history
from tests.ui.driver import read_page
from trix import Rules
from trix.cafes import challenge
from trix.cafes.daily import match_of
from trix.cafes.fixture import Fixture, in_character
from trix.cafes.tour import HOUSES, STOPS
from trix.game.rules import OPTIONS
from trix.record import MAX_NAME_LENGTH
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


def _house_won(app):
    fill_history(app.folder, map(attempt, STOPS[:2]))
    app.window.push(HousePage(app, HOUSES[0], attempt(STOPS[2])))


def _house_left(app):
    fill_history(app.folder, [cut_short(attempt(STOPS[-3]))])
    app.window.push(HousePage(app, HOUSES[-1]))


def _day_played_again(app):
    fill_history(app.folder, [played(match_of(DAY), assisted=True)])
    app.window.push(TodayPage(app, DAY, played(match_of(DAY), 1, repeat=True)))


def _side_by_side(app):
    fill_history(app.folder, [played(ODDEST, assisted=True)])
    other = replace(ODDEST, company=in_character("karim", "rima", "ziad"))
    app.routes.side_by_side(played(other, 1, name="W" * MAX_NAME_LENGTH, assisted=True))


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
        "challenge": lambda app: app.routes.challenge(challenge.write(ODDEST)),
        "share": lambda app: app.routes.share(played(ODDEST)),
        "side by side": _side_by_side,
    }.items()
}
