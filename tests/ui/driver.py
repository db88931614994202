"""Plays the real window with real mouse and key events."""

import sys
import time

from PySide6.QtCore import QEvent, QEventLoop, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from trix import Record
from ui.kit.keys import LETTERS, LINUX_CODES, MAC_CODES, WINDOWS_CODES
from ui.table.frames import still
from ui.table.places import places

Key = Qt.Key
LEFT = Qt.MouseButton.LeftButton
NO_KEY = Qt.KeyboardModifier.NoModifier
_TURNS_AFTER_A_WAIT = 10


def pause(milliseconds=0):
    """A wait ends with some turns of the event loop, which a busy machine may not have made meanwhile."""
    _run_loop(milliseconds)
    for _ in range(_TURNS_AFTER_A_WAIT if milliseconds > 2 else 0):
        _run_loop(0)


def _run_loop(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def until(reached, seconds=60):
    deadline = time.monotonic() + seconds
    while not reached():
        assert time.monotonic() < deadline, "waited in vain"
        pause(1)


def press(app, *keys):
    for key in keys:
        QTest.keyClick(app.window.windowHandle(), key)


def play_a_card(app):
    """Enter selects the first legal card, and Enter plays it."""
    press(app, Key.Key_Return, Key.Key_Return)


def click_at(app, point):
    QTest.mouseClick(app.window.windowHandle(), LEFT, NO_KEY, point)


def click(app, name):
    """Click the middle of the visible widget with this object name."""
    pause()
    [widget] = [each for each in app.window.page.findChildren(QWidget, name) if each.isVisible()]
    click_at(app, widget.mapTo(app.window, widget.rect().center()))


def card_point(app, card):
    """A point on the strip of a hand card that its neighbour leaves in sight."""
    page = app.window.page
    pose = next(page.scene.geometry.pose(spot) for spot in page.model.spots if spot.place.card == card)
    return page.felt.mapTo(app.window, QPointF(pose.x - pose.width * 0.3, pose.y).toPoint())


def drag(app, start, end, drop=True):
    window = app.window.windowHandle()
    QTest.mousePress(window, LEFT, NO_KEY, start)
    for step in (1, 2, 3):
        QTest.mouseMove(window, start + (end - start) * step / 3)
    if drop:
        QTest.mouseRelease(window, LEFT, NO_KEY, end)


def felt_point(app):
    table = app.window.page.felt
    return table.mapTo(app.window, QPoint(table.width() // 2, table.height() // 3))


def sit_down(app, match):
    """Play on from this position, and wait until the table wants the person."""
    app.routes.play(Record(match))
    return settle(app)


def settle(app):
    page = app.window.page
    until(lambda: page.play.controller.waiting and not page.scene.moving)
    return page


def assert_table_is_the_view(app):
    """Every sprite lies where the core's view says, showing what the view allows and no more."""
    page = app.window.page
    expected = places(still(page.play.controller.match, page.play.view.seat), app.prefs.hand_order)
    assert sorted(repr(spot.place) for spot in page.model.spots) == sorted(map(repr, expected))
    for spot, sprite in zip(page.model.spots, page.scene.cards, strict=True):
        pose = page.scene.geometry.pose(spot)
        assert (sprite.pose, sprite.look) == (pose, page.scene.look_of(spot))
        assert sprite.item.pos() == QPointF(pose.x, pose.y)
        assert page.felt.rect().contains(sprite.item.pos().toPoint())


def read_page(app):
    """The page on top, once the history has been read for it."""
    until(lambda: not app.history.indexer.busy)
    pause()
    return app.window.page


def shown(app):
    """All that a screen reader would read on it, without the marks that keep numbers in order."""
    return "\n".join(read_page(app).lines()).translate(dict.fromkeys(range(0x2066, 0x206A)))


def type_on_key(app, latin, text):
    """Presses the key that bears this Latin letter, under a layout in which it types ``text``."""
    place = LETTERS.find(latin)
    scan_codes = WINDOWS_CODES if sys.platform == "win32" else LINUX_CODES
    codes = (scan_codes[place], MAC_CODES[place]) if place >= 0 else (0, 0)
    event = QKeyEvent(
        QEvent.Type.KeyPress, ord(text.upper()), Qt.KeyboardModifier.NoModifier, *codes, 0, text
    )
    QApplication.sendEvent(app.window.focusWidget(), event)
