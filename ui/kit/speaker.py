"""The one way by which the game says something to a screen reader."""

from collections import deque

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

_AT_SPI_PLATFORMS = ("xcb", "wayland")
_LONGEST_PASSAGE = 12
_GATHER_MS = 50
_OPENING_MS = 150
_SETTLING_MS = 1500
_SILENCE_BEFORE, _SILENCE_AFTER = " " * 2, " " * 3
"""Blank names for the window. They must differ to count as a change, and one space would be spoken."""


def enter_menu(menu: QMenu) -> None:
    """Focus a menu's first line.

    A screen reader is silent until then, and loses a focus that comes too early.
    """

    def enter() -> None:
        if menu.isVisible() and not menu.activeAction():
            menu.setActiveAction(menu.actions()[0])

    if QAccessible.isActive():
        QTimer.singleShot(_OPENING_MS, menu, enter)
    else:
        enter()


class Speaker:
    """Sends text to a screen reader.

    Orca 43 ignores announcements, but reads out a new accessible name of the active window.

    Later Orcas hear both, so a platform gets one of the two. Lines that come together are sent as one,
    because Orca drops names once fifty events are waiting.
    """

    def __init__(self, window: QWidget) -> None:
        self._window = window
        self._passage: deque[str] = deque(maxlen=_LONGEST_PASSAGE)
        self._passage_over = False
        self._unsent: list[str] = []
        self._gathering = QTimer(window, singleShot=True)
        self._gathering.timeout.connect(self.flush)
        self._naming = QTimer(window, singleShot=True)
        self._naming.timeout.connect(self._name_plain_widget)

    def say(self, text: str) -> None:
        if not text:
            return
        if self._passage_over:
            self._passage.clear()
            self._passage_over = False
        self._passage.append(text)
        self._gather(text)

    def end_passage(self) -> None:
        """Note that the person has acted, so that ``repeat`` will say only what comes next."""
        self._passage_over = True
        self._fall_silent()

    def wait_for_page(self) -> None:
        """Hold the next lines for a moment. Orca would drop them among the events of a large new page."""
        self._gathering.start(_SETTLING_MS)

    def repeat(self) -> None:
        self._gather(*self._passage)

    def flush(self) -> None:
        self._gathering.stop()
        lines, self._unsent = self._unsent, []
        if not lines:
            return
        # The window is shown before the language is loaded.
        from ui.language.speech import aloud, sentences

        words = sentences(*map(aloud, lines), between="\n")
        if not QGuiApplication.platformName().startswith(_AT_SPI_PLATFORMS):
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._window, words))
        elif self._window.isActiveWindow():
            # Orca skips a name that it knows, and one that lags behind has seen this one already.
            self._window.setAccessibleName(_SILENCE_BEFORE)
            self._window.setAccessibleName(words)

    def follow_focus(self) -> None:
        """Send what is waiting when the focus moves, so that it is heard before the new focus."""
        if self._gathering.interval() == _GATHER_MS:
            self.flush()
        self._fall_silent()
        if QAccessible.isActive() and QGuiApplication.platformName() == "cocoa":
            # The focus may only be passing through.
            self._naming.start()

    def rest(self) -> None:
        """Give the window its own name back, for the person's return to it."""
        self._window.setAccessibleName("")

    def _fall_silent(self) -> None:
        """Blank the window's name, or Orca may repeat the last line along with a new focus or a menu."""
        if self._window.accessibleName():
            self._window.setAccessibleName(_SILENCE_AFTER)

    def _name_plain_widget(self) -> None:
        """Announce a focused page, chart or scrolled text, which Qt does not report to VoiceOver."""
        focused = self._window.focusWidget()
        if focused and QAccessible.queryAccessibleInterface(focused).role() == QAccessible.Role.Client:
            self._gather(focused.accessibleName(), focused.accessibleDescription())

    def _gather(self, *lines: str) -> None:
        if QAccessible.isActive():
            self._unsent += filter(None, lines)
            if not self._gathering.isActive():
                self._gathering.start(_GATHER_MS)
