"""Puzzles and drills at the real table. Each has one move to find, and then the coach's reason."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial

from trix.game.actions import Action, Double
from trix.learning.drills import Drill
from trix.learning.puzzles import Puzzle, puzzle_of
from trix.learning.themes import Theme
from trix.record import PERSON
from ui.features.learn.standing import drills, due, keep_drills, next_puzzle, note_try
from ui.features.learn.taught import Taught
from ui.features.learn.teacher_panel import Speech
from ui.features.learn.words.puzzles import comes_back, grade_name, question, setting, theme_name
from ui.jobs.queue import Job, Priority
from ui.kit.page import App
from ui.language.coach.notes import note
from ui.language.i18n import dotted, tr, tr_you
from ui.storage.preferences import Preferences
from ui.storage.verdicts import first_mistake
from ui.table.play import Tool
from ui.table.table import Table
from ui.table.turns.controller import ALL_SCRIPTED


class PuzzleMode(Taught):
    def __init__(self, app: App, puzzle: Puzzle, theme: Theme | None = None, daily: bool = False) -> None:
        """``theme`` is the one that the person chose, which the next puzzle will have too."""
        match = puzzle.match()
        self.asked = match.view(PERSON)
        ends_at = len(self.asked.history) + 1 + isinstance(puzzle.answers[0], Double)
        super().__init__(app, match, (), ends_at)
        self.puzzle, self.verdict = puzzle, puzzle.reason()
        self.accepted = list(puzzle.answers)
        self.right: bool | None = None
        """This says whether the first try was right, and is None before it."""
        self._theme, self._daily = theme, daily
        self._question, self._actors = self.controller.cursor.node, self.controller.actors
        self.controller.playing_changed.connect(self._stop_watching)

    @property
    def answers(self) -> Sequence[Action]:
        return self.accepted

    @property
    def prefs(self) -> Preferences:
        """The person has not seen the deal go by, so the memory aid is shown."""
        return replace(self.app.prefs, memory_aid=True)

    def keep_result(self) -> None:
        note_try(self.app.facts, self.puzzle, bool(self.right))

    def speech(self) -> Speech:
        puzzle = self.puzzle
        place = dotted(tr("Puzzle of the day") if self._daily else tr("Puzzle"), grade_name(puzzle.grade))
        if not self.answered:
            # The theme would often give the answer away.
            title = theme_name(self._theme) if self._theme else tr_you("Find the best move")
            return Speech(place=place, title=title, text=setting(self.asked), task=self.prompt())
        return Speech(
            place=place,
            title=theme_name(puzzle.theme),
            praise=tr_you("Well done") if self.right else "",
            text=note(self.verdict, self.asked, self.play.model.seating).text(),
            onward=tr("Next puzzle"),
        )

    def prompt(self) -> str:
        return question(self.asked)

    def on_other_move(self, action: Action, actions: Sequence[Action]) -> None:
        self._judge(False)
        self.correct(lambda: tr("There is a better move."))

    def on_answered(self) -> None:
        self._judge(True)

    def hint(self) -> None:
        self._stop_watching()
        if self.controller.persons_turn:
            self._judge(False)
        super().hint()

    def go_on(self) -> None:
        following = next_puzzle(self.app.facts, self._theme, self.puzzle)
        self.app.window.replace(Table(PuzzleMode(self.app, following, self._theme)))

    def _judge(self, right: bool) -> None:
        """Keep the first try's result at once, so that leaving does not undo a miss."""
        if self.right is None:
            self.right = right
            self.keep_result()

    # Watching the deal up to the question, as the seat saw it.

    def tools(self) -> list[Tool]:
        hint, *others = self.usual_tools("HL")
        return [hint, Tool("play", tr("So far"), self._watch, "W", self._can_watch), *others]

    def hurry(self) -> None:
        self._stop_watching()
        super().hurry()

    def pause(self) -> None:
        self._stop_watching()
        super().pause()

    def _can_watch(self) -> bool:
        return self.controller.persons_turn and bool(self.asked.played)

    def _watch(self) -> None:
        self.controller.actors = ALL_SCRIPTED
        self.controller.go_to(self._question.path()[0])

    def _stop_watching(self) -> None:
        if self.controller.watching:
            self.controller.actors, self.controller.playing = self._actors, True
            self.controller.go_to(self._question)


def daily_puzzle(app: App) -> PuzzleMode:
    return PuzzleMode(app, puzzle_of(date.today()), daily=True)


class DrillMode(PuzzleMode):
    """A drill is one of the person's own mistakes, set again as a puzzle."""

    def __init__(self, app: App, drill: Drill) -> None:
        super().__init__(app, drill.puzzle)
        self._drill = drill
        self._job: Job | None = None

    def keep_result(self) -> None:
        self._drill = self._drill.answered(bool(self.right), date.today())
        keep_drills(self.app.facts, [self._drill])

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
            partial(first_mistake, self.app.folder, self.asked, [action]),
            judged,
            lambda _: self.play.say(lambda: tr("The coach could not judge that move.")),
        )

    def go_on(self) -> None:
        if ready := due(drills(self.app.facts)):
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
