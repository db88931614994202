import json
import re
import shutil
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLabel

from tests.builders import hands_with, match_with
from tests.marks import quick_verdict
from tests.stored import RELEASED, fill_history, finished_record, in_play, put
from tests.ui.driver import Key, click, press, sit_down, until
from tests.ui.features.test_smallest_window import assert_fits
from trix import Match, Record, Rules, load
from trix.cli.main import main
from trix.coach.counting import MOST_RECORDS
from trix.coach.story import best_card, turning_point, worst_card
from trix.engine import Analysis
from ui.features.history.luck import LuckPage
from ui.features.history.rating import RatingPage
from ui.features.home.page import HomePage
from ui.features.match.result import MatchResultPage
from ui.features.study.speech import about_line
from ui.jobs.queue import Priority
from ui.kit.charts import LineChart
from ui.language.coach.habits import habit_summary
from ui.language.i18n import signed
from ui.storage import diagnosis
from ui.table.felt.plates import Team

SHORT = Rules(game="complex", kingdoms=1)
BEGINNER = Path(__file__).parents[3] / "trix" / "coach" / "cases" / "beginner-match.trix"


@pytest.fixture
def judged(monkeypatch):
    """The positions that had to be judged. Their verdicts cost nothing."""
    views = []

    def judge(view):
        views.append(view)
        nothing = dict.fromkeys(view.legal, 0.0)
        analysis = Analysis(nothing, nothing, view.legal[0])
        return SimpleNamespace(
            view=view, analysis=analysis, verdict=lambda action, brief: quick_verdict(view, action)
        )

    monkeypatch.setattr("ui.storage.verdicts.judge", judge)
    monkeypatch.setattr("trix.cli.rate.judge", judge)
    return views


def answer(jobs):
    while jobs:
        job = jobs.pop(0)
        if job.send:
            for item in job.work():
                job.send(item)
            job.done()
        else:
            job.done(job.work())


def final(root):
    return list(filter(None, diagnosis.diagnoses(root)))[-1]


def texts(app):
    return [label.text() for label in app.window.page.findChildren(QLabel) if label.isVisible()]


def test_a_real_worker_rates_the_folder_and_the_next_start_has_the_figure(launch, tmp_path, monkeypatch):
    # At its own priority the worker would wait for every other test.
    monkeypatch.setattr("ui.storage.rating.Priority", SimpleNamespace(BACKGROUND=Priority.SCREEN))
    hands = hands_with("AH 2H", "3H", "KH", "4H")
    match = match_with(hands, "king 3H KH 4H AH", owner=1, doubling=False, open_hearts=True)
    (fill_history(tmp_path, [Record(match, "a")]) / "torn.trix").write_text("{")
    app = launch(language="en")
    app.routes.rating()
    until(lambda: app.rating.diagnosis and app.rating.diagnosis.rating)
    assert str(app.rating.diagnosis.rating.value) in texts(app)
    assert app.rating.diagnosis.rating.value < 1370
    assert launch().rating.diagnosis == app.rating.diagnosis


def test_a_long_history_is_read_and_judged_only_as_far_as_it_counts(tmp_path, judged, monkeypatch):
    monkeypatch.setattr("trix.coach.counting.RECENT_MATCHES", 0.5)
    records = [finished_record(number, SHORT) for number in range(3)]
    history = fill_history(tmp_path, records)
    for number in range(MOST_RECORDS):
        shutil.copy(history / f"{records[0].id}.trix", history / f"0000-00-00-{number}.trix")
    assert len(list(diagnosis.latest_records(tmp_path))) == MOST_RECORDS
    steps = [(each.waiting, len(each.course)) for each in diagnosis.diagnoses(tmp_path) if each]
    assert steps == [(4, 0), (2, 1), (0, 2)]
    assert set(judged[0].hand) <= set(records[-1].match.deal.dealt[0])


def test_the_cache_spares_the_work_and_its_loss_changes_nothing(tmp_path, judged):
    here = shutil.copytree(RELEASED, tmp_path / "here")
    first = final(here)
    judged.clear()
    assert (final(here), judged, first.rating.deals >= 20) == (first, [], True)
    (here / "cache.sqlite").unlink()
    assert final(here) == first


def test_a_code_repeats_only_once_somebody_has_acted_in_it(launch, held_jobs):
    app, repeats = launch(), []
    for acts in (False, True, False):
        app.routes.play(record := Record(Match.start(SHORT, "again")))
        repeats.append(record.repeat)
        if acts:
            record.match.apply(record.match.legal()[0])
            app.matches.save(record)
    assert repeats == [False, False, True]


def test_the_result_chart_has_the_hues_of_the_teams_at_the_table(launch, held_jobs):
    app = launch()
    app.window.push(result := MatchResultPage(app, finished_record(0, replace(SHORT, partnership=True))))
    for series, team in zip(result.findChild(LineChart).series, Team, strict=True):
        assert abs(QColor(series.colour).hue() - QColor(team.value).hue()) < 10


def test_a_hint_leaves_out_its_own_deal_alone(launch, held_jobs):
    app = launch()
    match = match_with(hands_with("2C QC"), "ltoosh")
    while match.legal():
        match.apply(match.legal()[0])
    match.deal_next()
    sit_down(app, match).mode.hint()
    app.matches.flush()
    assert list(map(in_play(app.folder).helped_in, (0, 1))) == [False, True]


@pytest.mark.parametrize("route", ["rating", "luck"])
def test_a_failure_is_told_and_can_be_tried_again(launch, held_jobs, route):
    app = launch(language="en")
    getattr(app.routes, route)()
    held_jobs.pop().fail("no weights")
    click(app, "retry")
    answer(held_jobs[-1:])
    assert "Nothing to count yet" in texts(app)


def test_the_beginners_match_has_one_diagnosis_on_every_screen(launch, tmp_path, held_jobs, judged, capsys):
    record = replace(load(BEGINNER), id="b", assisted=False, assisted_deals=frozenset())
    fill_history(tmp_path, [record])
    app = launch(language="en")
    held_jobs.clear()
    app.window.push(result := MatchResultPage(app, record))
    app.rating.refresh()
    answer(held_jobs)
    habit, decisions = app.rating.worst_habit, result.account.decisions
    lost = signed(-sum(verdict.loss for _, verdict in decisions))
    assert {habit_summary(habit), lost, str(app.rating.diagnosis.rating.value)} <= set(texts(app))
    main(["rate", str(BEGINNER)])
    printed = json.loads(capsys.readouterr().out)
    assert printed["rating"] == app.rating.diagnosis.rating.value
    assert printed["habits"][0] == {"idea": habit.idea, "count": habit.mistakes, "loss": habit.loss}

    best, worst = best_card(record, decisions).choice, worst_card(decisions).choice
    moments = {"best": (best.deal, best.actions), "worst": (worst.deal, worst.actions)}
    for name, position in moments.items():
        click(app, name)
        assert app.window.page.play.controller.position == position
        press(app, Key.Key_Escape)

    click(app, "turn")
    assert app.window.page.play.controller.position[0] == turning_point(record.match)
    press(app, Key.Key_Escape)
    click(app, "lost")
    study = app.window.page.mode
    answer(held_jobs)
    assert lost in about_line(study.lines, study.coach, study.play.seating).text
    assert {f"Rating {printed['rating']} · provisional", f"Work on: {habit_summary(habit)}"} <= set(
        texts(app)
    )
    second = app.rating.diagnosis.weaknesses[1]
    study.open_deal(second.examples[0].deal)
    study.go_to(study.lines.path[second.examples[0].mark.actions])
    assert f"You have missed this more than once: {habit_summary(second)}" in texts(app)
    whole, tile = app.rating.diagnosis, app.window.page.named("rating")
    for waiting in (3, 0):
        app.rating.diagnosis = whole._replace(waiting=waiting)
        app.rating.changed.emit()
        assert tile.isVisible() == (not waiting)
    study.sit(1)
    assert not app.window.page.named("rating").isVisible()
    press(app, Key.Key_Escape)
    click(app, "habit")
    assert app.window.page.named("habit-0").accessibleName().startswith(habit_summary(habit).split(" · ")[0])
    app.routes.home()
    assert app.window.page.named("rating").toolTip() == habit_summary(habit)


def test_a_habit_leads_to_its_lesson_its_puzzles_and_its_examples(launch, tmp_path, held_jobs, judged):
    fill_history(tmp_path, [finished_record(number, SHORT) for number in range(3)])
    app = launch(language="en")
    held_jobs.clear()
    app.routes.rating()
    answer(held_jobs)
    page, habit = app.window.page, app.rating.diagnosis.weaknesses[1]
    *_, before, after = app.rating.diagnosis.course
    app.routes.match_result(app.matches.find(after.match_id))
    answer(held_jobs)
    assert {str(after.rating), signed(after.rating - before.rating)} <= set(texts(app))
    assert "Your rating" in texts(app)
    app.window.back()
    app.routes.match_result(app.matches.find(before.match_id))
    answer(held_jobs)
    assert {"Your rating then", str(before.rating)} <= set(texts(app))
    app.window.back()
    assert all(str(step.rating) in "\n".join(page.lines()) for step in app.rating.diagnosis.course)
    click(app, "habit-1")
    click(app, "lesson")
    assert app.window.page.mode.name == habit.idea.lesson
    app.window.back()
    click(app, "puzzles")
    assert app.window.page.mode.puzzle.idea == habit.idea
    app.window.back()
    click(app, "drills")
    assert app.window.page.mode.puzzle.idea == habit.idea
    app.window.back()
    click(app, "example-0")
    assert app.window.page.play.controller.position == (
        habit.examples[0].deal,
        habit.examples[0].mark.actions,
    )


@pytest.mark.parametrize("language", ["ar", "en"])
def test_the_result_leads_to_tabs_that_fit_and_are_left_in_one_step(
    launch, tmp_path, held_jobs, judged, language
):
    record = finished_record(0, SHORT)
    fill_history(tmp_path, [record, finished_record(1, SHORT)])
    app = launch((902, 508), language=language, large_text=True)
    held_jobs.clear()
    app.window.push(MatchResultPage(app, record))
    app.rating.refresh()
    answer(held_jobs)
    assert_fits(app)
    for name, page in (("cards", LuckPage), ("tab-1", RatingPage)):
        click(app, name)
        assert_fits(app)
        answer(held_jobs)
        assert type(app.window.page) is page
        assert_fits(app)
    press(app, Key.Key_Escape)
    assert list(map(type, app.window.pages)) == [HomePage, MatchResultPage]


def test_the_luck_that_is_drawn_can_be_read_as_text(launch, tmp_path, held_jobs):
    put(fill_history(tmp_path, []) / "a.trix", finished_record(0, SHORT))
    app = launch(language="en")
    app.routes.luck()
    answer(held_jobs[-1:])
    aces, text = app.window.page.luck[4], "\n".join(app.window.page.lines())
    assert re.search(rf"Aces\W+{aces.dealt}\W+{aces.least}\W+to\W+{aces.most}", text)
