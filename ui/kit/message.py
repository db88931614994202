"""A page with a message that the person must read or answer before going on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QLayout

from ui.kit.page import App, Page
from ui.kit.theme import px
from ui.kit.widgets import STRETCH, Button, column, label, panel, row
from ui.language.i18n import tr
from ui.language.speech import sentences


@dataclass(frozen=True, slots=True)
class Answer:
    text: str
    then: Callable[[], object] | None = None
    closes: bool = True


@dataclass(frozen=True, slots=True)
class Message:
    title: str
    text: str
    answers: Sequence[Answer] = ()
    """The buttons. Enter presses the first, and Escape only closes. With none, there is one that closes."""


class MessagePage(Page):
    lit = True

    def __init__(self, app: App, write: Callable[[], Message]) -> None:
        """``write`` is called again when the language changes."""
        super().__init__(app)
        self._write = write

    def build(self) -> QLayout:
        message = self._write()
        buttons = [
            Button(
                answer.text, partial(self._give, answer), "" if index else "primary", name=f"answer-{index}"
            )
            for index, answer in enumerate(self._answers())
        ]
        box = panel(
            label(message.title, "title", wrap=True, centred=True),
            label(message.text, wrap=True, centred=True),
            row(STRETCH, *buttons, STRETCH),
            role="overlay",
            gap=18,
            margin=28,
        )
        box.setFixedWidth(px(760))
        self.setAccessibleName(message.title)
        top = row(self.back_button(), STRETCH, self.language_button())
        return column(top, STRETCH, row(STRETCH, box, STRETCH), STRETCH, margin=16)

    def introduction(self) -> str:
        return sentences(self._write().text, super().introduction())

    def on_enter(self) -> None:
        self._give(self._answers()[0])

    def _answers(self) -> Sequence[Answer]:
        return self._write().answers or [Answer(tr("OK"))]

    def _give(self, answer: Answer) -> None:
        if answer.closes:
            self.app.window.back()
        if answer.then:
            answer.then()


def show_message(app: App, write: Callable[[], Message]) -> None:
    app.window.push(MessagePage(app, write))
