import re

import pytest
from PySide6.QtWidgets import QLabel

from tests.builders import hands_with, match_with
from tests.ui.driver import Key, card_point, click, click_at, press, settle, sit_down
from trix import Card, Contract, Record
from trix.game.refusals import Breach, Refusal
from ui.language import i18n
from ui.language.cards import price_list
from ui.language.rules import refusal_text, rule_name
from ui.table.parts.doubling import outcomes

HANDS = hands_with("2C 9C KC QD 3D KH 4H 5H JS QS 2S 3S 4S", "3C 4C 5D QC", "5C 6C 6D", "7C 8C 7D")


@pytest.fixture
def english():
    i18n.use("en")
    yield
    i18n.use("ar")


def texts(page):
    return [re.sub("[\u2066-\u2069]", "", each.text()) for each in page.overlay.panel.findChildren(QLabel)]


def test_the_owner_of_a_free_kingdom_sees_the_cost_and_what_is_left_before_naming(launch):
    app = launch(language="en")
    page = sit_down(app, match_with(HANDS, game="free"))
    for name in ("queens", "trix"):
        click(app, name)
    assert "Trix: +500 in all" in texts(page)
    for name in ("diamonds", "ltoosh", "king", "ltoosh"):
        click(app, name)
    assert {"King + Diamonds: −205 in all", "Left for later: Queens, Ltoosh, and Trix"} <= set(texts(page))
    click(app, "default")
    assert page.play.view.contract == "king+diamonds"


def test_enter_alone_names_a_contract_in_the_free_game(launch):
    app = launch()
    page = sit_down(app, match_with(HANDS, game="free"))
    press(app, Key.Key_Return, Key.Key_Return)
    assert page.play.view.contract is Contract.KING


@pytest.mark.parametrize(
    ("rules", "points"),
    [
        ({}, [75, -150, -75]),
        ({"own_double": "plain"}, [75, -75]),
        ({"own_double": "twice"}, [75, -150]),
        ({"partnership": True}, [75, -75, -150, -75]),
        ({"partnership": True, "team_double": "nobody", "own_double": "twice"}, [75, -150, -150]),
    ],
)
def test_the_doubling_prompt_gives_what_is_won_and_what_is_risked(english, rules, points):
    view = match_with(HANDS, "king", **rules).view(0)
    assert list(outcomes(view, Card.parse("KH")).values()) == points


@pytest.mark.parametrize(
    ("actions", "prices"),
    [
        ("king", ["The king costs 75"]),
        ("king double:KH", ["The king costs 150"]),
        ("queens pass double:QC", ["A queen costs 25, or 50 doubled"]),
        ("queens pass double:QC pass pass pass KC QC 5C 7C", ["A queen costs 25"]),
        ("king+ltoosh double:KH", ["The king costs 150", "A trick costs 15"]),
    ],
)
def test_the_price_follows_the_doubles(english, actions, prices):
    assert price_list(match_with(HANDS, actions, game="free").view(0)) == prices


def test_closed_doubles_reach_the_table_together_and_only_after_the_last_turn(launch):
    app = launch(language="en")
    app.routes.play(
        Record(match_with(HANDS, "queens pass pass double:QH pass", owner=1, closed_doubling=True))
    )
    page, lines = settle(app), []
    assert not any(spot.doubled for spot in page.model.spots)
    assert price_list(page.play.view) == ["A queen costs 25"]
    page.play.frame_shown.connect(lambda _: lines.append(page.overlay.line.text()))
    click_at(app, card_point(app, Card.parse("QS")))
    click(app, "default")
    both = "Nadim doubles the queen of hearts · You double the queen of spades"
    assert next(filter(None, lines)) == both


@pytest.mark.parametrize(
    ("why", "rule"),
    [
        (Breach.HEART_LEAD, "open_hearts"),
        (Breach.FORCED_KING, "forced_king"),
        (Breach.FORCED_DISCARD, "forced_discards"),
        (Breach.KING_UNDER_ACE, "king_under_ace"),
    ],
)
def test_a_refusal_names_its_house_rule(why, rule):
    assert rule_name(rule) in refusal_text(Refusal(why))
