"""Labels, buttons and layouts in the game's style. Text given to them is never read as markup."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from html import escape
from itertools import zip_longest
from typing import Generic, Literal, TypeAlias, TypeVar

from PySide6.QtCore import QObject, QSize, Qt, SignalInstance
from PySide6.QtGui import QFocusEvent, QIcon, QKeyEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QCheckBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QListWidget,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from ui.kit import theme
from ui.kit.art.icons import icon
from ui.kit.backgrounds import Panel
from ui.kit.keys import letter
from ui.kit.reading import lines_of
from ui.kit.theme import px
from ui.language import i18n
from ui.language.speech import aloud, sentences

T = TypeVar("T")
Widget = TypeVar("Widget", bound=QWidget)
Box = TypeVar("Box", bound=QBoxLayout)
STRETCH: Literal["stretch"] = "stretch"
Part: TypeAlias = QWidget | QLayout | Literal["stretch"] | None
"""What a row or column holds; None is left out."""
Margin: TypeAlias = int | tuple[int, int, int, int]
"""One margin for all sides, or the left, top, right and bottom, in design units."""


def leading() -> Qt.AlignmentFlag:
    """The side where lines start. Qt alone would put a number or a Latin name on the left in Arabic."""
    side = Qt.AlignmentFlag.AlignRight if i18n.right_to_left() else Qt.AlignmentFlag.AlignLeft
    return side | Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter


def label(
    text: str = "", role: str = "", *, wrap: bool = False, centred: bool = False, colour: str = ""
) -> QLabel:
    """A plain-text label.

    The roles are in resources/theme.qss: title, heading, strong, term, figure, note, badge.
    """
    side = Qt.AlignmentFlag.AlignCenter if centred else leading()
    result = _with_text(QLabel(wordWrap=wrap, alignment=side), text, role)
    if colour:
        result.setStyleSheet(f"color: {colour};")
    return result


def _with_text(blank: QLabel, text: str, role: str) -> QLabel:
    blank.setTextFormat(Qt.TextFormat.PlainText)
    blank.setText(text)
    blank.setProperty("role", role)
    if i18n.right_to_left():
        # The dots of a final yeh hang below the font's line, and without them it is another letter.
        # Qt also pushes a wrapped line to the left by its last space, which would cut off its end.
        pushed = blank.wordWrap() and not blank.alignment() & Qt.AlignmentFlag.AlignHCenter
        blank.setContentsMargins(theme.text_px(4) * pushed, 0, 0, theme.text_px(2))
    return blank


class _ElidedLabel(QLabel):
    def resizeEvent(self, event: QResizeEvent) -> None:
        whole = self.accessibleName()
        self.setText(self.fontMetrics().elidedText(whole, Qt.TextElideMode.ElideRight, self.width()))
        self.setToolTip("" if self.text() == whole else f"<qt>{escape(whole)}</qt>")


def name_label(text: str, role: str = "strong") -> QLabel:
    """A centred label for a typed name, which is cut short when there is no room for it."""
    result = _with_text(_ElidedLabel(alignment=Qt.AlignmentFlag.AlignCenter), text, role)
    result.setAccessibleName(text)
    result.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return result


def named(widget: Widget, name: str, spoken: str) -> Widget:
    """Give a control the name that brings the focus back to it, and the one that a screen reader says."""
    widget.setObjectName(name)
    widget.setAccessibleName(spoken)
    return widget


def sharp(draw: Callable[[int], QPixmap], width: int) -> QPixmap:
    """Call ``draw`` for a picture of this logical width, at the screen's full resolution."""
    ratio = max(screen.devicePixelRatio() for screen in QApplication.screens())
    pixmap = draw(round(width * ratio))
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


def picture(draw: Callable[[int], QPixmap], width: int, description: str = "") -> QLabel:
    """A picture that is ``width`` design units wide."""
    result = QLabel()
    result.setPixmap(sharp(draw, px(width)))
    result.setAlignment(Qt.AlignmentFlag.AlignCenter)
    result.setAccessibleName(description)
    return result


def button_icon(name: str, size: int, colour: str = theme.BRASS) -> QIcon:
    """An icon that turns to ink on a checked button."""
    result = QIcon(sharp(lambda pixels: icon(name, pixels, colour), px(size)))
    result.addPixmap(sharp(lambda pixels: icon(name, pixels, theme.INK), px(size)), state=QIcon.State.On)
    return result


class Button(QPushButton):
    """A push button with the role primary, quiet or choice. ``name`` keeps its focus across a rebuild."""

    def __init__(
        self, text: str, on_click: Callable[[], object], role: str = "", *, icon: str = "", name: str = ""
    ) -> None:
        super().__init__((" " if icon and text else "") + text.replace("&", "&&"))
        self.setProperty("role", role)
        self.setObjectName(name or icon)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        # A click leaves the focus where it was, so that Enter still does the natural next thing.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if icon:
            self.setIcon(button_icon(icon, 20, theme.INK if role == "primary" else theme.BRASS))
            self.setIconSize(QSize(px(20), px(20)))
        self.clicked.connect(lambda: on_click())

    def setAccessibleName(self, name: str) -> None:
        super().setAccessibleName(aloud(name))

    def setAccessibleDescription(self, description: str) -> None:
        super().setAccessibleDescription(aloud(description))


class Tile(Button):
    """A button that holds pictures and wrapped text. Roles: card, figure (no ground of its own), line."""

    def __init__(
        self, content: QLayout, on_click: Callable[[], object], name: str, spoken: str, role: str = "card"
    ) -> None:
        super().__init__("", on_click, role, name=name)
        self._content = content
        self.setLayout(content)
        self.setAccessibleName(spoken)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return self._content.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._content.minimumSize()


class Choices(QWidget, Generic[T]):
    """Buttons of which one is selected. ``make`` is given a value, what a click must do, and a name.

    They are no QButtonGroup: Tab reaches only the first of a group, whose arrows choose as they move.
    """

    def __init__(
        self,
        name: str,
        values: Iterable[T],
        make: Callable[[T, Callable[[], None], str], Button],
        on_choice: Callable[[T], object],
        upright: bool = False,
    ) -> None:
        super().__init__()
        self._on_choice = on_choice
        self.buttons = {
            value: make(value, partial(self._choose, value), f"{name}-{index}")
            for index, value in enumerate(values)
        }
        box = column(gap=2) if upright else row(gap=6)
        for button in self.buttons.values():
            button.setCheckable(True)
            box.addWidget(button, int(isinstance(button, Tile)))
        self.setLayout(box)

    def select(self, value: object) -> None:
        for option, button in self.buttons.items():
            button.setChecked(option == value)

    def _choose(self, value: T) -> None:
        self.select(value)
        self._on_choice(value)


def choices(name: str, options: Mapping[T, str], chosen: T, on_choice: Callable[[T], object]) -> Choices[T]:
    """A row of plain choices."""
    result = Choices(
        name,
        options,
        lambda value, click, name: Button(options[value], click, "choice", name=name),
        on_choice,
    )
    result.select(chosen)
    return result


class Contents(QListWidget):
    """A table of contents, shown beside a page's body."""

    def __init__(self, name: str, spoken: str) -> None:
        super().__init__()
        named(self, name, spoken)
        self.setProperty("role", "contents")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Leave the letter keys to the page."""
        if letter(event):
            event.ignore()
        else:
            super().keyPressEvent(event)


class _SignalReceiver(QObject):
    def __init__(self, widget: QWidget, show: Callable[[], object]) -> None:
        super().__init__(widget)
        self._show = show

    def run(self) -> None:
        self._show()


def follow(widget: QWidget, changed: SignalInstance, show: Callable[[], object]) -> None:
    """Call ``show`` now, and on every change for as long as the widget lives."""
    changed.connect(_SignalReceiver(widget, show).run)
    show()


def switch(name: str, text: str, note: str, on: bool, on_toggle: Callable[[bool], object]) -> QVBoxLayout:
    """A tick box with a line that explains it."""
    box = QCheckBox(text)
    box.setObjectName(name)
    box.setChecked(on)
    box.setAccessibleDescription(note)
    box.setCursor(Qt.CursorShape.PointingHandCursor)
    box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    # Any wider, and the pointer would be a hand where a click does nothing.
    box.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    box.toggled.connect(lambda checked: on_toggle(checked))
    explanation = label(note, "note", wrap=True)
    explanation.setIndent(px(36))
    return column(box, explanation if note else None, gap=0)


def row(*parts: Part, gap: int = 10, margin: Margin = 0, shares: Sequence[int] = ()) -> QHBoxLayout:
    """Parts side by side. ``shares`` are their stretch factors, in the same order."""
    return _fill(QHBoxLayout(), parts, gap, margin, shares)


def column(*parts: Part, gap: int = 10, margin: Margin = 0, shares: Sequence[int] = ()) -> QVBoxLayout:
    return _fill(QVBoxLayout(), parts, gap, margin, shares)


def panel(*parts: Part, role: str = "panel", gap: int = 10, margin: int = 18) -> QFrame:
    """A column in a frame. Roles: panel (walnut), felt, paper (ink on ivory), box (on paper), overlay."""
    frame = Panel(role)
    frame.setLayout(column(*parts, gap=gap, margin=margin))
    return frame


def in_the_middle(widget: QWidget, widest: int) -> QHBoxLayout:
    """Centre a widget, as wide as the page allows up to ``widest`` text units."""
    widget.setMaximumWidth(theme.text_px(widest))
    line = row(STRETCH, STRETCH, gap=0)
    line.insertWidget(1, widget, 100)
    return line


def divider() -> QFrame:
    line = QFrame()
    line.setProperty("role", "rule")
    return line


class _Scrolled(QScrollArea):
    def focusInEvent(self, event: QFocusEvent) -> None:
        """Give the area its text as its accessible name. It takes the focus only when it holds no control."""
        first, *rest = lines_of(self) or [""]
        self.setAccessibleName(aloud(first))
        self.setAccessibleDescription(aloud(sentences(*rest)))
        super().focusInEvent(event)


def scrolled(content: QLayout, widest: int = 1100) -> QScrollArea:
    """A scroll area for content that may be taller than the window. It is centred in a wide window."""
    inner = QWidget()
    inner.setObjectName("scrolled")
    inner.setMaximumWidth(px(widest))
    inner.setLayout(content)
    area = _Scrolled()
    area.setObjectName("scroll")
    area.setWidgetResizable(True)
    area.setAlignment(Qt.AlignmentFlag.AlignHCenter)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    # Tab stops on the area itself only where it holds no control to scroll to.
    has_controls = any(child.focusPolicy() & Qt.FocusPolicy.TabFocus for child in inner.findChildren(QWidget))
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus if has_controls else Qt.FocusPolicy.TabFocus)
    area.setWidget(inner)
    return area


def _fill(box: Box, parts: tuple[Part, ...], gap: int, margin: Margin, shares: Sequence[int]) -> Box:
    box.setSpacing(px(gap))
    box.setContentsMargins(*map(px, [margin] * 4 if isinstance(margin, int) else margin))
    for part, share in zip_longest(parts, shares, fillvalue=0):
        if isinstance(part, QWidget):
            box.addWidget(part, share)
        elif isinstance(part, QLayout):
            box.addLayout(part, share)
        elif part:
            box.addStretch(1)
    return box
