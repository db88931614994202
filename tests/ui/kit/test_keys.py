import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from ui.kit import keys

BOTTOM_ROWS = {
    "linux": (52, 53, 54, 55, 56, 57, 58),
    "win32": (0x2C, 0x2D, 0x2E, 0x2F, 0x30, 0x31, 0x32),
    "darwin": (0x06, 0x07, 0x08, 0x09, 0x0B, 0x2D, 0x2E),
}


@pytest.fixture(params=BOTTOM_ROWS)
def system(qapp, request, monkeypatch):
    monkeypatch.setattr(keys, "sys", SimpleNamespace(platform=request.param, maxunicode=sys.maxunicode))
    return request.param


def pressed(system, text, code, modifiers=Qt.KeyboardModifier.NoModifier):
    key = ord(text.upper()) if len(text) == 1 else Qt.Key.Key_unknown
    scan_code, virtual_key = (0, code) if system == "darwin" else (code, 0)
    return QKeyEvent(QEvent.Type.KeyPress, key, modifiers, scan_code, virtual_key, 0, text)


@pytest.mark.parametrize("typed", ["ظطذدزرو", ["ئ", "ء", "ؤ", "ر", "لا", "ى", "ة"], "זסבהנמצ", "ячсмить"])
def test_a_letter_of_another_script_goes_by_the_physical_key(system, typed):
    events = [pressed(system, text, code) for text, code in zip(typed, BOTTOM_ROWS[system], strict=True)]
    assert "".join(map(keys.letter, events)) == "ZXCVBNM"
    assert keys.is_paste(
        pressed(system, typed[3], BOTTOM_ROWS[system][3], Qt.KeyboardModifier.ControlModifier)
    )


def test_a_latin_layout_goes_by_the_letter_on_the_key(system):
    assert keys.letter(pressed(system, "y", BOTTOM_ROWS[system][0])) == "Y"


def test_the_a_key_is_told_from_an_event_with_no_key_code(system):
    assert keys.letter(pressed(system, "ش", {"linux": 38, "win32": 0x1E, "darwin": 0}[system])) == "A"
    for key in (Qt.Key.Key_Return, Qt.Key.Key_1, Qt.Key.Key_Left):
        assert keys.letter(QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier)) == ""


def test_a_key_is_labelled_with_the_systems_own_arabic_letter(system):
    expected = ["V  د", "N  ر"] if system == "darwin" else ["V  ر", "N  ى"]
    assert [keys.key_cap(key) for key in ("V", "N", "H", "Esc")] == [*expected, "H  ا", "Esc"]
