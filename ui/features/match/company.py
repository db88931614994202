"""Who the person plays against: by level, by chance, or seat by seat."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QGridLayout, QLayout

from trix.ai import PLAYERS, Level
from trix.game.rules import partner
from trix.record import PERSON
from ui.kit import theme
from ui.kit.art.canvas import cached_pixmap, placed
from ui.kit.art.portraits import portrait
from ui.kit.art.surfaces import star_path
from ui.kit.page import App, Page
from ui.kit.theme import px
from ui.kit.widgets import STRETCH, Tile, choices, column, label, picture, row, scrolled
from ui.language.i18n import dotted, tr_about, tr_you
from ui.language.people import character_introduction, character_name
from ui.language.rules import level_description, level_name
from ui.storage.cast import CHARACTERS
from ui.storage.preferences import Preferences


def company_at(level: Level) -> dict[str, tuple[str, ...]]:
    """The preferences that seat three of a level. Where it has fewer, the next best play up to it."""
    ranked = list(CHARACTERS)
    first = next(place for place, key in enumerate(ranked) if PLAYERS[key].level is level)
    keys = tuple(ranked[min(first, len(ranked) - 3) :][:3])
    return {
        "characters": keys,
        "levels": tuple(k if PLAYERS[k].level is level else level.value for k in keys),
    }


def shared_level(prefs: Preferences) -> Level | None:
    levels = {PLAYERS[player].level for player in prefs.levels}
    return levels.pop() if len(levels) == 1 else None


def introduction(player: str) -> str:
    """Someone who plays at a plain level has not their character's habit."""
    return character_introduction(player) if player in CHARACTERS else level_description(Level(player))


def stars(level: Level, width: int) -> QPixmap:
    """One for Easy, up to four."""
    side = width // len(Level)

    def paint(painter: QPainter) -> None:
        for place in range(len(Level)):
            colour = QColor(theme.BRASS) if place <= list(Level).index(level) else QColor(255, 255, 255, 40)
            painter.fillPath(placed(star_path(), (place + 0.5) * side, side / 2, side * 0.92), colour)

    return cached_pixmap(f"stars:{level}", width, side, paint)


class CompanyPage(Page):
    """The twelve, for one seat."""

    def __init__(self, app: App, seat: int) -> None:
        super().__init__(app)
        self._seat, self._index = seat, seat - 1

    def build(self) -> QLayout:
        prefs = self.app.prefs
        seated, plays = prefs.characters[self._index], prefs.levels[self._index]
        grid, columns = QGridLayout(), 2 if theme.cramped() else 3
        grid.setSpacing(px(8))
        for place, key in enumerate(CHARACTERS):
            tile = _tile(key, partial(self._seat_character, key))
            tile.setCheckable(True)
            tile.setChecked(key == seated)
            grid.addWidget(tile, *divmod(place, columns))
            grid.setColumnStretch(place % columns, 1)
        gender = CHARACTERS[seated]
        ways = {seated: tr_about(gender, "In character")} | {each.value: level_name(each) for each in Level}
        way = row(
            STRETCH,
            label(tr_about(gender, "{name} plays:", name=character_name(seated)), "strong"),
            choices("plays", ways, plays, self._set_level),
            STRETCH,
        )
        across = tr_you("Who is your partner?") if prefs.rules.partnership else tr_you("Who sits opposite?")
        titles = {1: tr_you("Who sits on your right?"), partner(PERSON): across}
        return self.framed(
            titles.get(self._seat, tr_you("Who sits on your left?")), scrolled(grid, 1300), way
        )

    def on_enter(self) -> None:
        self.app.window.back()

    def _seat_character(self, key: str) -> None:
        """One who has another seat changes places."""
        prefs = self.app.prefs
        keys, levels = list(prefs.characters), list(prefs.levels)
        if key in keys:
            levels[keys.index(key)], keys[keys.index(key)] = levels[self._index], keys[self._index]
        keys[self._index] = levels[self._index] = key
        self.app.settings.change(characters=keys, levels=levels, company_by_chance=False)
        self.app.window.back()

    def _set_level(self, player: str) -> None:
        levels = list(self.app.prefs.levels)
        levels[self._index] = player
        self.app.settings.change(levels=levels, company_by_chance=False)


def _tile(key: str, click: Callable[[], None]) -> Tile:
    level, name = PLAYERS[key].level, character_name(key)
    strength = picture(partial(stars, level), 64)
    top = row(label(name, "heading"), STRETCH, label(level_name(level), "note"), strength, gap=6)
    words = label(introduction(key), "note", wrap=True)
    content = row(picture(partial(portrait, key), 80 if theme.cramped() else 104), gap=12, margin=10)
    content.addLayout(column(STRETCH, top, words, STRETCH, gap=0), 1)
    content.setAlignment(Qt.AlignmentFlag.AlignVCenter)
    tile = Tile(content, click, key, dotted(name, level_name(level)))
    tile.setAccessibleDescription(introduction(key))
    return tile
