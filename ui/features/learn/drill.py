"""One of the person's own mistakes, set again as a puzzle."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial

from trix.coach.advice import first_mistake
from trix.game.actions import Action
from trix.learning.drills import Drill
from ui.features.learn.puzzle import PuzzleMode
from ui.features.learn.standing import drills, due, keep_drills
from ui.features.learn.teacher_panel import Speech
from ui.features.learn.words.puzzles import comes_back
from ui.jobs.queue import Job, Priority
from ui.kit.page import App
from ui.language.i18n import tr, tr_you
from ui.table.table import Table


class DrillMode(PuzzleMode):
    def __init__(self, app: App, drill: Drill) -> None:
        super().__init__(app, drill.puzzle)
        self._drill = drill
        self._job: Job | None = None

    def keep_result(self) -> None:
        self._drill = self._drill.answered(bool(self.right), date.today())
        keep_drills(self.app.progress, [self._drill])

    def speech(self) -> Speech:
        speech = replace(super().speech(), place=tr_you("From one of your matches"))
        return (
            replace(speech, summary=comes_back(self._drill), onward=tr("Go on")) if self.answered else speech
        )

    def allows(self, actions: Sequence[Action]) -> bool:
        self._forget_question()
        return super().allows(actions)

    def on_other_move(self, action: Action, actions: Sequence[Action]) -> None:
        """Only the best move and the mistake are known, so the coach is asked about any other."""
        wrong = partial(super().on_other_move, action, actions)
        if action == self.verdict.action:
            wrong()
            return

        def judged(mistake: object) -> None:
            self._job = None
            if mistake:
                wrong()
            else:
                self.accepted.append(action)
                self.play.attempt(*actions)

        self.play.say(lambda: tr("Thinking…"))
        self._job = self.app.jobs.run(
            Priority.MOVE,
            partial(first_mistake, self.asked, [action]),
            judged,
            lambda _: self.play.say(lambda: tr("The coach could not judge that move.")),
        )

    def go_on(self) -> None:
        if ready := due(drills(self.app.progress)):
            self.app.window.replace(Table(DrillMode(self.app, ready[0])))
        else:
            self.app.window.back()

    def stop(self) -> None:
        self._forget_question()
        super().stop()

    def _forget_question(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None
