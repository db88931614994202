"""Each sample is a data folder that the release itself wrote."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from tests.stored import on_disk
from tests.ui.driver import read_page, shown
from trix import Game, Rules
from trix.ai import Level
from trix.cafes.daily import DayResult, match_of
from trix.cafes.tour import StarWon, Tour
from trix.facts import DrillKept, PuzzleTried
from ui.features.cafes.occasions import start
from ui.storage.history import Shelf
from ui.storage.rule_sets import RuleSet, keep_sets, kept_sets

SAMPLES = Path(__file__).parents[2] / "samples"
pytestmark = pytest.mark.usefixtures("jobs_at_hand")


@pytest.fixture
def opened(launch, tmp_path):
    def opened(sample):
        shutil.copytree(SAMPLES / sample, tmp_path, dirs_exist_ok=True)
        read_page(app := launch())
        app.flush()
        kept = {path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
        lost = [path.name for path in (SAMPLES / sample).rglob("*.*") if path.read_bytes() not in kept]
        assert set(lost) <= {"index.sqlite"} and not (tmp_path / "current.trix").exists()
        return app

    return opened


def test_a_version_1_data_folder_opens_whole(opened):
    prefs = (app := opened("version-1")).prefs
    assert (prefs.name, prefs.volume, prefs.levels[2]) == ("سلمى", 35, Level.EXPERT)
    assert prefs.rules == Rules(game=Game.COMPLEX, partnership=True)
    assert (app.matches.current.assisted, app.matches.current.players[0].name) == (True, "سلمى")
    totals = [summary.totals for summary in app.history.on(Shelf.PLAYED)]
    assert sorted(totals) == [(-55, 0, 0, 0), (-25, -50, -25, 0), (290, -300, -50, 60)]


def test_a_version_2_data_folder_opens_whole(opened):
    facts = (app := opened("version-2")).facts
    assert (app.prefs.name, app.prefs.face, app.prefs.back) == ("سلمى", "you_female_2", "irbid")
    assert [record.match.code for record in app.matches.unfinished()] == ["match 99", "day-2025-01-04"]
    points = [summary.points for summary in app.history.on(Shelf.PLAYED)]
    assert points == [50, -15, -590, -170, 70, 50, 55, 5]
    assert facts.lessons == {"following", "king", "first_match"}
    assert sorted(each.solved for each in facts.of(PuzzleTried)) == [False, True]
    assert {(each.streak, each.day) for each in facts.of(DrillKept)} == {(0, None), (1, date(2025, 1, 5))}
    assert set(kept_sets(facts)) == {
        RuleSet("سهرة الخميس", Rules(forced_king=True, redeals=True)),
        RuleSet("", Rules(show_twos=True)),
    }
    assert [(each.day, each.points) for each in facts.of(DayResult)] == [(date(2025, 1, 3), -170)]
    assert Tour.of(facts.of(StarWon)).stars_won == 3 and "3 of 21" in shown(app)


def test_deleting_every_match_takes_no_star_and_no_day_and_gives_no_second_first_try(
    opened, launch, tmp_path
):
    app = opened("version-2")
    earned = set(app.facts.of(StarWon)), set(app.facts.of(DayResult))
    for entry in list(app.history.entries):
        app.history.delete(entry)
    keep_sets(app.facts, [])
    app.window.close()
    assert on_disk(tmp_path) == on_disk(tmp_path / "deleted") != []
    shutil.rmtree(tmp_path / "deleted")
    app = launch()
    assert (set(app.facts.of(StarWon)), set(app.facts.of(DayResult))) == earned
    assert kept_sets(app.facts) == []
    for day in (3, 4):
        start(app, match_of(date(2025, 1, day), Game.CLASSIC))
        assert app.matches.current.repeat
