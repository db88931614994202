"""The one way by which the game says something to a screen reader."""

from collections import deque

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QGuiApplication
from PySide6.QtWidgets import QWidget

_AT_SPI_PLATFORMS = ("xcb", "wayland")
_LONGEST_PASSAGE = 12


class Speaker:
    """Orca 43 ignores announcements, but reads out a new name of the active window. The title stays as it is.

    Later Orcas hear both, so a platform gets one of the two.
    """

    def __init__(self, window: QWidget) -> None:
        self._window = window
        self._passage: deque[str] = deque(maxlen=_LONGEST_PASSAGE)
        self._passage_over = False

    def say(self, text: str) -> None:
        if not text:
            return
        if self._passage_over:
            self._passage.clear()
            self._passage_over = False
        self._passage.append(text)
        self._send(text)

    def end_passage(self) -> None:
        """The person has done something: whatever is said next is what ``repeat`` will say."""
        self._passage_over = True

    def repeat(self) -> None:
        if self._passage:
            self._send("\n".join(self._passage))

    def rest(self) -> None:
        """Give the window its own name back, for the person's return to it."""
        self._window.setAccessibleName("")

    def _send(self, text: str) -> None:
        # The window is shown before the language is loaded.
        from ui.language.speech import aloud

        words, window = aloud(text), self._window
        if not QGuiApplication.platformName().startswith(_AT_SPI_PLATFORMS):
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(window, words))
        elif window.isActiveWindow():
            # The same name twice would be no change.
            window.setAccessibleName(words + " " * (words == window.accessibleName()))
