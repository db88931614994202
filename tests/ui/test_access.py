"""The game for every player: contrast, scaling and small screens."""

import os
import subprocess
import sys

import pytest
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtWidgets import QAbstractButton

from tests.builders import finished_match, hands_with, match_with
from tests.ui.driver import Key, pause, press, sit_down
from trix import Card, Record, Suit
from trix.game.cards import DECK
from ui.kit import theme
from ui.kit.art.cards import CARD_ASPECT, DeckStyle, suit_colour
from ui.shell.window import MainWindow
from ui.table.felt.geometry import Geometry
from ui.table.felt.pictures import UNPLAYABLE_SHADE, CardLook, CardPainter

HANDS = hands_with("2C QC 9H", "3C", "4C", "7C")


@pytest.mark.parametrize("language", ["ar", "en"])
def test_every_screen_fits_the_smallest_window_with_named_buttons_and_whole_words(launch, language):
    app = launch(size=(1024, 640), language=language, large_text=True)
    routes, record = app.routes, Record(finished_match(1))
    screens = [
        *(routes.home, routes.new_match, routes.settings, routes.shortcuts, routes.about, routes.learn),
        routes.puzzle_of_the_day,
        *(routes.rating, routes.luck),
        lambda: routes.score_sheet(record),
        lambda: routes.study(record, 3, 20),
        lambda: sit_down(app, match_with(HANDS)),
        lambda: (sit_down(app, record.match), press(app, Key.Key_Return)),
    ]
    for show in screens:
        routes.home()
        show()
        pause(20)
        page = app.window.page
        assert page.layout().minimumSize().boundedTo(app.window.size()) == page.layout().minimumSize(), page
        for button in filter(QAbstractButton.isVisible, page.findChildren(QAbstractButton)):
            assert QAccessible.queryAccessibleInterface(button).text(QAccessible.Text.Name), button
            assert button.fontMetrics().horizontalAdvance(button.text()) <= button.width() - 8, button.text()


def contrast(*colours):
    def luminance(colour):
        parts = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.getRgbF()[:3]]
        return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2]

    dark, light = sorted(luminance(QColor(colour)) for colour in colours)
    return (light + 0.05) / (dark + 0.05)


def test_text_meets_wcag_aa():
    for ink in (theme.IVORY, theme.BRASS, theme.MUTED, theme.GAIN, theme.LOSS):
        for ground in (theme.WALNUT, theme.PANEL, theme.RAISED, theme.FELT_PANEL):
            assert contrast(ink, ground) >= 4.5, (ink, ground)
    assert contrast(theme.INK, theme.BRASS) >= 4.5
    assert contrast(theme.FADED, theme.WALNUT) >= 4.5


@pytest.mark.parametrize("four_colour", [False, True])
def test_an_unplayable_card_can_still_be_read(four_colour):
    def shaded(colour):
        share = UNPLAYABLE_SHADE.alphaF()
        pairs = zip(QColor(colour).getRgbF()[:3], UNPLAYABLE_SHADE.getRgbF()[:3], strict=True)
        return QColor.fromRgbF(*(own * (1 - share) + shade * share for own, shade in pairs))

    for suit in Suit:
        assert contrast(shaded(suit_colour(suit, four_colour)), shaded(theme.IVORY)) >= 4.5


@pytest.mark.parametrize("ratio", [1, 1.25, 1.5, 2])
def test_cards_are_drawn_in_the_screens_own_pixels(qapp, ratio):
    deck = CardPainter(DeckStyle(), "damask", ratio)
    for tilted in (False, True):
        picture = deck.picture(CardLook(Card.parse("KH")), 114, tilted)
        assert picture.devicePixelRatio() >= ratio
        assert picture.deviceIndependentSize().width() == pytest.approx(114 * 1.14, abs=2.5)


@pytest.mark.parametrize(
    ("width", "height"), [(902, 508), (1024, 640), (1366, 768), (1920, 1080), (3200, 1800), (3840, 2160)]
)
def test_a_full_trix_row_is_readable_and_clear_of_the_hand_at_any_size(width, height):
    geometry = Geometry(width, height)
    row = [geometry.row_pose(card) for card in DECK[:13]]
    card_height = row[0].width * CARD_ASPECT
    assert row[0].width > height / 13
    assert (row[0].y - row[1].y) / card_height >= 0.2
    assert row[0].y + card_height / 2 < geometry.hand_top
    assert row[-1].y - card_height / 2 > geometry.plate(2).bottom()


def test_a_window_saved_on_a_larger_display_comes_back_on_screen(qtbot, tmp_path):
    far = MainWindow(tmp_path)
    qtbot.addWidget(far)
    far.setGeometry(5000, 3000, 2400, 1500)
    far.show()
    far.close()
    assert (tmp_path / "window").exists()
    restored = MainWindow(tmp_path)
    qtbot.addWidget(restored)
    assert restored.screen().availableGeometry().contains(restored.geometry().center())


def test_the_first_start_is_arabic_whatever_the_system_says(tmp_path):
    script = (
        "import sys, pathlib; from PySide6.QtWidgets import QApplication; q = QApplication([]);"
        "from ui.shell.app import App; a = App(pathlib.Path(sys.argv[1]));"
        "print(a.prefs.language, a.window.isRightToLeft())"
    )
    english = os.environ | {"LANG": "en_US.UTF-8", "LANGUAGE": "en"}
    done = subprocess.run(
        [sys.executable, "-c", script, tmp_path], env=english, capture_output=True, text=True
    )
    assert done.stdout.split() == ["ar", "True"]
