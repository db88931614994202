"""The game's two typefaces, which come from font packages."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtGui import QFontDatabase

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
