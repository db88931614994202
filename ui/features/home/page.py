"""The first screen: one thing to do, four to come back for, and the rest at the foot."""

from __future__ import annotations

from datetime import date
from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QFrame, QGridLayout, QLayout, QWidget

from trix.game.cards import parse_cards
from trix.statistics import Summary
from ui.features.home.doors import Standing, doors
from ui.kit.art.fan import fan
from ui.kit.art.title import title_mark
from ui.kit.following import FollowingPage
from ui.kit.keys import is_paste
from ui.kit.theme import cramped, text_px
from ui.kit.widgets import STRETCH, Button, column, picture, row
from ui.language import i18n
from ui.language.i18n import tr, tr_you
from ui.language.rules import progress

_FAN = parse_cards("JC QS KH QD JS")


class HomePage(FollowingPage[Standing]):
    lit = True

    def work_out(self, summaries: list[Summary]) -> Standing:
        return Standing.of(summaries, date.today())

    def build(self) -> QLayout:
        self.setAccessibleName(tr("Home"))
        cards = picture(partial(fan, _FAN), 120 if cramped() else 250)
        title = picture(partial(title_mark, i18n.language()), 230 if cramped() else 330, tr("Trix"))
        middle = column(
            STRETCH,
            column(cards, title, gap=0),
            row(STRETCH, self._way_in(), STRETCH),
            row(STRETCH, *doors(self.app, self.state), STRETCH, gap=8),
            STRETCH,
            row(STRETCH, self._foot(), STRETCH),
            gap=4 if cramped() else 10,
        )
        about = Button(tr("About"), self.app.routes.about, name="about")
        # The corners lie over the middle and come after it, so that Tab starts in the menu.
        layers = QGridLayout()
        layers.addLayout(middle, 0, 0)
        layers.addLayout(column(row(about, STRETCH, self.language_button()), STRETCH), 0, 0)
        return column(layers, margin=10 if cramped() else 16)

    def on_enter(self) -> None:
        if current := self.app.matches.current:
            self.app.routes.play(current)
        else:
            self.app.routes.new_match()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_paste(event):
            self.app.routes.challenge(QApplication.clipboard().text())
        else:
            super().keyPressEvent(event)

    def _way_in(self) -> QWidget:
        app, routes = self.app, self.app.routes
        new = Button(
            tr("New match"), routes.new_match, "quiet" if app.matches.current else "primary", name="new"
        )
        if current := app.matches.current:
            place = progress(len(current.match.deals), current.match.deal_count)
            buttons = [
                Button(tr("Continue: {place}", place=place), self.on_enter, "primary", name="continue"),
                new,
            ]
        elif app.prefs.lessons_done or app.prefs.introduced:
            buttons = [new]
        else:
            buttons = [
                new,
                Button(tr_you("New to Trix? Start here"), routes.first_match, "quiet", name="first"),
            ]
        buttons[0].setProperty("lead", not cramped())
        menu = QWidget()
        menu.setLayout(column(*buttons, gap=2))
        menu.setFixedWidth(text_px(380))
        return menu

    def _foot(self) -> QWidget:
        routes = self.app.routes
        places = (
            (tr_you("Learn and practise"), routes.learn, "lessons"),
            (tr_you("Challenge a friend"), routes.challenge, "friend"),
            (tr("History"), routes.history, "history"),
            (tr("Rules"), routes.rules, "rules"),
            (tr("Settings"), routes.settings, "settings"),
        )
        foot = QFrame()
        foot.setObjectName("foot")
        foot.setLayout(
            row(*(Button(text, go, "quiet", icon=icon) for text, go, icon in places), gap=0, margin=2)
        )
        return foot
