"""The person's own mistakes, which come back at growing intervals until they are solved."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache

import msgspec

from trix.coach.diagnosis import HabitExample
from trix.facts import DrillKept
from trix.game.actions import parse_action
from trix.learning.puzzles import Puzzle, is_one_decision
from trix.record import PERSON, Record

WAITS = (1, 3, 7)
"""The days to wait after so many right answers in a row. After one more, the drill is solved."""
SMALLEST_LOSS = 10.0
MOST_UNSOLVED = 20


@dataclass(frozen=True, slots=True)
class Drill:
    puzzle: Puzzle
    loss: float
    source: str = ""
    """The match and the deal that it comes from. A drill from 2.0 does not say."""
    streak: int = 0
    day: date | None = None
    """When it was last answered."""

    def kept(self) -> DrillKept:
        written = self.puzzle.written() | {"loss": self.loss, "source": self.source}
        return DrillKept(self.puzzle.id, self.streak, self.day, written)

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


def drills_in(facts: Iterable[DrillKept], today: date) -> list[Drill]:
    """Return each drill as it last stood, the costliest first. A damaged fact is passed over."""
    read = []
    for fact in facts:
        with suppress(LookupError, TypeError, ValueError):
            read.append(_read(msgspec.json.encode(fact)))

    def age(drill: Drill) -> tuple[date, int, str]:
        # Within a day a streak can only fall.
        return drill.day if drill.day and drill.day <= today else date.min, -drill.streak, drill.source

    latest = {drill.puzzle.id: drill for drill in sorted(read, key=age)}
    return sorted(latest.values(), key=lambda drill: -drill.loss)


def due(drills: Iterable[Drill], today: date) -> list[Drill]:
    return [drill for drill in drills if not drill.solved and not drill.days_to_go(today)]


def new_drills(
    known: Sequence[Drill], mistakes: Iterable[HabitExample], find: Callable[[str], Record | None]
) -> Iterator[Drill]:
    """Yield a drill for each new mistake, the costliest first. One that is repeated in a deal counts once."""
    by_id = {drill.puzzle.id: drill for drill in known}
    seen = {(each.source, str(kind)) for each in known for kind in (each.puzzle.idea, each.puzzle.answers[0])}
    for match_id, deal, _, mark in sorted(mistakes, key=lambda mistake: -mistake.mark.loss):
        source = f"{match_id} {deal}"
        kinds = {(source, str(mark.idea)), (source, mark.best)}
        if not seen.isdisjoint(kinds) or not (record := find(match_id)) or deal >= len(record.match.deals):
            continue
        match, best = record.match.rewound(deal, mark.actions), parse_action(mark.best)
        view = match.view(PERSON)
        # A redeal would sweep the question off the table.
        if best in view.legal and is_one_decision(view) and not any(map(match.throws_in, view.legal)):
            seen |= kinds
            puzzle = Puzzle.of(Record(match, players=record.players), mark.idea, 0, [best])
            old = by_id.get(puzzle.id, Drill(puzzle, 0))
            yield Drill(puzzle, mark.loss, source, old.streak, old.day)


@lru_cache(maxsize=1024)
def _read(fact: bytes) -> Drill:
    """Reading replays a match, so it is done once."""
    kept = msgspec.json.decode(fact, type=DrillKept)
    data = kept.puzzle
    if "verdict" in data:
        # This is how 2.0 wrote it.
        data |= {"idea": data["theme"], "rating": 0, "loss": data["verdict"]["loss"], "source": ""}
    drill = Drill(Puzzle.read(data), float(data["loss"]), str(data["source"]), kept.streak, kept.day)
    best = drill.puzzle.answers[0]
    if drill.streak < 0 or not (drill.solved or best in drill.puzzle.position().match.view(PERSON).legal):
        raise ValueError("the drill does not fit its position")
    return drill
