"""Where the person stands with the puzzles and the drills, read from and kept in their progress."""

import json
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from functools import lru_cache

from trix.learning.drills import Drill, admitted
from trix.learning.puzzles import Puzzle, shipped
from trix.learning.themes import Theme
from ui.storage.progress import Progress


def is_solved(progress: Progress, puzzle: Puzzle) -> bool:
    """At the first try of some sitting."""
    return progress.last_try(puzzle.id).get("solved") is True


def is_tried(progress: Progress, puzzle: Puzzle) -> bool:
    return puzzle.id in progress.notes("puzzles")


def note_try(progress: Progress, puzzle: Puzzle, right: bool) -> None:
    note = {"solved": right or is_solved(progress, puzzle), "day": date.today().isoformat()}
    progress.keep("puzzles", {puzzle.id: note})


def puzzles_of(theme: Theme | None) -> list[Puzzle]:
    """The easiest first."""
    wanted = (puzzle for puzzle in shipped() if theme in (None, puzzle.theme))
    return sorted(wanted, key=lambda puzzle: (puzzle.grade, puzzle.id))


def next_puzzle(progress: Progress, theme: Theme | None, after: Puzzle | None = None) -> Puzzle:
    """The new ones first, then those that were missed, and then round again."""
    puzzles = puzzles_of(theme)
    untried = (puzzle for puzzle in puzzles if not is_tried(progress, puzzle))
    start = puzzles.index(after) + 1 if after in puzzles and after else 0
    onward = puzzles[start:] + puzzles[:start]
    return next(untried, None) or min(onward, key=lambda puzzle: is_solved(progress, puzzle))


def drills(progress: Progress) -> list[Drill]:
    """A damaged one is left out, and comes back as new if the coach's verdict is still kept."""
    readable = []
    for name, note in progress.notes("drills").items():
        with suppress(LookupError, TypeError, ValueError):
            # A sync tool's conflict copy has another name.
            if (drill := _read(json.dumps(note))).puzzle.id == name:
                readable.append(drill)
    return readable


@lru_cache(maxsize=512)
def _read(text: str) -> Drill:
    """Reading replays a match, so it is done once."""
    return Drill.read(json.loads(text))


def due(among: Iterable[Drill]) -> list[Drill]:
    """The costliest first."""
    ready = (drill for drill in among if not drill.solved and not drill.days_to_go(date.today()))
    return sorted(ready, key=lambda drill: -drill.puzzle.reason().loss)


def keep_drills(progress: Progress, changed: Iterable[Drill]) -> None:
    if notes := {drill.puzzle.id: drill.written() for drill in changed}:
        progress.keep("drills", notes)


def take_in(progress: Progress, found: Iterable[Drill]) -> None:
    keep_drills(progress, admitted(drills(progress), found))
