"""A match replayed on the table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from trix.game.actions import Action
from trix.game.deal import Phase
from trix.game.events import DealEnded
from trix.record import Record
from ui.features.review.transport import Transport
from ui.kit.page import App
from ui.kit.widgets import Button
from ui.language.i18n import dotted, tr, tr_you
from ui.language.people import Seating
from ui.table.frames import Frame, still
from ui.table.parts import panels
from ui.table.parts.result import result_panel
from ui.table.play import Play, Tool
from ui.table.turns.playback import Playback


class Replay(Play):
    def __init__(
        self, app: App, record: Record, deal: int, actions: int, better: Action | None, seat: int
    ) -> None:
        first = still(record.match.rewound(deal, actions), seat)
        super().__init__(app, first, Seating.watching(record, app.prefs.name))
        self._record = record
        self._mistake = (deal, actions), better
        self.playback = Playback(record.match, seat, deal, actions, self.pace, self)
        # A mistake is judged on what the seat knew, so it opens as the seat saw it.
        self.playback.open_hands = better is None
        self.model.show(self.playback.frame())
        self.playback.frame_due.connect(self.show)

    def show(self, frame: Frame) -> None:
        self.peeking = False
        super().show(frame)

    def heading(self) -> str:
        return dotted(tr("Watch again"), super().heading())

    def tools(self) -> list[Tool]:
        playback, routes = self.playback, self.app.routes
        return [
            Tool(
                "hint",
                tr("Coach"),
                lambda: routes.review(self._record, playback.position[0], self.view.seat),
                "H",
                at_hand=True,
            ),
            Tool(
                "undo", tr_you("Try here"), self._try_again, "U", lambda: playback.upcoming is not None, True
            ),
            self.last_trick_tool(),
            Tool("sheet", tr("Score book"), lambda: routes.score_sheet(self._record), "S", at_hand=True),
            Tool("eye", tr("Hands"), playback.toggle_hands, "A"),
            self.settings_tool(),
            *super().tools(),
        ]

    def controls(self) -> QWidget:
        return Transport(self.playback)

    def panel(self) -> QWidget | None:
        playback, moment = self.playback, self.model.frame.moment
        position, better = self._mistake
        if self.peeking:
            return super().panel()
        if better and playback.position == position and playback.upcoming and not moment:
            return panels.better_panel(playback.upcoming[1], better, self.app.deck_style, self._try_again)
        if self._record.imported and playback.position == (0, 0):
            compare = partial(self.app.routes.side_by_side, self._record)
            return panels.lone_button(tr("Compare with my match"), compare, panels.ASIDE)
        if self.view.phase is Phase.OVER and isinstance(moment, DealEnded | None):
            onward = Button(tr("Back") if playback.at_end else tr("Next deal"), self.enter, "primary")
            return result_panel(self.view, self.seating, [onward])
        return None

    def peek(self) -> None:
        if not self.peeking:
            self.pause()
        super().peek()

    def enter(self) -> None:
        if self.playback.at_end:
            self.app.window.back()
        else:
            self.playback.step()

    def key(self, event: QKeyEvent) -> bool:
        playback = self.playback
        keys: dict[int, Callable[[], object]] = {
            Qt.Key.Key_Left: playback.step_back,
            Qt.Key.Key_Right: playback.step,
            Qt.Key.Key_Up: partial(playback.jump_trick, -1),
            Qt.Key.Key_Down: partial(playback.jump_trick, 1),
            Qt.Key.Key_PageUp: partial(playback.jump_deal, -1),
            Qt.Key.Key_PageDown: partial(playback.jump_deal, 1),
            Qt.Key.Key_Space: playback.toggle_playing,
        }
        if run := keys.get(event.key()):
            run()
        return run is not None

    def pause(self) -> None:
        self.playback.go_to(*self.playback.position)

    def _try_again(self) -> None:
        self.app.routes.try_again(self._record, *self.playback.position, self.view.seat)
