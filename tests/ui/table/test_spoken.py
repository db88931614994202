"""The table by ear. ``python -m tools.listen`` checks the same through the real Orca."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from tests.builders import hands_with, match_with
from tests.ui.driver import Key, pause, play_a_card, press, settle, sit_down, type_on_key, until
from tools.listen.phrases import Phrases, cards_in, facts_of, hand_in
from trix import Card, Record
from trix.game.cards import parse_cards
from trix.record import PERSON
from ui.storage.preferences import Talk
from ui.table.turns.opponents import ComputerPlayers

HANDS = hands_with("2C QC 9H", "3C", "4C", "7C")
ARABIC = dict(zip("DFGPXQNEZIJY1234", "يبلحءضىثئهتغ١٢٣٤", strict=True))


@pytest.fixture(autouse=True)
def plain_opponents(monkeypatch):
    """They double what they can, and play their first legal card."""
    monkeypatch.setattr(ComputerPlayers, "think", lambda _, view, answer: answer([view.legal[0]]))


def tree(node):
    """The names and descriptions that a reader can reach, hidden widgets and all."""
    yield from filter(None, map(node.text, (QAccessible.Text.Name, QAccessible.Text.Description)))
    for child in filter(None, map(node.child, range(node.childCount()))):
        yield from tree(child)


def tree_of(widget):
    return list(tree(QAccessible.queryAccessibleInterface(widget)))


def focused_card(page):
    return page.hand.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole)


def test_enter_plays_the_card_last_named_and_each_says_if_it_is_legal_or_doubled(launch, heard):
    app = launch(language="en", talk=Talk.OFF)
    page = sit_down(app, match_with(HANDS, "queens pass double:QC pass pass pass 7C", 3))
    assert app.window.focusWidget() is page.hand
    assert {"queen of clubs doubled", "9 of hearts, cannot be played now"} <= set(tree_of(page.hand))
    for key in (Key.Key_Down, Key.Key_Right, Key.Key_Up, Key.Key_Up, Key.Key_Left, Key.Key_Down):
        press(app, key)
        assert cards_in(focused_card(page)) == [page.model.choice.selected]
    # A reader can move the focus by itself.
    page.hand.setCurrentIndex(page.hand.rows.index(page.model.hand().index(Card.parse("9H"))))
    heard(app)
    press(app, Key.Key_Return)
    assert heard(app) == ["You still hold clubs, so you must follow suit"]
    press(app, Key.Key_Right)
    [named] = cards_in(focused_card(page))
    press(app, Key.Key_Return)
    assert page.play.controller.match.deal.history[7] == (PERSON, named)


@pytest.mark.parametrize(("language", "contract"), [("ar", "queens"), ("en", "trix")])
def test_every_event_of_a_deal_is_said_once_and_in_order(launch, heard, language, contract):
    app = launch(language=language, code="listen")
    match = match_with(
        hands_with("QS JS 2S AH 2H 3C", "QH JH 4S 5D", "QD JD 6C 7H", "QC JC"), contract, owner=1
    )
    page = sit_down(app, match)
    while not match.deal.over:
        press(app, Key.Key_Return)
        settle(app)
    again = match.rewound(0, 1)
    happened = [fact for _, action in match.deal.history[1:] for fact in facts_of(again.apply(action))]
    assert len(happened) > 20
    assert [*filter(None, map(Phrases(page.play.seating).fact, heard(app)))] == happened


def test_the_keys_answer_the_same_under_an_arabic_layout_and_are_listed(launch, heard):
    app = launch(language="en", talk=Talk.OFF)
    hands = hands_with("2C QC 9H 4H", "3C 5H", "4C 6H", "7C KH")
    match = match_with(hands, "queens pass double:QC pass pass pass 7C 2C 3C 4C KH", owner=3)
    page = sit_down(app, match)
    answers = {}
    for latin, arabic in ARABIC.items():
        for key in latin, arabic:
            page.introduce()
            heard(app)
            type_on_key(app, latin.upper(), key)
            assert answers.setdefault(latin, said := heard(app)) == said != []
    assert hand_in(answers["D"][0]) == set(match.view(PERSON).hand)
    assert hand_in(answers["2"][0]) == set(parse_cards("9H 4H"))
    assert answers["F"] == ["Nadim: king of hearts"]
    assert cards_in(answers["G"][0]) == list(parse_cards("7C 2C 3C 4C"))
    assert answers["G"][0].endswith("Nadim takes the trick")
    assert "Queens. A queen costs 25" in answers["P"][0]
    assert answers["X"] == ["You double the queen of clubs"]
    assert answers["Q"] == ["Your turn: follow hearts"]
    assert answers["N"] == ["Deal 1 of 20. You 0. Layla 0. Abu Samer 0. Nadim 0"]
    assert answers["Z"] == answers["E"]
    assert not page.answers.by_key().keys() & {tool.key for tool in page.mode.tools()}
    app.routes.shortcuts()
    listed = "\n".join(app.window.page.lines())
    assert all(f"{latin}  {arabic}" in listed for latin, arabic in ARABIC.items() if latin.isalpha())


def test_the_rows_and_the_seats_are_in_the_tree_in_the_order_of_play(launch):
    app = launch(language="en")
    page = sit_down(app, match_with(hands_with("9S", "JS", "TS", "JH"), "trix JS TS JH", owner=1))
    assert tree_of(page.seats) == [
        *("At the table", "You: 13 cards", "Layla: 12 cards", "Abu Samer: 12 cards", "Nadim: 12 cards"),
        "Nobody has doubled",
        "spades: from 10 to jack. hearts: jack. clubs: not started. diamonds: not started",
        "Your turn: lay a card",
    ]


@pytest.mark.parametrize("aided", [False, True])
def test_a_void_is_told_only_with_the_memory_aid(launch, aided):
    app = launch(language="en", memory_aid=aided)
    hands = hands_with("2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC 2S", "AC", "3S", "4S")
    page = sit_down(app, match_with(hands, "ltoosh AC 3S 4S", owner=1))
    assert ("No clubs" in tree_of(page.seats)[3]) == aided


def test_nothing_heard_or_explored_depends_on_a_hidden_card_or_a_closed_double(launch, heard):
    app = launch(language="en", talk=Talk.OFF, memory_aid=True)

    def everything(others, turns):
        app.routes.home()
        hands = hands_with("QS 2C 3C 4C 5C 6C 7C 8C 9C TC JC KC AC", *others)
        page = sit_down(app, match_with(hands, f"queens {turns}", owner=1, closed_doubling=True))
        for key in ARABIC:
            type_on_key(app, key.upper(), key)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        return heard(app), tree_of(page)

    doubled = everything(("QC QH", "QD", "AS"), "double:QC pass pass pass")
    assert doubled == everything(("AS", "QH", "QD QC"), "pass pass pass")
    assert "Will you double the queen of spades?" in doubled[0]
    assert "queen of spades" in doubled[1]


def test_play_waits_for_the_listener_after_each_move_of_the_others(launch, heard):
    app = launch(language="en", talk=Talk.OFF, wait_for_listener=True)
    match = match_with(HANDS, "ltoosh 7C", owner=3)
    sit_down(app, match)
    heard(app)
    play_a_card(app)
    until(lambda: len(match.deal.history) == 4)
    pause(30)
    assert heard(app) == ["You: 2 of clubs", "Layla: 3 of clubs"]
    press(app, Key.Key_Z)
    assert heard(app) == ["You: 2 of clubs", "Layla: 3 of clubs"]
    press(app, Key.Key_Return)
    until(lambda: len(match.deal.history) == 5)
    pause(30)
    assert heard(app) == ["Abu Samer: 4 of clubs", "Nadim takes the trick (minus 15)"]


@pytest.mark.parametrize("talk", [Talk.ON, Talk.OFF])
def test_a_question_comes_before_its_button_and_the_talk_can_be_left_out(launch, heard, talk):
    app = launch(language="en", talk=talk)
    page = sit_down(app, match_with(HANDS))
    assert page.overlay.focused_name() == "king"
    assert not app.window.speaker._unsent
    said = heard(app)
    assert said[-1] == "Your kingdom: choose a contract"
    assert any(" says: " in line for line in said) == (talk is Talk.ON)


def test_a_menu_is_entered_so_that_it_is_heard(launch, heard):
    app = launch(language="en")
    phrases = sit_down(app, match_with(HANDS, "ltoosh 7C", owner=3)).voices.phrases
    heard(app)
    press(app, Key.Key_C)
    for _ in ("the player", "the phrase"):
        until(lambda: phrases.isVisible() and phrases.activeAction())
        phrases.activeAction().trigger()
        phrases.close()
    until(lambda: app.window.page.voices.bubbles[0].remark)
    assert heard(app)[0] == "You say: Well played, Layla!"


def test_the_first_match_says_each_note_and_tip_once(launch, heard):
    app = launch(language="en", talk=Talk.OFF)
    app.routes.first_match()
    while len(settle(app).play.view.hand) == 13:
        press(app, Key.Key_Return)
    press(app, Key.Key_Return)
    said = heard(app)
    assert said[-2].startswith("The numbers on the table")
    assert said[-1].startswith("You must play ")
    assert any(line.startswith("Welcome to the table") for line in said)
    assert len(said) == len(set(said))


def test_the_table_says_how_it_stands_on_coming_back_to_it(launch, heard):
    app = launch(language="en", talk=Talk.OFF, introduce_contracts=False)
    match = match_with(HANDS, "ltoosh 7C", owner=3)
    sit_down(app, match)
    assert heard(app) == ["Ltoosh. Nadim: 7 of clubs", "Your turn: follow clubs"]
    press(app, Key.Key_O, Key.Key_Escape)
    assert heard(app) == ["Ltoosh. Nadim: 7 of clubs. Your turn: follow clubs"]
    app.routes.study(Record(match), 0, 2)
    assert heard(app)[0] == "Ltoosh. Nadim: 7 of clubs"
