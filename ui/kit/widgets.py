"""Labels, buttons and layouts in the game's style. Text given to them is never read as markup."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Literal, TypeAlias, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QCheckBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from ui.kit import theme
from ui.kit.art.icons import icon
from ui.kit.grounds import Panel
from ui.kit.theme import px
from ui.language import i18n

T = TypeVar("T")
Widget = TypeVar("Widget", bound=QWidget)
Box = TypeVar("Box", bound=QBoxLayout)
STRETCH: Literal["stretch"] = "stretch"
Part: TypeAlias = QWidget | QLayout | Literal["stretch"] | None
"""What a row or column holds; None is left out."""


def leading() -> Qt.AlignmentFlag:
    """The side where lines start. Qt alone would put a number or a Latin name on the left in Arabic."""
    side = Qt.AlignmentFlag.AlignRight if i18n.right_to_left() else Qt.AlignmentFlag.AlignLeft
    return side | Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter


def label(
    text: str = "", role: str = "", *, wrap: bool = False, centred: bool = False, colour: str = ""
) -> QLabel:
    """The roles are those of resources/theme.qss: title, heading, strong, figure, note, badge."""
    result = QLabel()
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setText(text)
    result.setProperty("role", role)
    result.setWordWrap(wrap)
    result.setAlignment(Qt.AlignmentFlag.AlignCenter if centred else leading())
    if colour:
        result.setStyleSheet(f"color: {colour};")
    return result


def named(widget: Widget, name: str, spoken: str) -> Widget:
    """Give a control the name that brings the focus back to it, and the one that a screen reader says."""
    widget.setObjectName(name)
    widget.setAccessibleName(spoken)
    return widget


def sharp(draw: Callable[[int], QPixmap], width: int) -> QPixmap:
    """Have ``draw`` make a picture this wide on the screen, in the screen's own pixels."""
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
    """Roles: primary, quiet, choice. ``name`` lets the focus come back to it when its page is rebuilt."""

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


def choices(name: str, options: Mapping[T, str], chosen: T, on_choice: Callable[[T], object]) -> QWidget:
    """A row of buttons of which one is down.

    They are no QButtonGroup: Tab reaches only the first of a group, whose arrows choose as they move.
    """
    buttons: dict[T, Button] = {}

    def put_down(value: T) -> None:
        for option, button in buttons.items():
            button.setChecked(option == value)

    def choose(value: T) -> None:
        put_down(value)
        on_choice(value)

    for index, (value, text) in enumerate(options.items()):
        buttons[value] = Button(text, partial(choose, value), "choice", name=f"{name}-{index}")
        buttons[value].setCheckable(True)
    put_down(chosen)
    holder = QWidget()
    holder.setLayout(row(*buttons.values(), gap=6))
    return holder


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


def row(*parts: Part, gap: int = 10, margin: int = 0) -> QHBoxLayout:
    return _fill(QHBoxLayout(), parts, gap, margin)


def column(*parts: Part, gap: int = 10, margin: int = 0) -> QVBoxLayout:
    return _fill(QVBoxLayout(), parts, gap, margin)


def panel(*parts: Part, role: str = "panel", gap: int = 10, margin: int = 18) -> QFrame:
    """A column on a ground. Roles: panel (walnut), felt, paper (ink on ivory), overlay."""
    frame = Panel(role)
    frame.setLayout(column(*parts, gap=gap, margin=margin))
    return frame


def divider() -> QFrame:
    line = QFrame()
    line.setProperty("role", "rule")
    return line


def scrolled(content: QLayout, widest: int = 1100) -> QScrollArea:
    """Content that scrolls when the window is short, centred when it is wide."""
    inner = QWidget()
    inner.setObjectName("scrolled")
    inner.setMaximumWidth(px(widest))
    inner.setLayout(content)
    area = QScrollArea()
    area.setObjectName("scroll")
    area.setWidgetResizable(True)
    area.setAlignment(Qt.AlignmentFlag.AlignHCenter)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    # Tab stops on the area itself only where it holds no control to scroll to.
    has_controls = any(child.focusPolicy() & Qt.FocusPolicy.TabFocus for child in inner.findChildren(QWidget))
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus if has_controls else Qt.FocusPolicy.TabFocus)
    area.setWidget(inner)
    return area


def _fill(box: Box, parts: tuple[Part, ...], gap: int, margin: int) -> Box:
    box.setSpacing(px(gap))
    box.setContentsMargins(*[px(margin)] * 4)
    for part in parts:
        if isinstance(part, QWidget):
            box.addWidget(part)
        elif isinstance(part, QLayout):
            box.addLayout(part)
        elif part:
            box.addStretch(1)
    return box
