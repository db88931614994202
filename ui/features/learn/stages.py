"""What each stage of the path holds, as tiles."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from functools import partial

from PySide6.QtWidgets import QGridLayout, QLayout, QProgressBar, QWidget

from trix.game.cards import parse_cards
from trix.game.contracts import Contract
from trix.learning.lessons import RULE_LESSONS, SKILL_LESSONS
from trix.learning.puzzles import puzzle_of
from trix.learning.themes import Theme
from ui.features.learn.first_match import FIRST_MATCH
from ui.features.learn.path import open_puzzle
from ui.features.learn.standing import is_solved, puzzles_of
from ui.features.learn.words.first_match import first_match_words
from ui.features.learn.words.lessons import lesson_words
from ui.features.learn.words.puzzles import out_of, theme_name
from ui.kit import theme
from ui.kit.art.icons import icon
from ui.kit.card_strip import CardStrip
from ui.kit.page import App
from ui.kit.theme import cramped, px
from ui.kit.widgets import STRETCH, Button, Tile, column, label, panel, picture, row
from ui.language.cards import contract_name
from ui.language.i18n import dotted, tr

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
    solved = is_solved(app.facts, puzzle_of(date.today()))
    about = tr("The same for everyone, and a new one tomorrow.")
    daily = _tile(app, "daily", tr("Puzzle of the day"), about, solved, app.routes.puzzle_of_the_day)
    tiles = [_theme_tile(app, each) for each in (None, *Theme) if puzzles_of(each)]
    return column(daily, _grid(tiles, 2 if cramped() else 3), gap=8)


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


def _theme_tile(app: App, chosen: Theme | None) -> Tile:
    puzzles, name = puzzles_of(chosen), theme_name(chosen) if chosen else tr("All themes")
    solved = sum(is_solved(app.facts, puzzle) for puzzle in puzzles)
    count = out_of(solved, len(puzzles))
    bar = QProgressBar(maximum=len(puzzles), value=solved, textVisible=False)
    bar.setAccessibleName(count)
    bar.setStyleSheet(f"QProgressBar {{ background: {theme.WALNUT}; }}")
    title = label(name, "strong", wrap=True, colour=theme.BRASS)
    content = column(title, STRETCH, row(bar, label(count, "note"), gap=8), gap=2, margin=10)
    return Tile(content, partial(open_puzzle, app, chosen), f"theme-{chosen or 'all'}", dotted(name, count))


def _grid(widgets: Sequence[QWidget], columns: int) -> QGridLayout:
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setSpacing(px(8))
    for index, widget in enumerate(widgets):
        grid.addWidget(widget, *divmod(index, columns))
        grid.setColumnStretch(index % columns, 1)
    return grid
