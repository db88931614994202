import json
import re
import shutil
from dataclasses import replace
from types import SimpleNamespace

import pytest
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLabel
from trix.coach.rating.scale import Mark

from tests.builders import hands_with, match_with
from tests.stored import RELEASED, fill_history, finished_record, put
from tests.ui.driver import Key, click, pause, press, sit_down, until
from tests.ui.features.test_smallest_window import assert_fits
from trix import Match, Record, Rules, load
from trix.cli.main import main
from ui.features.history.luck import LuckPage
from ui.features.history.rating import RatingPage
from ui.features.home.page import HomePage
from ui.features.match.result import MatchResultPage
from ui.jobs.queue import Priority
from ui.kit.charts import LineChart
from ui.storage import marks
from ui.table.felt.plates import Team

SHORT = Rules(game="complex", kingdoms=1)


@pytest.fixture
def marked(monkeypatch):
    """The deals that had to be marked. Their marks cost nothing."""
    deals = []
    monkeypatch.setattr(
        marks, "marked", lambda deal: deals.append(deal.dealt) or Mark("trix", 0.1, 20, 20, 20)
    )
    return deals


def answer(jobs):
    job = jobs.pop()
    for item in job.work():
        job.send(item)
    job.done()


def texts(app):
    return [label.text() for label in app.window.page.findChildren(QLabel) if label.isVisible()]


def test_the_window_gives_the_commands_figure_and_has_it_at_the_next_start(
    launch, tmp_path, capsys, monkeypatch
):
    # At its own priority the worker would wait for every other test.
    monkeypatch.setattr("ui.storage.rating.Priority", SimpleNamespace(BACKGROUND=Priority.SCREEN))
    history = fill_history(tmp_path, [finished_record(0, SHORT)])
    (history / "torn.trix").write_text("{")
    app = launch(language="en")
    assert app.rating.now is None
    app.routes.rating()
    main(["rate", *map(str, history.glob("0*"))])
    until(lambda: app.rating.now)
    assert list(app.rating.now) == list(json.loads(capsys.readouterr().out).values())
    assert {str(app.rating.now.value), "Provisional for 38 more deals"} <= set(texts(app))
    assert launch().rating.now == app.rating.now


@pytest.mark.usefixtures("jobs_at_hand")
def test_a_long_history_is_marked_newest_first_in_sittings(launch, tmp_path, held_jobs, marked, monkeypatch):
    records = [finished_record(number, SHORT) for number in range(3)]
    fill_history(tmp_path, records)
    monkeypatch.setattr(marks, "DEALS_AT_A_SITTING", 2)
    monkeypatch.setattr("ui.storage.rating.REST_PER_WORK", 0)
    app = launch()
    app.rating.refresh()
    for record in reversed(records):
        until(lambda: held_jobs, 5)
        answer(held_jobs)
        assert set(marked[-2:]) == {deal.dealt for deal in record.match.deals}
    assert (len(marked), app.rating.now.deals, app.rating.standing.waiting) == (6, 6, 0)
    pause(30)
    assert not held_jobs


def test_the_first_releases_folder_is_rated_and_a_copy_of_its_records_alone_gives_the_same(tmp_path, marked):
    here = shutil.copytree(RELEASED, tmp_path / "here")
    *_, standing = marks.sitting(here)
    there = shutil.copytree(here, tmp_path / "there", ignore=shutil.ignore_patterns("*.sqlite", "*.json"))
    finished = sum(deal.over for path in here.rglob("*.trix") for deal in load(path).match.deals)
    assert standing.rating.deals + standing.helped + standing.seen == finished
    assert list(marks.sitting(there))[-1] == standing


def test_leaving_a_match_changes_nothing(launch, tmp_path, marked):
    app = launch()
    app.matches.make_current(Record(finished_record(0, SHORT).match.rewound(1, 9)))
    app.matches.flush()
    *_, before = marks.sitting(tmp_path)
    app.matches.make_current(Record(Match.start(SHORT, "another")))
    app.matches.flush()
    assert list(marks.sitting(tmp_path))[-1] == before
    assert before.rating.deals == 1


def test_a_code_repeats_only_once_somebody_has_acted_in_it(launch, held_jobs):
    app, repeats = launch(), []
    for acts in (False, True, False):
        app.routes.play(record := Record(Match.start(SHORT, "again")))
        repeats.append(record.repeat)
        if acts:
            record.match.apply(record.match.legal()[0])
    assert repeats == [False, False, True]


def test_every_figure_that_is_drawn_can_be_read_as_text(launch, tmp_path, held_jobs, marked):
    fill_history(tmp_path, [finished_record(number, SHORT) for number in range(2)])
    app = launch(language="en")
    app.routes.rating()
    answer(held_jobs)
    standing, text = app.rating.standing, "\n".join(app.window.page.lines())
    assert text.count(f"That match alone {standing.trend[0].form}") == 2
    assert re.search(rf"Trix\W+{standing.rating.value}\W+{standing.rating.error}", text)
    app.routes.luck()
    aces, text = standing.luck[4], "\n".join(app.window.page.lines())
    assert re.search(rf"Aces\W+{aces.dealt}\W+{aces.least}\W+to\W+{aces.most}", text)


def test_the_result_chart_has_the_hues_of_the_teams_at_the_table(launch, held_jobs):
    app = launch()
    app.window.push(result := MatchResultPage(app, finished_record(0, replace(SHORT, partnership=True))))
    for series, team in zip(result.findChild(LineChart).series, Team, strict=True):
        assert abs(QColor(series.colour).hue() - QColor(team.value).hue()) < 10


def test_the_cache_spares_the_work_and_its_loss_changes_nothing(tmp_path, marked):
    fill_history(tmp_path, [finished_record(0, SHORT)])
    *_, first = marks.sitting(tmp_path)
    assert (list(marks.sitting(tmp_path)), len(marked)) == ([first], 2)
    (tmp_path / "cache.sqlite").unlink()
    assert list(marks.sitting(tmp_path))[-1] == first
    put(tmp_path / "history" / f"{0:016x}.trix", finished_record(0, SHORT, assisted=True))
    assert (list(marks.sitting(tmp_path))[-1].rating, marks.last_rating(tmp_path)) == (None, None)


def test_a_hint_leaves_out_its_own_deal_alone(launch, held_jobs):
    app = launch()
    match = match_with(hands_with("2C QC"), "ltoosh")
    while match.legal():
        match.apply(match.legal()[0])
    match.deal_next()
    sit_down(app, match).mode.hint()
    app.matches.flush()
    assert list(map(load(app.folder / "current.trix").helped_in, (0, 1))) == [False, True]


def test_a_failure_is_told_and_can_be_tried_again(launch, held_jobs):
    app = launch(language="en")
    app.routes.rating()
    held_jobs.pop().fail("no weights")
    click(app, "retry")
    answer(held_jobs)
    assert "Nothing to count yet" in texts(app)
    app.rating.refresh()
    held_jobs.pop().fail("no weights")
    click(app, "retry")
    answer(held_jobs)
    assert "Nothing to count yet" in texts(app)


@pytest.mark.parametrize("language", ["ar", "en"])
def test_the_split_leads_to_tabs_that_fit_and_are_left_in_one_step(
    launch, tmp_path, held_jobs, marked, language
):
    record = finished_record(0, SHORT)
    fill_history(tmp_path, [record, finished_record(1, SHORT, assisted=True)])
    app = launch((902, 508), language=language, large_text=True)
    app.window.push(result := MatchResultPage(app, record))
    job = held_jobs.pop()
    job.done(split := job.work())
    assert all(str(abs(part)) in result.named("split").accessibleName() for part in split)
    assert_fits(app)
    for name, page in (("split", LuckPage), ("tab-1", RatingPage)):
        click(app, name)
        assert_fits(app)
        answer(held_jobs)
        assert type(app.window.page) is page
        assert_fits(app)
    press(app, Key.Key_Escape)
    assert list(map(type, app.window.pages)) == [HomePage, MatchResultPage]
