"""A match replayed on the table."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from trix.actions import Action
from trix.deal import Phase
from trix.events import DealEnded
from trix.record import PERSON, Record
from ui.i18n import tr, tr_you
from ui.kit.widgets import Button, button_icon, column, row
from ui.play.frames import Frame, still
from ui.play.playback import Playback
from ui.screens.score_sheet import ScoreSheetPage
from ui.screens.table import TablePage
from ui.table import panels
from ui.table.sidebar import Tool
from ui.words.people import Seating

if TYPE_CHECKING:
    from ui.app import App


class ReplayPage(TablePage):
    def __init__(self, app: App, record: Record, deal: int, actions: int, better: Action | None) -> None:
        watched = record.imported and bool(record.players) and record.players[PERSON].name != app.prefs.name
        seating = Seating(record.players, watched)
        super().__init__(app, still(record.match.rewound(deal, actions), PERSON), seating)
        self._record = record
        self._mistake = (deal, actions), better
        self.playback = Playback(record.match, deal, actions, self.pace, self)
        # A mistake is judged on what the person knew, so it opens as they saw it.
        self.playback.open_hands = better is None
        self.model.show(self.playback.frame())
        self.playback.frame_due.connect(self.show_frame)
        self.hand.reads_with_arrows = False
        self.table.hurried.connect(self.scene.finish)

    def heading(self) -> str:
        return "\n".join((tr("Replay"), super().heading()))

    def tools(self) -> list[Tool]:
        playback, routes = self.playback, self.app.routes
        return [
            Tool("check", tr("Review"), lambda: routes.review(self._record, playback.position[0]), "H"),
            Tool("undo", tr_you("Retry"), self._try_again, "U", lambda: playback.upcoming is not None),
            self.last_trick_tool(),
            Tool("sheet", tr("Scores"), self._show_score_sheet, "S"),
            Tool("eye", tr("Hands"), playback.toggle_hands, "A"),
            self.settings_tool(),
            *super().tools(),
        ]

    def extra(self) -> QWidget:
        """The player's controls. Like any player's, they run left to right in both languages."""
        playback = self.playback

        def control(name: str, meaning: str, run: Callable[[], object]) -> Button:
            button = Button("", run, "transport", icon=name)
            button.setToolTip(meaning)
            button.setAccessibleName(meaning)
            return button

        holder = QWidget()
        holder.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        steps = row(
            control("skip_previous", tr("Previous trick (↑)"), partial(playback.jump_trick, -1)),
            control("previous", tr("Step back (←)"), playback.step_back),
            control("play", tr("Play or pause (Space)"), self._toggle_playing),
            control("next", tr("Step forward (→)"), playback.step),
            control("skip_next", tr("Next trick (↓)"), partial(playback.jump_trick, 1)),
            gap=5,
        )
        earlier = Button(tr("Previous deal"), partial(playback.jump_deal, -1), "transport", name="earlier")
        later = Button(tr("Next deal"), partial(playback.jump_deal, 1), "transport", name="later")
        holder.setLayout(column(steps, row(earlier, later, gap=5), gap=5))
        return holder

    def show_frame(self, frame: Frame) -> None:
        self.peeking = False
        super().show_frame(frame)

    def peek(self) -> None:
        if not self.peeking:
            self.playback.go_to(*self.playback.position)
        super().peek()

    def refresh(self) -> None:
        super().refresh()
        view, playback = self.model.frame.view, self.playback
        position, better = self._mistake
        panel = None
        if self.peeking:
            panel = self.peek_panel()
        elif better and playback.position == position and playback.upcoming and not self.model.frame.moment:
            panel = panels.better_panel(playback.upcoming[1], better, self.app.deck_style, self._try_again)
        elif view.phase is Phase.OVER and isinstance(self.model.frame.moment, DealEnded | None):
            onward = Button(tr("Back") if playback.at_end else tr("Next deal"), self.on_enter, "primary")
            panel = panels.result_panel(view, self.seating, [onward])
        self.overlay.show_panel(panel)
        if isinstance(button := self.named("play"), Button):
            button.setIcon(button_icon("pause" if playback.playing else "play", 20))

    def on_enter(self) -> None:
        if self.peeking or self.playback.at_end:
            self.on_escape()
        else:
            self.playback.step()

    def on_covered(self) -> None:
        self.playback.go_to(*self.playback.position)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        playback = self.playback
        keys: dict[int, Callable[[], object]] = {
            Qt.Key.Key_Left: playback.step_back,
            Qt.Key.Key_Right: playback.step,
            Qt.Key.Key_Up: partial(playback.jump_trick, -1),
            Qt.Key.Key_Down: partial(playback.jump_trick, 1),
            Qt.Key.Key_PageUp: partial(playback.jump_deal, -1),
            Qt.Key.Key_PageDown: partial(playback.jump_deal, 1),
            Qt.Key.Key_Space: self._toggle_playing,
        }
        if event.key() == Qt.Key.Key_Space and event.isAutoRepeat():
            return
        keys.get(event.key(), partial(super().keyPressEvent, event))()

    def _toggle_playing(self) -> None:
        self.playback.toggle_playing()
        self.refresh()

    def _show_score_sheet(self) -> None:
        window = self.app.window
        if isinstance(window.below(self), ScoreSheetPage):
            window.back()
        else:
            self.app.routes.score_sheet(self._record)

    def _try_again(self) -> None:
        self.app.routes.try_again(self._record, *self.playback.position)
