"""A replay's controls. Like any player's, they run left to right in both languages."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ui.kit.widgets import Button, button_icon, row
from ui.language.i18n import tr
from ui.table.turns.playback import Playback


class Transport(QWidget):
    def __init__(self, playback: Playback, between_deals: bool = True) -> None:
        super().__init__()
        self._playback = playback
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self._play = _control("play", tr("Play or pause (Space)"), playback.toggle_playing)
        steps = row(
            _control("skip_previous", tr("Previous trick (↑)"), partial(playback.jump_trick, -1)),
            _control("previous", tr("Step back (←)"), playback.step_back),
            self._play,
            _control("next", tr("Step forward (→)"), playback.step),
            _control("skip_next", tr("Next trick (↓)"), partial(playback.jump_trick, 1)),
            gap=5,
        )
        earlier = Button(tr("Previous deal"), partial(playback.jump_deal, -1), "transport", name="earlier")
        later = Button(tr("Next deal"), partial(playback.jump_deal, 1), "transport", name="later")
        self.setLayout(row(earlier, steps, later, gap=14) if between_deals else steps)
        playback.frame_due.connect(self._follow)
        playback.toggled.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self._play.setIcon(button_icon("pause" if self._playback.playing else "play", 20))


def _control(name: str, meaning: str, run: Callable[[], object]) -> Button:
    button = Button("", run, "transport", icon=name)
    button.setToolTip(meaning)
    button.setAccessibleName(meaning)
    return button
