"""The lessons, with what has been done, and the ways to the rules and to practice."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy, QWidget

from trix.cards import parse_cards
from trix.contracts import Contract
from trix.lessons import LESSONS
from trix.record import Gender
from ui.features.learn.words.lessons import LessonWords, lesson_words
from ui.kit import theme
from ui.kit.art.icons import icon
from ui.kit.card_strip import CardStrip
from ui.kit.page import Page
from ui.kit.theme import px, text_px
from ui.kit.widgets import STRETCH, Button, choices, column, label, panel, picture, row, scrolled
from ui.language import i18n
from ui.language.cards import contract_name
from ui.language.i18n import number, tr, tr_you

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
    "counting": "3S 4S",
    "voids": "9C QH",
    "way_out": "AC 2C",
    "taking": "6D AD",
    "when_to_double": "6H KH",
    "reading_doubles": "JH QH",
    "holding_back": "8H AC",
    "helping": "5S 2S",
    "order": "KH JD",
    "score": "8C KH",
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
        progress = tr("Lessons done: {done} of {all}", done=done, all=len(LESSONS))
        upcoming = self.next_lesson
        if upcoming is None:
            onward = tr("Play a match")
        else:
            onward = (
                tr("Next: {title}", title=words[upcoming].title) if done else tr_you("Start the first lesson")
            )
        top = row(
            label(progress if done else tr("Short lessons at the table")),
            STRETCH,
            self._form_of_address(),
            Button(tr("Rules"), self.app.routes.rules, icon="rules"),
            Button(onward, self.on_enter, "primary", name="onward"),
        )
        body = column(top, grid, self._practice(), gap=12, margin=4)
        return self.framed(tr("Lessons and practice"), scrolled(body, 1200))

    def on_enter(self) -> None:
        if key := self.next_lesson:
            self.app.routes.lesson(key)
        else:
            self.app.routes.new_match()

    def _form_of_address(self) -> QLayout | None:
        """Asked here too, since a newcomer meets the teacher before any match."""
        if i18n.language() != "ar":
            return None
        forms = {Gender.MALE: tr("As a man"), Gender.FEMALE: tr("As a woman")}
        change = self.app.settings.change
        address = choices("gender", forms, self.app.prefs.gender, lambda gender: change(gender=gender))
        return row(label(tr("Address me in Arabic"), "note"), address, margin=4)

    def _tile(self, index: int, key: str, words: LessonWords) -> QWidget:
        done = key in self.app.prefs.lessons_done
        tile = Button("", partial(self.app.routes.lesson, key), name=f"lesson-{key}")
        tile.setAccessibleName(tr("{title}, done", title=words.title) if done else words.title)
        tile.setAccessibleDescription(words.goal)
        tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        tile.setMinimumHeight(text_px(104))
        if key == self.next_lesson:
            tile.setStyleSheet(f"QPushButton:!focus {{ border-color: {theme.BRASS}; }}")
        tick = picture(partial(icon, "check", colour=theme.GAIN), 24) if done else None
        title = row(label(f"{number(index + 1)}. {words.title}", "heading", wrap=True), STRETCH, tick, gap=0)
        text = column(STRETCH, title, label(words.goal, "note", wrap=True), STRETCH, gap=2)
        emblem = CardStrip(parse_cards(_EMBLEMS[key]), self.app.deck_style, 58, step=0.36)
        tile.setLayout(row(emblem, text, gap=8, margin=10))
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
