"""Nothing on or beside the table hides another thing, or moves from one screen to the next."""

from itertools import pairwise

import numpy as np
import pytest
from PySide6.QtWidgets import QWidget

from tests.builders import finished_match, hands_with, match_with
from tests.ui.driver import Key, card_point, click_at, pause, press, settle, sit_down, until
from trix import Contract, Game, Record
from trix.record import Player
from ui.kit.points import PointsView
from ui.storage.choices import Speed
from ui.table.corners.tools import ToolButton
from ui.table.felt.geometry import Geometry
from ui.table.felt.plates import name_lines
from ui.table.model import Spot
from ui.table.places import Place, Zone

LONG_NAME = "Abdul Rahman Khalidi"


def test_each_key_has_the_same_button_on_every_table(launch):
    app, layouts = launch(language="en"), []
    for show in (
        lambda: sit_down(app, match_with(hands_with())),
        lambda: app.routes.practice(Contract.KING),
        lambda: app.routes.replay(Record(finished_match(1))),
    ):
        show()
        pause()
        page = app.window.page
        places = [button.geometry() for button in page.tools.findChildren(ToolButton)]
        layouts.append(([tool.key for tool in page.play.tools()], places))
    assert layouts[0] == layouts[1] == layouts[2]


@pytest.mark.parametrize("language", ["ar", "en"])
def test_the_last_trick_lies_by_seat(launch, language):
    app = launch(language=language)
    page = sit_down(app, match_with(hands_with("AC", "2C", "3C", "4C"), "ltoosh 3C 4C AC 2C", owner=2))
    press(app, Key.Key_T)
    pause()
    cards = [page.overlay.panel.findChild(QWidget, f"played-{seat}") for seat in range(4)]
    bottom, right, top, left = (card.mapTo(page, card.rect().center()) for card in cards)
    assert left.x() < top.x() == bottom.x() < right.x()
    assert top.y() < left.y() == right.y() < bottom.y()


def test_doubled_cards_are_taken_to_the_top(launch):
    hands = hands_with("AD", "QD", "3D", "4D")
    page = sit_down(
        launch(), match_with(hands, "complex pass double:QD pass pass pass AD QD 3D 4D", game=Game.COMPLEX)
    )
    taken = {spot.place.index: spot.doubled for spot in page.model.spots if spot.place.zone is Zone.TAKEN}
    assert taken == {0: False, 1: False, 2: False, 3: True}


@pytest.mark.parametrize("seat", range(4))
def test_the_last_five_taken_cards_leave_room_for_their_marks(seat):
    geometry = Geometry(1040, 760)
    for count in range(2, 18):
        poses = [geometry.pose(Spot(Place(Zone.TAKEN, seat, index, count))) for index in range(count)]
        for under, over in pairwise(poses[-5:]):
            assert over.y == under.y
            assert over.x - under.x >= 0.41 * under.width


def test_a_played_card_leaves_no_trace_when_the_lesson_is_laid_out_meanwhile(launch):
    def on_screen():
        pause(50)
        image = app.window.screen().grabWindow(app.window.winId()).toImage()
        return np.frombuffer(image.constBits(), np.uint8).astype(int)

    app = launch(speed=Speed.FAST)
    app.routes.lesson("diamonds")
    page = settle(app)
    for card in sorted(page.model.choice.offered):
        if not page.play.answered:
            click_at(app, card_point(app, card))
    page.play.controller.pause()
    until(lambda: not page.scene.moving)
    shown = on_screen()
    page.felt.viewport().repaint()
    assert page.play.answered
    assert abs(shown - on_screen()).max() < 30


def test_a_long_name_is_written_in_full(launch):
    app = launch(size=(1024, 640), language="en")
    assert name_lines(LONG_NAME, 114) == ["Abdul Rahman", "Khalidi"]
    app.routes.score_sheet(
        Record(finished_match(1), players=(Player(LONG_NAME), Player(), Player(), Player()))
    )
    pause()
    headings = app.window.page.findChild(PointsView).horizontalHeader()
    assert headings.sectionSize(1) >= headings.sectionSizeHint(1) > headings.sectionSize(2)
