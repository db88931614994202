"""A lesson is played at the real table against scripted opponents."""

from collections.abc import Sequence
from functools import partial

from trix.coach.ideas import Idea
from trix.facts import LessonDone
from trix.game.actions import PASS, Action
from trix.learning.ladder import ENOUGH_OF_AN_IDEA
from trix.learning.lessons import LESSONS, SKILL_LESSONS, Step, load_lesson, script
from ui.features.learn.puzzle import next_puzzle
from ui.features.learn.standing import ladder
from ui.features.learn.taught import Taught
from ui.features.learn.teacher_panel import TeacherSpeech
from ui.features.learn.words.lessons import lesson_words, step_words
from ui.features.learn.words.mistakes import mistake_words
from ui.kit.page import App
from ui.language.i18n import tr, tr_you
from ui.table.play import Tool
from ui.table.table import Table

_SECTIONS = {"following": "minute", "choosing": "kingdoms", "team_complex": "complex"}
_SECTIONS |= dict.fromkeys(SKILL_LESSONS, "tips")
"""This says where the rules page opens for the lessons that have no section of their own name."""


class Lesson(Taught):
    def __init__(self, app: App, key: str, first_step: int = 0) -> None:
        """Each prepared position has a table of its own, which replaces the one before."""
        self.name, self.steps, self.index = key, load_lesson(key), first_step
        position = self.step.position
        assert position is not None
        ends_at = len(position.played) + self.step.length
        to_come = script(self.steps[first_step:])[len(position.played) :]
        super().__init__(app, position.match(), to_come, ends_at)
        self.controller.automatic = PASS in self.step.before
        self.memory_aid = key in SKILL_LESSONS

    @property
    def step(self) -> Step:
        return self.steps[self.index]

    @property
    def answers(self) -> Sequence[Action]:
        return self.step.accepted

    @property
    def finished(self) -> bool:
        return self.answered and self.index == len(self.steps) - 1

    def tools(self) -> list[Tool]:
        return self.usual_tools("HRL")

    def show_rules(self) -> None:
        self.app.routes.rules(_SECTIONS.get(self.name, self.name))

    def prompt(self) -> str:
        first = self.name == LESSONS[0] and self.index == 0
        return tr_you("Click a card, or choose it with the arrow keys and press Enter") if first else ""

    def speech(self) -> TeacherSpeech:
        lesson, words = lesson_words()[self.name], step_words()[self.step.key]
        said = partial(
            TeacherSpeech,
            place=tr("Lesson {number} of {count}", number=LESSONS.index(self.name) + 1, count=len(LESSONS)),
            title=lesson.title,
            steps=(self.index + self.answered, len(self.steps)),
        )
        if not self.answered:
            return said(text=words.situation, task=words.task)
        if not self.finished:
            praise = tr("That is the answer") if self.answer_shown else tr_you("Well done")
            return said(praise=praise, text=words.outcome, onward=tr("Go on"))
        following = self._next_lesson()
        onward = tr("Next: {title}", title=lesson_words()[following].title) if following else tr("Go on")
        if self._habit():
            onward = tr("Next: {title}", title=tr("Puzzles"))
        return said(praise=tr("Lesson done"), text=words.outcome, summary=lesson.summary, onward=onward)

    def on_other_move(self, action: Action, actions: Sequence[Action]) -> None:
        self.correct(lambda: mistake_words()[self.step.mistakes[action]])

    def on_answered(self) -> None:
        if self.finished:
            self.app.facts.add(LessonDone(self.name))

    def go_on(self) -> None:
        window = self.app.window
        if not self.finished and self.steps[self.index + 1].position:
            window.replace(Table(Lesson(self.app, self.name, self.index + 1)))
        elif not self.finished:
            self.index, self.misses = self.index + 1, 0
            self.answered = self.answer_shown = False
            self.ends_at += self.step.length
            self.play.changed.emit()
            self.resume()
        elif idea := self._habit():
            window.replace(Table(next_puzzle(self.app, idea)))
        elif following := self._next_lesson():
            window.replace(Table(Lesson(self.app, following)))
        else:
            window.back()

    def _habit(self) -> Idea | None:
        """Return the person's costliest weakness that this lesson teaches, if it still wants puzzles."""
        diagnosis, solved = self.app.rating.diagnosis, ladder(self.app).solved_of
        taught = (
            (habit.idea for habit in diagnosis.weaknesses if habit.idea.lesson == self.name)
            if diagnosis
            else ()
        )
        return next((idea for idea in taught if solved(idea) < ENOUGH_OF_AN_IDEA), None)

    def _next_lesson(self) -> str | None:
        return next(iter(LESSONS[LESSONS.index(self.name) + 1 :]), None)
