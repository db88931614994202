"""The computer players, thinking in the worker process."""

from collections.abc import Callable
from typing import Protocol

from trix.actions import Action
from trix.ai import Level, choose
from trix.view import View
from ui.worker import Job, Worker


class Opponents(Protocol):
    def think(self, view: View, answer: Callable[[Action], None]) -> None:
        """Call ``answer``, now or later, with the action of the view's seat."""

    def stop(self) -> None:
        """Forget the question being thought about."""


class ComputerPlayers:
    def __init__(self, worker: Worker, level: Callable[[int], Level], on_failure: Callable[[], None]) -> None:
        """``level`` gives a seat's level. ``on_failure`` is called the first time that Medium stands in."""
        self.level = level
        self.failed = False
        self._worker = worker
        self._on_failure = on_failure
        self._job: Job | None = None

    def think(self, view: View, answer: Callable[[Action], None]) -> None:
        # The seed is the place in the match, so friends who share a code meet the same opponents.
        seed = view.deal_number * 1000 + len(view.history)

        def stand_in(_cause: str) -> None:
            if not self.failed:
                self.failed = True
                self._on_failure()
            answer(choose(Level.MEDIUM, view, seed))

        self._job = self._worker.submit(
            choose, self.level(view.seat), view, seed, on_done=answer, on_failure=stand_in
        )

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
