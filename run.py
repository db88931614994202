#!/usr/bin/env python3
"""Installs what Trix needs into an environment beside this file, then runs it. Needs Python 3.11 or later.

python3 run.py [ARGUMENTS]        play; the arguments go to the game (try --help)
python3 run.py setup              install everything for development, and stop
python3 run.py test [ARGUMENTS]   run the tests on every core, or pass the arguments to pytest
python3 run.py package            build this system's installer into dist/

On Windows, type py in place of python3.
"""

from __future__ import annotations

import hashlib
import importlib.util
import os
import re
import shlex
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
# iCloud Drive skips a name that ends in .nosync. It also marks all within a dot folder as hidden,
# and then Python ignores the .pth files there and Qt its plugins.
VENV = ROOT / ("venv.nosync" if sys.platform == "darwin" else ".venv")
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CONSTRAINTS = Path("packaging", "constraints.txt")
OLDEST_PYTHON = (3, 11)
ON_EVERY_CORE = ("--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal")
EXTRAS = {"setup": {"dev", "packaging"}, "test": {"dev", "packaging"}, "package": {"packaging"}}

# Below PySide6/Qt: what any run loads, and what a window needs on each kind of Linux desktop.
QT_ALWAYS = ("lib/libQt6Widgets.so.6", "lib/libQt6Network.so.6")
QT_X11 = "plugins/platforms/libqxcb.so"
QT_WAYLAND = "lib/libQt6WaylandClient.so.6"
# The libraries whose Debian package is not named by Debian's usual rule.
APT_EXCEPTIONS = {
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libgcc_s.so.1": "libgcc-s1",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libz.so.1": "zlib1g",
}
PACMAN_PACKAGES = (
    "dbus fontconfig glib2 krb5 libglvnd libxkbcommon-x11 wayland "
    "xcb-util-cursor xcb-util-keysyms xcb-util-wm"
)


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def succeeds(*command: str | Path) -> bool:
    """Runs a step of the installation, keeping standard output free for the game."""
    return subprocess.call(command, cwd=ROOT, stdout=sys.stderr) == 0


def apt_package(library: str) -> str:
    """The Debian package of a shared library: libxcb-cursor.so.0 is in libxcb-cursor0."""
    name, _, number = library.lower().partition(".so.")
    return APT_EXCEPTIONS.get(library, name + ("-" if name[-1].isdigit() else "") + number)


def apt_commands(packages: list[str]) -> list[list[str]]:
    return [["apt-get", "update"], ["apt-get", "install", "-y", "--no-install-recommends", *packages]]


def library_commands(libraries: list[str]) -> list[list[str]]:
    """The commands that install these shared libraries; none if the package manager is unknown."""
    if shutil.which("apt-get"):
        return apt_commands(sorted({apt_package(library) for library in libraries}))
    for manager in ("dnf", "zypper"):
        if shutil.which(manager):
            return [[manager, "install", "-y", *(f"{library}()(64bit)" for library in libraries)]]
    if shutil.which("pacman"):
        return [["pacman", "-S", "--needed", "--noconfirm", *PACMAN_PACKAGES.split()]]
    return []


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def agrees(question: str) -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    say(f"{question} [y/N]")
    return sys.stdin.readline().strip().lower() in ("y", "yes", "نعم")


def install_on_system(what: str, commands: list[list[str]]) -> None:
    """Says what is missing and how to get it, then gets it if root or if the person agrees."""
    say(f"This system lacks {what}.")
    if not commands:
        return
    if not is_root():
        commands = [["sudo", *command] for command in commands]
    say("This installs it:\n\n    " + " && ".join(shlex.join(command) for command in commands) + "\n")
    if is_root() or (shutil.which("sudo") and agrees("Run it now?")):
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        # One broken source fails an update, yet the install may still work: the caller checks the result.
        for command in commands:
            succeeds(*command)


def missing_libraries(qt_files: list[str]) -> list[str]:
    paths = [path for name in qt_files for path in VENV.glob(f"lib/*/site-packages/PySide6/Qt/{name}")]
    if not paths or not shutil.which("ldd"):
        return []
    listing = subprocess.run(["ldd", *paths], capture_output=True, env={**os.environ, "LC_ALL": "C"}).stdout
    return sorted(set(re.findall(r"(\S+) => not found", os.fsdecode(listing))))


def ensure_qt_libraries(command: str) -> None:
    display = os.environ.get("QT_QPA_PLATFORM") or ("wayland" if "WAYLAND_DISPLAY" in os.environ else "xcb")
    needed = list(QT_ALWAYS)
    if command in ("setup", "package"):
        needed += [QT_X11, QT_WAYLAND]
    elif command == "play" and display.startswith(("xcb", "wayland")):
        needed.append(QT_X11 if display.startswith("xcb") else QT_WAYLAND)
    if missing_libraries(needed):
        # One question gets all that the game can come to need.
        missing = missing_libraries([*needed, QT_X11])
        install_on_system("what Qt needs: " + ", ".join(missing), library_commands(missing))
        if missing_libraries(needed):
            sys.exit("Trix needs those libraries. Install them, then run this again.")


def create_environment() -> None:
    if importlib.util.find_spec("ensurepip") is None:  # Debian and Ubuntu ship it apart from Python.
        package = f"python3.{sys.version_info.minor}-venv"
        install_on_system("Python's venv module", apt_commands([package]) if shutil.which("apt-get") else [])
        importlib.invalidate_caches()
        if importlib.util.find_spec("ensurepip") is None:
            sys.exit("Trix needs that module. Install it, then run this again.")
    try:
        venv.create(VENV, clear=True, with_pip=True, symlinks=os.name != "nt")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not create {VENV}: {error}")


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()


def made_by_this_python() -> bool:
    """Whether the environment is whole and of this Python version, whose packages suit no other."""
    settings = VENV / "pyvenv.cfg"
    version = f"version = {sys.version_info.major}.{sys.version_info.minor}."
    return PYTHON.exists() and settings.is_file() and version.encode() in settings.read_bytes()


def ensure_environment(extras: set[str]) -> None:
    """Installs unless the stamp shows that this place, these requirements and these extras are done."""
    stamp = VENV / "trix-installed.txt"
    done = set(stamp.read_text("ascii", "replace").split()) if stamp.is_file() else set()
    place = digest(os.fsencode(ROOT))  # An environment does not survive a move.
    if place not in done or not made_by_this_python():
        create_environment()
        done = {place}
        stamp.write_text(place, "ascii")
    requirements = digest((ROOT / "pyproject.toml").read_bytes(), (ROOT / CONSTRAINTS).read_bytes())
    if requirements not in done:
        done = {place}
    elif extras <= done:
        return
    say(f"Installing what Trix needs into {VENV.name}. This happens once, and takes a minute or two.")
    target = f".[{','.join(sorted(extras))}]" if extras else "."
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if not succeeds(PYTHON, *pip, "--constraint", CONSTRAINTS, "--editable", target):
        sys.exit("The installation failed; pip says why above. It needs a connection to the internet.")
    stamp.write_text(" ".join(sorted(done | extras | {requirements})), "ascii")


def hand_over(*arguments: str | Path) -> int:
    """Becomes the environment's Python, so that signals and the exit status are its own."""
    command = [str(PYTHON), *map(str, arguments)]
    if os.name != "nt":  # There, exec would return to the prompt at once.
        os.execv(PYTHON, command)
    return subprocess.call(command)


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Trix needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    command = arguments.pop(0) if arguments and arguments[0] in EXTRAS else "play"
    if command in ("setup", "package") and arguments:
        sys.exit(f"'{command}' takes no arguments.\n\n{__doc__}")
    ensure_environment(EXTRAS.get(command, set()))
    if sys.platform == "linux":
        ensure_qt_libraries(command)
    if not succeeds(PYTHON, ROOT / "packaging" / "catalogues.py"):
        sys.exit("A catalogue in translations/ could not be compiled; the cause is above.")
    if command == "play":
        # The working folder stays the person's, for their file names; -P keeps it off the import path.
        return hand_over("-P", "-m", "ui", *arguments)
    os.chdir(ROOT)
    if command == "test":
        return hand_over("-m", "pytest", *(arguments or ON_EVERY_CORE))
    if command == "package":
        return hand_over(Path("packaging", "make_installer.py"))
    say(f"Ready. The tools are in {PYTHON.parent}")
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
