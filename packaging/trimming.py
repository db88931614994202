"""Decides which of the files that PyInstaller collects the game really needs."""

import re
from pathlib import PurePosixPath

EXCLUDED_MODULES = [
    *("trix.training", "torch", "PySide6.QtDBus", "PySide6.QtOpenGL"),
    # The game is offline, and hashlib has its own SHA-2: no OpenSSL.
    *("ssl", "_ssl", "_hashlib"),
    *("bz2", "_bz2", "lzma", "_lzma", "readline", "curses", "_curses", "_uuid", "tkinter"),
    # What libraries import only for compiling, testing, documentation or optional extras.
    *("setuptools", "pkg_resources", "distutils", "packaging", "pycparser", "pydoc", "doctest", "unittest"),
    *("pytest", "hypothesis", "numpy.f2py", "numpy.testing", "threadpoolctl", "yaml", "psutil", "PIL"),
    *("tzdata", "colorama", "rich", "typing_extensions", "charset_normalizer"),
]
LOCALES = {"root", "ar", "ar_JO", "en"}
FONT_STYLES = ("-Regular", "-SemiBold", "-Bold", "[wght]")
QT_LIBRARIES = {"Core", "Gui", "Widgets", "Svg", "Network", "Test", "DBus", "XcbQpa", "WaylandClient"}
QT_TRANSLATIONS = {"qtbase_ar.qm"}
QT_PLUGINS = {
    *("qoffscreen", "qsvg", "qsvgicon"),
    *("qwindows", "qmodernwindowsstyle"),
    *("qcocoa", "qmacstyle"),
    *("qxcb", "qwayland", "qwayland-generic", "xdg-shell", "adwaita", "bradient", "qxdgdesktopportal"),
    *("composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"),
}
# Linux libraries come from the person's system, to match its drivers and fonts. The exceptions are
# Python itself, and small ones that many desktops lack or have under another number.
CARRIED_LINUX_LIBRARY = re.compile(
    r"lib(python3|ffi|sqlite3|xcb-(cursor|icccm|image|keysyms|render-util|util))\."
)
# Windows 10 has its own C runtime; the rest serves OpenGL and TLS.
NEEDLESS_DLL = re.compile(r"(api-ms-win-.*|ucrtbase|opengl32sw|libssl.*|libcrypto.*)\.dll", re.IGNORECASE)


def is_needed(destination: str, source: str) -> bool:
    """Whether to keep the file that would be copied from ``source`` to this place in the program."""
    path = PurePosixPath(destination.replace("\\", "/"))
    if path.parts[0] == "trix":
        return True
    if path.parent.name == "locale-data":
        return path.stem in LOCALES
    if path.suffix == ".ttf":
        return path.stem.endswith(FONT_STYLES)
    if path.suffix == ".qm":
        return path.name in QT_TRANSLATIONS
    if "plugins" in path.parts:
        return path.stem.removeprefix("lib") in QT_PLUGINS
    if qt_library := re.search(r"Qt6(\w+)\.(?:so|dll)|Qt(\w+)\.framework", f"{path} {source}"):
        return (qt_library[1] or qt_library[2]) in QT_LIBRARIES
    if _is_linux_system_library(path, source):
        return bool(CARRIED_LINUX_LIBRARY.match(path.name))
    return not NEEDLESS_DLL.fullmatch(path.name)


def _is_linux_system_library(path: PurePosixPath, source: str) -> bool:
    # A wheel's libraries lie in its own folder, and the top level has only links to them.
    return len(path.parts) == 1 and path.match("lib*.so*") and source.startswith("/")
