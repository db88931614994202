"""What every screen has in common: a way back, the language switch, and Enter."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

from ui import i18n
from ui.i18n import tr
from ui.kit.keys import is_enter, letter
from ui.kit.widgets import STRETCH, Button, Part, column, label, row
from ui.languages import LANGUAGES

if TYPE_CHECKING:
    from ui.app import App


class Page(QWidget):
    """A screen. It keeps its state in its own fields, never in its widgets.

    Its widgets are made anew by ``build`` whenever the language, the scale or that state changes.
    """

    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app
        self._content: QWidget | None = None
        self.setLayout(column())
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def build(self) -> QLayout:
        raise NotImplementedError

    def on_enter(self) -> None:
        """The natural next thing, when the focused control has no use for Enter."""

    def on_escape(self) -> None:
        self.app.window.back()

    def on_shown(self) -> None:
        """The page has come to the top, and has just been built."""

    def on_covered(self) -> None:
        """Another page has come over this one, or it is about to be removed."""

    def on_removed(self) -> None:
        """The page is gone for good: cancel its jobs."""

    def shortcuts(self) -> dict[str, Callable[[], object]]:
        """Letter keys, by the Latin capital on the key."""
        return {"L": self.app.switch_language, "R": self.app.routes.rules}

    def rebuild(self) -> None:
        """Build again, keeping the focus (on a widget with an object name) and the scroll position."""
        focused = self.focusWidget()
        focus_name = focused.objectName() if focused else ""
        scrolls = [area.verticalScrollBar().value() for area in self._scroll_areas()]
        old, self._content = self._content, QWidget()
        self._content.setLayout(self.build())
        self.setFocus()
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
        ((focus_name and self.named(focus_name)) or self).setFocus()
        for area, value in zip(self._scroll_areas(), scrolls, strict=False):
            area.verticalScrollBar().setValue(value)

    def named(self, name: str) -> QWidget | None:
        """The widget with this object name in the latest build."""
        return self._content.findChild(QWidget, name) if self._content else None

    def framed(self, title: str, *body: Part) -> QLayout:
        """The usual layout: back, the title and the language switch, above the body."""
        back = Button(tr("Back"), self.on_escape, icon="next" if i18n.right_to_left() else "previous")
        back.setObjectName("back")
        self.setAccessibleName(title)
        top = row(back, label(title, "title"), STRETCH, self.language_button(), gap=18)
        return column(top, *body, gap=12, margin=16)

    def language_button(self) -> Button:
        return Button(LANGUAGES[i18n.next_language()].name, self.app.switch_language, icon="language")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        action: Callable[[], object] | None
        if is_enter(event):
            action = self.on_enter
        elif event.key() == Qt.Key.Key_Escape:
            action = self.on_escape
        elif event.modifiers() & ~Qt.KeyboardModifier.ShiftModifier:
            action = None
        else:
            action = self.shortcuts().get(letter(event))
        if action is None:
            self._scroll_by_key(event)
        elif not event.isAutoRepeat():
            action()

    def _scroll_by_key(self, event: QKeyEvent) -> None:
        event.ignore()
        for area in self._scroll_areas()[-1:]:
            area.keyPressEvent(event)

    def _scroll_areas(self) -> list[QScrollArea]:
        return list(self._content.findChildren(QScrollArea)) if self._content else []
