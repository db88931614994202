"""Keys, whatever the keyboard layout."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)
# What each letter key types under the Arabic and Hebrew layouts.
_LATIN = {
    **dict(zip("ضصثقفغعهخحشسيبلاتنمئءؤرىة", "QWERTYUIOPASDFGHJKLZXCVNM", strict=True)),
    **dict(zip("קראטוןםפשדגכעיחלךזסבהנמצ", "ERTYUIOPASDFGHJKLZXCVBNM", strict=True)),
}


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def letter(event: QKeyEvent) -> str:
    """The Latin capital on the key that was pressed, or "" for any other key."""
    codes = [event.key()]
    if sys.platform == "win32":
        codes.append(event.nativeVirtualKey())
    for code in codes:
        if Qt.Key.Key_A <= code <= Qt.Key.Key_Z:
            return chr(code)
    return _LATIN.get(chr(event.key()) if 0 < event.key() <= sys.maxunicode else event.text(), "")


def digit(event: QKeyEvent) -> str:
    """The Western digit for one of any script, or "" for any other key."""
    text = event.text()
    return str(int(text)) if text.isdecimal() else ""


def is_paste(event: QKeyEvent) -> bool:
    """On macOS, Qt reports the Command key as Control."""
    control = event.modifiers() == Qt.KeyboardModifier.ControlModifier
    return event.matches(QKeySequence.StandardKey.Paste) or (control and letter(event) == "V")
