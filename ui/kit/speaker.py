"""The one way by which the game says something to a screen reader."""

from collections import deque

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

_AT_SPI_PLATFORMS = ("xcb", "wayland")
_LONGEST_PASSAGE = 12
_GATHER_MS = 50
_OPENING_MS = 150
_SILENCE_BEFORE, _SILENCE_AFTER = " " * 2, " " * 3
"""They differ, or the one would be no change from the other. A single space would be said by its name."""


def enter_menu(menu: QMenu) -> None:
    """A reader says nothing of a menu until a line has the focus, and loses one that has it too early."""

    def enter() -> None:
        if menu.isVisible() and not menu.activeAction():
            menu.setActiveAction(menu.actions()[0])

    if QAccessible.isActive():
        QTimer.singleShot(_OPENING_MS, menu, enter)
    else:
        enter()


class Speaker:
    """Orca 43 ignores announcements, but reads out a new name of the active window. The title stays as it is.

    Later Orcas hear both, so a platform gets one of the two. Lines that come together are sent as one,
    because Orca drops names once fifty events are waiting.
    """

    def __init__(self, window: QWidget) -> None:
        self._window = window
        self._passage: deque[str] = deque(maxlen=_LONGEST_PASSAGE)
        self._passage_over = False
        self._unsent: list[str] = []
        self._gathering = QTimer(window, singleShot=True, interval=_GATHER_MS)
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
        """The person has done something: whatever is said next is what ``repeat`` will say."""
        self._passage_over = True
        self._fall_silent()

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
        """What was said before the focus moved is heard before it."""
        self.flush()
        self._fall_silent()
        if QAccessible.isActive() and QGuiApplication.platformName() == "cocoa":
            # The focus may only be passing through.
            self._naming.start()

    def rest(self) -> None:
        """Give the window its own name back, for the person's return to it."""
        self._window.setAccessibleName("")

    def _fall_silent(self) -> None:
        """Orca may name the window along with a new focus or a menu, and would say the last line again."""
        if self._window.accessibleName():
            self._window.setAccessibleName(_SILENCE_AFTER)

    def _name_plain_widget(self) -> None:
        """Qt keeps a page, a chart and a scrolled text from VoiceOver."""
        focused = self._window.focusWidget()
        if focused and QAccessible.queryAccessibleInterface(focused).role() == QAccessible.Role.Client:
            self._gather(focused.accessibleName(), focused.accessibleDescription())

    def _gather(self, *lines: str) -> None:
        if QAccessible.isActive():
            self._unsent += filter(None, lines)
            if not self._gathering.isActive():
                self._gathering.start()
