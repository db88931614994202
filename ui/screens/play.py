"""The table with the person playing at it: from a click or a key to an action."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from trix import events
from trix.actions import PASS, Action, Double, Pass
from trix.cards import Card
from trix.deal import Phase
from trix.match import Match
from trix.record import PERSON
from trix.view import View
from ui.i18n import tr, tr_you
from ui.kit.widgets import Button
from ui.models.table import Choice
from ui.play.adviser import Adviser
from ui.play.controller import Controller
from ui.play.frames import Frame, Shuffling, still
from ui.play.opponents import ComputerPlayers, Opponents
from ui.play.pace import Pace
from ui.screens.table import TablePage
from ui.table import panels
from ui.table.sidebar import Tool
from ui.words.narration import narrate, prompt
from ui.words.people import Seating
from ui.words.refusals import refusal_text

if TYPE_CHECKING:
    from ui.app import App


class PlayPage(TablePage):
    def __init__(self, app: App, match: Match, seating: Seating, opponents: Opponents | None = None) -> None:
        first = still(match, PERSON, None if match.deal.history else Shuffling())
        super().__init__(app, first, seating)
        if opponents is None:
            opponents = ComputerPlayers(app.thinker, seating.level, lambda: bool(self.pace().factor), self)
            opponents.stood_in.connect(self._report_stand_in)
        self.controller = Controller(match, opponents, lambda: app.prefs, self)
        self.adviser = Adviser(app.thinker, self._show_hint)
        self._refused: Action | None = None
        self._clicked_once: Card | None = None
        self._result_aside = False
        self.controller.frame_due.connect(self.show_frame)
        self.controller.settled.connect(self._settle)
        self.table.hurried.connect(self.hurry)
        self.table.card_hovered.connect(self._on_hover)
        self.table.card_clicked.connect(self._on_click)
        self.table.card_dropped.connect(self._use_card)

    # What a kind of play provides.

    def result_buttons(self) -> list[Button]:
        """The ways on from a finished deal; Enter presses the first."""
        raise NotImplementedError

    def show_score_sheet(self) -> None:
        """Only a whole match has one."""

    def on_assisted(self) -> None:
        """The person has taken a hint or undone a move."""

    def prompt(self) -> str:
        """The line above the hand while the table waits for the person."""
        return prompt(self.view) if self.view.phase in (Phase.TRICKS, Phase.ROWS) else ""

    def attempt(self, *actions: Action) -> None:
        """Every action of the person's comes through here."""
        if not self.controller.persons_turn:
            return
        if self.controller.match.deal.refusal(actions[0]):
            self._refused = actions[0]
            self.app.sounds.play("refuse")
            self.refresh()
            self.app.window.announce(self.overlay.line.text())
        else:
            self.controller.act(*actions)

    # The page.

    @property
    def view(self) -> View:
        return self.model.frame.view

    def pace(self) -> Pace:
        return self.controller.pace

    def tools(self) -> list[Tool]:
        controller = self.controller
        return [
            Tool("hint", tr("Hint"), self.ask_hint, "H", lambda: controller.persons_turn),
            Tool("undo", tr("Undo"), self.undo, "U", lambda: controller.undo_point() is not None),
            self.last_trick_tool(),
            Tool("sheet", tr("Scores"), self.show_score_sheet, "S", lambda: self.whole_match),
            Tool("memory", tr("Memory"), self._toggle_memory_aid, "A"),
            self.settings_tool(),
            *super().tools(),
        ]

    def remember_focus(self) -> None:
        # Back from one of the sidebar's tools leads to the cards, so that Enter plays on.
        if not self.overlay.focused_name():
            self.take_focus()
        super().remember_focus()

    def on_shown(self) -> None:
        if not self.peeking:
            self.controller.resume()

    def on_covered(self) -> None:
        self.controller.pause()
        self.scene.finish()

    def on_removed(self) -> None:
        self.controller.stop()
        self.adviser.forget()

    def show_frame(self, frame: Frame) -> None:
        self.adviser.forget()
        self._refused = self._clicked_once = None
        self._result_aside = False
        super().show_frame(frame)

    def refresh(self) -> None:
        waiting = self.controller.waiting
        self.table.takes_cards = self.controller.persons_turn and not self.peeking
        focused = self.overlay.focused_name()
        if focused:
            self.hand.setFocus()
        self.overlay.show_panel(self._panel())
        self.overlay.focus("" if self.adviser.action else focused)
        if self._refused and (refusal := self.controller.match.deal.refusal(self._refused)):
            self.overlay.say(refusal_text(refusal), urgent=True)
        elif advice := self.adviser.text():
            self.overlay.say(advice, urgent=True)
        elif waiting:
            self.overlay.say(self.prompt())
        elif isinstance(self.model.frame.moment, events.ContractChosen) or self.controller.can_rush:
            self.overlay.say("")
        else:
            super().refresh()
        if self.sidebar:
            self.sidebar.update_tools()

    def _panel(self) -> QWidget | None:
        view, moment = self.view, self.model.frame.moment
        if last_trick := self.peek_panel():
            return last_trick
        if not self.controller.waiting:
            if isinstance(moment, events.ContractChosen) and self.pace().factor:
                return panels.contract_banner(moment.contract, narrate(moment, view, self.seating))
            if self.controller.can_rush:
                return self.overlay.showing(panels.LOW) or panels.lone_button(
                    tr("Finish the deal"), self.controller.rush, True
                )
        elif view.phase is Phase.CHOOSING:
            return panels.contract_panel(view, self.attempt, self.adviser.action)
        elif view.phase is Phase.DOUBLING:
            choice = self.model.choice
            cards = {card: card in choice.to_double for card in self.model.hand() if card in choice.offered}
            return panels.doubling_panel(view, cards, self.app.deck_style, self._use_card, self._end_doubling)
        elif view.phase is Phase.OVER and self._result_aside:
            return panels.lone_button(tr("Show the result"), self._toggle_result, not view.hand)
        elif view.phase is Phase.OVER:
            aside = Button(tr("See the table"), self._toggle_result, "quiet", icon="eye")
            return panels.result_panel(view, self.seating, self.result_buttons(), aside)
        return None

    def _settle(self) -> None:
        frame = still(self.controller.match, PERSON)
        cards = {action.card if isinstance(action, Double) else action for action in frame.view.legal}
        offered = [card for card in self.model.hand() if card in cards]
        selected = offered[0] if offered and frame.view.phase is not Phase.DOUBLING else None
        self.model.show(frame, Choice(frozenset(offered), selected))
        self.hand.setFocus()
        self.refresh()
        if line := self.overlay.line.text():
            self.app.window.announce(line)

    # The person's input.

    def on_enter(self) -> None:
        panel = self.overlay.panel
        if panel and (button := panels.default_button(panel)):
            button.click()
        elif not self.controller.waiting:
            self.hurry()
        elif self.model.choice.selected:
            self.attempt(self.model.choice.selected)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        choice = self.model.choice
        step = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(Qt.Key(event.key()))
        if step and choice.selected:
            offered = [card for card in self.model.hand() if card in choice.offered]
            self.model.select(offered[(offered.index(choice.selected) + step) % len(offered)])
        elif event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self.on_enter()
        else:
            super().keyPressEvent(event)

    def hurry(self) -> None:
        if self.peeking:
            self.peek()
        else:
            self.scene.finish()
            self.controller.hurry()

    def undo(self) -> None:
        if self.controller.undo_point() is not None:
            self.on_assisted()
            self.peeking = False
            self.controller.undo()
            self.controller.resume()

    def peek(self) -> None:
        """Play waits meanwhile."""
        self.controller.pause()
        super().peek()
        if not self.peeking:
            self.controller.resume()

    def ask_hint(self) -> None:
        if self.controller.persons_turn:
            self._refused = None
            self.on_assisted()
            self.adviser.ask(self.view)
            self.refresh()

    def _show_hint(self) -> None:
        match self.adviser.action:
            case Card() as card:
                self.model.offer(replace(self.model.choice, selected=card, hinted=card))
            case Double(card):
                self.model.offer(
                    replace(self.model.choice, hinted=card, to_double=self.model.choice.to_double | {card})
                )
            case Pass():
                self.model.offer(replace(self.model.choice, to_double=frozenset()))
        self.refresh()
        self.app.window.announce(self.adviser.text())

    def _on_hover(self, card: Card) -> None:
        if self.model.choice.selected and not self.app.prefs.confirm_click:
            self.model.select(card)

    def _on_click(self, card: Card) -> None:
        choice = self.model.choice
        confirmed = self._clicked_once == card == choice.selected
        if self.app.prefs.confirm_click and choice.selected and card in choice.offered and not confirmed:
            self._clicked_once = card
            self.model.select(card)
            self.overlay.say(tr_you("Click the card again to play it"))
        else:
            self._use_card(card)

    def _use_card(self, card: Card) -> None:
        choice = self.model.choice
        if self.view.phase is not Phase.DOUBLING:
            self.attempt(card)
        elif card in choice.offered:
            self._refused = None
            self.model.offer(replace(choice, to_double=choice.to_double ^ {card}))
            self.refresh()
        else:
            self.attempt(Double(card))

    def _end_doubling(self) -> None:
        self.attempt(*map(Double, sorted(self.model.choice.to_double)), PASS)

    def _toggle_result(self) -> None:
        self._result_aside = not self._result_aside
        self.refresh()

    def _toggle_memory_aid(self) -> None:
        self.app.settings.change(memory_aid=not self.app.prefs.memory_aid)
        self.rebuild()

    def _report_stand_in(self) -> None:
        self.app.window.notify(tr("A computer player could not think, so the Medium level moves for it."))
