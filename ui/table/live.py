"""A Play in which the person takes a seat: what a match, a lesson and practice have in common."""

from collections.abc import Callable
from typing import Protocol

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from trix.game import events
from trix.game.actions import Action
from trix.game.cards import Card
from trix.game.contracts import Contract
from trix.game.deal import Phase
from trix.game.decided import nothing_to_decide
from trix.game.match import Match
from trix.record import PERSON
from ui.kit.page import App
from ui.kit.widgets import Button
from ui.language.cards import card_name
from ui.language.i18n import tr, tr_you
from ui.language.people import Seating
from ui.language.rules import refusal_text
from ui.table.corners.boards import legend
from ui.table.frames import Frame, Shuffling, still
from ui.table.model import Choice
from ui.table.narration import narrate, prompt
from ui.table.pace import Pace
from ui.table.parts.choosing import contract_banner, contract_panel
from ui.table.parts.doubling import doubling_panel
from ui.table.parts.panels import ASIDE, LOW, lone_button
from ui.table.parts.result import result_panel
from ui.table.picking import Picking, cards_are_played
from ui.table.play import Line, Play, Tool
from ui.table.turns.adviser import Adviser
from ui.table.turns.controller import Controller
from ui.table.turns.opponents import ComputerPlayers, Opponents
from ui.table.turns.tutor import Tutor

_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_READING_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class Guide(Protocol):
    """Someone at the person's elbow, who is asked whenever the table waits for them."""

    def note(self) -> QWidget | None:
        """A panel to be read before anything else is done."""

    def tip(self) -> str | None:
        """In place of the usual line, unless it is None."""


class LivePlay(Play):
    guide: Guide | None = None
    brisk = True
    """False offers no way to get ahead of the table: no card before the turn, no finishing at once."""
    coached = True
    """False where there is no tutor, and no review to prepare."""

    def __init__(
        self, app: App, match: Match, seating: Seating, seat: int = PERSON, opponents: Opponents | None = None
    ) -> None:
        super().__init__(app, still(match, seat, None if match.deal.history else Shuffling()), seating)
        if opponents is None:
            opponents = ComputerPlayers(app.jobs, seating.level, lambda: bool(self.pace().factor), self)
            opponents.stood_in.connect(self._report_stand_in)
        self.controller = Controller(match, seat, opponents, lambda: app.prefs, self)
        self.picking = Picking(self.model, self.attempt)
        self.adviser = Adviser(self, self.picking, self.speak_up)
        self.tutor = Tutor(self, self.picking, self.controller.act)
        self._refused: Action | None = None
        self._result_aside = self._explains_aid = False
        self.controller.frame_due.connect(self.show)
        self.controller.settled.connect(self._settle)
        self.controller.changed.connect(self._review_ahead)

    # What each kind provides.

    def result_buttons(self) -> list[Button]:
        """The ways on from a finished deal; Enter presses the first."""
        raise NotImplementedError

    def show_score_sheet(self) -> None:
        """Only a whole match has one."""

    def on_assisted(self) -> None:
        """The person has had the coach's help, or has undone a move."""

    def prompt(self) -> str:
        """The line above the hand while the table waits for the person."""
        return prompt(self.view) if cards_are_played(self.view) else ""

    def attempt(self, *actions: Action) -> None:
        """Every action of the person's comes through here."""
        if not self.controller.persons_turn:
            return
        if self.controller.match.deal.refusal(actions[0]):
            self._refused = actions[0]
            self.app.sounds.play("refuse")
            self.speak_up()
        elif self._tutored() and len(self.view.legal) > 1:
            self._refused = None
            self.on_assisted()
            self.tutor.check(self.adviser.in_order(actions))
        else:
            self.controller.act(*self.adviser.in_order(actions))

    # What the table shows.

    def show(self, frame: Frame) -> None:
        self.adviser.forget()
        self.tutor.forget()
        self._refused, self._result_aside, self._explains_aid = None, False, False
        if self.app.prefs.wait_for_listener and self._is_news(frame):
            self.controller.held = True
        super().show(frame)

    def choice_in(self, frame: Frame) -> Choice:
        return self.picking.carried_to(frame)

    def speak_up(self) -> None:
        """The line has something new for the person."""
        self.changed.emit()
        self.app.window.announce(self.line().text)

    def pace(self) -> Pace:
        return self.controller.pace

    def tools(self) -> list[Tool]:
        controller = self.controller
        return [
            self.hint_tool(),
            Tool("undo", tr("Undo"), self.undo, "U", lambda: controller.undo_point() is not None, True),
            self.last_trick_tool(),
            Tool("sheet", tr("Score book"), self.show_score_sheet, "S", lambda: self.whole_match, True),
            Tool("statistics", tr("What each choice costs"), lambda: self._ask(self.adviser.ask_costs), "V"),
            Tool("memory", tr("Memory aid"), self._toggle_memory_aid, "A"),
            self.settings_tool(),
            *super().tools(),
        ]

    def hint_tool(self) -> Tool:
        return Tool("hint", tr("Hint"), self.ask_hint, "H", lambda: self.controller.persons_turn, True)

    def line(self) -> Line:
        if self._refused and (refusal := self.controller.match.deal.refusal(self._refused)):
            return Line(refusal_text(refusal), urgent=True)
        if self.picking.to_confirm:
            return Line(tr_you("Click the card again to play it"))
        if self.tutor.busy:
            return Line(self.tutor.text())
        if advice := self.adviser.text():
            return Line(advice, urgent=True)
        if self._explains_aid and not self.model.frame.open_hands:
            return Line(legend())
        if self.controller.waiting:
            tip = self.guide.tip() if self.guide else None
            return Line(self.prompt() if tip is None else tip)
        if waiting := self.model.choice.waiting:
            return Line(
                tr_you("The {card} waits for your turn. Click it to take it back.", card=card_name(waiting))
            )
        if isinstance(self.model.frame.moment, events.ContractChosen) or (
            self._can_finish() and not self.view.hand
        ):
            return Line()
        return super().line()

    def panel(self) -> QWidget | None:
        view, moment, choice = self.view, self.model.frame.moment, self.model.choice
        if foremost := super().panel() or self.tutor.panel():
            return foremost
        if self.guide and self.controller.waiting and (note := self.guide.note()):
            return note
        if self._can_finish():
            return lone_button(tr("Finish the deal"), self.controller.rush, ASIDE if view.hand else LOW)
        if not self.controller.waiting:
            if isinstance(moment, events.ContractChosen) and self.pace().factor:
                return contract_banner(moment.contract, narrate(moment, view, self.seating))
        elif view.phase is Phase.CHOOSING:
            return contract_panel(view, choice, self.attempt, self._toggle_part)
        elif view.phase is Phase.DOUBLING:
            cards = {card: card in choice.to_double for card in self.model.hand() if card in choice.offered}
            return doubling_panel(view, cards, self.app.deck_style, self.drop, self.picking.end_doubling)
        elif view.phase is Phase.OVER and self._result_aside:
            return lone_button(tr("Show the result"), self._toggle_result, "" if view.hand else LOW)
        elif view.phase is Phase.OVER:
            aside = Button(tr("See the table"), self._toggle_result, "quiet", icon="eye")
            return result_panel(view, self.seating, self.result_buttons(), aside)
        return None

    # What the person does.

    @property
    def takes_cards(self) -> bool:
        return not self.peeking and (self.controller.persons_turn or self._looks_ahead())

    def hover(self, card: Card) -> None:
        if cards_are_played(self.view) and not self.app.prefs.confirm_click:
            self.model.select(card)

    def reach(self, card: Card) -> None:
        if self.takes_cards:
            self.model.select(card)

    def click(self, card: Card) -> None:
        self._refused = None
        self.picking.click(card, self.app.prefs.confirm_click)
        self.changed.emit()

    def drop(self, card: Card) -> None:
        self._refused = None
        self.picking.use(card)
        self.changed.emit()
        if self.model.choice.waiting == card:
            self.app.window.announce(tr_you("It waits for your turn. Escape takes it back."))

    def hurry(self) -> None:
        if self.peeking:
            self.peek()
        elif not self.controller.waiting:
            self.controller.hurry()

    def enter(self) -> None:
        if selected := self.model.choice.selected:
            self.drop(selected)
        elif self.controller.persons_turn:
            self._step(1, legal_only=True)
        else:
            self.hurry()

    def key(self, event: QKeyEvent) -> bool:
        step = _STEPS.get(event.key())
        if step and self.takes_cards and cards_are_played(self.view):
            self._step(step, legal_only=True)
        elif event.key() in _READING_STEPS and self.takes_cards:
            self._step(_READING_STEPS[event.key()], legal_only=False)
        elif event.key() == Qt.Key.Key_Escape and self.model.choice.waiting and not self.peeking:
            self.picking.take_back()
            self.changed.emit()
            self.app.window.announce(tr("Taken back"))
        else:
            return bool(step)
        return True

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
        self._ask(self.adviser.ask_hint)

    def resume(self) -> None:
        if not self.peeking:
            self.controller.resume()

    def pause(self) -> None:
        self.controller.pause()

    def stop(self) -> None:
        self.controller.stop()
        self.adviser.forget()
        self.tutor.forget()

    def _settle(self) -> None:
        waiting = self.model.choice.waiting
        self.picking.offer(still(self.controller.match, self.view.seat))
        self.wants_keys.emit()
        if self._tutored() and len(self.view.legal) > 1:
            self.tutor.prepare()
        if waiting:
            self.attempt(waiting)
        else:
            self.speak_up()
            self._name_selected()

    def _step(self, direction: int, legal_only: bool) -> None:
        before = self.model.choice.selected
        self.wants_keys.emit()
        self.picking.step(direction, legal_only)
        if self.model.choice.selected == before:
            self._name_selected()

    def _name_selected(self) -> None:
        """A reader names a card when the focus comes to it, and not while it stays there."""
        if selected := self.model.choice.selected:
            self.app.window.announce(self.model.describe(selected))

    def _is_news(self, frame: Frame) -> bool:
        match frame.moment:
            case events.CardPlayed(seat) | events.ContractChosen(seat) | events.CardDoubled(seat):
                return seat != frame.view.seat
        return not isinstance(frame.moment, events.DoublingTurnEnded)

    def _looks_ahead(self) -> bool:
        return self.brisk and cards_are_played(self.view) and not self.controller.rushing

    def _can_finish(self) -> bool:
        # With no hand left the button would take Enter, with which a listener goes on line by line.
        by_line = self.app.prefs.wait_for_listener and not self.view.hand
        over = self.controller.match.deal.over
        return self._looks_ahead() and not (over or by_line) and nothing_to_decide(self.view)

    def _toggle_part(self, part: Contract) -> None:
        self.picking.toggle_part(part)
        self.changed.emit()

    def _ask(self, question: Callable[[], None]) -> None:
        if self.controller.persons_turn:
            self._refused = self.picking.to_confirm = None
            self.on_assisted()
            self.tutor.forget()
            question()
            self.speak_up()

    def _tutored(self) -> bool:
        return self.coached and self.app.prefs.tutor

    def _review_ahead(self) -> None:
        if self.coached:
            self.app.reviews.prepare(self.controller.match, self.controller.seat)

    def _toggle_memory_aid(self) -> None:
        self.app.settings.change(memory_aid=not self.app.prefs.memory_aid)
        self._explains_aid = self.app.prefs.memory_aid
        self.speak_up()

    def _toggle_result(self) -> None:
        self._result_aside = not self._result_aside
        self.changed.emit()

    def _report_stand_in(self) -> None:
        self.app.window.notify(tr("A computer player could not think, so the Medium level moves for it."))
