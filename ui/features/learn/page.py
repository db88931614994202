"""The Learn screen: the teacher with the one next thing, beside the four stages of the path."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLayout, QWidget

from trix.learning.lessons import RULE_LESSONS, SKILL_LESSONS
from ui.features.learn.first_match import FIRST_MATCH
from ui.features.learn.path import NextThing, Stage, next_thing
from ui.features.learn.stages import mistakes_stage, puzzles_stage, rules_stage, skills_stage
from ui.features.learn.standing import drills, ladder, take_in_drills
from ui.features.learn.words.puzzles import out_of, solved_text
from ui.kit.art.portraits import portrait
from ui.kit.page import App, Page
from ui.kit.theme import cramped, text_px
from ui.kit.widgets import STRETCH, Button, Choices, Tile, column, label, panel, picture, row, scrolled
from ui.language.i18n import dotted, tr, tr_you
from ui.storage.cast import COACH

_LOOK_AT_THE_DATE_MS = 5000


class LearnPage(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._chosen: Stage | None = None
        self._built_for: object = None
        app.rating.changed.connect(self._follow)
        clock = QTimer(self, interval=_LOOK_AT_THE_DATE_MS)
        clock.timeout.connect(self._follow)
        clock.start()

    def build(self) -> QLayout:
        take_in_drills(self.app)
        self._built_for, thing = self._news(), next_thing(self.app)
        stage = thing.stage if self._chosen is None else self._chosen
        stations = Choices("stage", Stage, self._station, self._choose)
        stations.select(stage)
        content = (rules_stage, skills_stage, puzzles_stage, mistakes_stage)[stage](self.app)
        body = row(self._teacher(thing), gap=12)
        self._area = scrolled(column(content, STRETCH, gap=0), 2000)
        body.addLayout(column(stations, self._area, gap=6), 1)
        return self.framed(tr_you("Learn and practise"), body)

    def on_enter(self) -> None:
        next_thing(self.app).start()

    def _news(self) -> object:
        """Return what can change while the page is on top."""
        diagnosis = self.app.rating.diagnosis
        return date.today(), diagnosis and diagnosis.habits

    def _follow(self) -> None:
        if self.app.window.page is self and self._news() != self._built_for:
            self.rebuild()

    def _choose(self, stage: Stage) -> None:
        self._chosen = stage
        self._area.verticalScrollBar().setValue(0)
        self.rebuild()

    def _teacher(self, thing: NextThing) -> QWidget:
        title = label(thing.title, "heading", wrap=True, centred=True)
        title.setObjectName("next")
        start = Button(tr_you("Let us begin"), self.on_enter, "primary", name="onward")
        start.setAccessibleDescription(dotted(thing.title, thing.about))
        face = picture(partial(portrait, COACH), 72 if cramped() else 190)
        about = label(thing.about, wrap=True, centred=True)
        words = column(label(tr_you("Your next step"), "note", centred=True), title, about, gap=2)
        rules = Button(tr("Rules"), self.app.routes.rules, "quiet", icon="rules")
        parts = STRETCH, face, words, start, STRETCH, rules
        box = panel(*parts, role="felt", gap=4 if cramped() else 12, margin=14 if cramped() else 20)
        box.setFixedWidth(text_px(270 if cramped() else 320))
        return box

    def _station(self, stage: Stage, click: Callable[[], None], name: str) -> Tile:
        title = (tr("First steps"), tr("Playing well"), tr("Puzzles"), tr_you("Your mistakes"))[stage]
        count = label(self._count(stage), "note", centred=True)
        content = column(label(title, "strong", wrap=True, centred=True), count, gap=0, margin=6)
        tile = Tile(content, click, name, title)
        tile.setAccessibleDescription(count.text())
        return tile

    def _count(self, stage: Stage) -> str:
        if stage is Stage.PUZZLES:
            return solved_text(len(ladder(self.app).solved))
        if stage is Stage.MISTAKES:
            marks = [drill.solved for drill in drills(self.app)]
        else:
            keys = (FIRST_MATCH, *RULE_LESSONS) if stage is Stage.RULES else SKILL_LESSONS
            marks = [key in self.app.facts.lessons for key in keys]
        return out_of(sum(marks), len(marks)) if marks else tr("None yet")
