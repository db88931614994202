"""Nothing on or beside the table hides another thing, or moves from one screen to the next."""

from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QObject, QRect, QRectF
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from tests.builders import finished_match, hands_with, match_with
from tests.ui.driver import (
    Key,
    card_point,
    click,
    click_at,
    felt_point,
    pause,
    press,
    settle,
    sit_down,
    until,
)
from trix import Card, Contract, Game, Rules
from trix.game.cards import DECK
from ui.language import i18n
from ui.storage.cast import Mood
from ui.storage.choices import Speed
from ui.table.corners.tools import ToolButton
from ui.table.felt.geometry import Geometry
from ui.table.felt.plates import Team, name_lines
from ui.table.felt.room import table_top
from ui.table.model import Emphasis, Offer, Spot
from ui.table.places import Place, Zone

LONG_NAME = "Abdul Rahman Khalidi"
SIZES = [(902, 508), (902, 900), (1024, 768), (1280, 760), (1440, 900), (2560, 1080), (3840, 2160)]
SEATS = range(4)


def boxes(geometry, zone, seat, count, card=DECK[0]):
    spots = [Spot(Place(zone, seat, n, count, card), lift) for n in range(count) for lift in Emphasis]
    return [geometry.pose(spot).box for spot in spots]


def fullest_table(geometry):
    """Every place that a card can have, by what it is part of."""
    parts = {"middle": [geometry.row_pose(card).box for card in DECK]}
    for seat in SEATS:
        parts["middle"].append(geometry.trick_pose(seat).box)
        parts[f"hand {seat}"] = boxes(geometry, Zone.HAND, seat, 13)
        parts[f"taken {seat}"] = boxes(geometry, Zone.TAKEN, seat, 17) + boxes(geometry, Zone.PILE, seat, 52)
        if seat:
            parts[f"hand {seat}"] += boxes(geometry, Zone.SHOWN, seat, 5)
            parts[f"fan {seat}"] = boxes(geometry, Zone.HAND, seat, 13, None)
    return parts


def meet(first, second):
    return any(one.adjusted(1, 1, -1, -1).intersects(other) for one in first for other in second)


@pytest.mark.parametrize("size", SIZES)
def test_speech_and_its_button_cover_no_card_plate_or_board(size):
    geometry = Geometry(*size)
    things = fullest_table(geometry) | {
        "plates": [geometry.plate(seat) for seat in SEATS],
        "boards": [geometry.contract_board, geometry.score_slip, geometry.memory_aid],
    }
    for free in (*map(geometry.speech, SEATS), *map(geometry.speech_aside, SEATS), geometry.say_button):
        assert QRectF(0, 0, *size).contains(free)
        assert [name for name, parts in things.items() if meet([free], parts)] == [], free


@pytest.mark.parametrize(("size", "bare"), [*((size, False) for size in SIZES), ((562, 508), True)])
def test_all_cards_are_in_the_window_and_the_hands_clear_of_the_rest(size, bare):
    geometry = Geometry(*size, bare=bare)
    parts, plates = fullest_table(geometry), [geometry.plate(seat) for seat in SEATS]
    assert all(QRectF(0, 0, *size).contains(box) for each in parts.values() for box in each)
    for seat in SEATS:
        assert not meet(parts[f"hand {seat}"], parts["middle"] + plates), seat
    assert not meet(parts["hand 0"], parts["taken 0"])
    hand = parts["hand 0"]
    assert hand[0].left() == pytest.approx(size[0] - hand[-1].right(), abs=1.5)
    rim = 22 * geometry.unit
    assert table_top(geometry).contains(hand[0].adjusted(-rim, 0, rim, 0))


@pytest.mark.parametrize("language", ["ar", "en"])
def test_the_smallest_window_keeps_panels_and_tools_in_sight_and_off_the_hand(launch, language):
    app = launch(size=(902, 508), language=language, large_text=True)
    for actions in ("", "queens", "ltoosh"):
        page = sit_down(app, match_with(hands_with("QS QH"), actions))
        pause()
        hand = [page.scene.geometry.pose(spot).box for spot in page.model.spots if spot.in_hand]
        assert len(hand) == 13
        assert (page.overlay.panel is None) == (actions == "ltoosh")
        for part in (page.tools, page.overlay.panel or page.overlay.line):
            assert QRect(0, 0, 902, 508).contains(part.geometry())
            assert not meet([QRectF(part.geometry())], hand), part
        for button in page.tools.findChildren(QAbstractButton):
            assert button.fontMetrics().horizontalAdvance(button.text()) <= button.width() - 4


def test_the_menu_holds_the_other_tools_and_opening_one_moves_nothing(launch):
    def places():
        parts = page.signs.contract, page.signs.scores, page.tools, page.felt
        return [part.geometry() for part in parts], [card.pose for card in page.scene.cards]

    app = launch(language="en")
    page = sit_down(app, match_with(hands_with(), "ltoosh"))
    before, menu = places(), page.tools.menu
    buttons = [button.accessibleName() for button in page.tools.findChildren(ToolButton)]
    assert buttons == ["Hint", "Undo", "Last trick", "Score book", "Menu"]
    click(app, "menu")
    assert menu.isVisible()
    menu.findChild(QAction, "memory").trigger()
    menu.close()
    assert page.signs.memory.isVisible()
    assert places() == before
    press(app, Key.Key_M)
    assert menu.isVisible()
    press(app, Key.Key_A)
    assert not (menu.isVisible() or page.signs.memory.isVisible())


@pytest.mark.parametrize(("introduced", "tags"), [((), {"5C": "Led", "9C": "Takes it"}), (("ltoosh",), {})])
def test_the_card_that_takes_the_trick_has_a_rim_and_in_a_new_contract_there_are_tags(
    launch, introduced, tags
):
    match = match_with(hands_with("2C", "5C", "9C", "7C"), "ltoosh 5C 9C 7C", owner=1)
    page = sit_down(launch(language="en", introduced=introduced), match)
    looks = {str(card.look.face): card.look for card in page.scene.cards}
    assert {face: look.led + look.winning for face, look in looks.items() if look.led or look.winning} == tags
    assert [face for face, look in looks.items() if look.rimmed] == ["9C"]


@pytest.mark.parametrize("introduced", [(), ("queens",)])
def test_what_a_double_pays_is_on_the_table_only_in_a_new_contract(launch, introduced):
    page = sit_down(launch(language="en", introduced=introduced), match_with(hands_with(), "queens"))
    texts = [each.text() for each in page.overlay.panel.findChildren(QLabel)]
    assert ("An opponent takes it" in texts) == (not introduced)
    assert "An opponent takes it" in page.overlay.panel.findChild(QWidget, "double:QC").toolTip()


def test_the_only_contract_left_is_named_without_a_question(launch):
    match = finished_match(1, Rules(game=Game.COMPLEX, kingdoms=4))
    last = next(index for index, deal in enumerate(match.deals) if deal.owner == 0) + 1
    page = sit_down(launch(), match.rewound(last, 0))
    assert page.play.view.contract is match.deals[last].contract


def test_the_boards_follow_the_doubles_and_keep_us_above_them(launch):
    hands = hands_with("AH", "KH", "3H", "4H")
    match = match_with(hands, "king pass double:KH pass pass", partnership=True, open_hearts=True)
    app = launch(language="en")
    page = sit_down(app, match)
    assert page.signs.contract.accessibleName().splitlines()[1:] == [
        "King of Hearts · The king costs 150",
        "Left to play: " + i18n.listed(["Queens", "Diamonds", "Ltoosh", "Trix"]),
    ]
    for card in ("AH", "KH", "3H", "4H"):
        match.apply(Card.parse(card))
    slip = sit_down(app, match).signs.scores.content
    assert slip.standings == (("Us", Team.US, -150), ("Them", Team.THEM, 75))


def test_a_mood_changes_one_face(launch):
    page = sit_down(launch(), match_with(hands_with(), "ltoosh"))
    before = [person.item.pixmap().toImage() for person in page.scene.seats.people]
    page.model.moods[2] = Mood.STUNG
    page.model.show(page.model.frame)
    after = [person.item.pixmap().toImage() for person in page.scene.seats.people]
    assert [seat for seat in SEATS if before[seat] != after[seat]] == [2]


@pytest.mark.parametrize("reduced", [False, True])
def test_a_kingdom_passes_with_a_flourish_that_a_click_ends(launch, reduced):
    app = launch(reduced_motion=reduced)
    page = sit_down(app, finished_match(1).rewound(4, 999))
    app.settings.change(speed=Speed.SLOW)
    effects = page.scene.effects
    before = effects.crown.item.pos()
    press(app, Key.Key_Return, Key.Key_Return)
    assert effects.great_crown.moving == (not reduced)
    page.play.controller.pause()
    click_at(app, felt_point(app))
    assert not effects.great_crown.moving
    assert effects.great_crown.item.pixmap().isNull()
    assert effects.crown.item.isVisible()
    assert effects.crown.item.pos() != before


def test_a_doubled_king_gets_its_second(launch):
    app = launch()
    page = sit_down(app, match_with(hands_with("KH"), "king double:KH pass pass pass", open_hearts=True))
    app.settings.change(speed=Speed.NORMAL)
    page.play.attempt(Card.parse("KH"))
    assert page.scene.effects.burst.moving
    assert page.play.pace().hold(page.model.frame) >= 1000


def test_each_key_has_the_same_button_on_every_table(launch):
    app, layouts = launch(language="en"), []
    for show in (
        lambda: sit_down(app, match_with(hands_with())),
        lambda: app.routes.practice(Contract.KING),
    ):
        show()
        pause()
        page = app.window.page
        places = [button.geometry() for button in page.tools.findChildren(ToolButton)]
        layouts.append(([tool.key for tool in page.mode.tools() if tool.at_hand], places))
    assert layouts[0] == layouts[1]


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
    geometry = Geometry(1280, 720)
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
        if not page.mode.answered:
            click_at(app, card_point(app, card))
    page.play.controller.pause()
    until(lambda: not page.scene.moving)
    shown = on_screen()
    page.felt.viewport().repaint()
    assert page.mode.answered
    assert abs(shown - on_screen()).max() < 30


def test_a_long_name_is_written_in_full(launch):
    launch(size=(1024, 640), language="en")
    assert name_lines(LONG_NAME, 114) == ["Abdul Rahman", "Khalidi"]


def test_shading_the_hand_does_not_repaint_the_whole_room(launch):
    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                painted.append(event.rect())
            return False

    page = sit_down(launch(), match_with(hands_with(), "ltoosh"))
    # The window lays itself out once more after it is shown.
    pause(200)
    pause(50)
    painted = []
    page.felt.viewport().installEventFilter(Watcher(page))
    page.model.offer(Offer(frozenset(page.model.hand()[:1])))
    until(lambda: painted)
    assert page.felt.rect() not in painted


def test_the_tallest_result_fits_the_smallest_window_beside_the_totals(launch):
    app = launch(size=(902, 508), language="en", large_text=True)
    app.open_file(Path(__file__).parents[2] / "samples" / "faults" / "tall-result.trix")
    click(app, "answer-0")
    page = settle(app)
    box = page.overlay.panel.geometry()
    assert QRect(0, 0, 902, 508).contains(box)
    assert box.right() < page.scene.geometry.score_slip.left()


@pytest.mark.parametrize(
    ("size", "large_text"), [((902, 508), False), ((902, 508), True), ((1440, 900), False)]
)
def test_a_tools_button_shows_the_tails_of_its_letters(launch, size, large_text):
    def rows_of_ink(button):
        image = button.grab().toImage()
        across = range(4, image.width() - 4)
        return sum(any(image.pixelColor(x, y).blue() > 150 for x in across) for y in range(4, image.height()))

    app = launch(size, language="ar", large_text=large_text)
    for show in (lambda: sit_down(app, match_with(hands_with(), "ltoosh")), app.routes.puzzle_of_the_day):
        show()
        pause()
        button = app.window.page.findChild(ToolButton, "hint")
        shown = rows_of_ink(button)
        button.setFixedHeight(2 * button.height())
        assert shown == rows_of_ink(button) > 0
