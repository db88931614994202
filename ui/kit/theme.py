"""Colours, the two typefaces, and the scale that every size follows."""

import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette

from trix.locations import bundled

WALNUT = "#241712"
PANEL = "#33231b"
RAISED = "#46322a"
LINE = "#8a7058"
BRASS = "#d9ae5b"
IVORY = "#fbf6ea"
MUTED = "#cdbda6"
INK = "#1d2430"
FADED = "#a6947c"
FELT_PANEL = "#124c41"
EBONY = "#1c130f"
OLD_BRASS = "#a67c33"
GOLD = "#f2c14e"
GAIN = "#8fdcae"
LOSS = "#ffa79b"
RED = "#b3202c"
WINE = "#7a1f2b"
PAPER = "#f7eed8"
PENCIL = "#66563f"
GREEN_INK = "#14633f"

_DESIGN_SIZE = QSize(1280, 760)
_LARGE_TEXT = 1.18
_ROOMY = QSize(1100, 660)
_cramped = False
_scale = 1.0
_text_scale = 1.0
TEXT_FAMILY = "IBM Plex Sans Arabic"
TITLE_FAMILY = "Noto Kufi Arabic"

_FILES = {
    "fontpkg_ibm_plex_sans_arabic": (
        "IBMPlexSansArabic-Regular.ttf",
        "IBMPlexSansArabic-SemiBold.ttf",
        "IBMPlexSansArabic-Bold.ttf",
    ),
    "fontpkg_noto_kufi_arabic": ("NotoKufiArabic[wght].ttf",),
}


def fit(window: QSize, large_text: bool) -> bool:
    """Set the scale for a window of this size, and say whether it changed."""
    global _scale, _text_scale, _cramped
    room = min(window.width() / _DESIGN_SIZE.width(), window.height() / _DESIGN_SIZE.height())
    scale = max(0.9, int(room * 10) / 10)
    before = _scale, _text_scale, _cramped
    roomy = _ROOMY * (1.12 if large_text else 1)
    _cramped = window.boundedTo(roomy) != roomy
    _scale, _text_scale = scale, scale * (_LARGE_TEXT if large_text else 1)
    return before != (_scale, _text_scale, _cramped)


def cramped() -> bool:
    """True if the window is smaller than the scale can follow, so that decoration must give way."""
    return _cramped


def px(length: float) -> int:
    """Convert a length in the 1280 × 760 design to pixels of the window as it is now."""
    return round(length * _scale)


def text_px(size: float) -> int:
    """Like ``px``, but for text and whatever must grow with the larger-text setting."""
    return round(size * _text_scale)


def font(size: float, bold: bool = False, title: bool = False) -> QFont:
    result = QFont([TITLE_FAMILY, TEXT_FAMILY] if title else [TEXT_FAMILY])
    result.setPixelSize(text_px(size))
    result.setWeight(QFont.Weight.Bold if title else QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return result


def points_colour(points: float, on_paper: bool = False) -> str:
    gain, loss, nothing = (GREEN_INK, RED, PENCIL) if on_paper else (GAIN, LOSS, MUTED)
    return gain if points > 0 else loss if points < 0 else nothing


def palette() -> QPalette:
    result = QPalette(QColor(RAISED), QColor(WALNUT))
    role = QPalette.ColorRole
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText), IVORY),
        ((role.Base, role.AlternateBase), PANEL),
        ((role.Highlight, role.Link, role.Accent), BRASS),
        ((role.HighlightedText,), INK),
        ((role.PlaceholderText,), MUTED),
    ):
        for each in roles:
            result.setColor(each, QColor(colour))
    return result


def style_sheet() -> str:
    """Return resources/theme.qss with ``12u`` lengths, ``12t`` text sizes and ``$NAME`` colours filled in."""
    names = {**globals(), "ICONS": bundled("resources", "icons").as_posix()}
    sheet = bundled("resources", "theme.qss").read_text(encoding="utf-8")
    sheet = re.sub(r"\b(\d+)([ut])\b", lambda m: f"{(px if m[2] == 'u' else text_px)(int(m[1]))}px", sheet)
    return re.sub(r"\$([A-Z_]+)", lambda m: names[m[1]], sheet)


@cache
def load_fonts() -> None:
    """Register both families with Qt, once. The application must exist."""
    for package, names in _FILES.items():
        spec = find_spec(package)
        if spec is None or not spec.submodule_search_locations:
            raise ModuleNotFoundError(f"the font package {package} is not installed", name=package)
        folder = Path(spec.submodule_search_locations[0], "files")
        for name in names:
            # Read here, since Qt's font loader trips over some non-Latin folder names.
            QFontDatabase.addApplicationFontFromData((folder / name).read_bytes())
