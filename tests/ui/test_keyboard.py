"""Every screen by the keyboard alone, in the smallest window."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QAbstractSlider, QComboBox, QLineEdit, QScrollBar, QWidget

from tests.builders import finished_match, hands_with, match_with
from tests.stored import fill_history, finished_record
from tests.ui.cafe_pages import CAFE_PAGES
from tests.ui.driver import Key, click, pause, press, sit_down, until
from trix import Record
from ui.features.match.book import BookPage
from ui.features.settings.page import SettingsPage
from ui.features.settings.shortcuts import ShortcutsPage
from ui.storage.choices import Speed

SCREENS = {
    **CAFE_PAGES,
    "home": lambda app: app.routes.home(),
    "new match": lambda app: app.routes.new_match(),
    "settings": lambda app: app.routes.settings(),
    "history": lambda app: app.routes.history(),
    "statistics": lambda app: app.routes.statistics(),
    "score sheet": lambda app: app.routes.score_sheet(finished_record()),
    "study": lambda app: app.routes.study(finished_record(), 0, 20),
    "contracts": lambda app: sit_down(app, match_with(hands_with())),
    "doubling": lambda app: sit_down(app, match_with(hands_with("QS QD"), "queens")),
    "deal result": lambda app: sit_down(app, finished_record().match),
    "match result": lambda app: (sit_down(app, finished_record().match), press(app, Key.Key_Return)),
}


def controls(page):
    kinds = QAbstractButton | QAbstractSlider | QComboBox | QLineEdit
    return {
        each
        for each in page.findChildren(QWidget)
        if isinstance(each, kinds)
        and not isinstance(each, QScrollBar)
        and each.isVisible()
        and each.isEnabled()
    }


def tab_to(app, name):
    for _ in range(60):
        press(app, Key.Key_Tab)
        if focused(app) == name:
            return
    pytest.fail(f"Tab never reaches {name}")


def focused(app):
    return app.window.focusWidget().objectName()


@pytest.mark.usefixtures("jobs_at_hand", "held_jobs")
@pytest.mark.parametrize("screen", SCREENS)
def test_tab_reaches_every_control_and_shows_it(launch, screen):
    app = launch(size=(1024, 640), language="en", large_text=True)
    fill_history(app.folder, [finished_record(), finished_record(1, assisted=True)])
    SCREENS[screen](app)
    until(lambda: not app.history.indexer.busy)
    pause(20)
    wanted = controls(app.window.page)
    assert len(wanted) > 2
    for key in (Key.Key_Backtab, Key.Key_Tab):
        reached = set()
        for _ in range(len(wanted) + 8):
            press(app, key)
            control = app.window.focusWidget()
            if control in wanted:
                assert control.visibleRegion().boundingRect() == control.rect(), control.objectName()
                reached.add(control)
        assert [control.objectName() for control in wanted - reached] == []
    for control in wanted:
        control.setFocus()
        lit = control.grab().toImage()
        control.clearFocus()
        assert control.grab().toImage() != lit, control.objectName()


@pytest.mark.parametrize("screen", ["history", "score sheet", "study"])
def test_the_same_letters_open_the_settings_and_the_keys_everywhere(launch, screen):
    app = launch()
    SCREENS[screen](app)
    page = app.window.page
    for key, kind in ((Key.Key_O, SettingsPage), (Key.Key_K, ShortcutsPage)):
        press(app, key, key)
        assert isinstance(app.window.page, kind)
        press(app, Key.Key_Escape)
        assert app.window.page is page


def test_enter_presses_the_control_in_focus_which_keeps_it(launch):
    app = launch(size=(1024, 640), language="en", large_text=True)
    app.routes.settings()
    tab_to(app, "speed-0")
    press(app, Key.Key_Right, Key.Key_Right, Key.Key_Return)
    assert (app.prefs.speed, focused(app)) == (Speed.FAST, "speed-2")
    tab_to(app, "arabic_digits")
    press(app, Key.Key_Return)
    pause(20)
    assert (app.prefs.arabic_digits, focused(app)) == (True, "arabic_digits")
    box = app.window.focusWidget()
    assert box.visibleRegion().boundingRect() == box.rect()


def test_a_click_on_a_setting_leaves_the_page_where_it_was_scrolled(launch):
    app = launch(size=(1024, 640), large_text=True)
    app.routes.settings()
    pause()
    app.window.page.named("scroll").verticalScrollBar().setValue(20)
    click(app, "play_forced")
    pause()
    assert (app.prefs.play_forced, app.window.page.named("scroll").verticalScrollBar().value()) == (True, 20)


def test_an_arrow_leads_to_the_main_button(launch):
    app = launch()
    press(app, Key.Key_Down)
    assert focused(app) == "new"


def test_a_choice_that_is_pressed_again_stays_down(launch):
    app = launch()
    app.routes.new_match()
    tab_to(app, "game-0")
    press(app, Key.Key_Space)
    assert [app.window.page.named(f"game-{n}").isChecked() for n in (0, 1)] == [True, False]


def test_back_returns_to_the_control_that_led_away(launch):
    app = launch()
    for name in ("settings", "keys"):
        tab_to(app, name)
        press(app, Key.Key_Return)
    for name in ("keys", "settings"):
        press(app, Key.Key_Escape)
        assert focused(app) == name

    page = sit_down(app, finished_match(1).rewound(0, 999))
    tab_to(app, "study")
    press(app, Key.Key_Return)
    assert app.window.page is not page
    press(app, Key.Key_Escape)
    assert focused(app) == "study"


def test_back_from_a_tool_returns_to_the_cards(launch):
    app = launch()
    page = sit_down(app, match_with(hands_with(), "ltoosh"))
    tab_to(app, "sheet")
    press(app, Key.Key_Return, Key.Key_Escape)
    assert app.window.focusWidget() is page.hand


@pytest.mark.parametrize("language", ["ar", "en"])
def test_the_score_sheet_moves_among_finished_deals_and_keeps_its_place(launch, language):
    app = launch(language=language)
    app.routes.score_sheet(Record(finished_match(1).rewound(6, 3)))
    press(app, Key.Key_Up, Key.Key_Down, Key.Key_Up, Key.Key_Return)
    assert app.window.page.play.controller.position[0] == 4
    press(app, Key.Key_S)
    assert isinstance(app.window.page, BookPage)
    assert len(app.window.pages) == 2
    press(app, Key.Key_Up, Key.Key_Return)
    assert app.window.page.play.controller.position[0] == 3
