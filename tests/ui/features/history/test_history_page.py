from dataclasses import replace
from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel, QPushButton, QWidget

from tests.bad_records import changed
from tests.occasions import played
from tests.stored import fill_history, finished_record, table, unfinished_record
from tests.ui.driver import pause, read_page, until
from trix import Game, Record, Rules, loads
from trix.cafes.daily import match_of
from trix.facts import MatchBegun
from trix.game.rules import OPTIONS
from trix.record import MAX_NAME_LENGTH, Player
from trix.statistics import Summary
from ui.features.history.words import occasion
from ui.kit.charts import LineChart
from ui.kit.message import MessagePage
from ui.language import i18n
from ui.storage.history import Shelf

pytestmark = pytest.mark.usefixtures("jobs_at_hand")


@pytest.fixture
def press(qtbot):
    def press(*keys):
        for key in keys:
            qtbot.keyClick(QApplication.focusWidget(), key)

    return press


def words(app):
    shown = (label.text() for label in app.window.page.findChildren(QLabel) if label.isVisible())
    return "\n".join(shown).translate(dict.fromkeys(map(ord, "\u2066\u2068\u2069")))


def visit(app, route="history"):
    app.matches.flush()
    getattr(app.routes, route)()
    until(lambda: not app.history.indexer.busy)
    return app.window.page


def spy_on(app, route):
    records = []
    setattr(app.routes, route, records.append)
    return records


def test_the_keyboard_resumes_and_replays(launch, tmp_path, press):
    fill_history(tmp_path, map(finished_record, range(2)))
    app = launch(language="en")
    app.matches.make_current(unfinished_record())
    resumed, replayed = spy_on(app, "play"), spy_on(app, "study")
    visit(app)
    spoken = app.window.page.named("matches").currentIndex().data()
    assert "Unfinished. deal 1 of 8" in spoken and spoken.count("Complex") == 1
    press(Qt.Key_Return, Qt.Key_End, Qt.Key_L, Qt.Key_Return)
    assert resumed == [app.matches.current]
    assert [record.id for record in replayed] == [finished_record(0).id]
    assert app.prefs.language == "ar"


def test_a_row_says_what_its_match_was_played_for():
    i18n.use("en")
    records = (played(match_of(date(2025, 1, 3))), finished_record(imported=True), finished_record())
    named = [occasion(Summary.of(record, 0)) for record in records]
    assert named == ["Match of the day", "From a file", "Complex"]
    i18n.use("ar")


def test_the_mouse_reaches_every_action(launch, tmp_path, qtbot):
    fill_history(tmp_path, map(finished_record, range(2)))
    app = launch()
    routes = {"play": "study", "sheet": "score_sheet", "result": "match_result"}
    opened = {name: spy_on(app, route) for name, route in routes.items()}
    visit(app)
    matches = app.window.page.named("matches")
    qtbot.mouseClick(
        matches.viewport(), Qt.LeftButton, pos=matches.visualRect(matches.model().index(1, 0)).center()
    )
    for name, records in opened.items():
        qtbot.mouseClick(app.window.page.named(name), Qt.LeftButton)
        assert [record.id for record in records] == [finished_record(0).id]


@pytest.mark.parametrize("finished", [True, False])
def test_deleting_asks_first_and_can_be_undone(launch, tmp_path, press, finished):
    app = launch(language="en")
    app.matches.make_current(finished_record() if finished else unfinished_record())
    visit(app)
    press(Qt.Key_Delete, Qt.Key_Return)
    assert len(list(tmp_path.rglob("*.trix"))) == 1
    press(Qt.Key_Delete)
    app.window.page.named("answer-1").click()
    app.matches.flush()
    until(lambda: not app.history.indexer.busy)
    assert ([path.parent.name for path in tmp_path.rglob("*.trix")], app.matches.current) == (
        ["deleted"],
        None,
    )
    until(lambda: "kept here for 30 days" in words(app))
    press(Qt.Key_Return)
    until(lambda: app.history.on(Shelf.PLAYED) and "30 days" not in words(app), seconds=5)
    assert [path.parent.name for path in tmp_path.rglob("*.trix")] == [
        "history" if finished else "unfinished"
    ]


def test_a_file_that_has_gone_since_the_list_was_made_is_explained(launch, tmp_path, press):
    [path] = fill_history(tmp_path, [finished_record()]).iterdir()
    app = launch()
    visit(app)
    path.unlink()
    press(Qt.Key_Return)
    assert isinstance(app.window.page, MessagePage)


def test_a_name_is_never_read_as_markup(launch, tmp_path):
    record = finished_record()
    record.players = (Player("<b>Sami</b>"), *table("easy")[1:])
    fill_history(tmp_path, [record])
    page = visit(launch())
    assert "<b>Sami</b>" in page.named("matches").currentIndex().data()
    assert [each for each in page.findChildren(QLabel) if "Sami" in each.text() + each.toolTip()] == []


def test_the_list_is_usable_while_it_fills_and_keeps_its_choice(launch, tmp_path, press):
    app, seen = launch(language="en"), []
    history = fill_history(tmp_path, (replace(finished_record(), id=f"{n:02x}") for n in range(45)))
    (history / "torn.trix").write_text("{")
    replayed = spy_on(app, "study")
    app.routes.history()
    matches = app.window.page.named("matches")

    def use():
        if app.history.indexer.done == 20:
            seen.append(words(app))
            press(Qt.Key_Down, Qt.Key_Down, Qt.Key_Return)

    app.history.updated.connect(use)
    until(lambda: not app.history.indexer.busy)
    press(Qt.Key_Return)
    assert "Reading the history: 20 of 46" in seen[0]
    assert app.window.page.named("matches") is matches
    assert replayed[0].id == replayed[1].id
    assert "45 finished matches" in words(app)
    assert "torn.trix" in words(app)


def test_a_match_that_reaches_the_disk_shows_on_the_open_pages(launch, tmp_path):
    app = launch(language="en")
    chart = visit(app, "statistics").findChild(LineChart)
    for number in (1, 2):
        app.matches.make_current(finished_record(number))
        app.matches.flush()
        until(lambda number=number: len(chart.labels) == number, seconds=10)
        assert chart.isVisible()


def test_statistics_count_each_kind_of_match_apart(launch, tmp_path):
    free = Rules(game=Game.FREE, kingdoms=1)
    records = {
        "Free · Solo · 1 kingdom\n": finished_record(3, free),
        "Complex · Solo\n": finished_record(2),
        "Complex · Solo · Assisted\n": finished_record(1, assisted=True),
    }
    fill_history(tmp_path, [*records.values(), finished_record(0, imported=True)])
    app = launch(language="en")
    page = visit(app, "statistics")
    for name, record in [*records.items()] * 2:
        assert name in words(app)
        assert page.findChild(LineChart).series[0].values == [record.match.totals[0]]
        page.named("next-kind").click()


@pytest.mark.parametrize("route", ["history", "statistics"])
def test_an_empty_page_leads_to_a_new_match(launch, press, route):
    app, started = launch(), []
    app.routes.new_match = lambda: started.append(route)
    visit(app, route)
    press(Qt.Key_Return)
    assert started == [route]


@pytest.mark.parametrize("language", ["ar", "en"])
def test_the_fullest_pages_fit_the_smallest_window(launch, tmp_path, language):
    unusual = {key: option.values[-1] for key, option in OPTIONS.items()}
    records = [finished_record(0, Rules(**unusual), assisted=True), finished_record(1)]
    records[0].players = (Player("W" * MAX_NAME_LENGTH),) * 4
    (fill_history(tmp_path, records) / "torn.trix").write_text("{")
    app = launch(language=language, large_text=True)
    app.window.setFixedSize(902, 508)
    app.apply_preferences()
    app.matches.make_current(unfinished_record())

    def check(page):
        pause()
        assert page.size().toTuple() == (902, 508)
        assert page.layout().minimumHeightForWidth(902) <= 508
        for each in filter(QWidget.isVisible, page.findChildren(QPushButton)):
            assert each.size().expandedTo(each.sizeHint()) == each.size(), each.text()

    matches = visit(app).named("matches")
    for row in range(3):
        matches.setCurrentIndex(matches.model().index(row, 0))
        check(app.window.page)
    page = visit(app, "statistics")
    for _ in records:
        page.named("next-kind").click()
        check(page)
        assert page.named("scrolled").width() <= page.named("scroll").viewport().width()


def test_the_study_of_an_unfinished_match_keeps_its_marks(launch, jobs_at_hand, press):
    app = launch()
    app.matches.make_current(Record(finished_record().match.rewound(1, 5), assisted=True))
    app.routes.history()
    read_page(app).named("study").click()
    press(Qt.Key.Key_S)
    assert app.window.page.record.assisted


def test_entered_deals_are_listed_apart_by_their_contract_and_count_for_nothing(launch, tmp_path, press):
    fill_history(tmp_path, [finished_record()])
    app = launch(language="en")
    deal = {"hands": ["QS ?", "?", "?", "?"], "actions": "queens"}
    app.matches.save(entered := replace(loads(changed(deals=[deal])), entered=True))
    studied, page = spy_on(app, "study"), visit(app)
    assert page.named("matches").model().rowCount() == 1
    page.named("shelf-1").click()
    assert page.named("matches").currentIndex().data().startswith("Queens")
    press(Qt.Key_Return)
    assert (studied, app.matches.current, len(app.facts.of(MatchBegun))) == ([entered], None, 1)
