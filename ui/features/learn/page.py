"""The Learn screen: the teacher with the one next thing, beside the four stages of the path."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLabel, QLayout, QWidget

from trix.learning.drills import weakest_theme
from trix.learning.lessons import RULE_LESSONS, SKILL_LESSONS
from trix.learning.puzzles import shipped
from trix.learning.themes import LESSON_OF
from trix.record import Gender
from ui.features.learn.first_match import FIRST_MATCH
from ui.features.learn.own_mistakes import recent_mistakes
from ui.features.learn.path import Stage, next_thing, open_drill
from ui.features.learn.stages import puzzles_stage, rules_stage, skills_stage
from ui.features.learn.standing import drills, due, is_solved, take_in
from ui.features.learn.words.lessons import lesson_words
from ui.features.learn.words.puzzles import mistakes_summary, out_of, theme_name
from ui.jobs.queue import Job, Priority
from ui.kit.art.portraits import portrait
from ui.kit.page import App, Page
from ui.kit.theme import cramped, text_px
from ui.kit.widgets import (
    STRETCH,
    Button,
    Choices,
    Tile,
    choices,
    column,
    follow,
    label,
    panel,
    picture,
    row,
    scrolled,
)
from ui.language import i18n
from ui.language.i18n import dotted, tr, tr_you
from ui.storage.cast import COACH


class LearnPage(Page):
    changed = Signal()
    """The drills, or the stage that is open."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._drills = drills(app.facts)
        self._chosen: Stage | None = None
        self._search: Job | None = None
        app.facts.changed.connect(self._follow_progress)

    @property
    def stage(self) -> Stage:
        return next_thing(self.app, self._drills).stage if self._chosen is None else self._chosen

    def build(self) -> QLayout:
        app = self.app
        stations = Choices("stage", Stage, self._station, self._choose)
        sections = QWidget(), QWidget(), QWidget(), self._mistakes()
        for section, fill in zip(sections, (rules_stage, skills_stage, puzzles_stage), strict=False):
            section.setLayout(fill(app))
        area = scrolled(column(*sections, STRETCH, gap=0), 2000)

        def show() -> None:
            stage = self.stage
            stations.select(stage)
            for each, section in zip(Stage, sections, strict=True):
                section.setHidden(each is not stage)

        follow(stations, self.changed, show)
        body = row(self._teacher(), gap=12)
        body.addLayout(column(stations, area, gap=6), 1)
        return self.framed(tr_you("Learn and practise"), body)

    def on_enter(self) -> None:
        next_thing(self.app, self._drills).start()

    def on_shown(self) -> None:
        app = self.app
        if self._search is None:
            finding = partial(recent_mistakes, app.folder)
            self._search = app.jobs.run(Priority.SCREEN, finding, partial(take_in, app.facts), lambda _: None)

    def on_removed(self) -> None:
        if self._search:
            self._search.cancel()

    def _follow_progress(self) -> None:
        self._drills = drills(self.app.facts)
        self.changed.emit()

    def _choose(self, stage: Stage) -> None:
        self._chosen = stage
        self.changed.emit()

    def _teacher(self) -> QWidget:
        title, about = label(role="heading", wrap=True, centred=True), label(wrap=True, centred=True)
        title.setObjectName("next")
        start = Button(tr_you("Let us begin"), self.on_enter, "primary", name="onward")
        face = picture(partial(portrait, COACH), 72 if cramped() else 190)
        words = column(label(tr_you("Your next step"), "note", centred=True), title, about, gap=2)
        rules = Button(tr("Rules"), self.app.routes.rules, "quiet", icon="rules")
        parts = STRETCH, face, words, start, STRETCH, self._form_of_address(), rules
        box = panel(*parts, role="felt", gap=4 if cramped() else 12, margin=14 if cramped() else 20)
        box.setFixedWidth(text_px(270 if cramped() else 320))

        def show() -> None:
            thing = next_thing(self.app, self._drills)
            title.setText(thing.title)
            about.setText(thing.about)
            start.setAccessibleDescription(dotted(thing.title, thing.about))

        follow(box, self.changed, show)
        return box

    def _form_of_address(self) -> QLayout | None:
        """Asked here too, since a newcomer meets the teacher before any match."""
        if i18n.language() != "ar":
            return None
        forms = {Gender.MALE: tr("As a man"), Gender.FEMALE: tr("As a woman")}
        change = self.app.settings.change
        address = choices("gender", forms, self.app.prefs.gender, lambda gender: change(gender=gender))
        return column(label(tr("Address me in Arabic"), "note", centred=True), address, gap=0)

    def _station(self, stage: Stage, click: Callable[[], None], name: str) -> Tile:
        title = (tr("First steps"), tr("Playing well"), tr("Puzzles"), tr_you("Your mistakes"))[stage]
        count = label(role="note", centred=True)
        content = column(label(title, "strong", wrap=True, centred=True), count, gap=0, margin=6)
        tile = Tile(content, click, name, title)
        follow(tile, self.changed, partial(self._count, stage, count, tile))
        return tile

    def _count(self, stage: Stage, count: QLabel, tile: Tile) -> None:
        done = self.app.facts.lessons
        marks = (
            [key in done for key in (FIRST_MATCH, *RULE_LESSONS)],
            [key in done for key in SKILL_LESSONS],
            [is_solved(self.app.facts, puzzle) for puzzle in shipped()],
            [drill.solved for drill in self._drills],
        )[stage]
        count.setText(out_of(sum(marks), len(marks)) if marks else tr("None yet"))
        tile.setAccessibleDescription(count.text())

    def _mistakes(self) -> QWidget:
        summary, weak = label(wrap=True), label(role="strong", wrap=True)
        summary.setObjectName("mistakes")
        start = Button(
            tr_you("Try them again"), lambda: open_drill(self.app, due(self._drills)[0]), name="drill"
        )
        lesson = Button("", lambda: self.app.routes.lesson(self._weak_lesson()), icon="lessons", name="weak")
        weakness = panel(weak, row(lesson, STRETCH))
        box = panel(label(tr_you("Your mistakes"), "heading"), summary, row(start, STRETCH), role="paper")

        def show() -> None:
            summary.setText(mistakes_summary(self._drills, len(due(self._drills))))
            start.setVisible(bool(due(self._drills)))
            weakest = weakest_theme(self._drills)
            weakness.setHidden(weakest is None)
            if weakest:
                weak.setText(tr_you("You lose most points on this: {theme}", theme=theme_name(weakest)))
                lesson.setText(tr("The lesson: {title}", title=lesson_words()[self._weak_lesson()].title))

        section = QWidget()
        section.setLayout(column(box, weakness, gap=8))
        follow(section, self.changed, show)
        return section

    def _weak_lesson(self) -> str:
        weakest = weakest_theme(self._drills)
        assert weakest is not None
        return LESSON_OF[weakest]
