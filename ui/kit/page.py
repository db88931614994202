"""A page, and what the shell gives every page to work with."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, cast

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QGridLayout,
    QLayout,
    QScrollArea,
    QWidget,
)

from ui.jobs.queue import JobQueue
from ui.kit.art.cards import DeckStyle
from ui.kit.backgrounds import TitleBar, room
from ui.kit.keys import ARROWS, digit, is_enter, letter
from ui.kit.reading import lines_in
from ui.kit.routes import Routes
from ui.kit.scrolling import scroll_into_view
from ui.kit.sound import Sounds
from ui.kit.speaker import Speaker
from ui.kit.theme import px
from ui.kit.widgets import STRETCH, Button, Part, column, label, row
from ui.language import i18n
from ui.language.i18n import tr
from ui.language.speech import aloud, sentences
from ui.storage.choices import LANGUAGES
from ui.storage.facts import Facts
from ui.storage.matches import MatchStore
from ui.storage.people import People
from ui.storage.preferences import Preferences
from ui.storage.rating import Ratings
from ui.storage.settings import Settings

if TYPE_CHECKING:
    from ui.storage.history import History
    from ui.storage.reviews import Reviews


class Window(Protocol):
    pages: list[Page]
    speaker: Speaker

    @property
    def page(self) -> Page: ...
    def push(self, page: Page, keep: int | None = None) -> None: ...
    def replace(self, page: Page) -> None: ...
    def back(self) -> None: ...
    def notify(self, text: str) -> None: ...
    def warn(self, text: str) -> None: ...
    def announce(self, text: str) -> None: ...
    def toggle_full_screen(self) -> None: ...


class App(Protocol):
    people: People
    folder: Path
    """The folder of the person who is playing, whose settings, matches and facts these are."""
    code: str | None
    """The match code of new matches, if the command line gave one."""
    settings: Settings
    matches: MatchStore
    facts: Facts
    history: History
    rating: Ratings
    """``now`` is the figure, and ``changed`` tells of a new one."""
    jobs: JobQueue
    sounds: Sounds
    routes: Routes

    @property
    def window(self) -> Window: ...
    @property
    def prefs(self) -> Preferences: ...
    @property
    def reviews(self) -> Reviews: ...
    @property
    def deck_style(self) -> DeckStyle: ...
    def switch_language(self) -> None: ...
    def switch_to(self, folder: Path, **preferences: object) -> None: ...
    def open_file(self, path: Path) -> None: ...
    def flush(self) -> None: ...
    def reload(self) -> None: ...


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say this, from a widget that has no reference to its page."""
    if widget.parentWidget():
        cast(Window, widget.window()).announce(text)


def back_icon() -> str:
    return "next" if i18n.right_to_left() else "previous"


def forward_icon() -> str:
    return "previous" if i18n.right_to_left() else "next"


class Page(QWidget):
    """A screen, with a way back, the language switch and Enter. Its state is in models, never in widgets.

    ``build`` makes the widgets when the page comes to the top, and for a new language or scale. In between,
    they follow the models' signals.
    """

    lit = False
    """True if the room is shown undimmed behind the page. Otherwise only a framed page has it, dimmed."""
    room_key = ""
    """The key of a house on the tour, to show its room instead of the usual one."""

    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app
        self._framed = False
        self._room: QPixmap | None = None
        self._content: QWidget | None = None
        self._focus_when_covered = ""
        self._line_read = -1
        self.setLayout(column())
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def build(self) -> QLayout:
        raise NotImplementedError

    def on_enter(self) -> None:
        """Do the natural next thing. It is called when the focused control has no use for Enter."""

    def on_escape(self) -> None:
        self.app.window.back()

    def on_shown(self) -> None:
        """Called when the page has come to the top and has been built."""

    def on_covered(self) -> None:
        """Called when another page comes over this one, and before it is removed."""

    def on_removed(self) -> None:
        """Called when the page is gone for good. It should cancel its jobs."""

    def shortcuts(self) -> dict[str, Callable[[], object]]:
        """The actions of the letter keys, by the Latin capital on the key."""
        routes = self.app.routes
        return {
            "L": self.app.switch_language,
            "R": routes.rules,
            "O": routes.settings,
            "K": routes.shortcuts,
            "Z": self.app.window.speaker.repeat,
            "I": self.read_out,
            "J": partial(self._read_line, 1),
            "Y": partial(self._read_line, -1),
        }

    def lines(self) -> list[str]:
        """All that the page shows, for a screen reader."""
        return lines_in(self.layout())

    def introduction(self) -> str:
        """What a screen reader says after the page's name, when the focus comes to the page."""
        actions = [button.text().strip() for button in self._primary_buttons()[:1]]
        enter = [tr("Enter: {action}", action=action) for action in actions if action]
        first = self.app.window.pages[:1] == [self]
        return sentences(*enter, tr("Press I to read the screen, and K to list the keys.") if first else "")

    def introduce(self) -> None:
        """Reset what a screen reader is told, after the page has come to show something else."""
        self._line_read = -1
        self.setAccessibleDescription(aloud(self.introduction()))

    def read_out(self) -> None:
        self._line_read = -1
        self.app.window.announce("\n".join(self.lines()))

    def rebuild(self) -> None:
        """Build again, keeping the focus (on a widget with an object name) and the scroll position."""
        focus_name = self._focus_name()
        scrolls = [area.verticalScrollBar().value() for area in self._scroll_areas()]
        old, self._content = self._content, QWidget()
        self._content.setLayout(self.build())
        self.introduce()
        self.take_focus()
        layout = self.layout()
        assert layout is not None
        if old:
            layout.removeWidget(old)
            old.hide()
            # The click that led here may still be running inside it.
            old.deleteLater()
        layout.addWidget(self._content)
        self._content.show()
        layout.activate()
        # Until its content is laid out, a scroll area has no range to return to.
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        if focus_name and (control := self.named(focus_name)):
            control.setFocus()
        else:
            self.take_focus()
        for area, value in zip(self._scroll_areas(), scrolls, strict=False):
            area.verticalScrollBar().setValue(value)
        scroll_into_view(self.focusWidget())

    def take_focus(self) -> None:
        """Have the keys come to the page, and to none of its controls."""
        self.setFocus()

    def remember_focus(self) -> None:
        self._focus_when_covered = self._focus_name()

    def restore_focus(self) -> None:
        """Give the focus back to the control that led to another page."""
        if self._focus_when_covered:
            controls = self.findChildren(QWidget, self._focus_when_covered)
            for control in filter(QWidget.isVisible, controls):
                control.setFocus()

    def named(self, name: str) -> QWidget | None:
        """The widget with this object name in the latest build."""
        return self._content.findChild(QWidget, name) if self._content else None

    def framed(self, title: str, *body: Part, heading: QWidget | None = None) -> QLayout:
        """The usual layout. Its title bar has Back, the title or ``heading``, and the language switch."""
        self._framed = True
        self.setAccessibleName(title)
        top = QGridLayout()
        top.setContentsMargins(px(16), px(4), px(16), px(4 + TitleBar.BAND))
        top.addWidget(heading or label(title, "title", centred=True), 0, 0, Qt.AlignmentFlag.AlignHCenter)
        top.addLayout(row(self.back_button(), STRETCH, self.language_button()), 0, 0)
        title_bar = TitleBar()
        title_bar.setLayout(top)
        below = column(*body, gap=10, margin=(16, 10, 16, 12))
        return column(title_bar, below, gap=0, shares=(0, 1))

    def back_button(self) -> Button:
        return Button(tr("Back"), self.on_escape, icon=back_icon(), name="back")

    def language_button(self) -> Button:
        return Button(LANGUAGES[i18n.next_language()].name, self.app.switch_language, icon="language")

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.lit or self._framed:
            ratio = self.devicePixelRatioF()
            if self._room is None or self._room.size() != self.size() * ratio:
                self._room = room(self.size(), ratio, not self.lit, self.room_key)
            with QPainter(self) as painter:
                painter.drawPixmap(0, 0, self._room)

    def hideEvent(self, event: QHideEvent) -> None:
        self._room = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        action: Callable[[], object] | None
        self.app.window.speaker.end_passage()
        if is_enter(event):
            action = self._enter_action()
        elif event.key() == Qt.Key.Key_Escape:
            action = self.on_escape
        elif event.modifiers() & ~Qt.KeyboardModifier.ShiftModifier:
            action = None
        else:
            action = self.shortcuts().get(letter(event) or digit(event))
        if action is None:
            self._move_by_key(event)
        elif not event.isAutoRepeat():
            action()

    def _enter_action(self) -> Callable[[], object]:
        """What Enter does: it presses the control in focus, unless that is a choice which is already made."""
        focused = self.focusWidget()
        if isinstance(focused, QCheckBox) or (
            isinstance(focused, QAbstractButton) and not focused.isChecked()
        ):
            return focused.click
        return self.on_enter

    def _move_by_key(self, event: QKeyEvent) -> None:
        """Scroll with the arrow keys or, on a page with nothing to scroll, go to the main button."""
        event.ignore()
        if areas := self._scroll_areas():
            areas[-1].keyPressEvent(event)
        elif self.focusWidget() is self and event.key() in ARROWS:
            for primary in self._primary_buttons()[:1]:
                primary.setFocus()

    def _primary_buttons(self) -> list[Button]:
        content = self._content
        buttons = (
            [each for each in content.findChildren(Button) if each.isVisibleTo(content)] if content else []
        )
        return [button for button in buttons if button.property("role") == "primary"]

    def _read_line(self, step: int) -> None:
        if lines := self.lines():
            self._line_read = min(max(self._line_read + step, 0), len(lines) - 1)
            self.app.window.announce(lines[self._line_read])

    def _focus_name(self) -> str:
        focused = self.focusWidget()
        return focused.objectName() if focused else ""

    def _scroll_areas(self) -> list[QScrollArea]:
        return list(self._content.findChildren(QScrollArea)) if self._content else []
