"""What the panels that come up on the table have in common, and the smallest of them."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QWidget

from ui.kit import theme
from ui.kit.reading import lines_in
from ui.kit.widgets import Button, Part, panel
from ui.language.speech import sentences

DEFAULT = "default"
"""The object name of the button that Enter presses."""
SAYS = "says"
"""A panel with this property stays while the next would say the same, so that no click on it is lost."""
SPOKEN = "spoken"
"""The property that holds what a screen reader says of a panel, in place of its labels."""
LOW, NEAR, ASIDE = "low", "near", "aside"
"""The object names of the panels that do not lie in the middle."""
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


class ArrowRing(QObject):
    """Keeps the arrow keys going round a panel's buttons, where Qt would let the focus leave it."""

    def __init__(self, box: QWidget) -> None:
        super().__init__(box)
        self._box = box
        for button in box.findChildren(Button):
            button.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (
            event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and event.key() in _STEPS
        ):
            return False
        buttons = sorted(
            filter(Button.isEnabled, self._box.findChildren(Button)),
            key=lambda button: (button.y(), button.x()),
        )
        here = next(index for index, button in enumerate(buttons) if button is watched)
        buttons[(here + _STEPS[event.key()]) % len(buttons)].setFocus()
        return True


def lone_button(text: str, run: Callable[[], object], place: str = "") -> QFrame:
    """A panel with one button. If it lies ASIDE it is only an offer, and leaves Enter to the cards."""
    box = overlay_box(Button(text, run, "" if place == ASIDE else "primary", name=DEFAULT))
    box.setObjectName(place)
    box.setProperty(SAYS, text + place)
    if place != ASIDE:
        set_default(box, DEFAULT)
    return box


def default_button(box: QWidget) -> Button | None:
    """The button that has the focus when the panel comes up."""
    name = box.property(DEFAULT)
    return box.findChild(Button, name) if name else None


def spoken_text(box: QWidget) -> str:
    own: str | None = box.property(SPOKEN)
    return sentences(*lines_in(box.layout(), buttons=False)) if own is None else own


def set_default(box: QWidget, name: str) -> None:
    # As a focus proxy it would make Tab skip the buttons before it.
    box.setProperty(DEFAULT, str(name))


def overlay_box(*parts: Part, width: int = 0, gap: int = 10) -> QFrame:
    box = panel(*parts, role="overlay", gap=gap, margin=14)
    ArrowRing(box)
    box.setProperty("width_wanted", theme.text_px(width))
    return box
