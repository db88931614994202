"""Starts a fixture's match, and tells which fixture a record was played for."""

from datetime import date

from trix.cafes.daily import day_of
from trix.cafes.fixture import Fixture
from trix.cafes.tour import Stop, stop_of
from trix.game.deal import Phase
from trix.record import Record
from trix.statistics import Summary
from ui.features.cafes.words import goal_text
from ui.kit.page import App
from ui.language.i18n import dotted, tr
from ui.storage.new_record import guests, new_record
from ui.table.play import Play


def start(app: App, fixture: Fixture) -> None:
    app.routes.play(new_record(fixture.rules, guests(app.prefs, fixture.company), fixture.code))


def stop_played(record: Record) -> Stop | None:
    """The tour's stop that a record counts for. None if it is imported or its cards were known."""
    return None if record.imported or record.repeat else stop_of(Summary.of(record, 0))


def day_played(record: Record) -> date | None:
    return None if record.imported else day_of(Summary.of(record, 0))


def house_guide(play: Play, record: Record) -> "HouseGuide | None":
    stop = stop_played(record)
    return HouseGuide(play, record, stop) if stop else None


class HouseGuide:
    """Keeps the goal before the person, whenever the line above their hand is free."""

    def __init__(self, play: Play, record: Record, stop: Stop) -> None:
        self._play, self._record, self._stop = play, record, stop
        self.room = stop.house.key

    def note(self) -> None:
        return None

    def tip(self) -> str | None:
        if self._play.view.phase not in (Phase.CHOOSING, Phase.OVER):
            return None
        helped = tr("with help, so no star") if self._record.assisted else ""
        return dotted(tr("The goal: {goal}", goal=goal_text(self._stop)), helped)
