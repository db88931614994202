"""A Play in which the person takes a seat: what a match, a lesson and practice have in common."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from trix import events
from trix.actions import Action
from trix.cards import Card
from trix.deal import Phase
from trix.match import Match
from trix.record import PERSON
from ui.kit.page import App
from ui.kit.widgets import Button
from ui.language.i18n import tr, tr_you
from ui.language.people import Seating
from ui.language.refusals import refusal_text
from ui.table.frames import Frame, Shuffling, still
from ui.table.narration import narrate, prompt
from ui.table.pace import Pace
from ui.table.parts import panels
from ui.table.picking import Picking
from ui.table.play import Line, Play, Tool
from ui.table.turns.adviser import Adviser
from ui.table.turns.controller import Controller
from ui.table.turns.opponents import ComputerPlayers, Opponents

_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class LivePlay(Play):
    def __init__(
        self, app: App, match: Match, seating: Seating, seat: int = PERSON, opponents: Opponents | None = None
    ) -> None:
        super().__init__(app, still(match, seat, None if match.deal.history else Shuffling()), seating)
        if opponents is None:
            opponents = ComputerPlayers(app.thinker, seating.level, lambda: bool(self.pace().factor), self)
            opponents.stood_in.connect(self._report_stand_in)
        self.controller = Controller(match, seat, opponents, lambda: app.prefs, self)
        self.adviser = Adviser(app.thinker, self._show_hint)
        self.picking = Picking(self.model, self.attempt)
        self._refused: Action | None = None
        self._result_aside = False
        self.controller.frame_due.connect(self.show)
        self.controller.settled.connect(self._settle)

    # What each kind provides.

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
            self.speak_up()
        else:
            self.controller.act(*actions)

    # What the table shows.

    def show(self, frame: Frame) -> None:
        self.adviser.forget()
        self._refused, self._result_aside = None, False
        super().show(frame)

    def speak_up(self) -> None:
        """The line has something new for the person."""
        self.changed.emit()
        if text := self.line().text:
            self.app.window.announce(text)

    def pace(self) -> Pace:
        return self.controller.pace

    def tools(self) -> list[Tool]:
        app, controller = self.app, self.controller
        return [
            self.hint_tool(),
            Tool("undo", tr("Undo"), self.undo, "U", lambda: controller.undo_point() is not None),
            self.last_trick_tool(),
            Tool("sheet", tr("Scores"), self.show_score_sheet, "S", lambda: self.whole_match),
            Tool(
                "memory", tr("Memory"), lambda: app.settings.change(memory_aid=not app.prefs.memory_aid), "A"
            ),
            self.settings_tool(),
            *super().tools(),
        ]

    def hint_tool(self) -> Tool:
        return Tool("hint", tr("Hint"), self.ask_hint, "H", lambda: self.controller.persons_turn)

    def line(self) -> Line:
        if self._refused and (refusal := self.controller.match.deal.refusal(self._refused)):
            return Line(refusal_text(refusal), urgent=True)
        if self.controller.waiting and self.picking.to_confirm:
            return Line(tr_you("Click the card again to play it"))
        if advice := self.adviser.text():
            return Line(advice, urgent=True)
        if self.controller.waiting:
            return Line(self.prompt())
        if isinstance(self.model.frame.moment, events.ContractChosen) or self.controller.can_rush:
            return Line()
        return super().line()

    def panel(self) -> QWidget | None:
        view, moment, choice = self.view, self.model.frame.moment, self.model.choice
        if last_trick := super().panel():
            return last_trick
        if not self.controller.waiting:
            if isinstance(moment, events.ContractChosen) and self.pace().factor:
                return panels.contract_banner(moment.contract, narrate(moment, view, self.seating))
            if self.controller.can_rush:
                return panels.lone_button(tr("Finish the deal"), self.controller.rush, True)
        elif view.phase is Phase.CHOOSING:
            return panels.contract_panel(view, self.attempt, choice.advice)
        elif view.phase is Phase.DOUBLING:
            cards = {card: card in choice.to_double for card in self.model.hand() if card in choice.offered}
            return panels.doubling_panel(
                view, cards, self.app.deck_style, self.drop, self.picking.end_doubling
            )
        elif view.phase is Phase.OVER and self._result_aside:
            return panels.lone_button(tr("Show the result"), self._toggle_result, not view.hand)
        elif view.phase is Phase.OVER:
            aside = Button(tr("See the table"), self._toggle_result, "quiet", icon="eye")
            return panels.result_panel(view, self.seating, self.result_buttons(), aside)
        return None

    # What the person does.

    @property
    def takes_cards(self) -> bool:
        return self.controller.persons_turn and not self.peeking

    def hover(self, card: Card) -> None:
        if self.model.choice.selected and not self.app.prefs.confirm_click:
            self.model.select(card)

    def click(self, card: Card) -> None:
        self._refused = None
        self.picking.click(card, self.app.prefs.confirm_click)
        self.changed.emit()

    def drop(self, card: Card) -> None:
        self._refused = None
        self.picking.use(card)
        self.changed.emit()

    def hurry(self) -> None:
        if self.peeking:
            self.peek()
        else:
            self.controller.hurry()

    def enter(self) -> None:
        if not self.controller.waiting:
            self.hurry()
        elif self.model.choice.selected:
            self.attempt(self.model.choice.selected)

    def key(self, event: QKeyEvent) -> bool:
        if step := _STEPS.get(event.key()):
            self.picking.step(step)
        return bool(step)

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
        self.resume()

    def ask_hint(self) -> None:
        if self.controller.persons_turn:
            self._refused = self.picking.to_confirm = None
            self.on_assisted()
            self.adviser.ask(self.view)
            self.changed.emit()

    def resume(self) -> None:
        if not self.peeking:
            self.controller.resume()

    def pause(self) -> None:
        self.controller.pause()

    def stop(self) -> None:
        self.controller.stop()
        self.adviser.forget()

    def _settle(self) -> None:
        self.picking.offer(still(self.controller.match, self.view.seat))
        self.wants_keys.emit()
        self.speak_up()

    def _show_hint(self) -> None:
        if self.adviser.action:
            self.picking.point_at(self.adviser.action)
        self.speak_up()

    def _toggle_result(self) -> None:
        self._result_aside = not self._result_aside
        self.changed.emit()

    def _report_stand_in(self) -> None:
        self.app.window.notify(tr("A computer player could not think, so the Medium level moves for it."))
