"""Setting up a match. Every choice but the match code is remembered."""

from dataclasses import replace
from datetime import date
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QComboBox, QLayout, QLineEdit, QSizePolicy, QWidget

from trix.ai import Level
from trix.rules import OPTIONS, Game
from trix.shuffle import code_of_day
from ui.kit.art.portraits import portrait
from ui.kit.page import App, Page
from ui.kit.person import person_fields
from ui.kit.theme import px
from ui.kit.widgets import (
    STRETCH,
    Button,
    Part,
    choices,
    column,
    divider,
    label,
    named,
    panel,
    row,
    scrolled,
    sharp,
    switch,
)
from ui.language.i18n import dotted, tr, tr_about, tr_you
from ui.language.people import character_name
from ui.language.rules import game_name, house_rules, level_description, level_name, sides_name
from ui.storage.cast import CHARACTERS
from ui.storage.new_record import chosen_players, new_record

_LONGEST_CODE = 200


class NewMatchPage(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._code = app.code or ""

    def build(self) -> QLayout:
        body = row()
        body.addWidget(self._rules_panel(), 1)
        body.addWidget(self._table_panel(), 1)
        start = Button(tr_you("Deal the cards"), self.on_enter, "primary", name="start")
        code = named(QLineEdit(self._code, maxLength=_LONGEST_CODE), "code", tr("Match code (optional)"))
        code.setPlaceholderText(tr("Match code (optional)"))
        code.setToolTip(tr("Friends who type the same code are dealt the same cards."))
        code.setFixedWidth(px(230))
        code.textChanged.connect(self._set_code)
        today = Button(tr("Today's match"), lambda: code.setText(code_of_day(date.today())), name="today")
        start.setMinimumWidth(px(240))
        return self.framed(tr("New match"), scrolled(body, 1400), row(code, today, STRETCH, start))

    def on_enter(self) -> None:
        prefs = self.app.prefs
        self.app.routes.play(new_record(prefs.rules, chosen_players(prefs), self._code.strip() or None))

    def _rules_panel(self) -> QWidget:
        rules = self.app.prefs.rules
        games = choices("game", {game: game_name(game) for game in Game}, rules.game, self._set_game)
        sides = {False: sides_name(False), True: sides_name(True)}
        teams = choices("sides", sides, rules.partnership, lambda on: self._set_rule("partnership", on, True))
        classic = tr("Five contracts in each kingdom: 20 deals.")
        length = classic if rules.game is Game.CLASSIC else tr("Complex and Trix in each kingdom: 8 deals.")
        scoring = (
            tr("Partners sit opposite and add their points.")
            if rules.partnership
            else tr("Each plays alone.")
        )
        switches = [
            switch(key, name, note, getattr(rules, key), partial(self._set_rule, key))
            for key, (name, note) in house_rules().items()
            if OPTIONS[key].always_written
        ]
        summary = label(f"{length} {scoring}", "note", wrap=True)
        heading = label(tr("House rules"), "heading")
        spread: list[Part] = [part for each in switches for part in (each, STRETCH)]
        return panel(
            label(tr("The game"), "heading"),
            row(games, teams, gap=40),
            summary,
            STRETCH,
            divider(),
            heading,
            *spread,
            gap=4,
            margin=16,
        )

    def _table_panel(self) -> QWidget:
        levels = self.app.prefs.levels
        shared = levels[0] if len(set(levels)) == 1 else None
        names: dict[Level | None, str] = {level: level_name(level) for level in Level}
        level = choices("level", names, shared, lambda level: self._set(levels=(level,) * 3))
        notes = [
            label(
                level_description(each) if shared else f"{level_name(each)}: {level_description(each)}",
                "note",
                wrap=True,
            )
            for each in Level
            if each in levels
        ]
        return panel(
            label(tr("Opponents"), "heading"),
            level,
            *notes,
            self._seats(),
            person_fields(self.app),
            gap=6,
            margin=16,
        )

    def _seats(self) -> QWidget:
        """The three opponents where they will sit. The table never mirrors."""
        right, opposite, left = (self._opponent(index) for index in range(3))
        seats = column(STRETCH, left), column(opposite, STRETCH), column(STRETCH, right)
        cue = label(tr_you("Click a face for another player"), "note", centred=True)
        felt = panel(row(*seats, gap=14), cue, gap=2, role="felt", margin=14)
        felt.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        felt.setMinimumHeight(px(230))
        felt.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        return felt

    def _opponent(self, index: int) -> QLayout:
        prefs = self.app.prefs
        key = prefs.characters[index]
        face = Button("", partial(self._next_character, index), "portrait", name=f"face-{index}")
        face.setIcon(QIcon(sharp(partial(portrait, key), px(100))))
        face.setIconSize(QSize(px(100), px(100)))
        face.setAccessibleName(character_name(key))
        level = named(QComboBox(), f"seat-level-{index}", character_name(key))
        level.addItems([level_name(each) for each in Level])
        level.setCurrentIndex(list(Level).index(prefs.levels[index]))
        level.activated.connect(partial(self._set_level, index))
        level.setLayoutDirection(self.layoutDirection())
        name = character_name(key)
        if prefs.rules.partnership and index == 1:
            name = dotted(name, tr_about(CHARACTERS[key], "partner"))
        return column(face, label(name, "strong", centred=True, wrap=True), level, gap=2)

    def _set_game(self, game: Game) -> None:
        rules = self.app.prefs.rules
        if game is not rules.game:
            self._set(rules=replace(rules, game=game, open_hearts=game is Game.COMPLEX))

    def _set_rule(self, key: str, on: bool, rebuild: bool = False) -> None:
        self.app.settings.change(rules=replace(self.app.prefs.rules, **{key: on}))  # type: ignore[arg-type]
        if rebuild:
            self.rebuild()

    def _set_level(self, index: int, choice: int) -> None:
        levels = list(self.app.prefs.levels)
        levels[index] = list(Level)[choice]
        self._set(levels=tuple(levels))

    def _next_character(self, index: int) -> None:
        seated, everyone = list(self.app.prefs.characters), list(CHARACTERS)
        place = everyone.index(seated[index])
        seated[index] = next(key for key in everyone[place:] + everyone if key not in seated)
        self._set(characters=tuple(seated))

    def _set_code(self, code: str) -> None:
        self._code = code

    def _set(self, **preferences: object) -> None:
        self.app.settings.change(**preferences)
        self.rebuild()
