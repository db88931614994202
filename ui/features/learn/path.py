"""The path from a first match to good play, and the one next thing on it."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from enum import IntEnum
from functools import partial

from trix.game.first_match import FIRST_ORDER
from trix.learning.ladder import ENOUGH_OF_AN_IDEA
from trix.learning.lessons import LESSONS, RULE_LESSONS, SKILL_LESSONS
from ui.features.learn.first_match import FIRST_MATCH, first_match_in_progress
from ui.features.learn.standing import due_drills, ladder
from ui.features.learn.words.first_match import first_match_words
from ui.features.learn.words.lessons import lesson_words
from ui.features.learn.words.puzzles import daily_words, drills_waiting, next_puzzle_words
from ui.kit.page import App
from ui.language.coach.habits import habit_summary
from ui.language.i18n import tr, tr_you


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


def next_thing(app: App) -> NextThing:
    done, played = app.facts.lessons, app.prefs.introduced
    if first_match_in_progress(app) or not (done or played or app.matches.current):
        return NextThing(Stage.RULES, *first_match_words(), app.routes.first_match)
    if habit := app.rating.worst_habit:
        why = tr_you("Work on: {idea}", idea=habit_summary(habit))
        if habit.idea.lesson not in done:
            return _lesson(app, habit.idea.lesson, why)
        if ladder(app).solved_of(habit.idea) < ENOUGH_OF_AN_IDEA:
            return NextThing(Stage.PUZZLES, tr("Puzzles"), why, partial(app.routes.puzzles, habit.idea))
    if ready := due_drills(app):
        about = drills_waiting(len(ready))
        return NextThing(Stage.MISTAKES, tr_you("Your mistakes"), about, app.routes.drills)
    # Whoever has played every contract without the teacher needs no lesson on the rules.
    knows_the_rules = FIRST_MATCH not in done and set(FIRST_ORDER) <= set(played)
    if key := next((key for key in (SKILL_LESSONS if knows_the_rules else LESSONS) if key not in done), None):
        return _lesson(app, key, lesson_words()[key].goal)
    if not ladder(app).did_the_daily(date.today()):
        return NextThing(Stage.PUZZLES, *daily_words(), app.routes.puzzle_of_the_day)
    return NextThing(Stage.PUZZLES, *next_puzzle_words(), app.routes.puzzles)


def _lesson(app: App, key: str, about: str) -> NextThing:
    stage = Stage.RULES if key in RULE_LESSONS else Stage.SKILLS
    return NextThing(stage, lesson_words()[key].title, about, partial(app.routes.lesson, key))
