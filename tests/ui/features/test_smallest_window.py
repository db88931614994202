"""The pages around a match at 902 × 508, with large text and the widest names."""

from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton, QLabel, QScrollArea

from tests.builders import finished_match
from tests.ui.cafe_pages import CAFE_PAGES
from tests.ui.driver import Key, pause, press, settle
from trix import Record, Rules, load
from trix.record import MAX_NAME_LENGTH, Player
from ui.features.match.house_rules import HouseRulesPage
from ui.features.match.opponents import CharactersPage
from ui.features.match.result import MatchResultPage
from ui.storage.rule_sets import RuleSet, keep_sets

CASES = Path(__file__).parents[1] / "cases"
WIDEST = "W" * MAX_NAME_LENGTH
RULES = Rules(game="free", partnership=True, show_twos=True)


@pytest.fixture(params=["ar", "en"])
def app(launch, request):
    app = launch((902, 508), language=request.param, large_text=True, name=WIDEST, rules=RULES)
    keep_sets(app.facts, [RuleSet(WIDEST, RULES)])
    return app


def assert_fits(app, part=None):
    pause(5)
    part = part or app.window.page
    assert app.window.page.size().toTuple() == app.window.size().toTuple() == (902, 508)
    areas = [area for area in part.findChildren(QScrollArea) if area.isVisible()]
    for area in areas:
        assert area.widget().width() <= area.viewport().width(), part
    for widget in filter(QLabel.isVisible, (*part.findChildren(QAbstractButton), *part.findChildren(QLabel))):
        what = part, widget.objectName(), widget.text()
        if not any(area.isAncestorOf(widget) for area in areas):
            assert app.window.rect().contains(QRect(widget.mapTo(app.window, QPoint()), widget.size())), what
        if widget.text() and WIDEST not in widget.accessibleName() + widget.text():
            assert widget.width() >= widget.minimumSizeHint().width(), what
            assert widget.height() >= widget.minimumSizeHint().height(), what


def test_the_pages_before_a_match_fit(app):
    routes = app.routes
    app.matches.make_current(load(CASES / "wide-unfinished.trix"))
    for route in (
        routes.home,
        routes.people,
        routes.settings,
        routes.shortcuts,
        routes.about,
        routes.new_match,
    ):
        route()
        assert_fits(app)
    assert app.window.page.named("scroll").verticalScrollBar().maximum() == 0
    for page in (HouseRulesPage(app), CharactersPage(app, 2)):
        app.window.push(page)
        assert_fits(app)


@pytest.mark.usefixtures("jobs_at_hand", "held_jobs")
def test_the_pages_of_the_tour_the_days_and_the_friends_fit_with_named_buttons(app):
    app.settings.change(felt="nablus", back="aleppo")
    for show in (*CAFE_PAGES.values(), lambda app: app.routes.settings(), lambda app: app.routes.home()):
        show(app)
        assert_fits(app)
        page = app.window.page
        assert page.layout().minimumHeightForWidth(902) <= 508, page
        for button in filter(QAbstractButton.isVisible, page.findChildren(QAbstractButton)):
            assert button.accessibleName() or button.text(), page


@pytest.mark.parametrize("partnership", [False, True])
def test_a_kingdoms_summary_and_the_result_fit(app, partnership):
    match = finished_match(2, replace(RULES, game="complex", partnership=partnership))
    players = (Player(WIDEST),) * 4
    app.routes.play(Record(match.rewound(1, 999), players=players))
    settle(app)
    press(app, Key.Key_Return)
    assert app.window.page.mode.summing_up
    assert_fits(app, app.window.page.overlay.panel)
    app.window.push(MatchResultPage(app, Record(match, players=players, assisted=True)))
    assert_fits(app)


def test_names_take_no_room_from_the_books_figures(app):
    whole = Record(finished_match(2, RULES), players=(Player(WIDEST),) * 4)
    for record in (whole, *map(load, CASES.glob("*-unfinished.trix"))):
        app.routes.home()
        app.routes.score_sheet(record)
        assert_fits(app)
        sheet = app.window.page.named("sheet")
        assert sheet.horizontalHeader().length() == sheet.viewport().width()
        assert sheet.columnWidth(0) > 200
        for column in range(1, sheet.model().columnCount()):
            assert sheet.columnWidth(column) >= sheet.sizeHintForColumn(column)
