"""Where the person stands with the puzzles and the drills, by the facts that they have earned."""

from datetime import date
from functools import cache
from itertools import islice

from trix.coach.ideas import Idea
from trix.facts import DrillKept, PuzzleTried
from trix.learning.drills import MOST_UNSOLVED, SMALLEST_LOSS, Drill, drills_in, due, new_drills
from trix.learning.ladder import Ladder
from ui.kit.page import App


def ladder(app: App) -> Ladder:
    return Ladder(app.facts.of(PuzzleTried))


def drills(app: App, idea: Idea | None = None) -> list[Drill]:
    kept = drills_in(app.facts.of(DrillKept), date.today())
    return [drill for drill in kept if idea in (None, drill.puzzle.idea)]


def due_drills(app: App, idea: Idea | None = None) -> list[Drill]:
    return due(drills(app, idea), date.today())


def take_in_drills(app: App, idea: Idea | None = None) -> None:
    """Make drills of the diagnosis's examples: all those of an idea, or the costly ones that have room."""
    known, habits = drills(app), app.rating.diagnosis.habits if app.rating.diagnosis else ()
    examples = (example for habit in habits for example in habit.examples)
    wanted = (
        each for each in examples if (each.mark.idea is idea if idea else each.mark.loss >= SMALLEST_LOSS)
    )
    room = None if idea else max(0, MOST_UNSOLVED - sum(not drill.solved for drill in known))
    found = new_drills(known, wanted, cache(app.matches.find))
    app.facts.add(*(drill.kept() for drill in islice(found, room)))
