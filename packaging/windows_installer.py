"""Wraps the frozen Windows game in an NSIS installer. NSIS itself runs on Linux too."""

import os
from pathlib import Path

from build_tools import require, run
from product import DIST, NOTICES_FILE, PACKAGING, VERSION, workspace


def prepare() -> str:
    usual_folder = Path(os.environ.get("PROGRAMFILES(X86)", "/"), "NSIS")
    remedy = "It is part of NSIS: 'winget install NSIS.NSIS', or on Debian 'sudo apt-get install nsis'."
    return require("makensis", remedy, usual_folder)


def installer_path() -> Path:
    return DIST / f"Trix-{VERSION}-windows-setup.exe"


def build(frozen: Path) -> list[Path]:
    definitions = {
        "VERSION": VERSION,
        "PROGRAM": frozen / "trix",
        "NOTICES": workspace("win32") / NOTICES_FILE,
        "ICONS": workspace("win32") / "icons",
        "OUTPUT": installer_path(),
    }
    options = [f"-D{name}={value}" for name, value in definitions.items()]
    run(prepare(), "-V2", "-WX", "-INPUTCHARSET", "UTF8", *options, PACKAGING / "windows" / "trix.nsi")
    return [installer_path()]
