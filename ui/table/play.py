"""Play joins the person's input to the turn loop. A Mode holds what one way of playing adds to that."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, final

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from trix.game import events
from trix.game.actions import Action
from trix.game.cards import Card
from trix.game.contracts import Contract
from trix.game.deal import Phase
from trix.game.decided import nothing_to_decide
from trix.game.tree import Cursor
from trix.game.view import View
from ui.kit.message import Answer, Message, MessagePage
from ui.kit.page import App, back_icon
from ui.kit.widgets import Button
from ui.language import i18n
from ui.language.cards import card_name
from ui.language.i18n import tr, tr_you
from ui.language.people import Seating
from ui.language.rules import refusal_text
from ui.storage.choices import LANGUAGES
from ui.storage.preferences import Preferences
from ui.table.frames import Frame, Shuffling, still
from ui.table.model import TableModel
from ui.table.narration import kingdom_name, memory_aid_legend, narrate, prompt
from ui.table.pace import Pace
from ui.table.parts.choosing import contract_banner, contract_panel
from ui.table.parts.doubling import doubling_panel
from ui.table.parts.last_trick import last_trick_panel
from ui.table.parts.panels import ASIDE, LOW, lone_button
from ui.table.parts.result import result_panel
from ui.table.picking import Picking, cards_are_played
from ui.table.talk.conversation import Conversation
from ui.table.talk.moods import moods
from ui.table.talk.public import PublicView
from ui.table.turns.adviser import Adviser
from ui.table.turns.controller import Actor, Controller, person_against
from ui.table.turns.opponents import ComputerPlayers
from ui.table.turns.tutor import Tutor

_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_READING_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


@dataclass(frozen=True, slots=True)
class Tool:
    icon: str
    text: str
    run: Callable[[], object]
    key: str = ""
    enabled: Callable[[], bool] = lambda: True
    at_hand: bool = False
    """A tool at hand has a button on the table. The others are in the menu."""


class Line(NamedTuple):
    """The text above the hand."""

    text: str = ""
    urgent: bool = False
    """An urgent line, such as a refusal or a hint, is drawn so that it is noticed."""


class Mode:
    """A way to play: who sits where, and the panels, tools and words that go with it.

    By default the person plays one deal against three computer players, with the coach on call.
    """

    whole_match = False
    """Kingdoms and the score book are shown only in a whole match."""
    allows_haste = True
    """The person may choose a card before their turn, and finish a decided deal at once."""
    coached = True
    """The tutor may stop a move, and the review is prepared during play."""
    conversation: Conversation | None = None
    """Without a conversation, the faces change but nobody talks."""
    star_at_stake: Callable[[], bool] = bool
    """While it returns True, help would cost a star: the person is asked first, and the tutor keeps quiet."""

    def __init__(
        self,
        app: App,
        cursor: Cursor,
        seating: Seating,
        actors: Sequence[Actor] = (),
        seat: int | None = None,
    ) -> None:
        """The table is seen from ``seat``, which is the person's own unless it is given."""
        seat = seating.you if seat is None else seat
        self.app = app
        self.play = Play(self, cursor, seating, actors or person_against(Actor.COMPUTER, seat), seat)
        self.controller = self.play.controller

    @property
    def prefs(self) -> Preferences:
        """The preferences that the table is drawn by."""
        return self.app.prefs

    def heading(self) -> str:
        """Return the words above the contract."""
        frame = self.play.model.frame
        return tr("A new deal") if frame.undecided else kingdom_name(frame.view.owner, self.play.seating)

    def slip_note(self) -> tuple[str, ...]:
        """Return the lines under the totals."""
        return ()

    def line(self) -> Line:
        return self.play.turn_line()

    def prompt(self) -> str:
        """Return the line above the hand while the table waits for the person."""
        return prompt(self.play.view) if cards_are_played(self.play.view) else ""

    def panel(self) -> QWidget | None:
        """Return the panel for the middle of the felt."""
        return self.play.turn_panel()

    def result_buttons(self) -> list[Button]:
        """Return the ways on from a finished deal. Enter presses the first."""
        return [Button(tr("Back"), self.app.window.back, "primary")]

    def side_panel(self) -> QWidget | None:
        """Return a panel to stand beside the table, in place of the boards and the tools."""
        return None

    def bottom_bar(self) -> QWidget | None:
        return None

    def tools(self) -> list[Tool]:
        """Return the tools. Every table has four at hand, with each key in the same place."""
        play, controller = self.play, self.controller
        return [
            Tool("hint", tr("Hint"), self.hint, "H", lambda: controller.persons_turn, True),
            Tool("undo", tr("Undo"), play.undo, "U", lambda: controller.undo_target() is not None, True),
            Tool("last_trick", tr("Last trick"), play.peek, "T", lambda: bool(play.view.last_trick), True),
            Tool("sheet", tr("Score book"), self.show_score_sheet, "S", lambda: self.whole_match, True),
            Tool("statistics", tr("What each choice costs"), partial(play.ask, play.adviser.ask_costs), "V"),
            Tool("memory", tr("Memory aid"), play.toggle_memory_aid, "A"),
            Tool("settings", tr("Settings"), self.app.routes.settings, "O"),
            Tool("rules", tr("Rules"), self.show_rules, "R"),
            Tool("language", LANGUAGES[i18n.next_language()].name, self.app.switch_language, "L"),
            Tool("home", tr("Leave"), self.app.window.back)
            if len(self.app.window.pages) == 2
            else Tool(back_icon(), tr("Back"), self.app.window.back),
        ]

    def usual_tools(self, keys: str) -> list[Tool]:
        """Return those of the default tools that have these keys, and then the way out."""
        return [tool for tool in Mode.tools(self) if tool.key in keys]

    def hint(self) -> None:
        self.play.ask(self.play.adviser.ask_hint)

    def show_rules(self) -> None:
        self.app.routes.rules()

    def show_score_sheet(self) -> None: ...

    def allows_undo(self) -> bool:
        return True

    def attempt(self, *actions: Action) -> None:
        """Answer the person's choice of a card."""
        self.play.attempt(*actions)

    def allows(self, actions: Sequence[Action]) -> bool:
        """Return False to turn down a legal move of the person's."""
        return True

    def enter(self) -> None:
        """Answer Enter when no panel has a button for it."""
        self.play.enter()

    def key(self, event: QKeyEvent) -> bool:
        """Answer a key, and return True if it was used."""
        return self.play.key(event)

    def hurry(self) -> None:
        """Answer a click that is not on a card that can be taken."""
        self.play.hurry()

    def before_frame(self, frame: Frame) -> Frame:
        """Take note of a frame that is about to be shown, and return the one to show."""
        return frame

    def on_help(self, *stopped: Action) -> None:
        """Take note of a hint or an undo that is coming, or of a move that the tutor has ``stopped``."""

    def resume(self) -> None:
        self.play.resume()

    def pause(self) -> None:
        self.controller.pause()

    def stop(self) -> None:
        self.play.stop()


@final
class Play(QObject):
    """Puts the loop's frames into the table's model, and turns the person's input into actions."""

    changed = Signal()
    """The panel, the line or the tools are out of date."""
    frame_shown = Signal(Frame)
    wants_keys = Signal()

    def __init__(
        self, mode: Mode, cursor: Cursor, seating: Seating, actors: Sequence[Actor], seat: int
    ) -> None:
        super().__init__()
        app = mode.app
        self.app, self.mode, self.seating = app, mode, seating
        opponents = ComputerPlayers(app.jobs, seating.level, lambda: bool(self.pace().factor), self)
        self.controller = Controller(cursor, actors, seat, opponents, lambda: app.prefs, self)
        dealing = not (cursor.match.deal.history or self.controller.watching)
        first = still(cursor.match, seat, Shuffling() if dealing else None)
        self.model = TableModel(first, seating, lambda: app.prefs.hand_order, self)
        self._set_moods(first)
        self.picking = Picking(self.model, mode.attempt)
        self.adviser = Adviser(app, self.picking, self.speak_up)
        self.tutor = Tutor(app, self.picking, self.changed.emit, self.controller.act, mode.on_help)
        self.peeking = False
        """This is True while the last trick is being looked at."""
        self.remark: Callable[[], str] | None = None
        """It words the urgent line, and is called again when the language changes."""
        self._result_aside = self._explains_aid = False
        opponents.stood_in.connect(self._report_stand_in)
        self.controller.frame_due.connect(self._show)
        self.controller.settled.connect(self._settle)
        self.controller.changed.connect(self._review_ahead)

    @property
    def view(self) -> View:
        return self.model.frame.view

    def pace(self) -> Pace:
        return self.controller.pace

    # What the table shows.

    def line(self) -> Line:
        return Line(self.remark(), urgent=True) if self.remark else self.mode.line()

    def panel(self) -> QWidget | None:
        if self.peeking and self.view.last_trick:
            return last_trick_panel(self.view, self.seating, self.app.deck_style, self.peek)
        return self.tutor.panel() or self.adviser.panel() or self.mode.panel() or self.adviser.offer()

    def turn_line(self) -> Line:
        """Return the line that the state of the turn calls for."""
        moment = self.model.frame.moment
        if self.picking.to_confirm:
            return Line(tr_you("Click the card again to play it"))
        if self.tutor.busy or self.adviser.shows_figures:
            return Line(self.tutor.text())
        if advice := self.adviser.text():
            return Line(advice, urgent=True)
        if self._explains_aid and not self.model.frame.open_hands:
            return Line(memory_aid_legend())
        if self.controller.waiting:
            return Line(self.mode.prompt())
        if waiting := self.model.choice.waiting:
            return Line(
                tr_you("The {card} waits for your turn. Click it to take it back.", card=card_name(waiting))
            )
        on_banner = isinstance(moment, events.ContractChosen) and not self.controller.watching
        obvious = isinstance(moment, events.CardPlayed | events.DealEnded)
        if on_banner or obvious or (self._can_finish() and not self.view.hand):
            return Line()
        return Line(narrate(moment, self.view, self.seating))

    def turn_panel(self) -> QWidget | None:
        """Return the panel that the state of the turn calls for."""
        view, moment, choice = self.view, self.model.frame.moment, self.model.choice
        if self._can_finish():
            return lone_button(tr("Finish the deal"), self.controller.rush, ASIDE if view.hand else LOW)
        if not self.controller.waiting:
            if (
                isinstance(moment, events.ContractChosen)
                and self.pace().factor
                and not self.controller.watching
            ):
                return contract_banner(moment.contract, narrate(moment, view, self.seating))
        elif view.phase is Phase.CHOOSING:
            return contract_panel(view, choice, self.attempt, self._toggle_part)
        elif view.phase is Phase.DOUBLING:
            cards = {card: card in choice.to_double for card in self.model.hand() if card in choice.offered}
            new = self.mode.prefs.is_new(view.contract)
            return doubling_panel(view, cards, self.app.deck_style, self.drop, self.picking.end_doubling, new)
        elif view.phase is Phase.OVER and self._result_aside:
            return lone_button(tr("Show the result"), self._toggle_result, "" if view.hand else LOW)
        elif view.phase is Phase.OVER:
            aside = Button(tr("See the table"), self._toggle_result, "quiet", icon="eye")
            return result_panel(view, self.seating, self.mode.result_buttons(), aside)
        return None

    def say(self, remark: Callable[[], str]) -> None:
        """Put an urgent line above the hand, until the person or the table does something else."""
        self.remark = remark
        self.speak_up()

    def speak_up(self) -> None:
        """Show the line again, and have a screen reader say it."""
        self.changed.emit()
        self.app.window.announce(self.line().text)

    # What the person does.

    @property
    def takes_cards(self) -> bool:
        """While this is False, a click on a card only hurries the table."""
        return not self.peeking and bool(
            self.controller.persons_turn or self.model.choice.offered or self._looks_ahead()
        )

    def attempt(self, *actions: Action) -> None:
        """Play the person's move, unless the rules, the mode or the tutor stop it."""
        if not self.controller.persons_turn:
            return
        self.remark = None
        if refusal := self.controller.match.deal.refusal(actions[0]):
            self.app.sounds.play("refuse")
            self.say(partial(refusal_text, refusal))
        elif not self.mode.allows(actions):
            return
        elif self._tutored():
            self.tutor.check(self.adviser.in_order(actions))
        else:
            self.controller.act(*self.adviser.in_order(actions))

    def hover(self, card: Card) -> None:
        if self.takes_cards and cards_are_played(self.view) and not self.app.prefs.confirm_click:
            self.model.select(card)

    def reach(self, card: Card) -> None:
        """Select the card that a screen reader has moved to."""
        if self.takes_cards:
            self.model.select(card)

    def click(self, card: Card) -> None:
        self.remark = None
        self.picking.click(card, self.app.prefs.confirm_click)
        self.changed.emit()

    def drop(self, card: Card) -> None:
        self.remark = None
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
            self.step(1)
        else:
            self.mode.hurry()

    def key(self, event: QKeyEvent) -> bool:
        step = _STEPS.get(event.key())
        if step and self.takes_cards and cards_are_played(self.view):
            self.step(step)
        elif event.key() in _READING_STEPS and self.takes_cards:
            self.step(_READING_STEPS[event.key()], legal_only=False)
        elif event.key() == Qt.Key.Key_Escape and self.model.choice.waiting and not self.peeking:
            self.picking.take_back()
            self.changed.emit()
            self.app.window.announce(tr("Taken back"))
        else:
            return bool(step)
        return True

    def undo(self) -> None:
        if (node := self.controller.undo_target()) and self.mode.allows_undo() and self._take_help(self.undo):
            self.controller.go_to(node)

    def ask(self, question: Callable[[], None]) -> None:
        """Put one of the adviser's questions to the coach, if it is the person's turn."""
        if not self.controller.persons_turn:
            return
        # Advice on a forced move is no help.
        if len(self.view.legal) == 1 or self._take_help(partial(self.ask, question)):
            self.remark = self.picking.to_confirm = None
            self.tutor.forget()
            question()
            self.speak_up()

    def peek(self) -> None:
        """Show the last trick, or put it away. The game waits while it is shown."""
        peeking = not self.peeking
        self.mode.pause()
        self.peeking = peeking
        self.changed.emit()
        self.resume()

    def toggle_memory_aid(self) -> None:
        self.app.settings.change(memory_aid=not self.app.prefs.memory_aid)
        self._explains_aid = self.app.prefs.memory_aid
        self.speak_up()

    def resume(self) -> None:
        if not self.peeking:
            self.controller.resume()

    def stop(self) -> None:
        self.controller.stop()
        self.adviser.forget()
        self.tutor.forget()

    def _take_help(self, ask_again: Callable[[], None]) -> bool:
        """Count help as taken and return True, unless it would cost a star: then ask the person first."""
        if not self.mode.star_at_stake():
            self.mode.on_help()
            return True

        def accept() -> None:
            self.mode.on_help()
            ask_again()

        def warning() -> Message:
            answers = (
                Answer(tr_you("Play on by yourself")),
                Answer(tr_you("Take the help, with no star"), accept),
            )
            return Message(
                tr("Help would cost a star"),
                tr("The star goes to a match with no hint and no undo."),
                answers,
            )

        page = MessagePage(self.app, warning)
        page.room_key = self.mode.prefs.room
        self.app.window.push(page)
        return False

    def _show(self, frame: Frame) -> None:
        self.adviser.forget()
        self.tutor.forget()
        self.remark = None
        self.peeking = self._result_aside = self._explains_aid = False
        if self.app.prefs.wait_for_listener and not self.controller.watching and _is_news(frame):
            self.controller.held = True
        frame = self.mode.before_frame(frame)
        self._set_moods(frame)
        self.model.show(frame, self.picking.carried_to(frame))
        self.changed.emit()
        self.frame_shown.emit(frame)

    def _set_moods(self, frame: Frame) -> None:
        self.model.moods = moods(PublicView.of(frame.view), dealing=frame.undecided)

    def _settle(self) -> None:
        waiting = self.model.choice.waiting
        self.picking.offer(self.controller.frame())
        self.wants_keys.emit()
        if self._tutored():
            self.tutor.prepare()
        if waiting:
            self.attempt(waiting)
        else:
            self.speak_up()
            self._name_selected()

    def step(self, direction: int, legal_only: bool = True) -> None:
        before = self.model.choice.selected
        self.wants_keys.emit()
        self.picking.step(direction, legal_only)
        if self.model.choice.selected == before:
            self._name_selected()

    def _name_selected(self) -> None:
        # A screen reader names a card when the focus comes to it, but not while it stays there.
        if selected := self.model.choice.selected:
            self.app.window.announce(self.model.describe(selected))

    def _looks_ahead(self) -> bool:
        """Return True if the person may choose a card before their turn."""
        seated = not (self.controller.watching or self.controller.rushing)
        return self.mode.allows_haste and seated and cards_are_played(self.view)

    def _can_finish(self) -> bool:
        # With no hand left the button would take Enter, with which a listener goes on line by line.
        by_line = self.app.prefs.wait_for_listener and not self.view.hand
        over = self.controller.match.deal.over
        return self._looks_ahead() and not (over or by_line) and nothing_to_decide(self.view)

    def _tutored(self) -> bool:
        wanted = self.mode.coached and self.app.prefs.tutor and len(self.view.legal) > 1
        return wanted and not self.mode.star_at_stake()

    def _review_ahead(self) -> None:
        if self.mode.coached:
            self.app.reviews.prepare(self.controller.match, self.controller.seat)

    def _toggle_part(self, part: Contract) -> None:
        self.picking.toggle_part(part)
        self.changed.emit()

    def _toggle_result(self) -> None:
        self._result_aside = not self._result_aside
        self.changed.emit()

    def _report_stand_in(self) -> None:
        self.app.window.notify(tr("A computer player ran into an error, so the Medium level plays for it."))


def _is_news(frame: Frame) -> bool:
    """Return True if the frame shows something that the person did not do themselves."""
    match frame.moment:
        case events.CardPlayed(seat) | events.ContractChosen(seat) | events.CardDoubled(seat):
            return seat != frame.view.seat
    return not isinstance(frame.moment, events.DoublingTurnEnded)
