"""The window's way to the coach's verdicts."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from trix.coach.review import Choice, choices
from trix.coach.verdict import Verdict
from trix.game.match import Match
from ui.jobs.queue import Job, JobQueue, OnFailure, Priority
from ui.storage import verdicts

_GATHER_MS = 1000


class Reviews(QObject):
    def __init__(self, folder: Path, jobs: JobQueue, parent: QObject) -> None:
        super().__init__(parent)
        self._folder, self._jobs = folder, jobs
        self._changed_deals: dict[int, tuple[Match, int]] = {}
        self._prepared: list[Choice] = []
        self._can_prepare = True
        self._gather = QTimer(self, singleShot=True, interval=_GATHER_MS)
        self._gather.timeout.connect(self._prepare_new_choices)

    def request(
        self,
        wanted: Sequence[Choice],
        priority: Priority,
        on_verdict: Callable[[int, Verdict], object],
        on_failure: OnFailure,
    ) -> tuple[list[Verdict | None], Job | None]:
        """Returns each choice's verdict if it is known, and the job that works out the others, if any.

        ``on_verdict`` is given each of the others as it comes, with the index of its choice.
        """
        known = verdicts.known(self._folder, wanted)
        missing = [(index, choice) for index, choice in enumerate(wanted) if known[index] is None]
        if not missing:
            return known, None
        work = partial(verdicts.of_choices, self._folder, missing)
        return known, self._jobs.stream(
            priority, work, lambda item: on_verdict(*item), lambda: None, on_failure
        )

    def prepare(self, match: Match, seat: int) -> None:
        """Judge the seat's choices in the deal that is being played, before anyone asks."""
        self._changed_deals[len(match.deals) - 1] = match, seat
        if self._can_prepare and not self._gather.isActive():
            self._gather.start()

    def _prepare_new_choices(self) -> None:
        deals, self._changed_deals = self._changed_deals, {}
        made = [
            choice
            for number, (match, seat) in deals.items()
            # An undo may have taken the deal back meanwhile.
            if number < len(match.deals)
            for choice in choices([(number, match.deals[number])], seat)
        ]
        new, self._prepared = [choice for choice in made if choice not in self._prepared], made
        self.request(new, Priority.BACKGROUND, lambda *_: None, self._stop_preparing)

    def _stop_preparing(self, _cause: str) -> None:
        """Where the coach cannot work, a process is not started in vain after every card."""
        self._can_prepare = False
