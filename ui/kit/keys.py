"""Reads key presses the same way under every keyboard layout."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)

LETTERS = "QWERTYUIOPASDFGHJKLZXCVBNM"
# The systems' codes for those keys: scan codes on Windows, XKB key codes on Linux, kVK_ANSI codes on macOS.
WINDOWS_CODES = (*range(16, 26), *range(30, 39), *range(44, 51))
LINUX_CODES = tuple(code + 8 for code in WINDOWS_CODES)
MAC_CODES = (12, 13, 14, 15, 17, 16, 32, 34, 31, 35, 0, 1, 2, 3, 5, 4, 38, 40, 37, 6, 7, 8, 9, 11, 45, 46)

_ARABIC_UPPER_ROWS = "ضصثقفغعهخحشسيبلاتنم"
_ARABIC_BOTTOM_ROW = ("ئ", "ء", "ؤ", "ر", "لا", "ى", "ة")
_MAC_ARABIC_BOTTOM_ROW = "ظطذدزرو"


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def letter(event: QKeyEvent) -> str:
    """The Latin capital on the key that was pressed, or "" for any other key.

    A Latin layout such as AZERTY says which letter it typed. Any other layout goes by the physical key.
    """
    if Qt.Key.Key_A <= event.key() <= Qt.Key.Key_Z:
        return chr(event.key())
    if sys.platform == "darwin":
        codes: tuple[int, ...] = MAC_CODES
        code = event.nativeVirtualKey()
        # The A key's code is 0, which is also the code of an event that no keyboard sent.
        if code == 0 and not 0x7F < event.key() <= sys.maxunicode:
            return ""
    else:
        codes = WINDOWS_CODES if sys.platform == "win32" else LINUX_CODES
        code = event.nativeScanCode()
    return LETTERS[codes.index(code)] if code in codes else ""


def key_cap(key: str) -> str:
    """A key's label. A letter comes with the one that shares its key in this system's Arabic layout."""
    bottom_row = _MAC_ARABIC_BOTTOM_ROW if sys.platform == "darwin" else _ARABIC_BOTTOM_ROW
    arabic = dict(zip(LETTERS, (*_ARABIC_UPPER_ROWS, *bottom_row), strict=True))
    return f"{key}  {arabic[key]}" if key in arabic else key


def digit(event: QKeyEvent) -> str:
    """The Western digit for one of any script, or "" for any other key."""
    text = event.text()
    return str(int(text)) if text.isdecimal() else ""


def is_paste(event: QKeyEvent) -> bool:
    # On macOS, Qt reports the Command key as Control.
    control = event.modifiers() == Qt.KeyboardModifier.ControlModifier
    return event.matches(QKeySequence.StandardKey.Paste) or (control and letter(event) == "V")
