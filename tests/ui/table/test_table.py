"""What the person does at the table, and the traps that other card games fell into."""

import pytest
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLabel

from tests.builders import finished_match, hands_with, match_with
from tests.stored import in_play
from tests.ui.driver import (
    NO_KEY,
    Key,
    assert_table_is_the_view,
    card_point,
    click,
    click_at,
    drag,
    felt_point,
    pause,
    play_a_card,
    press,
    settle,
    sit_down,
    type_on_key,
    until,
)
from trix import PASS, Card, Contract, Double, Match, Record, Rules
from trix.game.shuffle import shuffled_hands
from trix.record import Player
from ui.features.rules.page import RulesPage
from ui.storage.choices import Speed
from ui.table.narration import itemised
from ui.table.places import Zone

HANDS = hands_with("2C 9C KC QD 3D KH 4H 5H JS QS 2S 3S 4S", "3C 4C 5D", "5C 6C 6D", "7C 8C 7D")
TWO, NINE, KING = map(Card.parse, ("2C", "9C", "KC"))


def following_clubs():
    return match_with(HANDS, "ltoosh 7C", owner=3)


def own_actions(page):
    return [action for seat, action in page.play.controller.match.deal.history if seat == 0]


def plain(text):
    return "".join(c for c in text if not "\u2066" <= c <= "\u2069").replace("\u00a0", " ")


@pytest.mark.parametrize(("language", "reason"), [("en", "You still hold clubs"), ("ar", "ما زال معك سباتي")])
def test_a_refused_card_says_why(launch, language, reason):
    app = launch(language=language)
    page = sit_down(app, following_clubs())
    click_at(app, card_point(app, Card.parse("QD")))
    assert reason in page.overlay.line.text()
    assert own_actions(page) == []


def test_the_ban_on_hearts_names_its_house_rule(launch):
    app = launch(language="en")
    page = sit_down(app, match_with(HANDS, "king", doubling=False))
    click_at(app, card_point(app, Card.parse("4H")))
    assert "Open hearts" in page.overlay.line.text()


def test_arrows_move_among_the_legal_cards(launch):
    app = launch()
    page = sit_down(app, following_clubs())
    press(app, Key.Key_Left, Key.Key_Left, Key.Key_Return)
    assert own_actions(page) == [NINE]


def test_the_keyboard_chooses_a_contract_and_a_double(launch):
    app = launch(language="en")
    page = sit_down(app, match_with(HANDS))
    pause()
    press(app, Key.Key_Right, Key.Key_L, Key.Key_L)
    pause()
    press(app, Key.Key_Return)
    settle(app)
    press(app, Key.Key_Tab, Key.Key_Tab, Key.Key_Space, Key.Key_Return)
    assert own_actions(page) == [Contract.QUEENS, Double(Card.parse("QD")), PASS]


def test_a_held_key_plays_nothing(launch):
    app = launch()
    page = sit_down(app, following_clubs())
    press(app, Key.Key_Return)
    repeat = QKeyEvent(QEvent.Type.KeyPress, Key.Key_Return, NO_KEY, "", True)
    QApplication.sendEvent(app.window.focusWidget(), repeat)
    assert own_actions(page) == []


def test_a_card_is_played_by_dragging_it_onto_the_felt_only(launch):
    app = launch()
    page = sit_down(app, following_clubs())
    start = card_point(app, NINE)
    drag(app, start, start + QPoint(120, 10))
    assert own_actions(page) == []
    assert_table_is_the_view(app)
    drag(app, start, felt_point(app))
    assert own_actions(page) == [NINE]


def test_a_confirming_click(launch):
    app = launch(confirm_click=True)
    page = sit_down(app, following_clubs())
    for card in (TWO, NINE):
        click_at(app, card_point(app, card))
    assert own_actions(page) == []
    click_at(app, card_point(app, NINE))
    assert own_actions(page) == [NINE]


def test_rapid_clicks_play_one_card(launch):
    app = launch(speed=Speed.SLOW)
    page = sit_down(app, following_clubs())
    for card in (NINE, KING, TWO, NINE):
        click_at(app, card_point(app, card))
    assert own_actions(page) == [NINE]
    assert len(page.model.hand()) == 12


def test_repeated_undo_in_mid_flight_strands_no_card(launch):
    app = launch()
    page = sit_down(app, following_clubs())
    for _ in range(2):
        play_a_card(app)
        settle(app)
    app.settings.change(speed=Speed.FAST)
    play_a_card(app)
    for _ in range(5):
        pause(20)
        press(app, Key.Key_U)
    settle(app)
    assert_table_is_the_view(app)
    app.matches.flush()
    saved = in_play(app.folder)
    assert (own_actions(page), saved.assisted, len(saved.match.deal.history)) == ([], True, 2)


def test_undo_takes_back_a_whole_doubling_turn(launch):
    app = launch()
    page = sit_down(app, match_with(HANDS, "queens double:QD double:QS pass pass pass pass"))
    press(app, Key.Key_U)
    assert own_actions(page) == [Contract.QUEENS]


def test_the_language_changes_in_mid_deal_and_the_table_never_mirrors(launch):
    app = launch(speed=Speed.FAST)
    app.routes.play(Record(match_with(HANDS)))
    page = app.window.page
    until(lambda: page.scene.moving)
    before = [page.scene.geometry.plate(seat) for seat in range(4)]
    press(app, Key.Key_L)
    settle(app)
    assert_table_is_the_view(app)
    assert not app.window.isRightToLeft()
    assert [page.scene.geometry.plate(seat) for seat in range(4)] == before


def test_each_card_of_a_trick_lies_towards_its_player_in_arabic(launch):
    app = launch()
    page = sit_down(app, match_with(HANDS, "ltoosh 3C 5C 7C", owner=1))
    geometry = page.scene.geometry
    spots = {s.place.seat: geometry.pose(s) for s in page.model.spots if s.place.zone is Zone.TRICK}
    assert spots[3].x < spots[2].x < spots[1].x
    assert geometry.plate(3).x() < geometry.plate(2).x() < geometry.plate(1).x()


@pytest.mark.parametrize("letter", ["R", "ق", "ר"])
def test_shortcuts_work_under_any_layout_and_the_rules_pause_the_match(launch, letter):
    app = launch()
    page = sit_down(app, following_clubs())
    play_a_card(app)
    type_on_key(app, "R", letter)
    assert isinstance(app.window.page, RulesPage)
    pause(250)
    assert len(page.play.controller.match.deal.history) == 3
    press(app, Key.Key_Escape)
    assert len(settle(app).play.controller.match.deal.history) > 3


def test_a_pass_in_trix_is_automatic_and_shown(launch):
    app = launch(language="en")
    app.routes.play(Record(match_with(hands_with("2C 3C 4C 5C 2D 3D 4D 2H 3H 4H 2S 3S 4S"), "trix")))
    page = app.window.page
    until(lambda: own_actions(page)[1:] == [PASS] and page.play.view.to_move != 0)
    assert page.scene.seats.notes[0].item.isVisible()


def test_forced_cards_can_play_themselves(launch):
    app = launch(play_forced=True)
    page = sit_down(
        app,
        match_with(hands_with("2C 2D 3D 4D 5D 6D 7D 2H 3H 4H 5H 6H 7H", "", "", "7C"), "ltoosh 7C", owner=3),
    )
    assert own_actions(page)[0] == TWO


def test_once_out_in_trix_one_key_finishes_the_deal(launch):
    match = next(
        whole.rewound(index, max(n for n, (seat, _) in enumerate(deal.history) if seat == 0) + 1)
        for whole in map(finished_match, range(20))
        for index, deal in enumerate(whole.deals)
        if deal.finishers[:1] == [0]
    )
    app = launch(speed=Speed.SLOW)
    app.routes.play(Record(match))
    page, shown = app.window.page, []
    page.play.controller.frame_due.connect(lambda _: shown.append(page.play.pace().factor))
    press(app, Key.Key_Return)
    assert settle(app).play.controller.match.deal.over
    assert set(shown) == {0}
    assert page.play.pace().factor > 0


def test_a_doubled_card_is_one_item_at_its_whole_price(launch):
    match = match_with(hands_with(), "queens pass double:QD pass pass pass 2C QD QH 2S")
    page = sit_down(launch(language="en"), match)
    assert plain(itemised(page.play.view, 0, page.play.seating)) == "1 doubled queen (−50), 1 queen (−25)"


def test_the_result_itemises_doubles_shows_the_leftover_hands_and_waits(launch):
    app = launch(language="en")
    hands = hands_with("2S", "KH 3S", "4S", "AS AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH")
    match = match_with(hands, "king pass pass double:KH pass pass AS 2S 3S 4S AH", owner=3)
    while not match.deal.over:
        match.apply(match.legal()[0])
    page = sit_down(app, match)
    texts = [plain(label.text()) for label in page.overlay.panel.findChildren(QLabel)]
    assert "doubled king" in texts
    assert "doubled the king of hearts" in texts
    assert sum(bool(spot.place.face) for spot in page.model.spots if spot.place.zone is Zone.HAND) == 44
    assert [spot.place.card for spot in page.model.spots if spot.place.zone is Zone.TAKEN] == [
        Card.parse("KH")
    ]
    pause(100)
    assert len(match.deals) == 1


def test_the_seven_of_hearts_and_a_hopeless_hand_are_shown(launch):
    code = next(
        c
        for c in map(str, range(9999))
        if Match.start(Rules(redeals=True), c).throws_in(Contract.KING) and Match.start(code=c).to_move == 0
    )
    app = launch(code=code, rules=Rules(redeals=True))
    page = sit_down(app, Match.start(Rules(redeals=True), code))
    frames = []
    page.play.controller.frame_due.connect(frames.append)
    click(app, "king")
    settle(app)
    assert Card.parse("KH") in frames[0].shown
    assert set(page.model.hand()) == set(shuffled_hands(code, 0, 1)[0])
    assert_table_is_the_view(app)


def test_a_hint_marks_a_legal_card_and_the_match_as_assisted(launch):
    app = launch(language="en")
    page = sit_down(app, following_clubs())
    press(app, Key.Key_H)
    assert page.overlay.line.text() == "Thinking…"
    until(lambda: page.play.adviser.hints)
    [hint] = page.play.adviser.hints
    assert [spot.place.card for spot in page.model.spots if spot.hinted] == [hint.action]
    assert hint.action in page.play.view.legal
    app.matches.flush()
    assert in_play(app.folder).assisted


def test_a_contract_is_introduced_once(launch):
    app = launch(language="en")
    assert "Every trick costs" in sit_down(app, following_clubs()).overlay.line.text()
    app.settings.change(introduced=("ltoosh",))
    assert sit_down(app, following_clubs()).overlay.line.text() == "Your turn: follow clubs"


def test_a_typed_name_is_never_markup(launch):
    app = launch(language="en")
    match = finished_match(1).rewound(0, 99)
    app.routes.play(Record(match, players=(Player("<b>x</b>"), Player(), Player(), Player())))
    named = [label for label in settle(app).findChildren(QLabel) if "<b>x</b>" in label.text()]
    assert named
    assert all(label.textFormat().name == "PlainText" for label in named)


def test_the_last_trick_can_be_seen_again(launch):
    app = launch()
    page = sit_down(app, match_with(HANDS, "ltoosh 3C 5C 7C KC", owner=1))
    click(app, "last_trick")
    assert (
        len([label for label in page.overlay.panel.findChildren(QLabel) if label.property("role") == "badge"])
        == 1
    )
    press(app, Key.Key_Return)
    assert (page.overlay.panel, own_actions(page)) == (None, [KING])


def test_a_panel_keeps_the_focus_under_arrows_and_stray_clicks(launch):
    app = launch()
    page = sit_down(app, match_with(HANDS, "queens"))
    click_at(app, page.signs.contract.mapTo(app.window, QPoint(40, 40)))
    for key in (Key.Key_Left, Key.Key_Right, Key.Key_Right, Key.Key_Down, Key.Key_Down):
        assert page.overlay.focused_name()
        press(app, key)
    assert page.overlay.focused_name() == "default"


def test_the_result_can_be_put_aside_and_the_crown_passes_on(launch):
    app = launch(language="en")
    page = sit_down(app, finished_match(1).rewound(4, 999))
    click(app, "eye")
    assert page.overlay.panel.findChildren(QLabel) == []
    lines = []
    page.play.controller.frame_due.connect(lambda _: lines.append(page.overlay.line.text()))
    press(app, Key.Key_Return, Key.Key_Return, Key.Key_Return)
    assert lines[0].startswith("The kingdom passes to ")
