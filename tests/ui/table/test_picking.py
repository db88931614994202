"""Choosing a card: not by accident, before the turn, and not at all when nothing depends on it."""

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest

from tests.builders import hands_with, match_with
from tests.ui.driver import (
    LEFT,
    NO_KEY,
    Key,
    assert_table_is_the_view,
    card_point,
    click,
    click_at,
    felt_point,
    press,
    settle,
    sit_down,
)
from trix import Card, Record
from ui.storage.choices import Speed
from ui.table.model import Emphasis

HANDS = hands_with("2C 9C KC QD 3D KH 4H 5H JS QS 2S 3S 4S", "3C 4C 5D", "5C 6C 6D", "7C 8C 7D")
NINE, QUEEN = Card.parse("9C"), Card.parse("QD")


def own_cards(page):
    return [action for seat, action in page.play.controller.match.deal.history[1:] if seat == 0]


def emphasised(page, emphasis):
    return [spot.place.card for spot in page.model.spots if spot.emphasis is emphasis]


@pytest.fixture
def early(launch):
    """Clubs are led, and two seats are to play before the person."""
    app = launch(speed=Speed.SLOW, language="en")
    app.routes.play(Record(match_with(HANDS, "ltoosh 3C", owner=1)))
    return app, app.window.page


def let_the_turn_come(app):
    app.settings.change(speed=Speed.INSTANT)
    click_at(app, felt_point(app))
    return settle(app)


def test_no_card_is_selected_until_the_person_points_or_uses_a_key(launch):
    app = launch()
    page = sit_down(app, match_with(HANDS, "ltoosh 7C", owner=3))
    assert emphasised(page, Emphasis.SELECTED) == []
    press(app, Key.Key_Return)
    assert (emphasised(page, Emphasis.SELECTED), own_cards(page)) == ([Card.parse("2C")], [])
    QTest.mouseMove(app.window.windowHandle(), card_point(app, NINE))
    press(app, Key.Key_Return)
    assert own_cards(page) == [NINE]


def test_a_card_chosen_before_the_turn_waits_in_sight_and_is_played(early):
    app, page = early
    click_at(app, card_point(app, NINE))
    assert (emphasised(page, Emphasis.WAITING), own_cards(page)) == ([NINE], [])
    assert "9 of clubs waits" in page.overlay.line.text()
    assert own_cards(let_the_turn_come(app)) == [NINE]


def test_the_keys_choose_before_the_turn_too(early):
    app, page = early
    press(app, *[Key.Key_Right] * (page.model.hand().index(NINE) + 1), Key.Key_Return)
    assert own_cards(let_the_turn_come(app)) == [NINE]


def test_a_waiting_card_that_is_not_legal_stays_in_the_hand_and_says_why(early):
    app, page = early
    click_at(app, card_point(app, QUEEN))
    assert own_cards(let_the_turn_come(app)) == []
    assert "You still hold clubs" in page.overlay.line.text()
    assert_table_is_the_view(app)


@pytest.mark.parametrize("by_key", [False, True])
def test_a_waiting_card_can_be_taken_back(early, by_key):
    app, page = early
    click_at(app, card_point(app, NINE))
    press(app, Key.Key_Escape) if by_key else click_at(app, card_point(app, NINE))
    assert app.window.page is page
    assert own_cards(let_the_turn_come(app)) == []


def test_escape_puts_the_last_trick_away_and_leaves_a_waiting_card_alone(launch):
    app = launch(speed=Speed.SLOW)
    app.routes.play(Record(match_with(HANDS, "ltoosh 2C 3C 5C 7C")))
    click_at(app, card_point(app, QUEEN))
    press(app, Key.Key_T)
    assert app.window.page.play.peeking
    press(app, Key.Key_Escape)
    assert not app.window.page.play.peeking
    assert emphasised(app.window.page, Emphasis.WAITING) == [QUEEN]


@pytest.mark.parametrize("settles_between", [False, True])
def test_a_triple_click_plays_one_card_even_if_the_turn_comes_back_meanwhile(launch, settles_between):
    app = launch()
    page = sit_down(
        app,
        match_with(hands_with("AC KC QC JC TC 9C 8C 2S 3S 4S 2H 3H 4H", "2C 3C", "4C 5C", "6C 7C"), "ltoosh"),
    )
    point = card_point(app, Card.parse("JC"))
    for _ in range(3):
        assert page.scene.hand_row_at(QPointF(page.felt.mapFrom(app.window, point))) is not None
        # With a delay given, QTest does not space the clicks out to keep them from being one gesture.
        QTest.mousePress(app.window.windowHandle(), LEFT, NO_KEY, point, 1)
        QTest.mouseRelease(app.window.windowHandle(), LEFT, NO_KEY, point, 1)
        if settles_between:
            settle(app)
    assert own_cards(settle(app)) == [Card.parse("JC")]


def test_a_hand_that_can_take_nothing_is_offered_the_end_of_the_deal(launch):
    app = launch(language="en")
    page = sit_down(app, match_with(hands_with("2C 3C 4C 2D 3D 4D 2H 3H 4H 2S 3S 4S 5S"), "ltoosh", owner=3))
    app.settings.change(speed=Speed.SLOW)
    click(app, "default")
    assert not page.play.pace().factor
    assert settle(app).play.view.points[0] == 0
    assert page.play.controller.match.deal.over


def test_a_waiting_card_does_not_outlive_a_turn_that_played_itself(launch):
    app = launch(speed=Speed.SLOW, play_forced=True)
    hands = hands_with("2C AS QD 3D 4D KH 4H 5H JS QS 2S 3S 4S", "3C 4C 5D", "5C 6C 6D", "7C 8C 7D")
    app.routes.play(Record(match_with(hands, "ltoosh 3C", owner=1)))
    click_at(app, card_point(app, Card.parse("AS")))
    assert emphasised(app.window.page, Emphasis.WAITING) == [Card.parse("AS")]
    assert own_cards(let_the_turn_come(app)) == [Card.parse("2C")]
