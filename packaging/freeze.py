"""Turns the game into a folder that needs no Python, in build/<system>/frozen."""

import sys
from pathlib import Path

from build_tools import empty_folder
from product import PACKAGING, ROOT, workspace


def freeze() -> Path:
    try:
        from PyInstaller.__main__ import run as pyinstaller
    except ModuleNotFoundError:
        sys.exit("This build needs PyInstaller, which was not found. 'python3 run.py package' installs it.")
    sys.path.insert(0, str(ROOT))  # The recipe asks the game itself for its notices.
    work = empty_folder(workspace(sys.platform))
    print("Freezing the game with PyInstaller. This takes a few minutes.", flush=True)
    places = ["--workpath", str(work / "pyinstaller"), "--distpath", str(work / "frozen")]
    pyinstaller([str(PACKAGING / "trix.spec"), "--noconfirm", "--log-level", "WARN", *places])
    return work / "frozen"


if __name__ == "__main__":
    freeze()
