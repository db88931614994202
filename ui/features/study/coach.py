"""Asks the workers about the turns of the study table, and keeps their answers."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Signal

from trix.coach.verdict import Verdict
from trix.engine import Limit
from trix.game.actions import Action
from trix.game.tree import Node
from ui.features.study.lines import Turn
from ui.jobs.queue import Job, Priority
from ui.kit.page import App
from ui.storage import verdicts
from ui.storage.verdicts import Assessment

HARDER = Limit(3072), Limit(12288)
"""What each press of "Think harder" spends. It is not kept, so that the review stays the same everywhere."""
_Key = tuple[Node, Action | None]
T = TypeVar("T")


class Coach(QObject):
    changed = Signal()

    def __init__(self, app: App, was_helped: Callable[[Turn], bool]) -> None:
        super().__init__()
        self._app, self._was_helped = app, was_helped
        self.silent = False
        """While this is True she works, but gives no answer away."""
        self.failed = False
        self._at_hand: Turn | None = None
        self._answers: dict[_Key, Assessment] = {}
        self._efforts: dict[_Key, int] = {}
        self._asides: dict[object, Any] = {}
        self._jobs: dict[str, tuple[object, Job]] = {}
        """Each kind of job that is running, with what it is about."""

    def answer(self, turn: Turn | None) -> Assessment | None:
        return self._answers.get(_key(turn)) if turn and not self.silent else None

    def verdict(self, turn: Turn | None) -> Verdict | None:
        verdict = answer.verdict if (answer := self.answer(turn)) else None
        return verdict.after_help() if turn and verdict and self._was_helped(turn) else verdict

    def loss(self, turns: Iterable[Turn]) -> float:
        """The points given away in the turns that are judged so far."""
        return sum(verdict.loss for verdict in map(self.verdict, turns) if verdict)

    def mistakes(self, turns: Iterable[Turn]) -> list[Turn]:
        return [turn for turn in turns if self.loss([turn])]

    @property
    def thinks_harder(self) -> bool:
        return "harder" in self._jobs

    def can_think_harder(self) -> bool:
        answer = self.answer(turn := self._at_hand)
        if not (turn and answer and answer.verdict) or answer.analysis.exact or self.thinks_harder:
            return False
        return self._efforts.get(_key(turn), 0) < len(HARDER)

    def attend(self, turn: Turn | None, others: Sequence[Turn]) -> None:
        """Work on the turn at hand, and behind it on the others in their order."""
        self.failed, self._at_hand = False, turn
        at_hand = [turn] if turn and turn.known else []
        self._cancel_stale("others", [*map(_key, others)])
        if "others" not in self._jobs and (missing := self._missing(others)):
            work = partial(verdicts.of_questions, self._app.folder, [(t.view, t.played) for t in missing])
            take = partial(self._take_numbered, missing)
            self._start("others", [*map(_key, others)], Priority.SCREEN, work, take)
        self._cancel_stale("harder", turn and _key(turn))
        self._cancel_stale("at hand", turn and _key(turn))
        if "at hand" not in self._jobs:
            for each in self._missing(at_hand, in_full=True):
                sharpen = partial(verdicts.sharpening, self._app.folder, each.view, each.played)
                self._start("at hand", _key(each), Priority.MOVE, sharpen, partial(self._take, each))

    def think_harder(self) -> None:
        turn = self._at_hand
        assert turn
        effort = self._efforts.get(_key(turn), 0)
        work = partial(verdicts.sharpening, self._app.folder, turn.view, turn.played, HARDER[effort])
        self._start("harder", _key(turn), Priority.MOVE, work, partial(self._take, turn, effort=effort + 1))
        self.changed.emit()

    def aside(self, turn: Turn, work: partial[T]) -> T | None:
        """The result of other work on a turn, which is begun if the result is not known yet."""
        key = turn.node, work.func
        if key in self._asides:
            known: T = self._asides[key]
            return known
        self._cancel_stale("aside", key)
        if "aside" not in self._jobs and not self.failed:

            def take(result: T) -> None:
                self._asides[key] = result
                self._end("aside")

            job = self._app.jobs.run(Priority.MOVE, work, take, partial(self._end, "aside"))
            self._jobs["aside"] = key, job
        return self._asides.get(key)

    def stop(self) -> None:
        while self._jobs:
            self._jobs.popitem()[1][1].cancel()

    def _cancel_stale(self, kind: str, about: object) -> None:
        """Cancel the job of this kind, unless it is about the same thing."""
        if kind in self._jobs and self._jobs[kind][0] != about:
            self._jobs.pop(kind)[1].cancel()

    def _missing(self, turns: Sequence[Turn], in_full: bool = False) -> list[Turn]:
        """Read what the cache has, and return the turns that are still to be judged."""
        wanted = [turn for turn in turns if not self._is_judged(turn, in_full)]
        found = verdicts.known_answers(self._app.folder, [(turn.view, turn.played) for turn in wanted])
        self._answers |= {_key(turn): answer for turn, answer in zip(wanted, found, strict=True) if answer}
        return [turn for turn in wanted if not self._is_judged(turn, in_full)]

    def _is_judged(self, turn: Turn, in_full: bool = False) -> bool:
        verdict = answer.verdict if (answer := self._answers.get(_key(turn))) else None
        return verdict is not None and not (in_full and verdict.brief)

    def _start(
        self,
        kind: str,
        about: object,
        priority: Priority,
        work: Callable[[], Iterator[T]],
        take: Callable[[T], None],
    ) -> None:
        end = partial(self._end, kind)
        self._jobs[kind] = about, self._app.jobs.stream(priority, work, take, end, end)

    def _end(self, kind: str, failure: str = "") -> None:
        del self._jobs[kind]
        self.failed |= bool(failure)
        self.changed.emit()

    def _take_numbered(self, turns: Sequence[Turn], numbered: tuple[int, Assessment]) -> None:
        self._take(turns[numbered[0]], numbered[1])

    def _take(self, turn: Turn, answer: Assessment, effort: int = 0) -> None:
        """A first impression, which has no verdict yet, never replaces a finished answer."""
        key, in_full = _key(turn), answer.verdict is not None and not answer.verdict.brief
        if not self._is_judged(turn, in_full) or (answer.verdict and effort > self._efforts.get(key, 0)):
            self._answers[key], self._efforts[key] = answer, effort
            self.changed.emit()


def _key(turn: Turn) -> _Key:
    return turn.node, turn.played
