"""The first screen."""

from __future__ import annotations

from functools import partial

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from trix.cards import parse_cards
from ui.kit.art.fan import fan
from ui.kit.art.title import title_mark
from ui.kit.backdrop import BackdropPage
from ui.kit.theme import cramped, px, text_px
from ui.kit.widgets import STRETCH, Button, column, picture, row
from ui.language import i18n
from ui.language.i18n import tr, tr_you
from ui.language.rules import progress

_FAN = parse_cards("JC QS KH QD JS")


class HomePage(BackdropPage):
    def build(self) -> QLayout:
        app, routes = self.app, self.app.routes
        current = app.matches.current
        resume = None
        if current:
            match = current.match
            text = tr("Continue: {place}", place=progress(len(match.deals), match.deal_count))
            resume = Button(text, self.on_enter, "primary", name="continue")
        new = Button(tr("New match"), routes.new_match, "" if current else "primary", name="new")
        newcomer = not (current or app.prefs.lessons_done or app.prefs.introduced)
        learn = tr_you("New to Trix? Start here") if newcomer else tr_you("Learn and practise")
        others = QGridLayout()
        others.setSpacing(px(8))
        others.addWidget(Button(learn, routes.learn, icon="lessons"), 0, 0, 1, 2 if newcomer else 1)
        if not newcomer:
            daily = Button(tr("Puzzle of the day"), routes.puzzle_of_the_day, icon="hint", name="daily")
            others.addWidget(daily, 0, 1)
        others.addWidget(Button(tr("Rules"), routes.rules, icon="rules"), 1, 0)
        others.addWidget(Button(tr("History"), routes.history, icon="history"), 1, 1)
        others.addWidget(Button(tr("Statistics"), routes.statistics, icon="statistics"), 2, 0)
        others.addWidget(Button(tr("Settings"), routes.settings, icon="settings"), 2, 1)
        title = picture(partial(title_mark, i18n.language()), 300 if cramped() else 380, tr("Trix"))
        menu = QWidget()
        menu.setLayout(column(resume, new, others, gap=8))
        menu.setFixedWidth(text_px(380))
        cards = picture(partial(fan, _FAN), 170 if cramped() else 300)
        middle = column(STRETCH, cards, title, row(STRETCH, menu, STRETCH), STRETCH, gap=4)
        about = Button(tr("About"), routes.about, name="about")
        # The corners lie over the middle and come after it, so that Tab starts in the menu.
        layers = QGridLayout()
        layers.addLayout(middle, 0, 0)
        layers.addLayout(column(row(about, STRETCH, self.language_button()), STRETCH), 0, 0)
        return column(layers, margin=16)

    def on_enter(self) -> None:
        if current := self.app.matches.current:
            self.app.routes.play(current)
        else:
            self.app.routes.new_match()
