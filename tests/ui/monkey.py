"""Throws seeded random input at the real window. ``python -m tests.benchmarks.monkey`` is the long run."""

import random
from collections import Counter
from datetime import date
from functools import partial
from unittest.mock import patch

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QApplication, QFileDialog

from tests.builders import random_rules
from tests.occasions import cards_for, played
from tests.ui.driver import (
    LEFT,
    NO_KEY,
    Key,
    assert_table_is_the_view,
    card_point,
    click_at,
    drag,
    pause,
    press,
    settle,
)
from trix.cafes import challenge
from trix.cafes.daily import match_of
from trix.cafes.tour import STOPS
from trix.learning.lessons import LESSONS
from ui.features.match.play import MatchMode
from ui.storage.choices import Speed
from ui.storage.new_record import chosen_players, new_record
from ui.table import pace

KEYS = [Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Tab, Key.Key_Space, Key.Key_T, Key.Key_A, Key.Key_S]
RARE_KEYS = [Key.Key_H, Key.Key_R, Key.Key_O, Key.Key_K, Key.Key_Escape]
PAGES = (
    *("new_match", "tour", "todays_match", "challenge", "learn", "puzzle_of_the_day", "first_match"),
    *("rules", "history", "statistics", "rating", "luck", "settings"),
)
PAGES_OF_A_MATCH = ("share", "play", "match_result", "score_sheet", "study")
# Real motion, but brief, so that many events land in the middle of it and the match still advances.
BRIEF = {Speed.SLOW: 0.1, Speed.NORMAL: 0.04, Speed.FAST: 0.02, Speed.INSTANT: 0}


class Monkey:
    def __init__(self, app, seed):
        self.app, self.rng = app, random.Random(seed)
        self.tally = Counter()

    def run(self, events):
        weights = {
            self.click_card: 240,
            self.enter: 300,
            self.drag_card: 70,
            self.double_click: 40,
            self.click_anywhere: 50,
            self.hover: 50,
            self.key: 90,
            self.rare_key: 6,
            self.undo: 15,
            self.resize: 4,
            self.language: 5,
            self.new_match: 0.3,
            self.wander: 3,
            self.go_back: 60,
            self.check: 15,
        }
        with (
            patch.dict(pace._FACTORS, BRIEF),
            patch.object(QFileDialog, "getSaveFileName", return_value=("", "")),
            patch.object(QFileDialog, "getOpenFileName", return_value=("", "")),
            patch.object(QFileDialog, "exec", return_value=0),
        ):
            self.new_match()
            for act in self.rng.choices(list(weights), list(weights.values()), k=events):
                page = self.app.window.page
                self.tally["during motion"] += hasattr(page, "scene") and page.scene.moving
                act()
                pause(self.rng.choice((0, 0, 0, 2)))
            self.check()

    def point(self):
        return QPoint(
            self.rng.randrange(self.app.window.width()), self.rng.randrange(self.app.window.height())
        )

    def hand_point(self):
        model = getattr(self.app.window.page, "model", None)
        hand = model.hand() if hasattr(model, "hand") else []
        return card_point(self.app, self.rng.choice(hand)) if hand else self.point()

    def click_card(self):
        click_at(self.app, self.hand_point())

    def click_anywhere(self):
        click_at(self.app, self.point())

    def double_click(self):
        QTest.mouseDClick(self.app.window.windowHandle(), LEFT, NO_KEY, self.hand_point())

    def drag_card(self):
        end = self.point()
        drag(self.app, self.hand_point(), end, drop=False)
        if self.rng.random() < 0.3:
            self.rng.choice((self.enter, self.undo, self.key))()
        QTest.mouseRelease(self.app.window.windowHandle(), LEFT, NO_KEY, end)

    def hover(self):
        QTest.mouseMove(self.app.window.windowHandle(), self.hand_point())

    def enter(self):
        press(self.app, Key.Key_Return)

    def key(self):
        press(self.app, self.rng.choice(KEYS))

    def rare_key(self):
        press(self.app, self.rng.choice(RARE_KEYS))

    def undo(self):
        press(self.app, *[Key.Key_U] * self.rng.choice((1, 1, 3)))

    def resize(self):
        self.app.window.showNormal()
        self.app.window.resize(self.rng.randrange(1024, 1500), self.rng.randrange(640, 900))

    def language(self):
        press(self.app, Key.Key_L)

    def new_match(self):
        self.app.settings.change(speed=Speed.NORMAL, confirm_click=self.rng.random() < 0.2)
        code = str(self.rng.random())
        self.app.routes.play(new_record(random_rules(self.rng), chosen_players(self.app.prefs), code))
        self.tally["matches"] += 1

    def click_control(self):
        """A button, or somewhere in a list, which a click at random seldom hits."""
        page = self.app.window.page
        controls = [*page.findChildren(QAbstractButton), *page.findChildren(QAbstractItemView)]
        if reachable := [each for each in controls if each.isEnabled() and each.visibleRegion()]:
            control = self.rng.choice(reachable)
            point = QPoint(self.rng.randrange(control.width()), self.rng.randrange(control.height()))
            click_at(self.app, control.mapTo(self.app.window, point))

    def wander(self):
        """A spell on any of the other pages."""
        routes, rng = self.app.routes, self.rng
        fixture = rng.choice([*(cards_for(stop) for stop in STOPS[:4]), match_of(date.today())])
        line = challenge.write(challenge.Challenge.of(played(fixture)))
        QApplication.clipboard().setText(line[: rng.choice((None, 20))])
        routes.home()
        record = played(fixture, rng.randrange(3))
        opens = [
            *(getattr(routes, name) for name in PAGES),
            *(partial(getattr(routes, name), record) for name in PAGES_OF_A_MATCH),
            partial(routes.lesson, rng.choice(LESSONS)),
        ]
        rng.choice(opens)()
        acts = {
            self.click_control: 9,
            self.key: 8,
            self.click_anywhere: 3,
            self.click_card: 3,
            self.enter: 2,
            self.language: 0.5,
        }
        for act in rng.choices(list(acts), list(acts.values()), k=12):
            act()
            pause()
        self.tally["wanderings"] += 1

    def at_the_match(self):
        return isinstance(getattr(self.app.window.page, "mode", None), MatchMode)

    def go_back(self):
        while popup := QApplication.activePopupWidget():
            popup.close()
        if not self.at_the_match():
            current = self.app.matches.current
            if len(self.app.window.pages) > 2:
                self.app.window.back()
            elif current:
                self.app.routes.play(current)
            else:
                self.new_match()

    def check(self):
        self.go_back()
        while not self.at_the_match():
            self.go_back()
        if self.app.window.page.play.peeking:
            press(self.app, Key.Key_Escape)
        settle(self.app)
        assert_table_is_the_view(self.app)
        self.tally["checks"] += 1
        self.tally["furthest deal"] = max(
            self.tally["furthest deal"], self.app.window.page.play.view.deal_number
        )
