"""The coach's verdicts: recalled where they were kept, and otherwise worked out one at a time."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from trix.coach.review import Choice, choices
from trix.coach.verdict import Verdict
from trix.game.match import Match
from ui.jobs.queue import JobQueue, Priority
from ui.storage import verdicts

_GATHER_MS = 1000
_TRIES = 3


class _Queue(QObject):
    """Choices that wait for one process, which ends soon after it has nothing to do."""

    judged = Signal(str, Verdict)
    failed = Signal()
    """Several times in a row, so that it has given up."""

    def __init__(self, folder: Path, jobs: JobQueue, priority: Priority, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs, self._priority = jobs, priority
        self.waiting: dict[str, Choice] = {}
        self._folder, self._busy, self._failures = folder, False, 0

    def carry_on(self) -> None:
        if self.waiting and not self._busy:
            key = next(iter(self.waiting))
            self._busy = True
            work = partial(verdicts.judged, self._folder, self.waiting[key])
            self._jobs.run(
                self._priority, work, partial(self._finish, key), lambda _: self._finish(key, None)
            )

    def _finish(self, key: str, verdict: Verdict | None) -> None:
        self._busy = False
        self._failures = 0 if verdict else self._failures + 1
        if verdict:
            self.judged.emit(key, verdict)
        elif self._failures >= _TRIES:
            self.waiting = {}
            self.failed.emit()
        self.carry_on()


class Reviews(QObject):
    """What is prepared during a match gets only the time that the table leaves; what a page wants, more."""

    judged = Signal(str, Verdict)
    failed = Signal()

    def __init__(self, folder: Path, jobs: JobQueue, parent: QObject) -> None:
        super().__init__(parent)
        self._folder = folder
        self._known: dict[str, Verdict] = {}
        self._wanted, self._ahead = (
            _Queue(folder, jobs, Priority.SCREEN, self),
            _Queue(folder, jobs, Priority.BACKGROUND, self),
        )
        self._wanted.judged.connect(self._keep)
        self._ahead.judged.connect(self._keep)
        self._wanted.failed.connect(self.failed)
        self._ahead.failed.connect(self._stop_preparing)
        self._prepares = True
        self._playing: dict[int, tuple[Match, int]] = {}
        self._gather = QTimer(self, singleShot=True, interval=_GATHER_MS)
        self._gather.timeout.connect(self._gather_choices)

    def want(self, wanted: Mapping[str, Choice]) -> dict[str, Verdict]:
        """Those verdicts that are known, by ``key_of``. The rest take the place of any wanted before."""
        if unknown := wanted.keys() - self._known.keys():
            self._known |= verdicts.recall(self._folder, unknown)
        self._wanted.waiting = {key: choice for key, choice in wanted.items() if key not in self._known}
        self._wanted.carry_on()
        return {key: self._known[key] for key in wanted if key in self._known}

    def prepare(self, match: Match, seat: int) -> None:
        """Judge the seat's choices in the deal that is being played, before anyone asks."""
        self._playing[len(match.deals) - 1] = match, seat
        if self._prepares and not self._gather.isActive():
            self._gather.start()

    def _gather_choices(self) -> None:
        playing, self._playing = self._playing, {}
        for number, (match, seat) in playing.items():
            for choice in choices([(number, match.deals[number])], seat):
                if (key := verdicts.key_of(choice)) not in self._known:
                    self._ahead.waiting[key] = choice
        self._ahead.carry_on()

    def _stop_preparing(self) -> None:
        """Where the coach cannot work, a process is not started in vain after every card."""
        self._prepares = False

    def _keep(self, key: str, verdict: Verdict) -> None:
        self._known[key] = verdict
        self._wanted.waiting.pop(key, None)
        self._ahead.waiting.pop(key, None)
        self.judged.emit(key, verdict)
