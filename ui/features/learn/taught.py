"""Lessons and puzzles share this mode, which has one move to find and the teacher beside the table."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from trix.facts import PuzzleTried
from trix.game.actions import Action
from trix.game.match import Match
from trix.game.tree import Cursor, GameTree
from trix.learning.lessons import SKILL_LESSONS
from trix.record import PERSON, Player
from ui.features.learn.teacher_panel import TeacherPanel, TeacherSpeech
from ui.kit.page import App
from ui.language.cards import action_name
from ui.language.i18n import dotted, tr, tr_you
from ui.language.people import Seating
from ui.language.speech import sentences
from ui.storage.new_record import chosen_players
from ui.storage.preferences import Preferences
from ui.table.frames import Frame
from ui.table.play import Line, Mode
from ui.table.turns.controller import Actor, person_against

_TRIES_BEFORE_HELP = 2


class Taught(Mode):
    allows_haste = coached = False
    memory_aid = False
    """It is shown where the person has not seen the deal go by."""

    def __init__(
        self, app: App, match: Match, script: Sequence[Action], ends_at: int, players: Sequence[Player] = ()
    ) -> None:
        """The others follow ``script`` from this position, until the deal has ``ends_at`` actions."""
        start = len(match.deal.history)
        for action in script:
            match.apply(action)
        tree = GameTree(match)
        # Without other players, the teacher's words name the usual three.
        seating = Seating((chosen_players(app.prefs)[PERSON], *(players[1:] or [Player()] * 3)))
        actors = person_against(Actor.SCRIPT, seating.you)
        super().__init__(app, Cursor(tree, tree.main_node(-1, start)), seating, actors)
        self._new_to_the_aid = not app.facts.of(PuzzleTried) and app.facts.lessons.isdisjoint(SKILL_LESSONS)
        self.ends_at = ends_at
        self.answered = False
        """This is True once the move has been played out, while its outcome is being read."""
        self.misses = 0
        self.answer_shown = False
        self.controller.frame_due.connect(self._announce_outcome)

    # What a lesson and a puzzle each provide.

    @property
    def answers(self) -> Sequence[Action]:
        """The accepted actions, of which the first is the one to show."""
        raise NotImplementedError

    def speech(self) -> TeacherSpeech:
        raise NotImplementedError

    def on_other_move(self, action: Action, actions: Sequence[Action]) -> None:
        """Answer a legal action that is not accepted. ``actions`` is the whole turn that it is part of."""
        raise NotImplementedError

    def on_answered(self) -> None: ...
    def go_on(self) -> None: ...

    # The table.

    @property
    def prefs(self) -> Preferences:
        return replace(self.app.prefs, memory_aid=self.memory_aid)

    @property
    def needs_help(self) -> bool:
        return self.misses >= _TRIES_BEFORE_HELP

    def side_panel(self) -> QWidget:
        return TeacherPanel(self.play, self.speech, self.go_on, self._new_to_the_aid)

    def prompt(self) -> str:
        """The task stands in the teacher's panel, and is not repeated above the hand."""
        return ""

    def line(self) -> Line:
        return Line() if self.answered else super().line()

    def panel(self) -> QWidget | None:
        return None if self.answered else super().panel()

    def resume(self) -> None:
        self.announce()
        if not self.answered:
            super().resume()

    def enter(self) -> None:
        if self.speech().onward:
            self.go_on()
        else:
            super().enter()

    def allows(self, actions: Sequence[Action]) -> bool:
        # Doubles come with the pass that ends them, which is then no decision of its own.
        others = [action for action in actions[:-1] or actions if action not in self.answers]
        if others:
            self.on_other_move(others[0], actions)
        return not others

    def hint(self) -> None:
        if self.controller.persons_turn:
            self._point_at_answer()
            self.play.say(self._answer)

    def before_frame(self, frame: Frame) -> Frame:
        if len(frame.view.history) < self.ends_at:
            return frame
        self.answered = True
        self.on_answered()
        return self.held(frame)

    def held(self, frame: Frame) -> Frame:
        """Stop at this frame. Its trick stays to be looked at, with its points already on the name plates."""
        self.controller.pause()
        return replace(frame, view=replace(frame.view, scores=self.controller.frame().view.scores))

    def correct(self, why: Callable[[], str]) -> None:
        """Turn a move down. The second time, the answer is shown."""
        play = self.play
        self.misses += 1
        self.app.sounds.play("refuse")
        play.picking.offer(play.model.frame)
        if not self.needs_help:
            play.say(lambda: tr_you("{why} Try again.", why=why()))
        else:
            self._point_at_answer()
            play.say(lambda: f"{why()}\n{self._answer()}")

    def _point_at_answer(self) -> None:
        self.answer_shown = True
        self.play.picking.point_at(self.answers[0])

    def _answer(self) -> str:
        return tr("The answer: {move}", move=action_name(self.answers[0]))

    def _announce_outcome(self) -> None:
        if self.answered:
            self.play.wants_keys.emit()
            self.announce()

    def announce(self) -> None:
        speech = self.speech()
        opening = "" if self.answered else dotted(speech.place, speech.title)
        onward = tr("Enter: {action}", action=speech.onward) if speech.onward else ""
        said = speech.praise, speech.text, speech.task, speech.summary
        self.app.window.announce(sentences(opening, *said, onward))
