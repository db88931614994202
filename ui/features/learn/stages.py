"""What each stage of the path holds, as tiles."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from functools import partial

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from trix.coach.ideas import Idea
from trix.game.cards import parse_cards
from trix.game.contracts import Contract
from trix.learning.lessons import LESSONS, RULE_LESSONS, SKILL_LESSONS
from trix.learning.puzzles import shipped
from ui.features.learn.first_match import FIRST_MATCH
from ui.features.learn.path import open_puzzle
from ui.features.learn.puzzle import open_drill
from ui.features.learn.standing import drills, due_drills, ladder
from ui.features.learn.words.first_match import first_match_words
from ui.features.learn.words.lessons import lesson_words
from ui.features.learn.words.puzzles import (
    daily_words,
    mistakes_summary,
    next_puzzle_words,
    out_of,
    rating_line,
)
from ui.kit import theme
from ui.kit.art.icons import icon
from ui.kit.card_strip import CardStrip
from ui.kit.page import App
from ui.kit.theme import cramped, px
from ui.kit.widgets import STRETCH, Button, Tile, column, label, panel, picture, row
from ui.language.cards import contract_name
from ui.language.coach.habits import habit_summary
from ui.language.coach.ideas import idea_name, idea_sentence
from ui.language.i18n import tr, tr_you

_EMBLEMS = {
    FIRST_MATCH: "7H KH",
    "following": "4C 9C",
    "king": "6D KH",
    "queens": "QD QS",
    "diamonds": "2D KD",
    "ltoosh": "2H AS",
    "trix": "TS JS",
    "doubling": "2S QS",
    "choosing": "JC 7H",
    "partnership": "KC QC",
    "complex": "QD KH",
    "team_complex": "AS KH",
    "counting": "3S 4S",
    "voids": "9C QH",
    "way_out": "AC 2C",
    "taking": "6D AD",
    "when_to_double": "6H KH",
    "reading_doubles": "JH QH",
    "holding_back": "8H AC",
    "helping": "5S 2S",
    "order": "KH JD",
    "score": "8C KH",
    "puzzle": "9D QC",
    "daily": "QS AH",
}


def rules_stage(app: App) -> QLayout:
    done = FIRST_MATCH in app.facts.lessons
    first = _tile(app, FIRST_MATCH, *first_match_words(), done, app.routes.first_match)
    practise = [
        Button(contract_name(each), partial(app.routes.practice, each), icon=each, name=f"practise-{each}")
        for each in Contract
    ]
    heading = label(tr("Practise one contract on fresh deals"), "strong", wrap=True)
    practice = panel(heading, _grid(practise, 3), gap=6, margin=12)
    return column(_grid([first, *_lessons(app, RULE_LESSONS)], 2), practice, gap=8)


def skills_stage(app: App) -> QLayout:
    return _grid(_lessons(app, SKILL_LESSONS), 2)


def puzzles_stage(app: App) -> QLayout:
    standing, columns = ladder(app), 2 if cramped() else 3
    following = _tile(app, "puzzle", *next_puzzle_words(), False, partial(open_puzzle, app))
    done = standing.did_the_daily(date.today())
    daily = _tile(app, "daily", *daily_words(), done, app.routes.puzzle_of_the_day)
    in_order = sorted(Idea, key=lambda idea: LESSONS.index(idea.lesson))
    ideas = [_idea_tile(app, idea, standing.solved_of(idea)) for idea in in_order]
    rating = label(rating_line(standing, standing.rating), "heading", wrap=True, centred=True)
    return column(panel(rating, margin=6), _grid([following, daily], 2), _grid(ideas, columns), gap=8)


def mistakes_stage(app: App) -> QLayout:
    ready, habit = due_drills(app), app.rating.worst_habit
    summary = label(mistakes_summary(drills(app), len(ready)), wrap=True)
    start = Button(tr_you("Try them again"), partial(open_drill, app), name="drill") if ready else None
    box = panel(label(tr_you("Your mistakes"), "heading"), summary, row(start, STRETCH), role="paper")
    if not habit:
        return column(box)
    worst = label(tr_you("Work on: {idea}", idea=habit_summary(habit)), "strong", wrap=True)
    more = Button(tr_you("How you play"), app.routes.rating, icon="statistics", name="habits")
    return column(box, panel(worst, row(more, STRETCH)), gap=8)


def _lessons(app: App, keys: Iterable[str]) -> list[Tile]:
    words, done = lesson_words(), app.facts.lessons
    return [
        _tile(app, key, words[key].title, words[key].goal, key in done, partial(app.routes.lesson, key))
        for key in keys
    ]


def _tile(app: App, key: str, title: str, about: str, done: bool, start: Callable[[], object]) -> Tile:
    emblem = CardStrip(parse_cards(_EMBLEMS[key]), app.deck_style, 34 if cramped() else 44, step=0.36)
    tick = picture(partial(icon, "check", colour=theme.GAIN), 22) if done else None
    words = label(title, "strong", wrap=True, colour=theme.BRASS), label(about, "note", wrap=True)
    content = row(emblem, tick, gap=8, margin=8)
    content.insertLayout(1, column(STRETCH, *words, STRETCH, gap=0), 1)
    tile = Tile(content, start, f"lesson-{key}", tr("{title}, done", title=title) if done else title)
    tile.setAccessibleDescription(about)
    return tile


def _idea_tile(app: App, idea: Idea, solved: int) -> Tile:
    """An idea wears the cards of its lesson."""
    count, start = sum(puzzle.idea is idea for puzzle in shipped()), partial(app.routes.puzzles, idea)
    tile = _tile(app, idea.lesson, idea_name(idea), out_of(solved, count), solved == count, start)
    tile.setObjectName(f"idea-{idea}")
    tile.setToolTip(idea_sentence(idea))
    return tile


def _grid(widgets: Sequence[QWidget], columns: int) -> QGridLayout:
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setSpacing(px(8))
    for index, widget in enumerate(widgets):
        grid.addWidget(widget, *divmod(index, columns))
        grid.setColumnStretch(index % columns, 1)
    return grid
