"""A lesson, played at the real table against scripted opponents."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from trix.actions import PASS, Action
from trix.lessons import LESSONS, SKILL_LESSONS, Step, load_lesson, script
from trix.record import PERSON, Player
from trix.view import View
from ui.features.learn.lesson_panel import LessonPanel, Speech
from ui.features.learn.words.lessons import lesson_words, step_words
from ui.features.learn.words.mistakes import mistake_words
from ui.kit.page import App
from ui.language.cards import action_name
from ui.language.i18n import tr, tr_you
from ui.language.people import Seating
from ui.table.frames import Frame
from ui.table.live import LivePlay
from ui.table.play import Line, Play, Tool
from ui.table.table import Table
from ui.table.turns.opponents import Answer

_TRIES_BEFORE_HELP = 2
_SECTIONS = {"following": "minute", "choosing": "kingdoms"} | dict.fromkeys(SKILL_LESSONS, "tips")
"""Where the rules page opens, for the lessons that have no section of their own name."""


class ScriptedOpponents:
    def __init__(self, actions: Sequence[Action]) -> None:
        self._actions = actions

    def think(self, view: View, answer: Answer) -> None:
        if len(view.history) < len(self._actions):
            answer([self._actions[len(view.history)]])

    def stop(self) -> None:
        """A script has no thinking to stop."""


class Lesson(LivePlay):
    whole_match = False
    brisk = False

    def __init__(self, app: App, key: str, first_step: int = 0) -> None:
        """Each prepared position has a table of its own, which replaces the one before."""
        self.name, self.steps, self.index = key, load_lesson(key), first_step
        position = self.steps[first_step].position
        assert position is not None
        # The teacher's words name the usual three players.
        seating = Seating((Player(app.prefs.name, app.prefs.gender), *[Player()] * 3))
        super().__init__(
            app, position.match(), seating, opponents=ScriptedOpponents(script(self.steps[first_step:]))
        )
        self.answered = False
        """The step has been played out, and the table stands still while its outcome is read."""
        self.controller.automatic = PASS in self.step.before
        self._ends_at = len(position.played) + self.step.length
        self._mistakes: list[str] = []
        self._remark: Callable[[], str] | None = None

    @property
    def step(self) -> Step:
        return self.steps[self.index]

    @property
    def finished(self) -> bool:
        return self.answered and self.index == len(self.steps) - 1

    def tools(self) -> list[Tool]:
        rules = partial(self.app.routes.rules, _SECTIONS.get(self.name, self.name))
        usual = [replace(tool, run=rules) if tool.key == "R" else tool for tool in Play.tools(self)]
        return [self.hint_tool(), *usual]

    def beside(self) -> QWidget:
        return LessonPanel(self, self.name, len(self.steps), self._speech, self._go_on)

    def line(self) -> Line:
        if self._remark:
            return Line(self._remark(), urgent=True)
        if self.answered:
            return Line(tr_you("Press “{button}”", button=self._speech().onward))
        return super().line()

    def panel(self) -> QWidget | None:
        return None if self.answered else super().panel()

    def prompt(self) -> str:
        """The step's task: the usual line would offer any card where only some are accepted."""
        lines = [step_words()[self.step.key].task]
        if self.name == LESSONS[0] and self.index == 0:
            lines.append(tr_you("Click a card, or choose it with the arrow keys and press Enter"))
        return "\n".join(lines)

    def resume(self) -> None:
        self._announce()
        if not self.answered:
            super().resume()

    def enter(self) -> None:
        if self.answered:
            self._go_on()
        else:
            super().enter()

    def attempt(self, *actions: Action) -> None:
        if not self.controller.persons_turn:
            return
        self._remark = None
        # Doubles come with the pass that ends them, which is then no decision of its own.
        decisions = actions[:-1] or actions
        wrong = [action for action in decisions if action not in self.step.accepted]
        if wrong and not self.controller.match.deal.refusal(wrong[0]):
            self._correct(self.step.mistakes[wrong[0]])
        else:
            super().attempt(*actions)

    def ask_hint(self) -> None:
        if self.controller.persons_turn:
            self.picking.point_at(self.step.accepted[0])
            self._say(self._answer)

    def show(self, frame: Frame) -> None:
        self._remark = None
        if len(frame.view.history) == self._ends_at:
            self.answered = True
            self.controller.pause()
            # The trick stays on the table to be looked at, with its points already on the name plates.
            frame = replace(frame, view=replace(frame.view, scores=self.controller.match.view(PERSON).scores))
            if self.finished and self.name not in (done := self.app.prefs.lessons_done):
                self.app.settings.change(lessons_done=(*done, self.name))
        super().show(frame)
        if self.answered:
            self.wants_keys.emit()
            self._announce()

    def _speech(self) -> Speech:
        words = step_words()[self.step.key]
        if not self.answered:
            return Speech(self.index, words.situation, words.task)
        if not self.finished:
            return Speech(self.index + 1, words.outcome, onward=tr("Go on"))
        following = self._next_lesson()
        onward = (
            tr("Next: {title}", title=lesson_words()[following].title) if following else tr("Play a match")
        )
        return Speech(self.index + 1, words.outcome, summary=lesson_words()[self.name].summary, onward=onward)

    def _announce(self) -> None:
        speech = self._speech()
        self.app.window.announce(f"{speech.text} {speech.summary}")

    def _say(self, remark: Callable[[], str]) -> None:
        """``remark`` is called again when the language changes."""
        self._remark = remark
        self.speak_up()

    def _correct(self, mistake: str) -> None:
        self._mistakes.append(mistake)
        self.app.sounds.play("refuse")
        self.picking.offer(self.model.frame)
        if len(self._mistakes) < _TRIES_BEFORE_HELP:
            self._say(lambda: tr_you("{why} Try again.", why=mistake_words()[mistake]))
        else:
            self.picking.point_at(self.step.accepted[0])
            self._say(lambda: f"{mistake_words()[mistake]}\n{self._answer()}")

    def _answer(self) -> str:
        return tr("The answer: {move}", move=action_name(self.step.accepted[0]))

    def _next_lesson(self) -> str | None:
        return next(iter(LESSONS[LESSONS.index(self.name) + 1 :]), None)

    def _go_on(self) -> None:
        window = self.app.window
        if not self.finished and self.steps[self.index + 1].position:
            window.replace(Table(Lesson(self.app, self.name, self.index + 1)))
        elif not self.finished:
            self.index, self.answered, self._mistakes = self.index + 1, False, []
            self._ends_at += self.step.length
            self.changed.emit()
            self.resume()
        elif following := self._next_lesson():
            window.replace(Table(Lesson(self.app, following)))
        else:
            self.app.routes.home()
            self.app.routes.new_match()
