"""The screens around the table."""

import pytest
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from tests.builders import finished_match, hands_with, match_with
from tests.ui.driver import Key, press, settle, until
from trix import Contract, Record, Rules, dumps
from trix.record import Player
from ui.language.people import Seating
from ui.table.corners.boards import ScoreSlip
from ui.table.felt.plates import Team
from ui.table.narration import kingdom_name
from ui.table.places import Zone


def test_a_replay_steps_jumps_and_hides_hands(launch):
    app, record = launch(), Record(finished_match(1))
    deal = next(n for n, deal in enumerate(record.match.deals) if deal.contract is Contract.LTOOSH)
    app.routes.replay(record, deal)
    page = app.window.page

    def hidden():
        return sum(spot.place.zone is Zone.HAND and not spot.place.card for spot in page.model.spots)

    assert hidden() == 0
    press(app, Key.Key_A)
    assert hidden() == 39
    steps = [
        (Key.Key_Right, (deal, 1)),
        (Key.Key_Down, (deal, 5)),
        (Key.Key_Left, (deal, 4)),
        (Key.Key_Up, (deal, 1)),
        (Key.Key_PageDown, (deal + 1, 0)),
        (Key.Key_Left, (deal, 53)),
        (Key.Key_PageUp, (deal, 0)),
    ]
    for key, position in steps:
        press(app, key)
        assert page.play.controller.position == position
    press(app, Key.Key_Space)
    until(lambda: page.play.controller.position >= (deal, 3))


def test_a_replay_of_the_current_match_stops_before_the_deal_in_play(launch):
    app = launch()
    app.routes.replay(Record(finished_match(1).rewound(2, 9)), 1)
    press(app, *[Key.Key_PageDown] * 3, Key.Key_Right, Key.Key_Down)
    assert app.window.page.play.controller.position[0] == 1


def test_a_friends_seat_is_spoken_of_by_name(launch):
    launch(language="en")
    players = (Player("Sami"), Player(), Player(), Player())
    assert kingdom_name(0, Seating(players)) == "Your kingdom"
    assert kingdom_name(0, Seating(players, watched=True)) == "\u2068Sami\u2069's kingdom"


def test_trying_again_leaves_the_real_match_alone(launch):
    app, record = launch(), Record(finished_match(1).rewound(1, 0))
    before = dumps(record)
    app.routes.try_again(record, 0, 9)
    while not settle(app).play.controller.match.deal.over:
        press(app, Key.Key_Return)
    assert dumps(record) == before
    assert not (app.folder / "current.trix").exists()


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
    assert not (app.folder / "current.trix").exists()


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
    app.routes.replay(second)
    press(app, Key.Key_S)
    assert app.window.page.record is second


def test_our_team_keeps_its_colour_when_an_opponents_seat_is_watched():
    match = finished_match(1, Rules(partnership=True))
    for seat in range(4):
        ours, theirs = ScoreSlip.of(match.view(seat), Seating()).standings
        assert (ours.name, ours.team, theirs.team) == (Seating().team_title(0), Team.US, Team.THEM)


def test_a_replay_goes_on_past_closed_doubles(launch):
    match = match_with(hands_with("QC QD"), "queens double:QC double:QD", closed_doubling=True)
    while not match.deal.over:
        match.apply(match.legal()[-1])
    app = launch()
    app.routes.replay(Record(match), 0, 1)
    replay = app.window.page.mode
    replay.step()
    assert replay.controller.position[1] > 3
    replay.go_to(0, 1)
    press(app, Key.Key_Space)
    until(lambda: replay.controller.position[1] > 3, 10)
