from dataclasses import replace
from datetime import date

import pytest

from tests.occasions import cut_short, played, summary
from trix import Match, Rules
from trix.ai import PLAYERS
from trix.cafes.daily import day_of, days_played, match_of, work_out_par
from trix.cafes.fixture import in_character

DAY = date(2026, 3, 1)
FIXTURE = match_of(DAY)


def counted(*records):
    return {day: each.id for day, each in days_played(map(summary, records)).items()}


def test_a_days_match_is_fixed_by_its_date():
    assert (FIXTURE.code, FIXTURE.rules) == ("day-2026-03-01", Rules(kingdoms=1))
    assert FIXTURE.company == in_character("layla", "abu_samer", "nadim")
    assert Match.start(code=FIXTURE.code).deal.dealt == Match.start(code="DAY-2026-03-01").deal.dealt


@pytest.mark.parametrize("hours", [-400_000, 0, 400_000])
def test_a_match_belongs_to_the_day_of_its_cards_whenever_it_was_played(hours):
    assert day_of(summary(played(FIXTURE, hours=hours))) == DAY


@pytest.mark.parametrize("hours", [1, -10_000])
def test_the_first_try_counts_whatever_the_clock_said(hours):
    first, again = played(FIXTURE), played(FIXTURE, 1, hours, repeat=True)
    assert counted(first, again) == counted(again, first) == {DAY: first.id}
    assert counted(again, cut_short(first)) == {DAY: first.id}


def test_between_two_folders_that_were_merged_the_earlier_counts():
    late, early = played(FIXTURE, hours=2), played(FIXTURE, 1)
    assert counted(late, early) == {DAY: early.id}


@pytest.mark.parametrize(
    "other",
    [
        {"rules": Rules(kingdoms=1, doubling=False)},
        {"company": in_character("karim", "rima", "ziad")},
        {"code": "2026-03-01"},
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
    for key in ("expert", "layla", "nadim"):
        monkeypatch.setitem(PLAYERS, key, PLAYERS["medium"])
    *shares, par = work_out_par(DAY)
    *_, match = FIXTURE.played_by("medium")
    assert (par, type(par)) == (match.totals[0], int)
    assert shares == sorted(shares)
    assert 0 <= shares[0] < 0.1 < 0.8 < shares[-1] <= 1
