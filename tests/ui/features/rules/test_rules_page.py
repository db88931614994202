import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from tests.builders import hands_with, match_with
from tests.ui.driver import Key, pause, press, sit_down
from trix import Contract, Match, Record, Rules
from trix.game.rules import OPTIONS
from trix.learning.lessons import RULE_LESSONS
from trix.record import Player
from ui.features.rules.house_examples import examples
from ui.features.rules.in_force import sums_to_zero
from ui.features.rules.page import sections
from ui.features.rules.pictures import Pictures
from ui.features.rules.scoring import settlements
from ui.kit.card_strip import CardStrip
from ui.language import i18n
from ui.language.people import Seating
from ui.language.rules import HOUSE_OPTIONS

UNUSUAL = Rules(**{key: option.values[-1] for key, option in OPTIONS.items()})


def labels(page):
    return [label for label in page.named("scroll").findChildren(QLabel) if label.text()]


def texts(page):
    return [label.text().replace("\u2066", "").replace("\u2069", "") for label in labels(page)]


def cut_off(page):
    return [label.text() for label in labels(page) if label.height() < label.heightForWidth(label.width())]


def open_rules(app, section=""):
    app.routes.rules(section)
    return app.window.page


@pytest.mark.parametrize("language", ["ar", "en"])
def test_enter_reads_every_section_and_nothing_is_cut_off(launch, qtbot, language):
    app = launch((902, 508), rules=UNUSUAL, language=language, large_text=True, arabic_digits=True)
    page = open_rules(app)
    read = []
    while app.window.page is page:
        pause(10)
        qtbot.waitUntil(lambda: cut_off(page) == [])
        read.append(page.section)
        area = page.named("scroll")
        assert area.widget().width() <= area.viewport().width(), page.section
        if language == "ar":
            assert not set("".join(texts(page))) & set("0123456789"), page.section
        qtbot.keyClick(app.window.focusWidget(), Qt.Key.Key_Return)
    assert read == list(sections(Pictures(app, Seating(), Rules())))


@pytest.mark.parametrize(
    ("section", "figures"),
    [
        ("glance", ["4", "52", "20"]),
        ("kingdoms", ["−75", "−100", "−130", "−195", "+500"]),
        (Contract.TRIX, ["+200", "+150", "+100", "+50"]),
        (Contract.COMPLEX, ["−500", "−35", "8", "−125"]),
        ("doubling", ["−50", "+25", "−150", "−50", "−150", "−50", "−75", "−25"]),
        ("free", ["−205", "+500", "−295", "−105"]),
        ("scoring", ["+25", "−50", "−100", "+30", "−205", "+25", "+150", "0"]),
    ],
)
def test_the_figures_are_those_of_the_rules(launch, section, figures):
    shown = iter(texts(open_rules(launch(language="en"), section)))
    assert [figure for figure in figures if figure in shown] == figures


def test_the_rules_of_the_match_behind_are_marked_rather_than_the_preferred_ones(launch):
    def marked(page):
        keys = ("doubling", "forced_king", "open_hearts", "show_twos", "redeals")
        return [key for key in keys if page.named(f"in-force-{key}").text() == "In force"]

    app = launch(language="en", rules=Rules(redeals=True))
    assert marked(open_rules(app, "house")) == ["doubling", "redeals"]
    app.window.back()
    app.routes.play(Record(Match.start(Rules(doubling=False, show_twos=True))))
    assert marked(open_rules(app, "house")) == ["show_twos"]


def test_r_at_the_table_opens_on_the_rules_in_force(launch):
    app = launch(language="en")
    sit_down(app, match_with(hands_with(), kingdoms=2, own_double="twice", forced_king=True))
    press(app, Key.Key_R)
    shown = texts(app.window.page)
    assert {"2 kingdoms", "Deals: 10", "Forced king", "Leading hearts"} <= set(shown)
    assert "Take your own doubled king and you pay 150, with no gain to anyone." in shown
    assert "Redeals" not in shown
    assert "less than zero" in shown[-1]


@pytest.mark.parametrize(
    ("rules", "gainers", "kings", "balanced"),
    [
        ({}, "doubler led Nobody", [150, 150, 75], True),
        ({"own_double": "plain"}, "doubler Nobody Nobody", [150, 75, 75], True),
        ({"own_double": "twice"}, "doubler Nobody Nobody", [150] * 3, False),
        ({"partnership": True}, "doubler doubler led led Nobody", [150] * 4 + [75], True),
        (
            {"partnership": True, "team_double": "opponents"},
            "doubler taker led taker Nobody",
            [150] * 4 + [75],
            True,
        ),
        (
            {"partnership": True, "team_double": "nobody"},
            "doubler Nobody led Nobody Nobody",
            [150] * 4 + [75],
            False,
        ),
        ({"team_double": "nobody"}, "doubler led Nobody", [150, 150, 75], True),
    ],
)
def test_the_doubling_table_and_the_sum_follow_the_rules(launch, rules, gainers, kings, balanced):
    i18n.use("en")
    lines = list(settlements(Rules(**rules)))
    assert [line[-1].split()[-1] for line in lines] == gainers.split()
    assert [-line[1] for line in lines] == kings
    assert sums_to_zero(Rules(**rules)) is balanced
    assert sums_to_zero(Rules(**rules, doubling=False))


def test_every_house_rule_has_an_example_that_shows_a_difference(launch):
    app = launch(language="en")
    assert set(examples(Pictures(app, Seating(), Rules()))) == set(HOUSE_OPTIONS)
    page = open_rules(app, "house")
    counts = {
        "closed_doubling": (2, 0),
        "open_hearts": (2, 4),
        "forced_king": (4, 1),
        "king_under_ace": (3, 1),
        "forced_discards": (4, 2),
        "show_twos": (0, 4),
        "hide_team_twos": (4, 0),
        "redeals": (0, 4),
    }
    for key, expected in counts.items():
        shown = (page.named(f"{key}-{side}").accessibleName() for side in ("off", "on"))
        assert tuple(names.count(" of ") for names in shown) == expected, key


def test_the_examples_are_played_by_the_persons_own_table(launch):
    app = launch(language="en", characters=("nadim", "umm_khaled", "abu_george"))
    shown = texts(open_rules(app, Contract.KING))
    assert {"You", "Nadim", "Umm Khaled", "Abu George"} <= set(shown)
    assert "Umm Khaled has no diamonds, and discards the king. The ace takes him." in shown
    app.routes.play(Record(Match.start(), players=(Player(), Player(), Player(character="hala"), Player())))
    page = open_rules(app, Contract.KING)
    app.switch_language()
    assert "ليس مع هالة ديناري، فترمي الشيخ، ويأكله الآص." in texts(page)


def test_the_rows_stand_upright_as_on_the_table(launch):
    page = open_rules(launch(language="en"), Contract.TRIX)
    at = {strip.accessibleName(): strip.pos() for strip in page.findChildren(CardStrip)}
    jacks = [at[f"jack of {suit}"] for suit in ("spades", "hearts", "clubs", "diamonds")]
    assert len({jack.y() for jack in jacks}) == 1
    assert jacks == sorted(jacks, key=lambda jack: jack.x())
    spades = [at[f"{rank} of spades"] for rank in ("ace", "king", "queen", "jack", 10, 9, 8, 7)]
    assert len({spade.x() for spade in spades}) == 1
    assert spades == sorted(spades, key=lambda spade: spade.y())


def test_arrows_turn_the_pages_in_the_reading_direction_and_scroll(launch, qtbot):
    app = launch((1024, 640), language="en")
    page = open_rules(app, "no such section")
    pause(10)
    qtbot.keyClick(page, Qt.Key.Key_Down)
    assert page.named("scroll").verticalScrollBar().value() > 0
    qtbot.keyClick(page, Qt.Key.Key_Left)
    qtbot.keyClick(page, Qt.Key.Key_Right)
    assert page.section == "minute"
    qtbot.keyClick(page, Qt.Key.Key_L)
    qtbot.keyClick(page, Qt.Key.Key_Left)
    assert (i18n.language(), page.section) == ("ar", "kingdoms")


def test_every_lesson_is_linked_from_a_section(launch):
    linked = {section.lesson for section in sections(Pictures(launch(), Seating(), Rules())).values()}
    # The lesson on Complex leads on to the one for partners.
    assert linked == {"", *RULE_LESSONS} - {"team_complex"}
