"""A lesson, played at the real table against scripted opponents."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QLayout, QWidget

from trix.actions import PASS, Action, Double
from trix.cards import Card
from trix.contracts import Contract
from trix.lessons import LESSONS, Step, load_lesson, script
from trix.record import PERSON, Player
from trix.view import View
from ui.i18n import tr, tr_you
from ui.kit.widgets import row
from ui.play.frames import Frame
from ui.screens.lesson_panel import LessonPanel, Speech
from ui.screens.play import PlayPage
from ui.screens.table import TablePage
from ui.table.sidebar import Tool
from ui.words.cards import action_name
from ui.words.lesson_mistakes import mistake_words
from ui.words.lesson_steps import step_words
from ui.words.lessons import lesson_words
from ui.words.people import Seating

if TYPE_CHECKING:
    from ui.app import App

_TRIES_BEFORE_HELP = 2
_SECTIONS = {"following": "minute", "choosing": "kingdoms"}
"""Where the rules page opens, for the lessons that have no section of their own name."""


class ScriptedOpponents:
    def __init__(self, actions: Sequence[Action]) -> None:
        self._actions = actions

    def think(self, view: View, answer: Callable[[Action], None]) -> None:
        if len(view.history) < len(self._actions):
            answer(self._actions[len(view.history)])

    def stop(self) -> None:
        """A script has no thinking to stop."""


class LessonPage(PlayPage):
    whole_match = False

    def __init__(self, app: App, key: str, first_step: int = 0) -> None:
        """Each prepared position has a page of its own, which replaces the one before."""
        self.key, self.steps, self.index = key, load_lesson(key), first_step
        position = self.steps[first_step].position
        assert position is not None
        # The teacher's words name the usual three players.
        seating = Seating((Player(app.prefs.name, app.prefs.gender), *[Player()] * 3))
        super().__init__(app, position.match(), seating, ScriptedOpponents(script(self.steps[first_step:])))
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
        rules = partial(self.app.routes.rules, _SECTIONS.get(self.key, self.key))
        usual = [replace(tool, run=rules) if tool.key == "R" else tool for tool in TablePage.tools(self)]
        return [Tool("hint", tr("Hint"), self.ask_hint, "H", lambda: self.controller.persons_turn), *usual]

    def build(self) -> QLayout:
        self.hand.setAccessibleName(tr_you("Your hand"))
        self._other_cards.setAccessibleName(tr("Cards on the table"))
        self.table.felt = self.app.prefs.felt
        self._teacher = LessonPanel(self.key, len(self.steps), self.tools(), self._go_on)
        return row(self._teacher, self.table, gap=0)

    def refresh(self) -> None:
        super().refresh()
        if self._remark:
            self.overlay.say(self._remark(), urgent=True)
        elif self.answered:
            self.overlay.say(tr_you("Press “{button}”", button=self._speech().onward))
            self.overlay.show_panel(None)
            self.hand.setFocus()
        self._teacher.show_speech(self._speech(), self.index + self.answered, self.view.contract)

    def prompt(self) -> str:
        """The step's task: the usual line would offer any card where only some are accepted."""
        lines = [step_words()[self.step.key].task]
        if self.key == LESSONS[0] and self.index == 0:
            lines.append(tr_you("Click a card, or choose it with the arrow keys and press Enter"))
        return "\n".join(lines)

    def on_shown(self) -> None:
        self._announce()
        if not self.answered:
            super().on_shown()

    def on_enter(self) -> None:
        if self.answered:
            self._go_on()
        else:
            super().on_enter()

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
            self._say(self._answer)
            self._point_at_answer()

    def show_frame(self, frame: Frame) -> None:
        self._remark = None
        if len(frame.view.history) == self._ends_at:
            self.answered = True
            self.controller.pause()
            # The trick stays on the table to be looked at, with its points already on the name plates.
            frame = replace(frame, view=replace(frame.view, scores=self.controller.match.view(PERSON).scores))
            if self.finished and self.key not in (done := self.app.prefs.lessons_done):
                self.app.settings.change(lessons_done=(*done, self.key))
        super().show_frame(frame)
        if self.answered:
            self._announce()

    def _speech(self) -> Speech:
        words = step_words()[self.step.key]
        if not self.answered:
            return Speech(words.situation, words.task)
        if not self.finished:
            return Speech(words.outcome, onward=tr("Go on"))
        following = self._next_lesson()
        onward = (
            tr("Next: {title}", title=lesson_words()[following].title) if following else tr("Play a match")
        )
        return Speech(words.outcome, summary=lesson_words()[self.key].summary, onward=onward)

    def _announce(self) -> None:
        speech = self._speech()
        self.app.window.announce(f"{speech.text} {speech.summary}")

    def _say(self, remark: Callable[[], str]) -> None:
        """``remark`` is called again when the language changes."""
        self._remark = remark
        self.refresh()
        self.app.window.announce(remark())

    def _correct(self, mistake: str) -> None:
        self._mistakes.append(mistake)
        self.app.sounds.play("refuse")
        if len(self._mistakes) < _TRIES_BEFORE_HELP:
            self._say(lambda: tr_you("{why} Try again.", why=mistake_words()[mistake]))
        else:
            self._say(lambda: f"{mistake_words()[mistake]}\n{self._answer()}")
            self._point_at_answer()

    def _answer(self) -> str:
        return tr("The answer: {move}", move=action_name(self.step.accepted[0]))

    def _point_at_answer(self) -> None:
        choice = self.model.choice
        match self.step.accepted[0]:
            case Card() as card:
                self.model.offer(replace(choice, selected=card, hinted=card))
            case Double(card):
                self.model.offer(replace(choice, to_double=frozenset({card}), hinted=card))
                self.refresh()
            case Contract() as contract if self.overlay.panel:
                for tile in self.overlay.panel.findChildren(QWidget, contract):
                    tile.setFocus()

    def _next_lesson(self) -> str | None:
        return next(iter(LESSONS[LESSONS.index(self.key) + 1 :]), None)

    def _go_on(self) -> None:
        window = self.app.window
        if not self.finished and self.steps[self.index + 1].position:
            window.replace(LessonPage(self.app, self.key, self.index + 1))
        elif not self.finished:
            self.index, self.answered, self._mistakes = self.index + 1, False, []
            self._ends_at += self.step.length
            self.refresh()
            self.on_shown()
        elif following := self._next_lesson():
            window.replace(LessonPage(self.app, following))
        else:
            self.app.routes.home()
            self.app.routes.new_match()
