"""Where the person stands with the puzzles and the drills, read from and kept in their progress."""

import json
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from functools import lru_cache

import msgspec

from trix.facts import DrillKept, PuzzleTried
from trix.learning.drills import Drill, admitted
from trix.learning.puzzles import Puzzle, shipped
from trix.learning.themes import Theme
from ui.storage.facts import Facts


def is_solved(facts: Facts, puzzle: Puzzle) -> bool:
    """At the first try of some sitting."""
    return any(each.solved and each.id == puzzle.id for each in facts.of(PuzzleTried))


def is_tried(facts: Facts, puzzle: Puzzle) -> bool:
    return any(each.id == puzzle.id for each in facts.of(PuzzleTried))


def tried_on(facts: Facts, day: date, puzzle: Puzzle) -> bool:
    return any((each.id, each.day) == (puzzle.id, day) for each in facts.of(PuzzleTried))


def note_try(facts: Facts, puzzle: Puzzle, right: bool) -> None:
    facts.add(PuzzleTried(puzzle.id, date.today(), right))


def puzzles_of(theme: Theme | None) -> list[Puzzle]:
    """The easiest first."""
    wanted = (puzzle for puzzle in shipped() if theme in (None, puzzle.theme))
    return sorted(wanted, key=lambda puzzle: (puzzle.grade, puzzle.id))


def next_puzzle(facts: Facts, theme: Theme | None, after: Puzzle | None = None) -> Puzzle:
    """The new ones first, then those that were missed, and then round again."""
    puzzles = puzzles_of(theme)
    untried = (puzzle for puzzle in puzzles if not is_tried(facts, puzzle))
    start = puzzles.index(after) + 1 if after in puzzles and after else 0
    onward = puzzles[start:] + puzzles[:start]
    return next(untried, None) or min(onward, key=lambda puzzle: is_solved(facts, puzzle))


def drills(facts: Facts) -> list[Drill]:
    """A damaged one is left out, and comes back as new if the coach's verdict is still kept."""
    readable = {}
    # A day in the future was stamped by a wrong clock. Within a day a streak can only fall.
    for kept in sorted(
        facts.of(DrillKept),
        key=lambda kept: (kept.day if kept.day and kept.day <= date.today() else date.min, -kept.streak),
    ):
        with suppress(LookupError, TypeError, ValueError):
            drill = _read(msgspec.json.encode(kept))
            readable[drill.puzzle.id] = drill
    return list(readable.values())


@lru_cache(maxsize=512)
def _read(text: bytes) -> Drill:
    """Reading replays a match, so it is done once."""
    return Drill.read(json.loads(text))


def due(among: Iterable[Drill]) -> list[Drill]:
    """The costliest first."""
    ready = (drill for drill in among if not drill.solved and not drill.days_to_go(date.today()))
    return sorted(ready, key=lambda drill: -drill.puzzle.reason().loss)


def keep_drills(facts: Facts, changed: Iterable[Drill]) -> None:
    facts.add(*(DrillKept(each.puzzle.id, each.streak, each.day, each.puzzle.written()) for each in changed))


def take_in(facts: Facts, found: Iterable[Drill]) -> None:
    keep_drills(facts, admitted(drills(facts), found))
