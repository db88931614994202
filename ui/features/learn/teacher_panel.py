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
from ui.language.i18n import dotted, tr
from ui.storage.cast import COACH
from ui.table.corners.boards import MemoryAid
from ui.table.corners.tools import ToolButton
from ui.table.narration import memory_aid_legend
from ui.table.play import Play


@dataclass(frozen=True, slots=True, kw_only=True)
class TeacherSpeech:
    place: str
    title: str
    steps: tuple[int, int] | None = None
    """How many are done, of how many."""
    praise: str = ""
    text: str
    task: str = ""
    figures: str = ""
    """They wait behind "Show me"."""
    summary: str = ""
    """What to remember, or when this comes back."""
    onward: str = ""
    """The words on the button; there is none while the learner has a move to find."""


def _aid_explained() -> str:
    return tr("The grid below remembers the cards for you.") + " " + memory_aid_legend()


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
    def __init__(
        self, play: Play, speech: Callable[[], TeacherSpeech], go_on: Callable[[], object], explains_aid: bool
    ) -> None:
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
        self._figures = label(role="note", wrap=True)
        self._figures.setObjectName("figures")
        self._figures.hide()
        self._show = Button(tr("Show me"), self._show_figures, "quiet", icon="statistics", name="show")
        self._legend = label(_aid_explained() if explains_aid else "", "note", wrap=True)
        # The row has room for four tools. Any other is offered under the teacher's words.
        tools = play.mode.tools()
        self._links = {
            tool: Button(tool.text, tool.run, "quiet", icon=tool.icon, name=tool.icon) for tool in tools[4:]
        }
        said = self._praise, bubble, self._summary, self._show, self._figures, *self._links.values()
        self._said = scrolled(column(*said, STRETCH, self._legend, gap=6))
        self._out = _CardsOut(play)
        self._onward = Button("", go_on, "primary", name="onward")
        self._contract = label(role="note", wrap=True, centred=True)
        buttons = row(*(ToolButton(tool, play) for tool in tools[:4]), gap=5)
        parts = (top, self._progress, self._said, self._out, self._onward, self._contract, buttons)
        self.setLayout(column(*parts, gap=6, margin=8))
        play.changed.connect(self._follow)

    def _show_figures(self) -> None:
        self._figures.show()
        self._follow()
        self._play.wants_keys.emit()
        self._play.app.window.announce(self._figures.text())

    def _follow(self) -> None:
        speech, view = self._speech(), self._play.view
        if speech.text != self._text.text():
            self._said.verticalScrollBar().setValue(0)
        name = contract_name(view.contract) if view.contract else ""
        contract = name and dotted("" if name == speech.title else name, prices(view))
        for widget, text in (
            (self._place, speech.place),
            (self._title, speech.title),
            (self._praise, speech.praise),
            (self._text, speech.text),
            (self._task, speech.task),
            (self._summary, speech.summary),
            (self._onward, speech.onward),
            (self._contract, "" if speech.onward else contract),
        ):
            widget.setText(text)
            widget.setVisible(bool(text))
        self._figures.setText(speech.figures)
        self._show.setVisible(bool(speech.figures) and self._figures.isHidden())
        for tool, button in self._links.items():
            button.setVisible(tool.enabled())
        self._progress.setVisible(speech.steps is not None)
        if speech.steps:
            self._progress.setAccessibleName(speech.place)
            self._progress.setMaximum(speech.steps[1])
            self._progress.setValue(speech.steps[0])
        # In Trix the rows show what has gone.
        self._out.setVisible(self._play.mode.prefs.memory_aid and bool(view.tricks) and not speech.onward)
        self._legend.setVisible(bool(self._legend.text()) and not self._out.isHidden())
        self._out.setAccessibleName(self._out.aid.spoken())
        self._out.update()
