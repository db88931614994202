"""The screens around the table."""

import pytest
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from tests.builders import finished_match
from tests.ui.driver import Key, press, settle
from trix import Contract, Record, Rules
from trix.record import Player
from ui.language.people import Seating
from ui.table.corners.boards import ScoreSlip
from ui.table.felt.plates import Team
from ui.table.narration import kingdom_name


def test_a_friends_seat_is_spoken_of_by_name(launch):
    launch(language="en")
    players = (Player("Sami"), Player(), Player(), Player())
    assert kingdom_name(0, Seating(players)) == "Your kingdom"
    assert kingdom_name(0, Seating(players, watched=True)) == "\u2068Sami\u2069's kingdom"


@pytest.mark.parametrize("contract", [Contract.COMPLEX, Contract.KING])
def test_practice_deals_the_chosen_contract_afresh(launch, contract):
    app, hands = launch(), set()
    app.routes.practice(contract)
    for _ in range(2):
        match = settle(app).play.controller.match
        hands.add(match.deal.dealt)
        assert (match.deal.contract, match.deal.available) == (contract, (contract,))
        while not settle(app).play.controller.match.deal.over:
            press(app, Key.Key_Return)
        press(app, Key.Key_Return)
    assert len(hands) == 2
    assert not any(app.folder.glob("unfinished/*"))


def test_the_file_open_event_of_macos_is_passed_on(qapp, tmp_path):
    from ui.shell.launch import FileOpenings

    openings, opened = FileOpenings(qapp), []
    openings.opened.connect(opened.append)
    QApplication.sendEvent(qapp, QFileOpenEvent(str(tmp_path / "a.trix")))
    qapp.removeEventFilter(openings)
    assert opened == [tmp_path / "a.trix"]


def test_scores_opens_the_book_of_the_match_that_is_watched(launch):
    app, first, second = launch(), Record(finished_match(1)), Record(finished_match(2))
    app.routes.score_sheet(first)
    app.routes.study(second)
    press(app, Key.Key_S)
    assert app.window.page.record is second


def test_our_team_keeps_its_colour_when_an_opponents_seat_is_watched():
    match = finished_match(1, Rules(partnership=True))
    for seat in range(4):
        ours, theirs = ScoreSlip.of(match.view(seat), Seating()).standings
        assert (ours.name, ours.team, theirs.team) == (Seating().team_title(0), Team.US, Team.THEM)
