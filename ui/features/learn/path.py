"""The path from a first match to good play, and the one next thing on it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from enum import IntEnum
from functools import partial

from trix.game.first_match import FIRST_ORDER
from trix.learning.drills import Drill, weakest_theme
from trix.learning.lessons import LESSONS, RULE_LESSONS, SKILL_LESSONS
from trix.learning.puzzles import puzzle_of
from trix.learning.themes import LESSON_OF, Theme
from ui.features.learn.first_match import FIRST_MATCH, first_match_in_progress
from ui.features.learn.puzzle import DrillMode, PuzzleMode
from ui.features.learn.standing import due, next_puzzle, tried_on
from ui.features.learn.words.first_match import first_match_words
from ui.features.learn.words.lessons import lesson_words
from ui.features.learn.words.puzzles import drills_waiting
from ui.kit.page import App
from ui.language.i18n import tr, tr_you
from ui.table.table import Table


class Stage(IntEnum):
    RULES = 0
    SKILLS = 1
    PUZZLES = 2
    MISTAKES = 3


@dataclass(frozen=True, slots=True)
class NextThing:
    stage: Stage
    title: str
    about: str
    start: Callable[[], object]


def next_thing(app: App, drills: Sequence[Drill]) -> NextThing:
    done, played = app.facts.lessons, app.prefs.introduced
    if first_match_in_progress(app) or not (done or played or app.matches.current):
        return NextThing(Stage.RULES, *first_match_words(), app.routes.first_match)
    if ready := due(drills):
        return NextThing(
            Stage.MISTAKES,
            tr_you("Your mistakes"),
            drills_waiting(len(ready)),
            partial(open_drill, app, ready[0]),
        )
    # Whoever has played every contract without the teacher needs no lesson on the rules.
    knows_the_rules = FIRST_MATCH not in done and set(FIRST_ORDER) <= set(played)
    weakest = weakest_theme(drills)
    wanted = (*([LESSON_OF[weakest]] if weakest else []), *(SKILL_LESSONS if knows_the_rules else LESSONS))
    if key := next((key for key in wanted if key not in done), None):
        words, stage = lesson_words()[key], Stage.RULES if key in RULE_LESSONS else Stage.SKILLS
        return NextThing(stage, words.title, words.goal, partial(app.routes.lesson, key))
    if not tried_on(app.facts, today := date.today(), puzzle_of(today)):
        about = tr("The same for everyone, and a new one tomorrow.")
        return NextThing(Stage.PUZZLES, tr("Puzzle of the day"), about, app.routes.puzzle_of_the_day)
    about = tr("One move to find, and then the reason for it.")
    return NextThing(Stage.PUZZLES, tr("Next puzzle"), about, partial(open_puzzle, app, None))


def open_puzzle(app: App, theme: Theme | None) -> None:
    app.window.push(Table(PuzzleMode(app, next_puzzle(app.facts, theme), theme)))


def open_drill(app: App, drill: Drill) -> None:
    app.window.push(Table(DrillMode(app, drill)))
