"""The person's own mistakes, which come back at growing intervals until they are solved."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from trix.coach.review import Choice
from trix.coach.verdict import Verdict
from trix.game.match import Match
from trix.learning.puzzles import Puzzle, is_one_decision
from trix.learning.themes import Theme, theme_of

WAITS = (1, 3, 7)
"""Days, after so many right answers in a row. One more, and the drill is solved."""
SMALLEST_LOSS = 10.0
MOST_UNSOLVED = 20


@dataclass(frozen=True, slots=True)
class Drill:
    puzzle: Puzzle
    streak: int = 0
    day: date | None = None
    """When it was last answered."""

    @staticmethod
    def read(data: Any) -> Drill:
        """What ``written`` gave. Other data raises a LookupError, a TypeError or a ValueError."""
        puzzle = Puzzle.read(data["puzzle"])
        drill = Drill(puzzle, data["streak"], date.fromisoformat(data["day"]) if data["day"] else None)
        if type(drill.streak) is not int or drill.streak < 0:
            raise ValueError("not a streak")
        if not drill.solved and not puzzle.is_sound():
            raise ValueError("the answers do not fit the position")
        return drill

    def written(self) -> dict[str, object]:
        return {
            "streak": self.streak,
            "day": self.day and self.day.isoformat(),
            "puzzle": self.puzzle.written(),
        }

    @property
    def solved(self) -> bool:
        return self.streak >= len(WAITS)

    def days_to_go(self, today: date) -> int:
        """A day in the future was stamped by a wrong clock, and must not lock the drill away."""
        if self.day is None or self.day > today:
            return 0
        return max(0, WAITS[self.streak] - (today - self.day).days)

    def answered(self, right: bool, today: date) -> Drill:
        """A right answer counts only when its wait is known to have passed."""
        waited = not self.days_to_go(today) and (self.day is None or self.day < today)
        return replace(self, streak=self.streak + waited if right else 0, day=today)


def drill_of(match: Match, choice: Choice, verdict: Verdict) -> Drill | None:
    """For a costly mistake."""
    view = choice.view
    if verdict.loss < SMALLEST_LOSS or not is_one_decision(view):
        return None
    position = match.rewound(choice.deal, choice.actions)
    # A redeal would sweep the question off the table.
    if any(map(position.throws_in, view.legal)):
        return None
    theme = theme_of(view, verdict.best, verdict.action)
    return Drill(Puzzle.of(position, (verdict.best,), theme, None, verdict))


def admitted(known: Iterable[Drill], found: Iterable[Drill]) -> list[Drill]:
    """The costliest of the new ones, as many as there is room for."""
    known = list(known)
    ids, room = {drill.puzzle.id for drill in known}, MOST_UNSOLVED - sum(not drill.solved for drill in known)
    new = {drill.puzzle.id: drill for drill in found if drill.puzzle.id not in ids}
    return sorted(new.values(), key=lambda drill: -drill.puzzle.reason().loss)[: max(0, room)]


def weakest_theme(drills: Iterable[Drill]) -> Theme | None:
    """The one whose unsolved mistakes cost most."""
    losses: defaultdict[Theme, float] = defaultdict(float)
    for drill in drills:
        if drill.puzzle.theme and not drill.solved:
            losses[drill.puzzle.theme] += drill.puzzle.reason().loss
    return max(losses, key=losses.__getitem__, default=None)
