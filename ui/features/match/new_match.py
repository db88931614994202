"""The new-match page. Every answer but the match code is remembered."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QLineEdit, QSizePolicy, QWidget

from trix.ai import Level
from trix.cafes.challenge import mentions_one
from trix.game.cards import parse_cards
from trix.game.rules import OPTIONS, Game, Rules
from trix.game.shuffle import pasted_code
from trix.record.question import mentions_question
from ui.features.match import rule_sets
from ui.features.match.house_rules import HouseRulesPage
from ui.features.match.opponents import company_at, opponents_table, shared_level
from ui.kit.art.cards import fan
from ui.kit.art.portraits import portrait
from ui.kit.page import App, Page
from ui.kit.theme import cramped, px, text_px
from ui.kit.widgets import (
    STRETCH,
    Button,
    Choices,
    Tile,
    choices,
    column,
    follow,
    label,
    named,
    panel,
    picture,
    row,
    scrolled,
)
from ui.language.i18n import tr, tr_count, tr_you
from ui.language.rules import game_name, length_name, level_name, option_words, sides_name
from ui.storage.new_record import chosen_players, new_record

_LONGEST_CODE = 200
_CHANCE = "chance"
_EMBLEMS = {Game.CLASSIC: "KH", Game.COMPLEX: "QS TD KH AC QD", Game.FREE: "QS KH 9D"}
_MINUTES_A_KINGDOM = {Game.CLASSIC: 6, Game.COMPLEX: 3, Game.FREE: 5}
"""The minutes that a kingdom takes at normal speed, for someone who takes a few seconds over a card."""


def minutes(rules: Rules) -> int:
    exact = _MINUTES_A_KINGDOM[rules.game] * rules.kingdoms
    return exact if exact < 15 else 5 * round(exact / 5)


class NewMatchPage(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._code = app.code or ""
        self._asks_code = bool(self._code)

    def build(self) -> QLayout:
        asked = column(label(tr("Which game?"), "heading"), gap=6)
        asked.addWidget(
            self._tiles("game", self._game, partial(rule_sets.choose_game, self.app)),
            2 if cramped() else 5,
        )
        asked.addWidget(self._tiles("kingdoms", self._length), 2)
        asked.addWidget(label(tr_you("Alone, or with a partner?"), "heading"))
        asked.addWidget(self._tiles("partnership", self._sides), 2 if cramped() else 4)
        questions = panel(asked, self._house_rules(), gap=8, margin=14)
        body = row(gap=14)
        body.addWidget(questions, 10)
        company = column(self._levels(), opponents_table(self.app), gap=6, shares=(0, 1))
        body.addLayout(company, 13)
        start = Button(tr_you("Deal the cards"), self.on_enter, "primary", name="start")
        start.setMinimumWidth(px(280))
        return self.framed(tr("New match"), scrolled(body, 1400), row(*self._code_parts(), STRETCH, start))

    def on_enter(self) -> None:
        code = self._code.strip()
        if code != self.app.code and (mentions_one(code) or mentions_question(code)):
            self.app.routes.challenge(code)
        else:
            code = code if code == self.app.code else pasted_code(code)[:_LONGEST_CODE]
            self.app.routes.play(
                new_record(self.app.prefs.rules, chosen_players(self.app.prefs), code or None)
            )

    def _tiles(
        self,
        key: str,
        make: Callable[[Any, Callable[[], None], str], Tile],
        choose: Callable[[Any], object] | None = None,
    ) -> QWidget:
        settings = self.app.settings

        def change(value: Any) -> None:
            settings.change(rules=replace(settings.now.rules, **{key: value}))

        tiles = Choices(key, OPTIONS[key].values, make, choose or change)
        follow(tiles, settings.changed, lambda: tiles.select(getattr(settings.now.rules, key)))
        return tiles

    def _game(self, game: Game, click: Callable[[], None], name: str) -> Tile:
        emblem = picture(partial(fan, parse_cards(_EMBLEMS[game])), 136)
        # In a narrow window the fan loses its tips.
        emblem.setMinimumWidth(px(96))
        note = option_words()["game"].sentences[game]
        return _tile(game_name(game), note, click, name, emblem)

    def _sides(self, partnership: bool, click: Callable[[], None], name: str) -> Tile:
        faces = ("you_female", "you_male_2") if partnership else ("you_male",)
        emblem = QWidget()
        emblem.setLayout(
            row(STRETCH, *(picture(partial(portrait, face), 50) for face in faces), STRETCH, gap=4)
        )
        note = option_words()["partnership"].sentences[partnership]
        return _tile(sides_name(partnership), note, click, name, emblem)

    def _length(self, kingdoms: int, click: Callable[[], None], name: str) -> Tile:
        time = label("", "note", centred=True, wrap=True)
        content = column(
            STRETCH, label(length_name(kingdoms), "strong", centred=True), time, STRETCH, gap=0, margin=6
        )
        tile = Tile(content, click, name, length_name(kingdoms))

        def update() -> None:
            count = minutes(replace(self.app.prefs.rules, kingdoms=kingdoms))
            time.setText(tr_count("about {n} minute", "about {n} minutes", count))
            tile.setAccessibleDescription(time.text())

        follow(tile, self.app.settings.changed, update)
        return tile

    def _house_rules(self) -> QWidget:
        button = Button(
            "", lambda: self.app.window.push(HouseRulesPage(self.app)), icon="rules", name="house"
        )

        # A long name is cut, rather than the page.
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

        def update() -> None:
            name = rule_sets.title(rule_sets.current(self.app))
            button.setText(" " + tr("House rules: {name}", name=name).replace("&", "&&"))

        follow(button, self.app.settings.changed, update)
        return button

    def _levels(self) -> QLayout:
        def choose(value: str) -> None:
            company = {} if value == _CHANCE else company_at(Level(value))
            self.app.settings.change(company_by_chance=value == _CHANCE, **company)

        def update() -> None:
            levels.select(_CHANCE if self.app.prefs.company_by_chance else shared_level(self.app.prefs))

        names = {level.value: level_name(level) for level in Level} | {_CHANCE: tr("By chance")}
        levels = choices("level", names, "", choose)
        follow(levels, self.app.settings.changed, update)
        question = label(tr("Against whom?"), "heading")
        return column(question, levels, gap=0) if cramped() else row(question, STRETCH, levels)

    def _code_parts(self) -> list[QWidget]:
        code = named(QLineEdit(self._code), "code", tr("Match code"))
        code.setPlaceholderText(tr("Match code"))
        code.setToolTip(tr("Friends who type the same code are dealt the same cards."))
        code.setFixedWidth(text_px(230))
        code.textChanged.connect(self._set_code)

        def ask() -> None:
            self._asks_code = True
            code.show()
            code.setFocus()
            opener.hide()

        opener = Button(tr("Match code…"), ask, "quiet", name="ask-code")
        opener.setToolTip(code.toolTip())
        (opener if self._asks_code else code).hide()
        return [opener, code]

    def _set_code(self, code: str) -> None:
        self._code = code


def _tile(title: str, note: str, click: Callable[[], None], name: str, emblem: QWidget) -> Tile:
    words = label(title, "heading", centred=True), label(note, "note", wrap=True, centred=True)
    # Room for two lines keeps the tiles of a row level.
    words[1].setMinimumHeight(text_px(44))
    words[1].setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
    shown = words[:1] if cramped() else (emblem, *words)
    tile = Tile(column(STRETCH, *shown, STRETCH, gap=0, margin=4 if cramped() else 8), click, name, title)
    tile.setAccessibleDescription(note)
    tile.setToolTip(note if cramped() else "")
    return tile
