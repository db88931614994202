"""The lessons, with what has been done, and the ways to the rules and to practice."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy, QWidget

from trix.actions import Contract
from trix.cards import parse_cards
from trix.lessons import LESSONS
from ui.art.icons import icon
from ui.i18n import number, tr
from ui.kit import theme
from ui.kit.card_strip import CardStrip
from ui.kit.page import Page
from ui.kit.theme import px, text_px
from ui.kit.widgets import STRETCH, Button, column, label, panel, picture, row, scrolled
from ui.words.cards import contract_name
from ui.words.lessons import LessonWords, lesson_words

_COLUMNS = 3
_EMBLEMS = {
    "following": "4C 9C",
    "king": "6D KH",
    "queens": "QD QS",
    "diamonds": "2D KD",
    "ltoosh": "2H AS",
    "trix": "TS JS",
    "doubling": "2S QS",
    "choosing": "JC 7H",
    "partnership": "KC QC",
}


class LearnPage(Page):
    @property
    def next_lesson(self) -> str | None:
        return next((key for key in LESSONS if key not in self.app.prefs.lessons_done), None)

    def build(self) -> QLayout:
        words = lesson_words()
        grid = QGridLayout()
        grid.setSpacing(px(10))
        for index, key in enumerate(LESSONS):
            grid.addWidget(self._tile(index, key, words[key]), *divmod(index, _COLUMNS))
            grid.setColumnStretch(index % _COLUMNS, 1)
        done = sum(key in self.app.prefs.lessons_done for key in LESSONS)
        progress = tr("Short lessons at the table. Done: {done} of {all}", done=done, all=len(LESSONS))
        upcoming = self.next_lesson
        onward = tr("Next: {title}", title=words[upcoming].title) if upcoming else tr("Play a match")
        top = row(
            label(progress),
            STRETCH,
            Button(tr("Rules"), self.app.routes.rules, icon="rules"),
            Button(onward, self.on_enter, "primary", name="onward"),
        )
        body = column(top, grid, self._practice(), STRETCH, gap=12, margin=4)
        return self.framed(tr("Learn"), scrolled(body, 1200))

    def on_enter(self) -> None:
        if key := self.next_lesson:
            self.app.routes.lesson(key)
        else:
            self.app.routes.new_match()

    def _tile(self, index: int, key: str, words: LessonWords) -> QWidget:
        done = key in self.app.prefs.lessons_done
        tile = Button("", partial(self.app.routes.lesson, key), name=f"lesson-{key}")
        tile.setAccessibleName(tr("{title}, done", title=words.title) if done else words.title)
        tile.setAccessibleDescription(words.goal)
        tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        tile.setFixedHeight(text_px(112))
        if key == self.next_lesson:
            tile.setStyleSheet(f"QPushButton:!focus {{ border-color: {theme.BRASS}; }}")
        tick = picture(partial(icon, "check", colour=theme.GAIN), 24) if done else None
        title = row(label(f"{number(index + 1)}. {words.title}", "strong", colour=theme.BRASS), STRETCH, tick)
        text = column(STRETCH, title, label(words.goal, "note", wrap=True), STRETCH, gap=2)
        emblem = CardStrip(parse_cards(_EMBLEMS[key]), self.app.deck_style, 58, step=0.36)
        tile.setLayout(row(emblem, text, gap=12, margin=10))
        for child in tile.findChildren(QWidget):
            child.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        return tile

    def _practice(self) -> QWidget:
        practise = self.app.routes.practice
        buttons = [
            Button(
                contract_name(contract),
                partial(practise, contract),
                icon=contract,
                name=f"practise-{contract}",
            )
            for contract in Contract
        ]
        return panel(
            label(tr("Practise one contract on fresh deals"), "heading"), row(*buttons, gap=6), margin=12
        )
