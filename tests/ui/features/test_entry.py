"""Entering a real deal in the window, and sharing a position."""

from functools import partial

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QMenu

from tests.builders import hands_with, match_with
from tests.ui.driver import Key, click, click_at, pause, press, shown
from tests.ui.features.test_smallest_window import assert_fits
from trix import Card, Contract, Record, Suit, load
from trix.coach.verdict import Verdict
from trix.game.cards import parse_cards
from trix.record.entry import GONE, OWN_HAND, Cell, Row

HAND = "2C 5C 9C 3D 7D QD 4H 8H KH 2S 6S TS AS"
TRICKS = "2C AC 3C 4C 3S 4S 5S 2S"


@pytest.fixture
def studied(monkeypatch):
    """The view at each position that the study table was asked for."""
    views = []
    monkeypatch.setattr(
        "ui.shell.routes.Router.study",
        lambda _, record, deal, actions: views.append(record.match.rewound(deal, actions).view(0)),
    )
    return views


@pytest.fixture
def app(launch):
    app = launch(language="en")
    click(app, "eye")
    pause()
    return app


def tap_cell(app, grid, row, column):
    pause()
    middle = grid.visualRect(grid.model().index(row, column)).center()
    click_at(app, grid.viewport().mapTo(app.window, middle))


def tap(app, cards):
    deck = app.window.page.deck
    for card in parse_cards(cards):
        tap_cell(app, deck, deck.cards.index(card), 0)


def choose(app, cell):
    sheet = app.window.page.sheet
    row = next(row for row in range(sheet.rowCount()) if sheet.cell(row, cell.seat) == cell)
    tap_cell(app, sheet, row, cell.seat)


def write(app, text):
    app.window.focusWidget().setText(text)
    press(app, Key.Key_Return)


def played(app):
    return " ".join(map(str, app.window.page.draft.replay().match.deal.actions))


def test_a_hand_a_double_and_two_tricks_take_one_click_each_and_a_card_can_be_corrected(app, studied):
    tap(app, HAND)
    click(app, "queens")
    choose(app, Cell(Row.DOUBLES, 2))
    tap(app, "QS " + TRICKS)
    choose(app, Cell(Row.PLAY, 2))
    tap(app, "KC")
    assert played(app) == "queens pass pass double:QS pass pass 2C AC KC 4C 3S 4S 5S 2S"
    click(app, "undo")
    assert played(app).endswith(TRICKS)
    click(app, "study")
    assert studied[0].legal == parse_cards("2S 6S TS AS")


def test_a_gap_in_the_play_drops_no_later_card_unasked(app, studied):
    write(app, HAND)
    click(app, "ltoosh")
    write(app, TRICKS)
    choose(app, Cell(Row.PLAY, 2))
    tap(app, "3C")
    click(app, "study")
    assert "Trick 1 · Across: this card is missing" in shown(app)
    assert not studied
    click(app, "rest")
    tap(app, "KC")
    assert played(app) == "ltoosh 2C AC KC"


def test_the_keyboard_alone_enters_a_deal(app):
    QTest.keyClicks(app.window.focusWidget(), "c 259 d 37q h 48k s 2610a")
    press(app, Key.Key_Return)
    page = app.window.page
    while app.window.focusWidget() is not page.deck:
        press(app, Key.Key_Backtab)
    assert page.draft.cards(OWN_HAND) == parse_cards(HAND)
    press(app, Key.Key_Right, Key.Key_Space)
    assert "not the 3 of spades. The hand is full" in shown(app)
    press(app, Key.Key_Backtab, Key.Key_Backtab, Key.Key_Backtab, Key.Key_Space)
    write(app, TRICKS)
    assert played(app) == f"ltoosh {TRICKS}"
    choose(app, Cell(Row.PLAY, 2))
    write(app, "4C 3C")
    assert played(app) == "ltoosh 2C AC 4C 3C 3S 4S 5S 2S"


def test_a_hand_alone_asks_for_the_contract_and_then_for_the_double(app, studied):
    write(app, "سباتي ٢ ٥ ٩، ديناري ٣ ٧ بنت، كبة ٤ ٨ شيخ، بستوني ٢ ٦ ١٠ آص")
    click(app, "rules")
    menu = QApplication.activePopupWidget()
    menu.findChildren(QMenu)[-1].actions()[-1].trigger()
    menu.close()
    press(app, Key.Key_Return)
    click(app, "king")
    choose(app, Cell(Row.FIRST, 3))
    click(app, "double")
    assert [" ".join(map(str, view.legal)) for view in studied] == [
        "king queens diamonds ltoosh",
        "double:KH pass",
    ]
    assert len(app.window.page.record.match.deal.history) == 2, "no pass of the person's is made up"


def test_only_the_moment_is_entered(app, studied):
    click(app, "start-1")
    click(app, "queens")
    write(app, "9C TC 7D QD 4H 8H KH 2S 6S TS AS")
    click(app, "next")
    write(app, "2C 3C 4C 2D 5C 6C 7C")
    click(app, "study")
    assert "For a hand of 11, the cards gone should number 8, not 7." in shown(app)
    assert app.window.page.cell == GONE
    tap(app, "QC")
    choose(app, Cell(Row.VOIDS, 1))
    write(app, "clubs")
    choose(app, Cell(Row.FIRST, 3))
    tap(app, "8C")
    press(app, Key.Key_Return)
    [view] = studied
    assert (view.contract, view.legal, view.voids[1]) == (Contract.QUEENS, parse_cards("9C TC"), {Suit.CLUBS})


def test_what_cannot_be_read_or_be_true_is_named_and_nothing_is_lost(app, heard):
    write(app, HAND)
    click(app, "ltoosh")
    for text, message in {
        "2C 1C": "“1C” is not a card.",
        "2C 3C 3c": "The 3 of clubs is there twice.",
        "2C 5C": "Trick 1 · Right: not the 5 of clubs. It is already entered, under “Hand · You”.",
        "2C AC 3C 4C 3S 4S 5S 4H": "Trick 2 · You: not the 4 of hearts. You still hold spades",
        "2C pass": "This is a turn to play a card.",
    }.items():
        write(app, text)
        assert message in shown(app)
        assert (played(app), app.window.focusWidget().text()) == ("ltoosh", text)
    assert heard(app)[-1].endswith("This is a turn to play a card")


def test_the_prompt_looks_as_before_once_a_complaint_is_over(app):
    def look():
        pause()
        return prompt.palette().color(prompt.foregroundRole()), prompt.font().pixelSize()

    [prompt] = [each for each in app.window.page.findChildren(QLabel) if "Tap your cards" in each.text()]
    before = look()
    write(app, "KX")
    assert look() != before
    write(app, "KH")
    assert look() == before


def test_the_page_says_what_it_wants_after_the_focus_has_come_to_the_field(launch, heard, monkeypatch):
    app, sent = launch(language="en"), []
    heard(app)
    app.routes.enter_deal()
    with monkeypatch.context() as patch:
        patch.setattr(app.window.speaker, "flush", partial(sent.append, True))
        app.window.page.deck.setFocus()
    assert not sent
    assert heard(app) == ["Study a real deal. Tap your cards: 0 of 13"]


@pytest.mark.parametrize("language", ["ar", "en"])
def test_the_fullest_sheets_fit_the_smallest_window(launch, language):
    app = launch((902, 508), language=language, large_text=True)
    app.routes.enter_deal()
    write(app, HAND)
    click(app, "queens")
    assert_fits(app)
    click(app, "trix")
    click(app, "start-1")
    choose(app, Cell(Row.COUNT, 1))
    assert_fits(app)
    assert app.window.page.sheet.item(3, 1).data(Qt.ItemDataRole.AccessibleTextRole).endswith(". 13")


def use_tool(app, text):
    next(tool for tool in app.window.page.mode.tools() if tool.text == text).run()


@pytest.mark.usefixtures("held_jobs")
def test_a_correction_replaces_the_kept_deal_and_another_hand_is_kept_beside_it(app):
    def kept():
        app.flush()
        records = map(load, app.folder.rglob("*.trix"))
        return sorted(" ".join(map(str, record.match.deal.actions)) for record in records if record.entered)

    write(app, HAND)
    click(app, "ltoosh")
    write(app, "2C 3C 4C AC 6C")
    click(app, "study")
    record = app.window.pages[-2].record
    app.routes.home()
    app.routes.study(record)
    use_tool(app, "Correct the entry")
    choose(app, Cell(Row.PLAY, 1))
    tap(app, "KC")
    click(app, "study")
    assert kept() == ["ltoosh 2C KC 4C AC 6C"]

    use_tool(app, "Correct the entry")
    click(app, "ltoosh")
    write(app, "23456789TJQKA♥")
    press(app, Key.Key_Escape)
    assert kept() == ["", "ltoosh 2C KC 4C AC 6C"]


@pytest.mark.usefixtures("held_jobs")
def test_a_copied_position_opens_as_a_question_and_a_damaged_one_says_so(app):
    match = match_with(hands_with("2C 3C", "4C 5C"), "ltoosh 2C")
    app.routes.study(Record(match), 0, 2, seat=1)
    press(app, Key.Key_C)
    message = QApplication.clipboard().text()
    app.routes.enter_deal()
    click(app, "copy")
    study = app.window.page.mode
    assert study.coach.silent
    assert (study.play.view.hand, study.play.view.legal) == (match.view(1).hand, match.legal())

    app.routes.home()
    QApplication.clipboard().setText(message[:-9])
    QTest.keyClick(app.window.windowHandle(), Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    assert "cut short" in shown(app)


def test_a_picture_shows_no_other_hand_and_the_answer_only_when_asked(app, held_jobs, tmp_path, monkeypatch):
    path = tmp_path / "position.png"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
    own, *others = hands_with("2C 3C")
    pictures = []
    for hands in ([own, *others], [own, *reversed(others)]):
        app.routes.study(Record(match_with(hands, "ltoosh")), 0, 1)
        app.window.page.mode.toggle_hands()
        use_tool(app, "Save the picture…")
        pictures.append(QImage(path))
    assert pictures[0] == pictures[1]

    use_tool(app, "Save the picture with the answer…")
    held_jobs[-1].done([Verdict(Card.parse("2C"), Card.parse("2C"))])
    assert QImage(path).height() > pictures[0].height() > 720
