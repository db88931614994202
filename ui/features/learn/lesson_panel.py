"""Beside the table in a lesson: the teacher, what she says, and the way on."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressBar, QWidget

from trix.lessons import LESSONS
from ui.features.learn.words.lessons import lesson_words
from ui.kit import theme
from ui.kit.art.portraits import portrait
from ui.kit.theme import px, text_px
from ui.kit.widgets import STRETCH, Button, column, label, panel, picture, row, scrolled
from ui.language.cards import contract_cost, contract_name
from ui.language.i18n import tr, tr_you
from ui.table.corners.tools import ToolButton
from ui.table.play import Play

_TEACHER = "umm_khaled"


@dataclass(frozen=True, slots=True)
class Speech:
    steps_done: int
    text: str
    task: str = ""
    summary: str = ""
    """What to remember, once the lesson is finished."""
    onward: str = ""
    """The words on the button; there is none while the learner has a move to find."""


class LessonPanel(QWidget):
    def __init__(
        self, play: Play, key: str, step_count: int, speech: Callable[[], Speech], go_on: Callable[[], object]
    ) -> None:
        super().__init__()
        self._play, self._speech = play, speech
        self.setFixedWidth(text_px(320))
        words = lesson_words()[key]
        place = tr("Lesson {number} of {count}", number=LESSONS.index(key) + 1, count=len(LESSONS))
        titles = column(label(place, "note"), label(words.title, "heading", wrap=True), gap=0)
        top = row(picture(partial(portrait, _TEACHER), 60), gap=12)
        top.addLayout(titles, 1)
        self._progress = QProgressBar(maximum=step_count, textVisible=False)
        self._progress.setAccessibleName(place)
        self._goal = label(words.goal, "note", wrap=True)
        self._text = label(wrap=True)
        self._text.setObjectName("speech")
        self._task = label(role="strong", wrap=True)
        self._task.setObjectName("task")
        bubble = panel(self._text, self._task, role="speech", gap=8, margin=14)
        bubble.setStyleSheet(
            f'QFrame[role="speech"] {{ background: {theme.IVORY}; border-radius: {px(14)}px; }}'
            f"QLabel {{ color: {theme.INK}; font-size: {text_px(18)}px; }}"
        )
        self._praise = label(tr_you("Well done"), "strong", colour=theme.GAIN)
        self._summary = label(wrap=True)
        self._done = panel(
            label(tr("Lesson done"), "strong", colour=theme.GAIN), self._summary, gap=2, margin=10
        )
        self._onward = Button("", go_on, "primary", name="onward")
        self._contract = label(role="note", wrap=True, centred=True)
        said = scrolled(column(self._goal, self._praise, bubble, self._done, STRETCH, gap=8))
        said.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        buttons = row(*(ToolButton(tool, play) for tool in play.tools()), gap=5)
        self.setLayout(
            column(top, self._progress, said, self._onward, self._contract, buttons, gap=8, margin=10)
        )
        play.changed.connect(self._follow)

    def _follow(self) -> None:
        speech, contract = self._speech(), self._play.view.contract
        self._progress.setValue(speech.steps_done)
        self._text.setText(speech.text)
        self._task.setText(speech.task)
        self._task.setHidden(not speech.task)
        self._summary.setText(speech.summary)
        self._goal.setHidden(bool(speech.onward))
        self._praise.setHidden(not speech.onward)
        self._done.setHidden(not speech.summary)
        self._onward.setText(speech.onward)
        self._onward.setHidden(not speech.onward)
        self._contract.setText(f"{contract_name(contract)}\n{contract_cost(contract)}" if contract else "")
