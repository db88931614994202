"""What a lesson and a puzzle share: one move to find at the real table, with the teacher beside it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from trix.game.actions import Action
from trix.game.match import Match
from trix.game.view import View
from trix.record import PERSON, Player
from ui.features.learn.teacher_panel import Speech, TeacherPanel
from ui.kit.page import App
from ui.language.cards import action_name
from ui.language.i18n import dotted, tr, tr_you
from ui.language.people import Seating
from ui.language.speech import sentences
from ui.storage.new_record import chosen_players
from ui.table.frames import Frame
from ui.table.live import LivePlay
from ui.table.play import Line
from ui.table.turns.opponents import Answer

_TRIES_BEFORE_HELP = 2


class ScriptedOpponents:
    def __init__(self, actions: Sequence[Action]) -> None:
        self._actions = actions

    def think(self, view: View, answer: Answer) -> None:
        if len(view.history) < len(self._actions):
            answer([self._actions[len(view.history)]])

    def stop(self) -> None:
        """A script has no thinking to stop."""


class Taught(LivePlay):
    whole_match = False
    brisk = coached = False

    def __init__(self, app: App, match: Match, script: Sequence[Action], ends_at: int) -> None:
        """The table stands still once the deal has ``ends_at`` actions."""
        # The teacher's words name the usual three players.
        you = chosen_players(app.prefs)[PERSON]
        seating = Seating((you, *[Player()] * 3))
        super().__init__(app, match, seating, opponents=ScriptedOpponents(script))
        self.ends_at = ends_at
        self.answered = False
        """The move has been played out, and its outcome is being read."""
        self.misses = 0
        self._remark: Callable[[], str] | None = None

    # What each kind provides.

    @property
    def answers(self) -> Sequence[Action]:
        """The first is the one to show."""
        raise NotImplementedError

    def speech(self) -> Speech:
        raise NotImplementedError

    def on_other_move(self, action: Action, actions: Sequence[Action]) -> None:
        """A legal action that is not among the answers, and the whole turn that it is part of."""
        raise NotImplementedError

    def on_answered(self) -> None: ...
    def go_on(self) -> None: ...

    # The table.

    def beside(self) -> QWidget:
        return TeacherPanel(self, self.speech, self.go_on)

    def line(self) -> Line:
        if self._remark:
            return Line(self._remark(), urgent=True)
        if self.answered:
            return Line(tr_you("Press “{button}”", button=self.speech().onward))
        return super().line()

    def panel(self) -> QWidget | None:
        return None if self.answered else super().panel()

    def resume(self) -> None:
        self._announce()
        if not self.answered:
            super().resume()

    def enter(self) -> None:
        if self.answered:
            self.go_on()
        else:
            super().enter()

    def attempt(self, *actions: Action) -> None:
        if not self.controller.persons_turn:
            return
        self._remark = None
        # Doubles come with the pass that ends them, which is then no decision of its own.
        others = [action for action in actions[:-1] or actions if action not in self.answers]
        if others and not self.controller.match.deal.refusal(others[0]):
            self.on_other_move(others[0], actions)
        else:
            super().attempt(*actions)

    def ask_hint(self) -> None:
        if self.controller.persons_turn:
            self.picking.point_at(self.answers[0])
            self.say(self._answer)

    def show(self, frame: Frame) -> None:
        self._remark = None
        if len(frame.view.history) >= self.ends_at:
            self.answered = True
            self.controller.pause()
            # The trick stays on the table to be looked at, with its points already on the name plates.
            frame = replace(frame, view=replace(frame.view, scores=self.controller.match.view(PERSON).scores))
            self.on_answered()
        super().show(frame)
        if self.answered:
            self.wants_keys.emit()
            self._announce()

    def say(self, remark: Callable[[], str]) -> None:
        """``remark`` is called again when the language changes."""
        self._remark = remark
        self.speak_up()

    def correct(self, why: Callable[[], str]) -> None:
        """Turn a move down. The second time, the answer is shown."""
        self.misses += 1
        self.app.sounds.play("refuse")
        self.picking.offer(self.model.frame)
        if self.misses < _TRIES_BEFORE_HELP:
            self.say(lambda: tr_you("{why} Try again.", why=why()))
        else:
            self.picking.point_at(self.answers[0])
            self.say(lambda: f"{why()}\n{self._answer()}")

    def _answer(self) -> str:
        return tr("The answer: {move}", move=action_name(self.answers[0]))

    def _announce(self) -> None:
        speech = self.speech()
        opening = "" if self.answered else dotted(speech.place, speech.title)
        onward = tr("Enter: {action}", action=speech.onward) if speech.onward else ""
        self.app.window.announce(sentences(opening, speech.praise, speech.text, speech.summary, onward))
