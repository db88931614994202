"""Puzzles and drills at the real table. Each has one move to find, and a wrong card is played out."""

import time
from collections.abc import Sequence
from datetime import date
from functools import partial

from trix.coach.ideas import Idea
from trix.coach.verdict import Verdict
from trix.coach.why import Example
from trix.facts import PuzzleTried
from trix.game.actions import Action, Double
from trix.game.cards import Card
from trix.game.deal import Deal
from trix.game.tree import Cursor, GameTree
from trix.learning.drills import Drill
from trix.learning.ladder import ENOUGH_OF_AN_IDEA
from trix.learning.puzzles import Puzzle, puzzle_of
from trix.record import PERSON
from ui.features.learn.standing import drills, due_drills, ladder, take_in_drills
from ui.features.learn.taught import Taught
from ui.features.learn.teacher_panel import TeacherSpeech
from ui.features.learn.words.puzzles import comes_back, grade_name, question, rating_line, setting
from ui.jobs.queue import Priority
from ui.kit.page import App
from ui.language.cards import contract_name
from ui.language.coach.ideas import idea_name, idea_sentence
from ui.language.coach.notes import Note, note
from ui.language.i18n import dotted, tr, tr_you
from ui.storage.verdicts import of_every_action
from ui.table.frames import Frame
from ui.table.play import Line, Tool
from ui.table.table import Table
from ui.table.turns.controller import ALL_SCRIPTED


class PuzzleMode(Taught):
    def __init__(self, app: App, puzzle: Puzzle, idea: Idea | None = None) -> None:
        """``idea`` is the one that the person chose, which the next puzzle will have too."""
        position = puzzle.position()
        self.puzzle, self.asked = puzzle, position.match.view(PERSON)
        ends_at = len(self.asked.history) + 1 + isinstance(puzzle.answers[0], Double)
        super().__init__(app, position.match, (), ends_at, position.players)
        self.memory_aid = True
        self.right: bool | None = None
        """This says whether the first try was right, and is None before it."""
        self.verdicts: dict[Action, Verdict] = {}
        self.wrong: Verdict | None = None
        """The verdict on the card that is being played out."""
        self._idea, self._played = idea, puzzle.answers[0]
        # The idea would often give the answer away, so it waits for a hint unless the person chose it.
        self._named = idea if idea is puzzle.idea else None
        self._rating_before = ladder(app).rating
        self._judged = False
        self._waiting: Sequence[Action] = ()
        self._cursor, self._actors = self.controller.cursor, self.controller.actors
        self._question = self._cursor.node
        self.controller.playing_changed.connect(self._return_to_question)
        judging = partial(of_every_action, app.folder, self.asked)
        self._job = app.jobs.stream(Priority.MOVE, judging, self._take, self._catch_up, self._catch_up)

    @property
    def answers(self) -> Sequence[Action]:
        return self.puzzle.answers

    @property
    def idea(self) -> Idea | None:
        return self.puzzle.idea

    # What a drill does in its own way.

    def place(self) -> str:
        daily = self.puzzle == puzzle_of(date.today())
        return dotted(tr("Puzzle of the day") if daily else tr("Puzzle"), grade_name(self.puzzle.grade))

    def result(self) -> str:
        return rating_line(ladder(self.app), self._rating_before)

    def keep_result(self, right: bool) -> None:
        self.app.facts.add(PuzzleTried(self.puzzle.id, date.today(), right, time.time(), self.puzzle.rating))
        if self._idea:
            take_in_drills(self.app, self._idea)

    def next_drill(self) -> Drill | None:
        """After some puzzles on an idea come the person's own positions on it."""
        if self._idea and ladder(self.app).solved_of(self._idea) >= ENOUGH_OF_AN_IDEA:
            return next(iter(due_drills(self.app, self._idea)), None)
        return None

    def onward(self) -> str:
        return tr_you("Now your own mistakes") if self.next_drill() else tr("Next puzzle")

    def leave(self) -> None:
        self.app.window.replace(Table(next_puzzle(self.app, self._idea)))

    # The question and its answer.

    def speech(self) -> TeacherSpeech:
        said, view, idea = partial(TeacherSpeech, place=self.place()), self.asked, self.idea
        if self.answered:
            words = self._note(verdict := self._explanation())
            return said(
                title=idea_name(verdict.idea if verdict else idea),
                praise=tr_you("Well done") if self.right else tr("That is the answer"),
                text=words._replace(advice="").text("\n") or words.advice,
                figures=words.figures,
                summary=self.result(),
                onward=self.onward(),
            )
        if self.wrong:
            words = self._note(self.wrong)
            text = words._replace(advice="").text("\n")
            return said(title=tr("How it goes wrong"), text=text, onward=tr_you("Try again"))
        title = contract_name(view.contract) if view.contract else tr("Contract choice")
        text = setting(view, self.play.seating)
        if self._named:
            title, text = idea_name(self._named), f"{idea_sentence(self._named)}\n{text}".strip()
        return said(title=title, text=text, task=question(view))

    def line(self) -> Line:
        if self.wrong:
            return Line(tr("This is one likely way for the deal to go on."))
        return super().line()

    def allows(self, actions: Sequence[Action]) -> bool:
        self._played, self._waiting = actions[0], ()
        return super().allows(actions)

    def on_other_move(self, action: Action, actions: Sequence[Action]) -> None:
        if action not in self.verdicts and not self._judged:
            self._waiting = actions
            self.play.say(lambda: tr("Thinking…"))
            return
        self._judge(False)
        verdict = self.verdicts.get(action)
        if verdict and verdict.why and verdict.why.example and isinstance(action, Card):
            self._play_out(verdict, verdict.why.example)
        else:
            self.correct(lambda: self._note(verdict).fact or tr("There is a better move."))

    def on_answered(self) -> None:
        self._judge(True)

    def hint(self) -> None:
        self._return_to_question()
        if not self.controller.persons_turn:
            return
        self._judge(False)
        if self._named is self.idea:
            super().hint()
        else:
            self._named = self.idea
            self.play.changed.emit()
            self.announce()

    def go_on(self) -> None:
        if self.wrong:
            self._return_to_question()
        elif drill := self.next_drill():
            self.app.window.replace(Table(DrillMode(self.app, drill, self._idea)))
        else:
            self.leave()

    def stop(self) -> None:
        self._job.cancel()
        super().stop()

    def _explanation(self) -> Verdict | None:
        """Return the verdict on the answer or, if that has another idea, one that shows the puzzle's own."""
        own = self.verdicts.get(self._played)
        return next((each for each in (own, *self.verdicts.values()) if each and each.idea is self.idea), own)

    def _note(self, verdict: Verdict | None) -> Note:
        """Until the coach has judged the position, and if she cannot, the idea alone is said."""
        if verdict:
            return note(verdict, self.asked, self.play.seating)
        return Note(idea_sentence(self.idea) if self.idea else "", "", "", "")

    def _judge(self, right: bool) -> None:
        """Keep the first try's result at once, so that leaving does not undo a miss."""
        if self.right is None:
            self.right = right
            self.keep_result(right)

    def _take(self, verdict: Verdict) -> None:
        self.verdicts[verdict.action] = verdict

    def _catch_up(self, _failure: str = "") -> None:
        self._judged = True
        if self._waiting:
            self.play.attempt(*self._waiting)
        elif self.answered:
            self.play.changed.emit()
            self.announce()

    # Watching the deal up to the question, or after a wrong card.

    def tools(self) -> list[Tool]:
        hint, language, way_out = self.usual_tools("HL")
        watch = Tool("play", tr("So far"), self._watch, "W", self._can_watch)
        study = Tool("eye", tr("Open on the study table"), self._study, "S", lambda: self.right is not None)
        return [hint, watch, language, way_out, study]

    def before_frame(self, frame: Frame) -> Frame:
        if not self.wrong:
            return super().before_frame(frame)
        return self.held(frame) if len(frame.view.history) == len(self._line.deal.history) else frame

    def hurry(self) -> None:
        if not self.wrong:
            self._return_to_question()
        super().hurry()

    def pause(self) -> None:
        self._waiting = ()
        self._return_to_question()
        super().pause()

    def _study(self) -> None:
        position = self.puzzle.position()
        self.app.routes.study(position, len(position.match.deals) - 1, len(self.asked.history))

    def _can_watch(self) -> bool:
        return self.controller.persons_turn and bool(self.asked.played)

    def _watch(self) -> None:
        self.controller.actors = ALL_SCRIPTED
        self.controller.go_to(self._question.path()[0])

    def _play_out(self, verdict: Verdict, example: Example) -> None:
        """The others' cards lie face down, so the example's hands take their place unseen."""
        view, self._line = self.asked, self.puzzle.position().match
        self._line.deals[-1] = deal = Deal(
            view.rules, example.hands, view.owner, view.available, view.earlier
        )
        for action in example.actions:
            deal.apply(action)
        tree = GameTree(self._line)
        start = tree.main_node(-1, example.start)
        self.wrong, self.misses = verdict, self.misses + 1
        self.controller.cursor, self.controller.actors = Cursor(tree, start), ALL_SCRIPTED
        self.controller.go_to(start)
        self.announce()

    def _return_to_question(self) -> None:
        if self.controller.watching:
            missed, self.wrong = self.wrong, None
            self.controller.cursor, self.controller.actors = self._cursor, self._actors
            self.controller.playing = True
            self.controller.go_to(self._question)
            if missed and self.needs_help:
                super().hint()


class DrillMode(PuzzleMode):
    """A drill is one of the person's own mistakes, set again in the same company."""

    def __init__(self, app: App, drill: Drill, idea: Idea | None = None) -> None:
        super().__init__(app, drill.puzzle, idea)
        self._drill = drill

    @property
    def answers(self) -> Sequence[Action]:
        """A drill keeps only the best move, so the coach says which others are sound."""
        sound = (each.action for each in self.verdicts.values() if not each.mistake)
        return sorted(sound, key=lambda action: action != self.verdicts[action].best) or self.puzzle.answers

    def place(self) -> str:
        return tr_you("From one of your matches")

    def result(self) -> str:
        return comes_back(self._drill)

    def keep_result(self, right: bool) -> None:
        self._drill = self._drill.answered(right, date.today())
        self.app.facts.add(self._drill.kept())

    def next_drill(self) -> Drill | None:
        return next(iter(due_drills(self.app, self._idea)), None)

    def onward(self) -> str:
        return tr("Go on")

    def leave(self) -> None:
        self.app.window.back()


def next_puzzle(app: App, idea: Idea | None = None) -> PuzzleMode:
    met = {*app.prefs.introduced, *app.facts.lessons}
    return PuzzleMode(app, ladder(app).next_puzzle(met, idea), idea)


def daily_puzzle(app: App) -> PuzzleMode:
    return PuzzleMode(app, puzzle_of(date.today()))


def open_drill(app: App, idea: Idea | None = None) -> None:
    """Open the costliest drill that is due, or else one that is still waiting."""
    take_in_drills(app, idea)
    if ready := due_drills(app, idea) or [drill for drill in drills(app, idea) if not drill.solved]:
        app.window.push(Table(DrillMode(app, ready[0], idea)))
    else:
        app.window.notify(tr_you("None of your own positions on this idea is left to try."))
