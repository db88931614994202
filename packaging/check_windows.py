"""Installs the built installer for this user, self-tests the game, upgrades it and uninstalls it.

For a build machine or Wine: it refuses to run where Trix is already installed.
"""

import os
import subprocess
import sys
import time
from pathlib import Path

from product import NAME, NOTICES_FILE, VERSION
from self_test import self_test
from windows_installer import installer_path

assert sys.platform == "win32", "This check runs on Windows; wine_build.py --check runs it under Wine."
import winreg  # noqa: E402

UNINSTALL_KEY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Trix"
OPEN_KEY = r"Software\Classes\Trix.Record\shell\open\command"
FOLDER = Path(os.environ["LOCALAPPDATA"], "Programs", "Trix")
PROGRAM = FOLDER / "trix.exe"
SHORTCUT = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs", f"{NAME['ar']}.lnk")
SAVED_MATCH = Path(os.environ["APPDATA"], "Trix", "history", "installer-check.trix")
CREATE_SUSPENDED = 0x4
WINDOWED_SUBSYSTEM = 2


def expect(holds: bool, claim: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {claim}")
    print(f"ok: {claim}", flush=True)


def registry(key: str, name: str = "") -> object:
    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
            return winreg.QueryValueEx(opened, name)[0]
    except FileNotFoundError:
        return None


def subsystem(program: Path) -> int:
    image = program.read_bytes()
    header = int.from_bytes(image[0x3C:0x40], "little")
    return image[header + 0x5C]


def silently(program: Path) -> int:
    return subprocess.call([program, "/S"])


def check_install() -> None:
    expect(not PROGRAM.exists(), f"nothing is installed yet in {FOLDER}")
    expect(silently(installer_path()) == 0 and PROGRAM.is_file(), "the installer installs")
    expect(SHORTCUT.is_file(), "the Start menu has an entry")
    expect((FOLDER / NOTICES_FILE).is_file(), "the licence notices are there")
    expect(subsystem(PROGRAM) == WINDOWED_SUBSYSTEM, "the game has no console")
    expect(registry(UNINSTALL_KEY, "DisplayVersion") == VERSION, "Windows lists this version")
    expect(registry(r"Software\Classes\.trix") == "Trix.Record", ".trix files are ours")
    expect(registry(OPEN_KEY) == f'"{PROGRAM}" "%1"', "they open in the game")


def check_upgrade() -> None:
    leftover = FOLDER / "_internal" / "from-an-older-version.dll"
    leftover.touch()
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, UNINSTALL_KEY) as key:
        winreg.SetValueEx(key, "DisplayVersion", 0, winreg.REG_SZ, "0.0.1")
    # A suspended program holds its file open as a running one does, and shows no window.
    with subprocess.Popen([PROGRAM], creationflags=CREATE_SUSPENDED) as game:
        status = silently(installer_path())
        game.kill()
    expect(status != 0 and leftover.exists(), "a running game is left alone")
    expect(silently(installer_path()) == 0 and not leftover.exists(), "an upgrade removes the old files")
    expect(registry(UNINSTALL_KEY, "DisplayVersion") == VERSION, "Windows lists the new version")


def check_uninstall() -> None:
    silently(FOLDER / "uninstall.exe")
    # The uninstaller returns at once, and a copy of it does the work.
    deadline = time.monotonic() + 60
    while registry(UNINSTALL_KEY, "DisplayVersion") and time.monotonic() < deadline:
        time.sleep(0.2)
    expect(not FOLDER.exists() and not SHORTCUT.exists(), "the uninstaller removes the game")
    expect(registry(OPEN_KEY) is None and registry(r"Software\Classes\.trix") is None, "and the file type")


def main() -> None:
    check_install()
    SAVED_MATCH.parent.mkdir(parents=True, exist_ok=True)
    SAVED_MATCH.touch()
    check_upgrade()
    self_test(PROGRAM, "windows")
    check_uninstall()
    expect(SAVED_MATCH.exists(), "the person's matches are kept")
    SAVED_MATCH.unlink()


if __name__ == "__main__":
    main()
