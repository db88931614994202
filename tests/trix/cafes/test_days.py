from dataclasses import replace
from datetime import date, timedelta

import pytest

from tests.occasions import cut_short, facts, played, summary
from trix import Game, Rules
from trix.ai import PLAYERS
from trix.cafes.daily import DayResult, day_of, days_played, match_of, work_out_par
from trix.cafes.fixture import Fixture, in_character
from trix.statistics import run_of_days

DAY = date(2026, 3, 1)
FIXTURE = match_of(DAY)
COMPLEX = match_of(DAY, Game.COMPLEX)


def counted(*records, game=Game.CLASSIC):
    return {day: each.match_id for day, each in days_played(facts(DayResult, *records), game).items()}


def test_a_days_matches_are_fixed_by_its_date():
    assert (
        Fixture("day-2026-03-01", Rules(kingdoms=1), in_character("layla", "abu_samer", "nadim")) == FIXTURE
    )
    rules = Rules(game=Game.COMPLEX, kingdoms=2, partnership=True, open_hearts=True)
    assert Fixture("complex-2026-03-01", rules, in_character("hala", "abu_george", "nadim")) == COMPLEX


def test_each_kind_has_its_own_result_for_the_day():
    classic, pairs = played(FIXTURE), played(COMPLEX, hours=1)
    assert counted(classic, pairs) == {DAY: classic.id}
    assert counted(classic, pairs, game=Game.COMPLEX) == {DAY: pairs.id}
    assert facts(DayResult, pairs)[0].points == pairs.match.totals[0] + pairs.match.totals[2]


@pytest.mark.parametrize(
    ("days_ago", "run"), [((), 0), ((0,), 1), ((1, 2), 2), ((0, 1, 2, 4), 3), ((2, 3), 0), ((-1, 0), 1)]
)
def test_a_run_of_days_lasts_until_a_day_has_been_missed(days_ago, run):
    assert run_of_days({DAY - timedelta(ago) for ago in days_ago}, DAY) == run


@pytest.mark.parametrize("hours", [-400_000, 0, 400_000])
def test_a_match_belongs_to_the_day_of_its_cards_whenever_it_was_played(hours):
    assert day_of(summary(played(FIXTURE, hours=hours))) == DAY


@pytest.mark.parametrize("hours", [1, -10_000])
def test_the_first_try_counts_whatever_the_clock_said(hours):
    first, again = played(FIXTURE), played(FIXTURE, 1, hours, repeat=True)
    assert counted(first, again) == counted(again, first) == {DAY: first.id}
    assert counted(cut_short(first)) == {}


def test_between_two_folders_that_were_merged_the_earlier_counts():
    late, early = played(FIXTURE, hours=2), played(FIXTURE, 1)
    assert counted(late, early) == {DAY: early.id}


@pytest.mark.parametrize(
    "other",
    [
        {"rules": Rules(kingdoms=1, doubling=False)},
        {"company": in_character("karim", "rima", "ziad")},
        {"code": "2026-03-01"},
        {"code": "complex-2026-03-01"},
        {"code": "day-20260301"},
        {"code": "day-2026-02-30"},
    ],
)
def test_a_lookalike_is_no_days_match(other):
    assert counted(played(replace(FIXTURE, **other))) == {}


def test_a_friends_match_marks_no_day():
    own = played(FIXTURE, hours=5)
    assert counted(played(FIXTURE, 1, imported=True), own) == {DAY: own.id}
    assert counted(played(FIXTURE, imported=True)) == {}


def test_par_is_what_the_player_in_experts_place_scores_on_those_cards(monkeypatch):
    for key in ("expert", "hala", "abu_george", "nadim"):
        monkeypatch.setitem(PLAYERS, key, PLAYERS["medium"])
    *shares, par = work_out_par(COMPLEX)
    *_, match = COMPLEX.played_by("medium")
    assert (par, type(par)) == (match.totals[0] + match.totals[2], int)
    assert shares == sorted(shares)
    assert 0 <= shares[0] < 0.1 < 0.8 < shares[-1] <= 1
