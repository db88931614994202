"""The other screens by ear, and the way by which speech leaves the game."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAccessible, QGuiApplication
from PySide6.QtWidgets import QWidget

from tests.stored import finished_record
from tests.ui.coaching import king_deal
from tests.ui.driver import Key, pause, press, sit_down, until
from tools.listen.player import faults, replay
from ui.language import i18n
from ui.language.i18n import dotted, signed
from ui.language.speech import aloud

SCREENS = {
    "home": lambda app: app.routes.home(),
    "new match": lambda app: app.routes.new_match(),
    "rules": lambda app: app.routes.rules("doubling"),
    "lesson": lambda app: app.routes.lesson("doubling"),
    "luck": lambda app: app.routes.luck(),
    "tour": lambda app: app.routes.tour(),
    "today": lambda app: app.routes.todays_match(),
    "study": lambda app: app.routes.study(king_deal("AH")),
}


def name_of(widget):
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name).strip()


class Windows(QObject):
    def __init__(self, qapp):
        super().__init__()
        self.shown = []
        qapp.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Show and isinstance(watched, QWidget) and watched.isWindow():
            self.shown.append(type(watched))
        return False


@pytest.mark.usefixtures("held_jobs")
def test_the_focus_always_lands_on_something_with_a_name_in_the_one_window(launch, qapp):
    app = launch(language="en")
    for screen, show in SCREENS.items():
        windows = Windows(qapp)
        show(app)
        qapp.removeEventFilter(windows)
        assert not windows.shown, screen
        stops = []
        while (focused := app.window.focusWidget()) not in stops:
            assert name_of(focused), (screen, focused)
            stops.append(focused)
            press(app, Key.Key_Tab)
        assert len(stops) > 2, screen


def test_orca_is_spoken_to_through_the_windows_name(launch, heard, monkeypatch):
    window, names = launch(language="en").window, []
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "xcb")
    rename = window.setAccessibleName

    def note(name):
        names.extend([name.strip()] * (name != window.accessibleName()))
        rename(name)

    monkeypatch.setattr(window, "setAccessibleName", note)
    for _ in range(2):
        window.announce("Layla passes")
        window.announce("Your turn")
        until(lambda: window.accessibleName().strip())
        window.focusNextChild()
    # Silence before it, or Orca might know the name already; and after it, or Orca might say it again.
    assert names == ["", "Layla passes.\nYour turn", ""] * 2
    assert window.windowTitle() == "Trix"


def test_on_macos_a_page_is_announced_since_qt_hides_it(launch, heard, monkeypatch):
    app = launch(language="en")
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "cocoa")
    app.routes.new_match()
    pause(5)
    assert heard(app) == ["New match", "Enter: Deal the cards"]
    press(app, Key.Key_Tab)
    pause(5)
    assert heard(app) == []


@pytest.mark.parametrize(
    ("language", "digits", "said"),
    [("en", False, "minus 75. plus 25"), ("ar", True, "ناقص ٧٥. زائد ٢٥")],
)
def test_signs_and_dots_become_words_and_pauses(language, digits, said):
    i18n.use(language, arabic_digits=digits)
    assert aloud(dotted(signed(-75), signed(25))) == said
    i18n.use("ar")


def test_the_score_book_is_a_table_whose_cells_the_arrows_reach(launch, heard):
    app, record = launch(language="en"), finished_record()
    app.routes.score_sheet(record)
    sheet, names = app.window.focusWidget(), app.window.page.named("sheet").book.seating.names()
    totals = (f"{name} {signed(total)}" for name, total in zip(names, record.match.totals, strict=True))
    assert heard(app) == [aloud(dotted("Total", *totals))]
    press(app, Key.Key_Home, Key.Key_Home, Key.Key_Right, Key.Key_Right, Key.Key_Down)
    cell = sheet.currentIndex()
    assert sheet.model().headerData(cell.column(), Qt.Orientation.Horizontal) == names[1]
    assert cell.data(Qt.ItemDataRole.AccessibleTextRole) == aloud(signed(record.match.deals[1].points[1]))
    assert sheet.viewport().rect().contains(sheet.visualRect(cell))
    assert (
        sum(f"· {names[1]} " in line for line in app.window.page.lines()) == 4 + len(record.match.deals) + 1
    )


def test_a_section_of_the_rules_is_read_whole_or_line_by_line(launch, heard):
    app = launch(size=(1024, 640), language="en")
    app.routes.rules("doubling")
    page = app.window.page
    page.named("contents").setFocus()
    press(app, Key.Key_J, Key.Key_J, Key.Key_Y)
    assert heard(app) == [
        "Doubling. In force",
        aloud(page.lines()[1]).removesuffix("."),
        "Doubling. In force",
    ]
    press(app, Key.Key_I)
    assert heard(app)[0].endswith("until a king or an ace appears")
    page.setFocus()
    press(app, Key.Key_Right)
    [section] = heard(app)
    assert section.startswith("A scoring example. ")
    assert len(section) > 200


def test_the_result_opens_with_the_standings_and_its_chart_has_every_figure(launch):
    app, match = launch(language="en"), finished_record().match
    sit_down(app, match)
    press(app, Key.Key_Return)
    page = app.window.page
    assert app.window.focusWidget() is page
    assert all(aloud(signed(total)) in page.accessibleDescription() for total in match.totals)
    [chart] = [line for line in page.lines() if line.startswith("The running score")]
    assert chart.count(": You ") == len(match.deals)


def test_the_listening_tool_notices_an_event_that_is_missed_or_doubled():
    match = finished_record().match
    happened, _ = replay(match, 1)
    meant = [fact for fact in happened if fact[0] in ("card", "contract", "double") and fact[1] == 0]

    def found(facts, meant=meant):
        return len(list(faults(SimpleNamespace(facts=facts, meant=meant, answers={}), match, 1)))

    assert found(happened) == 0
    assert found(happened[:9] + happened[10:]) == found(happened[:10] + happened[9:]) == 1
    assert found(happened, meant[::-1]) == 1
