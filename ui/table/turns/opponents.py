"""The computer players, thinking in the worker process."""

from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from trix.ai import PLAYERS, Level
from trix.game.actions import Action
from trix.game.deal import Phase
from trix.game.view import View
from ui.jobs.queue import Job, JobQueue, Priority
from ui.table.turns.thinking import Thought, take_turn, think, think_closed

_REMEMBERED_THOUGHTS = 12
_LONGEST_PRETENCE_MS = 2000
_EXPERTS_DECISION_MS = 600
_OTHERS_DECISION_MS = 100
_DECISIONS_IN_A_CLOSED_TURN = 3

Answer = Callable[[Sequence[Action]], None]


class Opponents(Protocol):
    def think(self, view: View, answer: Answer) -> None:
        """Call ``answer``, now or later, with what the view's seat does."""

    def stop(self) -> None:
        """Forget the question being thought about."""


class ComputerPlayers(QObject):
    """Delays each answer to match the slowest recent one, so that timing cannot reveal a forced move."""

    stood_in = Signal()
    """Medium has moved for a level that failed. It is emitted only the first time."""

    def __init__(
        self, jobs: JobQueue, level: Callable[[int], str], paced: Callable[[], bool], parent: QObject | None
    ) -> None:
        """``level`` gives a seat's key in PLAYERS. Unless ``paced``, answers come as soon as known."""
        super().__init__(parent)
        self.level = level
        self.failed = False
        self._jobs, self._paced = jobs, paced
        self._job: Job | None = None
        self._thoughts: defaultdict[str, deque[int]] = defaultdict(
            partial(deque, maxlen=_REMEMBERED_THOUGHTS)
        )
        for key, preset in PLAYERS.items():
            if preset.level is Level.EXPERT:
                self._thoughts[key].append(_EXPERTS_DECISION_MS)
        self._answer: Callable[[], None] = lambda: None
        self._pretence = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._pretence.timeout.connect(lambda: self._answer())

    def think(self, view: View, answer: Answer) -> None:
        (self._think_closed if view.doubles_hidden else self._think_openly)(
            self.level(view.seat), view, answer
        )

    def stop(self) -> None:
        self._pretence.stop()
        if self._job:
            self._job.cancel()

    def _think_openly(self, level: str, view: View, answer: Answer) -> None:
        clock = QElapsedTimer()
        clock.start()

        def decided(thought: Thought) -> None:
            wait = self._slowest_ms(level) - clock.elapsed()
            if thought.milliseconds is not None and len(view.legal) > 1 and view.phase is not Phase.CHOOSING:
                self._thoughts[level].append(thought.milliseconds)
            self._answer = partial(answer, thought.actions)
            self._pretence.start(max(0, wait) if self._paced() else 0)

        def stand_in(_cause: str) -> None:
            self._report_failure()
            decided(Thought(take_turn(Level.MEDIUM, view), None))

        self._job = self._jobs.run(Priority.MOVE, partial(think, level, view), decided, stand_in)

    def _think_closed(self, level: str, view: View, answer: Answer) -> None:
        """The turn's length is fixed beforehand. A level that runs over it doubles as Medium would."""
        least = _EXPERTS_DECISION_MS if PLAYERS[level].level is Level.EXPERT else _OTHERS_DECISION_MS
        length = _DECISIONS_IN_A_CLOSED_TURN * max(self._slowest_ms(level), least)
        actions = take_turn(Level.MEDIUM, view)

        def end_turn() -> None:
            self.stop()
            answer(actions)

        def take(decided: list[Action]) -> None:
            actions[:] = decided or actions
            if not self._pretence.isActive():
                self._pretence.start(length)

        def stand_in(_cause: str) -> None:
            self._report_failure()
            take([])

        self._answer = end_turn
        self._job = self._jobs.stream(
            Priority.MOVE, partial(think_closed, level, view), take, lambda: None, stand_in
        )

    def _slowest_ms(self, level: str) -> int:
        return min(max(self._thoughts[level], default=0), _LONGEST_PRETENCE_MS)

    def _report_failure(self) -> None:
        if not self.failed:
            self.failed = True
            self.stood_in.emit()
