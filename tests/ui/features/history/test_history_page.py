import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel

from tests.stored import fill_history, finished_record, table, unfinished_record
from trix import Game, Rules
from trix.record import MAX_NAME_LENGTH, Player, fingerprint
from ui.kit.charts import LineChart
from ui.kit.message import MessagePage


@pytest.fixture
def press(qtbot):
    def press(*keys):
        for key in keys:
            qtbot.keyClick(QApplication.focusWidget(), key)

    return press


def words(app):
    shown = (label.text() for label in app.window.page.findChildren(QLabel) if label.isVisible())
    return "\n".join(shown).translate(dict.fromkeys(map(ord, "\u2066\u2068\u2069")))


def spy_on(app, route):
    records = []
    setattr(app.routes, route, records.append)
    return records


def test_the_keyboard_resumes_and_replays(launch, tmp_path, press):
    fill_history(tmp_path, map(finished_record, range(2)))
    app = launch(language="en")
    app.matches.make_current(unfinished_record())
    played, replayed = spy_on(app, "play"), spy_on(app, "replay")
    app.routes.history()
    assert "Unfinished · deal 1 of 8" in words(app)
    press(Qt.Key_Return, Qt.Key_End, Qt.Key_L, Qt.Key_Return)
    assert played == [app.matches.current]
    assert [record.id for record in replayed] == [finished_record(0).id]
    assert app.prefs.language == "ar"


def test_the_mouse_reaches_every_action(launch, tmp_path, qtbot):
    fill_history(tmp_path, map(finished_record, range(2)))
    app = launch()
    routes = {"play": "replay", "review": "review", "sheet": "score_sheet", "compare": "compare_with_expert"}
    opened = {name: spy_on(app, route) for name, route in routes.items()}
    app.routes.history()
    matches = app.window.page.named("matches")
    qtbot.mouseClick(
        matches.viewport(), Qt.LeftButton, pos=matches.visualRect(matches.model().index(1)).center()
    )
    for name, records in opened.items():
        qtbot.mouseClick(app.window.page.named(name), Qt.LeftButton)
        assert [record.id for record in records] == [finished_record(0).id]


def test_replaying_an_unfinished_match_does_not_show_the_deal_in_play(launch):
    app, record = launch(), unfinished_record(80)
    app.matches.make_current(record)
    before, replayed = fingerprint(record.match), spy_on(app, "replay")
    app.routes.history()
    app.window.page.named("replay").click()
    assert [deal.over for deal in record.match.deals] == [True, False]
    assert [deal.over for deal in replayed[0].match.deals] == [True]
    assert fingerprint(record.match) == before


@pytest.mark.parametrize("finished", [True, False])
def test_deleting_asks_first_and_enter_keeps_the_match(launch, tmp_path, press, finished):
    app = launch(language="en")
    app.matches.make_current(finished_record() if finished else unfinished_record())
    app.routes.history()
    press(Qt.Key_Delete, Qt.Key_Return)
    assert len(list(tmp_path.rglob("*.trix"))) == 1
    press(Qt.Key_Delete)
    app.window.page.named("answer-1").click()
    assert (list(tmp_path.rglob("*.trix")), app.matches.current) == ([], None)
    assert "No matches yet" in words(app)


def test_a_file_that_has_gone_since_the_list_was_made_is_explained(launch, tmp_path, press):
    [path] = fill_history(tmp_path, [finished_record()]).iterdir()
    app = launch()
    app.routes.history()
    path.unlink()
    press(Qt.Key_Return)
    assert isinstance(app.window.page, MessagePage)


def test_a_name_is_shown_as_it_is_written(launch, tmp_path):
    record = finished_record()
    record.players = (Player("<b>Sami</b>"), *table("easy")[1:])
    fill_history(tmp_path, [record])
    app = launch()
    app.routes.history()
    [name] = [label for label in app.window.page.findChildren(QLabel) if "<b>Sami</b>" in label.text()]
    assert name.textFormat() == Qt.PlainText


def test_indexing_shows_progress_and_names_bad_files(launch, tmp_path, qtbot):
    history = fill_history(tmp_path, map(finished_record, range(12)))
    (history / "torn.trix").write_text("{")
    app = launch(language="en")
    app.routes.history()
    assert "0 of 13" in words(app)
    qtbot.waitUntil(lambda: app.window.page.named("matches") is not None, timeout=60_000)
    assert "12 finished matches" in words(app)
    app.routes.statistics()
    assert "torn.trix" in words(app)
    assert len(app.window.page.findChild(LineChart).labels) == 12


def test_statistics_count_each_group_apart(launch, tmp_path):
    records = [finished_record(0, imported=True), finished_record(1, assisted=True), finished_record(2)]
    fill_history(tmp_path, records)
    app = launch(language="en")
    app.routes.statistics()
    page = app.window.page
    assert [page.named(f"group-{n}").text() for n in (0, 1)] == ["Solo (1)", "Solo · Assisted (1)"]
    for button, record in (("group-1", records[1]), ("group-0", records[2])):
        page.named(button).click()
        [chart] = [chart for chart in page.findChildren(LineChart) if chart.isVisible()]
        assert chart.series[0].values == [record.match.totals[0]]


@pytest.mark.parametrize("route", ["history", "statistics"])
def test_an_empty_page_leads_to_a_new_match(launch, press, route):
    app, started = launch(), []
    app.routes.new_match = lambda: started.append(route)
    getattr(app.routes, route)()
    press(Qt.Key_Return)
    assert started == [route]


@pytest.mark.parametrize("language", ["ar", "en"])
def test_the_fullest_pages_paint_and_fit_the_smallest_window(launch, tmp_path, language):
    rules = Rules(
        game=Game.COMPLEX, partnership=True, doubling=False, forced_king=True, open_hearts=True, redeals=True
    )
    records = [
        finished_record(0),
        finished_record(1, assisted=True),
        finished_record(2, rules, assisted=True),
    ]
    records[2].players = (Player("W" * MAX_NAME_LENGTH),) * 4
    fill_history(tmp_path, records)
    app = launch((1024, 640), language=language, large_text=True)
    app.matches.make_current(unfinished_record())
    for route in (app.routes.history, app.routes.statistics):
        route()
        page = app.window.page
        for row in range(4) if (matches := page.named("matches")) else [0]:
            if matches:
                matches.setCurrentIndex(matches.model().index(row))
            QApplication.processEvents()
            assert page.grab().size().toTuple() == (1024, 640)
            assert page.minimumSizeHint().boundedTo(page.size()) == page.minimumSizeHint()
