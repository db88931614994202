"""What the window asks of each system, and what it says of an old processor."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QStyleHints
from PySide6.QtWidgets import QApplication, QPushButton

from tests.processes import OFFSCREEN, WITHOUT_SSE4_2, RunningGame, on_x86_glibc
from tests.ui.driver import Key, press
from ui.shell.window import MainWindow


def test_tab_reaches_buttons_where_the_system_would_skip_them(launch):
    QApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    app = launch()
    reached = set()
    for _ in range(3):
        press(app, Key.Key_Tab)
        reached.add(app.window.focusWidget())
    assert sum(isinstance(widget, QPushButton) for widget in reached) == 3


def test_the_window_asks_for_a_dark_frame(qtbot, monkeypatch, tmp_path):
    # Only the request can be seen here: a platform without title bars ignores it.
    asked = []
    monkeypatch.setattr(QStyleHints, "setColorScheme", lambda _, scheme: asked.append(scheme))
    qtbot.addWidget(MainWindow(tmp_path))
    assert asked == [Qt.ColorScheme.Dark]


@on_x86_glibc
def test_an_old_processor_gets_a_message_and_then_a_match(monkeypatch, tmp_path):
    monkeypatch.setitem(OFFSCREEN, "GLIBC_TUNABLES", WITHOUT_SSE4_2)
    with RunningGame(tmp_path) as game:
        assert game.wait_for("started") == ["MessagePage"]
        assert game.wait_for("saved")
