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
    standing = ladder(app)
    following = _tile(app, "puzzle", *next_puzzle_words(), False, app.routes.puzzles)
    done = standing.did_the_daily(date.today())
    daily = _tile(app, "daily", *daily_words(), done, app.routes.puzzle_of_the_day)
    ideas = _ideas(app, [(each.idea, each.id in standing.solved) for each in shipped()], app.routes.puzzles)
    rating = label(rating_line(standing, standing.rating), "heading", wrap=True, centred=True)
    return column(panel(rating, margin=6), _grid([following, daily], 2), ideas, gap=8)


def mistakes_stage(app: App) -> QLayout:
    kept, ready = drills(app), due_drills(app)
    start = Button(tr_you("Try them again"), app.routes.drills, name="drill") if ready else None
    summary = panel(label(mistakes_summary(kept, len(ready)), wrap=True), row(start, STRETCH), role="paper")
    ideas = _ideas(app, [(drill.puzzle.idea, drill.solved) for drill in kept], app.routes.drills)
    return column(summary, ideas, gap=8)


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


def _ideas(app: App, positions: list[tuple[Idea | None, bool]], start: Callable[[Idea], object]) -> QLayout:
    """Return a tile for each idea of these positions, with how many are solved and its lesson's cards."""
    tiles = []
    for idea in sorted(Idea, key=lambda idea: LESSONS.index(idea.lesson)):
        if solved := [done for each, done in positions if each is idea]:
            about = out_of(sum(solved), len(solved))
            tiles.append(
                tile := _tile(app, idea.lesson, idea_name(idea), about, all(solved), partial(start, idea))
            )
            tile.setObjectName(f"idea-{idea}")
            tile.setToolTip(idea_sentence(idea))
    return _grid(tiles, 2 if cramped() else 3)


def _grid(widgets: Sequence[QWidget], columns: int) -> QGridLayout:
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setSpacing(px(8))
    for index, widget in enumerate(widgets):
        grid.addWidget(widget, *divmod(index, columns))
        grid.setColumnStretch(index % columns, 1)
    return grid
