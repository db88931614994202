"""Starts a fixture's match, tells which fixture a record was played for, and keeps its goal in sight."""

from datetime import date

from trix.cafes.daily import day_of
from trix.cafes.fixture import Fixture
from trix.cafes.tour import House, Star, StarWon, Stop, Tour, house_of, stops_of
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


def house_played(record: Record) -> House | None:
    return house_of(Summary.of(record, 0))


def day_played(record: Record) -> date | None:
    return day_of(Summary.of(record, 0))


def house_guide(play: Play, record: Record) -> "HouseGuide | None":
    house = house_played(record)
    return HouseGuide(play, record, house.key) if house else None


class HouseGuide:
    """Keeps the goals that are still open before the person, whenever the line above their hand is free."""

    def __init__(self, play: Play, record: Record, room: str) -> None:
        self._play, self._record, self.room = play, record, room

    def note(self) -> None:
        return None

    def tip(self) -> str | None:
        between_cards = self._play.view.phase in (Phase.CHOOSING, Phase.DOUBLING, Phase.OVER)
        goals = dotted(*map(goal_text, self._at_stake())) if between_cards else ""
        return tr("For a star: {goals}", goals=goals) if goals else None

    def star_at_stake(self) -> bool:
        return bool(self._at_stake())

    def _at_stake(self) -> list[Stop]:
        summary, tour = Summary.of(self._record, 0), Tour.of(self._play.app.facts.of(StarWon))
        wanted = (stop for stop in stops_of(summary) if tour.star(stop) is not Star.WON)
        return [] if summary.assisted else [stop for stop in wanted if not stop.goal.is_missed(summary)]
