"""The table. A match, a lesson and the study table are all this one widget, each given its own Mode."""

from collections.abc import Callable
from functools import partial
from typing import final

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout

from ui.kit.backgrounds import forget_room
from ui.kit.page import Page
from ui.kit.reading import lines_in
from ui.kit.widgets import column, row
from ui.language.i18n import tr, tr_you
from ui.table.corners.signs import Signs
from ui.table.corners.tools import MENU_KEY, Toolbox
from ui.table.felt.scene import TableScene
from ui.table.felt.view import TableView
from ui.table.frames import Frame
from ui.table.parts.overlay import Overlay
from ui.table.parts.panels import default_button
from ui.table.play import Mode
from ui.table.sounds import sound_of
from ui.table.spoken.answers import Answers
from ui.table.spoken.commentary import Commentary
from ui.table.spoken.lists import SpokenHand, SpokenTable
from ui.table.talk.voices import SAY_KEY, Voices


@final
class Table(Page):
    def __init__(self, mode: Mode) -> None:
        super().__init__(mode.app)
        play = mode.play
        play.setParent(self)
        self.mode, self.play, self.model = mode, play, play.model
        self.scene = TableScene(self.model, lambda: mode.prefs, play.pace, self)
        self.felt = TableView(self.scene)
        self.answers = Answers(play)
        self._commentary = Commentary(play, self.answers)
        # These two lie under the felt, where they cost no painting.
        self.seats = SpokenTable(self.answers, self)
        self.hand = SpokenHand(self.model, self)
        self.signs = Signs(play, self.felt)
        self.tools: Toolbox | None = None
        self.voices = mode.conversation and Voices(self.app, mode.conversation, self.felt)
        self.overlay = Overlay(self.felt, self.hand)
        # A click on the felt or beside it must not take the focus from a panel.
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        play.changed.connect(self._refresh)
        play.frame_shown.connect(self._voice)
        play.wants_keys.connect(self.take_focus)
        self.hand.reached.connect(play.reach)
        self.felt.laid_out.connect(self._place_lists)
        self.felt.hurried.connect(self._hurry)
        self.felt.card_hovered.connect(play.hover)
        self.felt.card_clicked.connect(play.click)
        self.felt.card_dropped.connect(play.drop)
        self.app.settings.changed.connect(self._follow_settings)

    def build(self) -> QLayout:
        self.hand.setAccessibleName(tr_you("Your hand"))
        self.felt.colour, self.felt.room = self.mode.prefs.felt, self.mode.prefs.room
        self.seats.setAccessibleName(tr("At the table"))
        if self.tools:
            # Out of the felt, so that its buttons are not found by name; one of them may still be running.
            self.tools.setParent(self)
            self.tools.deleteLater()
        beside, controls = self.mode.side_panel(), self.mode.bottom_bar()
        self.scene.bare = beside is not None
        self.tools = None if beside else Toolbox(self.play, self.felt)
        return row(beside, column(self.felt, controls, gap=0), gap=0)

    def rebuild(self) -> None:
        focused = self.overlay.focused_name()
        self.overlay.show_panel(None)
        super().rebuild()
        self.model.show(self.model.frame, self.model.choice)
        self.felt.lay_out()
        self.play.changed.emit()
        self.overlay.focus(focused)

    def take_focus(self) -> None:
        # As a focus proxy the hand would catch Tab on its way from a panel to the tools.
        self.hand.setFocus()

    def remember_focus(self) -> None:
        # Back from one of the tools leads to the cards, so that Enter plays on.
        if not self.overlay.focused_name():
            self.take_focus()
        super().remember_focus()

    def shortcuts(self) -> dict[str, Callable[[], object]]:
        keys = {tool.key: tool.run for tool in self.mode.tools() if tool.key and tool.enabled()}
        keys |= {SAY_KEY: self.voices.offer_phrases} if self.voices else {}
        keys |= {key: partial(self._answer, words) for key, words in self.answers.by_key().items()}
        return super().shortcuts() | keys | ({MENU_KEY: self.tools.open_menu} if self.tools else {})

    def introduction(self) -> str:
        return ""

    def lines(self) -> list[str]:
        answers, panel, memory = self.answers, self.overlay.panel, self.signs.memory.content
        table = answers.contract(), answers.players(), answers.middle(), answers.hand()
        lines = [
            *lines_in(self.layout(), buttons=False),
            *(lines_in(panel.layout()) if panel else ()),
            *table,
            memory.spoken() if memory else "",
            self.play.line().text,
        ]
        return [*filter(None, lines)]

    def on_shown(self) -> None:
        forget_room(self.size(), self.devicePixelRatioF())
        with self._commentary.taking_up():
            self.mode.resume()

    def on_covered(self) -> None:
        self.mode.pause()
        self.scene.finish()

    def on_removed(self) -> None:
        self.mode.stop()

    def on_enter(self) -> None:
        on_a_card = self.hand.hasFocus() and self.model.choice.selected
        if not on_a_card and self.overlay.panel and (button := default_button(self.overlay.panel)):
            button.click()
        else:
            self.scene.finish()
            self.mode.enter()

    def on_escape(self) -> None:
        if self.play.peeking:
            self.play.peek()
        else:
            super().on_escape()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and event.isAutoRepeat():
            return
        self.app.window.speaker.end_passage()
        if self.mode.key(event):
            return
        if event.key() == Qt.Key.Key_Space:
            self.on_enter()
        else:
            super().keyPressEvent(event)

    def _hurry(self) -> None:
        self.scene.finish()
        self.mode.hurry()

    def _refresh(self) -> None:
        self.felt.takes_cards = self.play.takes_cards
        panel = self.play.panel()
        # The question comes before the button that answers it.
        self._commentary.read(panel)
        self.overlay.show_panel(panel, "" if self.model.choice.advice else self.overlay.focused_name())
        self.overlay.say(*self.play.line())
        if self.voices:
            self.voices.keep_clear_of(self.overlay.panel)

    def _voice(self, frame: Frame) -> None:
        self._commentary.tell(frame)
        if self.play.pace().factor and (sound := sound_of(frame)):
            self.app.sounds.play(sound)
        if self.voices:
            self.voices.hear(frame)

    def _answer(self, words: Callable[[], str]) -> None:
        self.app.window.announce(words())

    def _place_lists(self) -> None:
        felt, top = (
            QRect(self.felt.mapTo(self, QPoint()), self.felt.size()),
            round(self.scene.geometry.hand_top),
        )
        self.seats.lie_on(felt.adjusted(0, 0, 0, top - felt.height()))
        self.hand.lie_on(felt.adjusted(0, top, 0, 0))

    def _follow_settings(self) -> None:
        if self.isVisible():
            self.felt.lay_out()
