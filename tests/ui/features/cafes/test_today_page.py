from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from tests.occasions import cut_short, played, summary
from tests.stored import fill_history
from tests.ui.driver import Key, click, press, read_page, settle, shown, until
from trix import Game
from trix.cafes.daily import DayResult, day_of, match_of
from trix.cafes.fixture import Fixture
from ui.features.cafes.month import MonthCalendar
from ui.features.cafes.occasions import start
from ui.features.cafes.par import Par
from ui.features.cafes.today_page import TodayPage
from ui.features.match.result import MatchResultPage
from ui.language.i18n import day_text

DAY = date(2024, 3, 1)


def is_par(job):
    return job.work.func.__qualname__ == "Cache.stream"


def test_two_clicks_deal_todays_cards_and_expert_plays_them_meanwhile(launch, held_jobs):
    app = launch()
    click(app, "today")
    click(app, "start")
    assert day_of(summary(app.matches.current)) == date.today()
    until(lambda: any(map(is_par, held_jobs)))
    [par] = filter(is_par, held_jobs)
    assert (par.arguments[0], par.cancelled) == (f"day-{date.today()}", False)


def test_the_arrows_reach_a_missed_day_and_no_day_to_come(launch):
    app = launch(language="ar")
    app.routes.todays_match()
    page = read_page(app)
    page.named("month").setFocus()
    press(app, Key.Key_Left, Key.Key_Down)
    assert (page.day, page.named("later").isEnabled()) == (date.today(), False)
    press(app, *[Key.Key_Up] * 5, Key.Key_Right, Key.Key_Return)
    assert day_of(summary(app.matches.current)) == date.today() - timedelta(36)


def test_turning_the_month_picks_the_day_asked_for_and_no_other(qtbot):
    month, picked = MonthCalendar(DAY, DAY, {}), []
    qtbot.addWidget(month)
    month.picked.connect(picked.append)
    days = [DAY - timedelta(25 * steps) for steps in range(1, 30)]
    for day in days:
        month.choose(day)
        assert day_text(day) in month.currentIndex().data()
    assert picked == days


def test_a_day_shows_its_score_beside_par_and_the_calendar_speaks(launch, held_jobs):
    app, record = launch(language="en"), played(match_of(DAY), assisted=True)
    points = record.match.totals[0]
    app.routes.play(record)
    settle(app)
    press(app, Key.Key_Return)
    assert "Expert is playing…" in shown(app)
    until(lambda: held_jobs[-1:] and is_par(held_jobs[-1]))
    (failed := held_jobs[-1]).fail("no memory")
    click(app, "retry")
    until(lambda: held_jobs[-1] is not failed)
    held_jobs[-1].send(points + 35)
    assert "Expert is 35 points ahead.\nAn assisted match" in shown(app)
    month = app.window.page.named("month")
    assert (
        month.currentIndex().data().startswith("1 March") and str(abs(points)) in month.currentIndex().data()
    )
    assert month.currentIndex().siblingAtRow(1).data() == "8 March · Not played"


def test_the_kind_is_remembered_and_the_run_counts_days_of_either_kind(launch):
    app, today = launch(language="en"), date.today()
    app.facts.add(DayResult(today - timedelta(1), 0, 5), DayResult(today - timedelta(2), 0, 5, Game.COMPLEX))
    click(app, "today")
    assert "2 days in a row" in shown(app)
    click(app, "game-1")
    app.routes.home()
    assert "2 days in a row" in shown(app)
    click(app, "today")
    click(app, "start")
    assert Fixture.of(summary(app.matches.current)) == match_of(today, Game.COMPLEX)


def test_a_day_that_was_left_goes_on(launch):
    app, left = launch(), cut_short(played(match_of(DAY)))
    app.matches.make_current(left)
    app.window.push(TodayPage(app, DAY))
    app.window.page.on_enter()
    read_page(app)
    assert app.matches.current.id == left.id


def test_a_second_match_on_the_same_cards_says_so_in_its_record(launch, tmp_path):
    first = played(match_of(DAY), hours=900_000)
    fill_history(tmp_path, [first])
    app = launch(language="en")
    read_page(app)
    start(app, match_of(DAY + timedelta(1)))
    assert not app.matches.current.repeat
    start(app, match_of(DAY))
    assert app.matches.current.repeat
    app.routes.after_match(again := played(match_of(DAY), 1, repeat=True))
    assert "Your first try on these cards is the one that counts." in shown(app)
    assert app.window.page.results[DAY].match_id == first.id
    click(app, "result")
    assert app.window.page._record is again


def test_par_is_worked_out_once_for_each_day(launch, held_jobs, monkeypatch):
    monkeypatch.setattr("ui.features.cafes.par.work_out_par", lambda day: iter([0.5, -35]))
    par = Par.of(launch())
    par.ask(match_of(DAY))
    until(lambda: held_jobs)
    assert list(held_jobs.pop().work()) == [0.5, -35]
    par.ask(match_of(DAY, Game.COMPLEX))
    assert par.points is None
    par.ask(match_of(DAY))
    assert (par.points, held_jobs) == (-35, [])


@pytest.mark.parametrize("day", [date.min, date.max])
def test_a_code_typed_for_the_end_of_the_calendar_ends_on_the_usual_result(launch, held_jobs, day):
    app = launch()
    app.routes.rules()
    app.routes.after_match(played(match_of(day)))
    assert isinstance(app.window.page, MatchResultPage)


def test_a_page_left_open_goes_on_to_the_new_day(launch, held_jobs, monkeypatch):
    app, tomorrow = launch(), date.today() + timedelta(1)
    app.routes.todays_match()
    monkeypatch.setattr("ui.features.cafes.today_page.date", SimpleNamespace(today=lambda: tomorrow))
    app.window.page.follow_the_date()
    press(app, Key.Key_Return)
    assert day_of(summary(app.matches.current)) == tomorrow
