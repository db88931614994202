"""Starts a fixture's match, tells which fixture a record was played for, and keeps its goal in sight."""

from datetime import date

from trix.cafes.daily import day_of
from trix.cafes.fixture import Fixture
from trix.cafes.tour import Star, StarWon, Stop, Tour, stop_of
from trix.game.deal import Phase
from trix.game.shuffle import normalise_code
from trix.record import Challenger, Record
from trix.statistics import Summary
from ui.features.cafes.words import goal_text
from ui.kit.page import App
from ui.language.i18n import dotted, tr
from ui.storage.new_record import guests, new_record
from ui.table.play import Play


def start(app: App, fixture: Fixture, challenger: Challenger | None = None) -> None:
    """Deal a fixture's cards, or go on with the match that was begun on them."""
    record = unfinished(app, fixture)
    record = record or new_record(fixture.rules, guests(app.prefs, fixture.company), fixture.code)
    record.challenger = challenger or record.challenger
    app.routes.play(record)


def unfinished(app: App, fixture: Fixture) -> Record | None:
    return next((each for each in app.matches.unfinished(fixture.code) if is_match_of(fixture, each)), None)


def is_match_of(fixture: Fixture, record: Record) -> bool:
    """True for a match of the person's own with this fixture's cards, rules and players."""
    wanted = Fixture(normalise_code(fixture.code), fixture.rules, fixture.company)
    return not record.imported and Fixture.of(Summary.of(record, 0)) == wanted


def stop_played(record: Record) -> Stop | None:
    return stop_of(Summary.of(record, 0))


def day_played(record: Record) -> date | None:
    return day_of(Summary.of(record, 0))


def house_guide(play: Play, record: Record) -> "HouseGuide | None":
    stop = stop_played(record)
    return HouseGuide(play, record, stop) if stop else None


class HouseGuide:
    """Keeps the goal before the person, whenever the line above their hand is free."""

    def __init__(self, play: Play, record: Record, stop: Stop) -> None:
        self._play, self._record, self._stop = play, record, stop
        self._goal = stop.goal_in(Summary.of(record, 0))
        self.room = stop.house.key

    def note(self) -> None:
        return None

    def tip(self) -> str | None:
        if self._play.view.phase not in (Phase.CHOOSING, Phase.DOUBLING, Phase.OVER):
            return None
        helped = tr("with help, so no star") if self._record.assisted else ""
        goal = tr("The goal: {goal}", goal=goal_text(self._stop.house, self._goal))
        return dotted(goal, tr("missed this time") if self._is_missed() else helped)

    def star_at_stake(self) -> bool:
        won = Tour.of(self._play.app.facts.of(StarWon)).stars[self._stop] is Star.WON
        return not (won or self._record.assisted or self._is_missed())

    def _is_missed(self) -> bool:
        return self._goal.is_missed(Summary.of(self._record, 0))
