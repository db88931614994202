"""Beside the study table: the deal and the seat, the coach's paper, the lines and the tools."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QLabel, QSizePolicy, QWidget

from trix.coach.counting import is_own
from trix.game.rules import SEATS
from trix.record import PERSON
from ui.features.study.session import Session
from ui.features.study.sheets import COMING, Content, StudySheet, choices_sheet, odds_sheet
from ui.features.study.words import deal_name, line_name, with_result
from ui.kit import theme
from ui.kit.art.icons import icon
from ui.kit.art.portraits import bust, portrait
from ui.kit.keys import letter
from ui.kit.page import back_icon
from ui.kit.reading import lines_of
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
    name_label,
    named,
    panel,
    picture,
    row,
    scrolled,
    sharp,
)
from ui.language.coach.habits import habit_summary, rating_summary
from ui.language.i18n import dotted, tr, tr_you
from ui.language.speech import sentences
from ui.storage.cast import COACH
from ui.table.corners.tools import ToolButton


class CoachPanel(QWidget):
    def __init__(self, study: Session) -> None:
        super().__init__()
        self._study, lines = study, study.lines
        self.setFixedWidth(text_px(326 if cramped() else 360))
        back = named(Button("", study.app.window.back, "transport", icon=back_icon()), "back", tr("Back"))
        self._deals = _Picker("deals", tr("Deal"), lambda index: study.open_deal(lines.deals[index]))
        title = self._deals if len(lines.deals) > 1 else name_label(study.heading(), "heading")
        seats = Choices("seat", SEATS, self._seat, study.sit)
        seats.select(lines.seat)
        titles = {0: tr("Coach"), 1: tr("Choices"), 2: tr("Who holds")}
        self._tabs = choices("tab", titles, study.tab, study.show_tab)
        self._speech, self._sheet = _Paper(study), StudySheet(study.prefs.four_colour)
        self._caption = label(role="note", wrap=True)
        paper = panel(self._speech, self._sheet, self._caption, role="paper", gap=2, margin=8)
        self._lines = _Picker("lines", tr("Side lines"), lambda index: study.open_line(lines.ends()[index]))
        self._real = Button("", study.to_real_play, "choice", icon="undo", name="real")
        tools = row(*(ToolButton(tool, study.play) for tool in study.tools() if tool.at_hand), gap=4)
        top = row(back, title, gap=6, shares=(0, 1))
        parts = top, seats, self._tabs, paper, self._lines, self._real, tools
        self.setLayout(column(*parts, gap=4 if cramped() else 6, margin=6, shares=(0, 0, 0, 1)))
        for part in (seats, self._tabs):
            part.setHidden(study.supposed)
        self._said = ""
        # The move is told first, and then what the coach makes of it.
        self._speaking = QTimer(self, singleShot=True, interval=0)
        self._speaking.timeout.connect(self._speak)
        follow(self, study.play.changed, self._show)
        follow(self, study.app.rating.changed, self._speech.display)

    def _seat(self, seat: int, click: Callable[[], None], name: str) -> Tile:
        seating = self._study.play.seating
        face = picture(partial(portrait, seating.face(seat)), 30 if cramped() else 44)
        words = tr("From this seat: {name}", name=seating.name(seat))
        tile = Tile(column(face, margin=3), click, name, words, "figure")
        tile.setToolTip(words)
        return tile

    def _show(self) -> None:
        study, lines, turn = self._study, self._study.lines, self._study.subject
        mistakes = map(study.coach.mistakes, lines.real_turns.values())
        deals = [deal_name(lines, deal, len(each)) for deal, each in zip(lines.deals, mistakes, strict=True)]
        self._deals.fill(deals, lines.deals.index(lines.deal))
        ends = lines.ends()
        self._lines.fill([line_name(lines, end) for end in ends], ends.index(lines.path[-1]))
        self._lines.setHidden(len(ends) == 1)
        self._real.setHidden(not (lines.aside or study.supposed))
        back = tr("Back to the real play")
        self._real.setText(" " + (back if study.supposed else with_result(back, lines, lines.real_end)))
        self._tabs.select(study.tab)
        self._speech.setHidden(study.tab != 0)
        self._speech.display()
        content = Content(caption=tr_you("Go to a decision to see this."))
        if turn and study.tab == 1:
            content = choices_sheet(study, turn)
        elif turn and turn.known and study.tab == 2:
            content = odds_sheet(study, turn)
        self._sheet.setHidden(study.tab == 0)
        self._sheet.setAccessibleName(self._tabs.buttons[study.tab].text())
        self._sheet.fill(content)
        _put(self._caption, content.caption if study.tab else "")
        self._speaking.start()

    def _speak(self) -> None:
        """Tell a screen reader what is on the paper, once it is whole."""
        study, speech = self._study, self._study.speech()
        words = sentences(self._sheet.accessibleName(), *lines_of(self._sheet))
        whole = COMING not in words if study.tab else speech.final
        words = words if study.tab else speech.spoken()
        if study.coach.thinks_harder:
            # What is on the paper has been heard already, and is about to change.
            whole, words = True, tr("Thinking harder…")
        if self.isVisible() and study.at_rest and whole and words != self._said:
            self._said = words
            study.app.window.announce(words)


class _Paper(QWidget):
    """What the coach says."""

    def __init__(self, study: Session) -> None:
        super().__init__()
        self._study = study
        self._face, self._title = label(), label(role="term", wrap=True)
        self._place = label(role="note", wrap=True)
        self._title.setStyleSheet(f"font-size: {text_px(16 if cramped() else 19)}px;")
        self._idea, self._text = label(role="strong", wrap=True), label(wrap=True)
        self._note, self._legend = label(wrap=True, colour=theme.GREEN_INK), label(role="note", wrap=True)
        self._more = Button(tr("Show me"), study.show_more, "choice", name="more")
        top = row(self._face, column(STRETCH, self._title, self._place, STRETCH, gap=0), gap=8, shares=(0, 1))
        self._standing = _Standing(study)
        said = self._idea, self._text, self._note, STRETCH, self._legend, self._standing
        self._scroll = scrolled(column(top, *said, gap=4 if cramped() else 10))
        self._scroll.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        # The button stays in its place, however long the words become.
        self.setLayout(column(self._scroll, self._more, gap=4))

    def display(self) -> None:
        speech = self._study.speech()
        if speech.place != self._place.text():
            self._scroll.verticalScrollBar().setValue(0)
        self._face.setPixmap(sharp(partial(bust, COACH, speech.mood), px(44 if cramped() else 84)))
        _put(self._title, speech.title)
        _put(self._place, speech.place)
        _put(self._idea, speech.idea)
        _put(self._text, speech.text)
        _put(self._note, speech.note)
        _put(self._legend, speech.legend)
        self._standing.display()
        self._more.setHidden(not speech.more)
        self._more.setText(speech.more)


class _Standing(Tile):
    """The person's rating, with the habit that this mistake belongs to, or else their costliest."""

    def __init__(self, study: Session) -> None:
        figure, advice = label(role="term"), label(role="note", wrap=True)
        onward = picture(partial(icon, "play", colour=theme.WINE), 18)
        content = row(column(figure, advice, gap=0), onward, margin=2, shares=(1,))
        super().__init__(content, study.app.routes.rating, "rating", tr_you("How you play"), "line")
        self._study, self._figure, self._advice = study, figure, advice

    def display(self) -> None:
        study, record = self._study, self._study.lines.record
        diagnosis = study.app.rating.complete_diagnosis
        own = record.id and is_own(record) and study.lines.seat == PERSON
        if not (own and diagnosis and diagnosis.rating):
            self.hide()
            return
        verdict, worst = study.coach.verdict(study.subject), diagnosis.worst_habit
        missed = verdict.idea if verdict and verdict.mistake else None
        advice = tr_you("Work on: {idea}", idea=habit_summary(worst)) if worst else ""
        if habit := next((each for each in diagnosis.weaknesses if each.idea is missed), None):
            advice = tr_you("You have missed this more than once: {idea}", idea=habit_summary(habit))
        self._figure.setText(rating_summary(diagnosis.rating))
        _put(self._advice, advice)
        self.setAccessibleDescription(dotted(self._figure.text(), advice))
        self.show()


def _put(widget: QLabel, text: str) -> None:
    widget.setText(text)
    widget.setHidden(not text)


class _Picker(QComboBox):
    def __init__(self, name: str, spoken: str, pick: Callable[[int], object]) -> None:
        super().__init__(maxVisibleItems=20)
        named(self, name, spoken)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.activated.connect(pick)

    def fill(self, texts: list[str], current: int) -> None:
        """Change the texts in place, since the list may be open."""
        while self.count() > len(texts):
            self.removeItem(len(texts))
        self.addItems(texts[self.count() :])
        for index, text in enumerate(texts):
            self.setItemText(index, text)
        self.setCurrentIndex(current)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Leave the letter keys to the page."""
        if letter(event):
            event.ignore()
        else:
            super().keyPressEvent(event)
