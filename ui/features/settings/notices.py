"""The licences of the software and fonts that the game is built with."""

import json
import platform
import re
import sys
import sysconfig
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from trix.locations import bundled

# A frozen build has no package metadata to ask, so it carries the answers from when it was built.
SNAPSHOT = ("resources", "licences", "notices.json")

# Each distribution has the name that is shown, and the texts in resources/licences that its files lack.
DISTRIBUTIONS: dict[str, tuple[str, tuple[str, ...]]] = {
    "fontpkg-ibm-plex-sans-arabic": ("IBM Plex Sans Arabic", ()),
    "fontpkg-noto-kufi-arabic": ("Noto Kufi Arabic", ()),
    "numpy": ("NumPy, OpenBLAS", ("LGPL-2.1",)),
    "babel": ("Babel, Unicode CLDR", ()),
    "miniaudio": ("miniaudio", ()),
    "cffi": ("cffi", ()),
    "tqdm": ("tqdm", ("MPL-2.0",)),
    "msgspec": ("msgspec", ()),
}
QT_DISTRIBUTION = "PySide6-Essentials"

_QT_TERMS = """\
Qt and Qt for Python (PySide6, Shiboken) are copyright The Qt Company Ltd. and other contributors.
They are used unmodified, under the GNU Lesser General Public License, version 3, which follows
together with the GNU General Public License that it builds on. They are separate shared
libraries, which you may replace with your own builds. The complete source code of this version
is free to download:

Qt: https://download.qt.io/archive/qt/{series}/{release}/single/
Qt for Python: https://download.qt.io/official_releases/QtForPython/pyside6/PySide6-{version}-src/
Every version of both: https://code.qt.io/"""
_PYTHON_TERMS = "Copyright Python Software Foundation. https://docs.python.org/3/license.html"
_LICENCE_FILE = re.compile(r"licen[cs]e|copying", re.IGNORECASE)


@dataclass(frozen=True)
class Notice:
    """One component. ``text`` is plain text, in the language that its authors wrote it in."""

    name: str
    version: str
    licence: str
    text: str


def notices() -> list[Notice]:
    snapshot = bundled(*SNAPSHOT)
    if snapshot.is_file():
        return [Notice(**fields) for fields in json.loads(snapshot.read_bytes())]
    return [
        _qt_notice(),
        Notice(
            "Python",
            platform.python_version(),
            "PSF-2.0",
            _joined([_python_licence(), licence_text("python-libraries")]),
        ),
        *(distribution_notice(name, shown, more) for name, (shown, more) in DISTRIBUTIONS.items()),
    ]


def distribution_notice(name: str, shown: str, more_texts: tuple[str, ...] = ()) -> Notice:
    """The notice of an installed distribution, from the licence files that came with it."""
    distribution = metadata.distribution(name)
    files = [file for file in distribution.files or () if _LICENCE_FILE.match(file.name)]
    # The shallowest file is the project's own licence; the others belong to what it includes.
    texts = [_read(Path(file.locate())) for file in sorted(files, key=lambda file: (len(file.parts), file))]
    fields = distribution.metadata.json
    licence = fields.get("license_expression") or fields.get("license", "")
    return Notice(
        shown, distribution.version, str(licence), _joined([*texts, *map(licence_text, more_texts)])
    )


def licence_text(name: str) -> str:
    return _read(bundled("resources", "licences", f"{name}.txt"))


def _qt_notice() -> Notice:
    version = metadata.version(QT_DISTRIBUTION)
    numbers = version.split(".")  # A fourth number is PySide6's own.
    terms = _QT_TERMS.format(version=version, series=".".join(numbers[:2]), release=".".join(numbers[:3]))
    texts = map(licence_text, ("LGPL-3.0", "GPL-3.0", "qt-libraries", "Apache-2.0", "MPL-2.0"))
    return Notice("Qt, PySide6", version, "LGPL-3.0-only", _joined([terms, *texts]))


def _python_licence() -> str:
    base = Path(sys.base_prefix)
    places = (Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), *sorted(base.glob("LICENSE*.txt")))
    return next((_read(place) for place in places if place.is_file()), _PYTHON_TERMS)


def _read(path: Path) -> str:
    return path.read_text("utf-8", "replace").strip("\n")


def _joined(texts: list[str]) -> str:
    return f"\n\n{'=' * 60}\n\n".join(dict.fromkeys(texts))
