"""The house-rules page: the named sets, beside a form with a sentence for each option that applies."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, QSize
from PySide6.QtWidgets import QCheckBox, QLayout, QLineEdit, QListWidgetItem, QWidget

from trix.game.cards import parse_cards
from trix.game.rules import OPTIONS, Value
from trix.record import MAX_NAME_LENGTH, clean_name
from ui.features.match import rule_sets
from ui.kit.art.cards import fan
from ui.kit.page import App, Page
from ui.kit.theme import cramped, text_px
from ui.kit.widgets import (
    STRETCH,
    Button,
    Choices,
    Contents,
    Tile,
    column,
    divider,
    follow,
    label,
    named,
    panel,
    picture,
    row,
    scrolled,
    switch,
)
from ui.language.i18n import tr
from ui.language.rules import HOUSE_OPTIONS, Wording, option_words, unusual_rules
from ui.storage.rule_sets import RuleSet, kept_sets


class HouseRulesPage(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._chosen = rule_sets.current(app)
        self._name = self._own_name()

    def build(self) -> QLayout:
        book, words = column(gap=2) if cramped() else row(gap=2), option_words()
        doubling = [key for key in HOUSE_OPTIONS if "doubling" in (key, *OPTIONS[key].needs)]
        play = [key for key in HOUSE_OPTIONS if key not in doubling]
        for title, cards, keys in ((tr("Doubles"), "QS KH QD", doubling), (tr("The play"), "2C JH AH", play)):
            top = row(label(title, "title"), STRETCH, picture(partial(fan, parse_cards(cards)), 100))
            lines = column(gap=9)
            leaf = panel(top, lines, STRETCH, role="paper", gap=4, margin=20)
            for key in filter(keys.__contains__, words):
                lines.addWidget(self._option(key, words[key], QWidget(leaf)))
            book.addWidget(leaf, 1)
        body = row(self._sets_panel(), scrolled(book, 1200))
        return self.framed(tr("House rules"), body)

    def on_enter(self) -> None:
        if self._field.hasFocus():
            self._save()
        else:
            self.app.window.back()

    def _option(self, key: str, words: Wording, holder: QWidget) -> QWidget:
        option = OPTIONS[key]
        holder.setObjectName(f"option-{key}")
        show: Callable[[Any], object]
        if isinstance(option.default, bool):
            on = getattr(self.app.prefs.rules, key)
            lines = switch(key, words.name, words.sentences[True], on, partial(self._set, key))
            holder.setLayout(column(divider(), lines, gap=8))
            show = partial(_tick, holder)
        else:

            def line(value: Value, click: Callable[[], None], name: str) -> Tile:
                sentence = words.sentences[value]
                dot = label("", "dot")
                tile = Tile(
                    row(dot, label(sentence, "note", wrap=True), margin=6), click, name, sentence, "line"
                )
                tile.setAccessibleDescription(words.name)
                tile.toggled.connect(dot.setEnabled)
                dot.setEnabled(False)
                return tile

            values = Choices(key, option.values, line, partial(self._set, key), upright=True)
            holder.setLayout(column(divider(), label(words.name, "strong"), values, gap=6))
            show = values.select

        def update() -> None:
            rules = self.app.prefs.rules
            holder.setVisible(option.applies(rules))
            show(getattr(rules, key))

        follow(holder, self.app.settings.changed, update)
        return holder

    def _sets_panel(self) -> QWidget:
        self._list = Contents("sets", tr("House rules"))
        self._list.currentRowChanged.connect(self._choose)
        prompt = tr("A name for these rules")
        self._field = named(QLineEdit(self._name, maxLength=MAX_NAME_LENGTH), "set-name", prompt)
        self._field.setPlaceholderText(prompt)
        self._field.textChanged.connect(self._offer)
        self._keep = Button("", self._save, "choice", name="save")
        self._delete = Button(tr("Delete"), self._remove, "choice", name="delete")
        done = Button(tr("Done"), self.app.window.back, "primary", name="done")
        self._summary = label("", "note", wrap=True)
        shelf = panel(
            self._list,
            self._summary,
            self._field,
            row(self._keep, self._delete, gap=6),
            done,
            gap=8,
            margin=14,
        )
        shelf.setFixedWidth(text_px(250))
        for changed in (self.app.settings.changed, self.app.facts.changed):
            follow(shelf, changed, self._show_sets)
        return shelf

    def _sets(self) -> list[RuleSet]:
        return [*rule_sets.built_in(self.app.prefs.rules.game), *rule_sets.own(self.app)]

    def _show_sets(self) -> None:
        sets = self._sets()
        if self._chosen not in sets or not rule_sets.in_force(self._chosen, self.app.prefs.rules):
            self._chosen = rule_sets.current(self.app)
        with QSignalBlocker(self._list):
            # Rows are reused: the click that led here may still be on one.
            while self._list.count() > len(sets):
                self._list.takeItem(len(sets))
            for place, each in enumerate(sets):
                item = self._list.item(place) or QListWidgetItem(self._list)
                item.setText(rule_sets.title(each))
                item.setSizeHint(QSize(0, text_px(40)))
            self._list.setCurrentRow(sets.index(self._chosen))
        self._summary.setText(unusual_rules(self.app.prefs.rules))
        self._offer(self._name)

    def _offer(self, typed: str) -> None:
        self._name = typed
        name = clean_name(typed)
        taken = bool(name) and any(each.name == name for each in kept_sets(self.app.facts))
        self._keep.setText(tr("Replace") if taken else tr("Save"))
        self._keep.setEnabled(bool(name))
        self._delete.setEnabled(bool(self._own_name()))

    def _own_name(self) -> str:
        return self._chosen.name if self._chosen in kept_sets(self.app.facts) else ""

    def _set(self, key: str, value: Any) -> None:
        self.app.settings.change(rules=replace(self.app.prefs.rules, **{key: value}))

    def _choose(self, place: int) -> None:
        chosen = self._sets()[place]
        rule_sets.choose(self.app, chosen)
        self._chosen = chosen
        self._field.setText(self._own_name())
        self._show_sets()

    def _save(self) -> None:
        if name := clean_name(self._name):
            self._chosen = RuleSet(name, self.app.prefs.rules)
            rule_sets.save(self.app, name)
        self.setFocus()

    def _remove(self) -> None:
        self.setFocus()
        rule_sets.delete(self.app, self._chosen.name)


def _tick(holder: QWidget, on: bool) -> None:
    for box in holder.findChildren(QCheckBox):
        box.setChecked(on)
