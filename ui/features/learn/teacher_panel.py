"""Beside the table in a lesson or a puzzle: the teacher, what she says, and the way on."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from ui.kit import theme
from ui.kit.art.portraits import portrait
from ui.kit.theme import cramped, px, text_px
from ui.kit.widgets import STRETCH, Button, column, label, panel, picture, row, scrolled
from ui.language.cards import contract_name, prices
from ui.language.i18n import dotted
from ui.storage.cast import COACH
from ui.table.corners.boards import MemoryAid
from ui.table.corners.tools import ToolButton
from ui.table.narration import memory_aid_legend
from ui.table.play import Play


@dataclass(frozen=True, slots=True, kw_only=True)
class Speech:
    place: str
    title: str
    steps: tuple[int, int] | None = None
    """How many are done, of how many."""
    praise: str = ""
    text: str
    task: str = ""
    summary: str = ""
    """What to remember, or when this comes back."""
    onward: str = ""
    """The words on the button; there is none while the learner has a move to find."""


class _CardsOut(QWidget):
    """The table's memory aid, for which a table with a teacher beside it has no corner."""

    def __init__(self, play: Play) -> None:
        super().__init__()
        self._play = play
        self.setObjectName("cards-out")
        self.setFixedHeight(px(96))
        self.setToolTip(memory_aid_legend())

    @property
    def aid(self) -> MemoryAid:
        return MemoryAid(self._play.view.played, self._play.view.hand)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            unit = px(100) / 100
            painter.scale(unit, unit)
            self.aid.paint(painter, QRectF(1, 1, self.width() / unit - 2, self.height() / unit - 2), unit, 1)


class TeacherPanel(QWidget):
    def __init__(self, play: Play, speech: Callable[[], Speech], go_on: Callable[[], object]) -> None:
        super().__init__()
        self._play, self._speech = play, speech
        self.setFixedWidth(text_px(300 if cramped() else 330))
        self._place, self._title = label(role="note", wrap=True), label(role="heading", wrap=True)
        top = row(picture(partial(portrait, COACH), 56), gap=10)
        top.addLayout(column(self._place, self._title, gap=0), 1)
        self._progress = QProgressBar(textVisible=False)
        self._praise = label(role="strong", wrap=True, colour=theme.GAIN)
        self._text, self._task = label(wrap=True), label(role="strong", wrap=True)
        self._text.setObjectName("speech")
        self._task.setObjectName("task")
        bubble = panel(self._text, self._task, role="speech", gap=6, margin=11)
        bubble.setStyleSheet(
            f'QFrame[role="speech"] {{ background: {theme.IVORY}; border-radius: {px(14)}px; }}'
            f"QLabel {{ color: {theme.INK}; font-size: {text_px(17)}px; }}"
        )
        self._summary = label(wrap=True)
        self._summary.setObjectName("summary")
        self._said = scrolled(column(self._praise, bubble, self._summary, STRETCH, gap=6))
        self._out = _CardsOut(play)
        self._onward = Button("", go_on, "primary", name="onward")
        self._contract = label(role="note", wrap=True, centred=True)
        buttons = row(*(ToolButton(tool, play) for tool in play.mode.tools()), gap=5)
        parts = (top, self._progress, self._said, self._out, self._onward, self._contract, buttons)
        self.setLayout(column(*parts, gap=6, margin=8))
        play.changed.connect(self._follow)

    def _follow(self) -> None:
        speech, view = self._speech(), self._play.view
        if speech.text != self._text.text():
            self._said.verticalScrollBar().setValue(0)
        contract = view.contract and dotted(contract_name(view.contract), prices(view))
        for widget, text in (
            (self._place, speech.place),
            (self._title, speech.title),
            (self._praise, speech.praise),
            (self._text, speech.text),
            (self._task, speech.task),
            (self._summary, speech.summary),
            (self._onward, speech.onward),
            (self._contract, "" if speech.onward else contract or ""),
        ):
            widget.setText(text)
            widget.setVisible(bool(text))
        self._progress.setVisible(speech.steps is not None)
        if speech.steps:
            self._progress.setAccessibleName(speech.place)
            self._progress.setMaximum(speech.steps[1])
            self._progress.setValue(speech.steps[0])
        # In Trix the rows show what has gone.
        self._out.setVisible(self._play.mode.prefs.memory_aid and bool(view.tricks) and not speech.onward)
        self._out.setAccessibleName(self._out.aid.spoken())
        self._out.update()
