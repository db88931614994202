"""Builds the Windows installer on Linux, with a Windows Python under Wine.

python3 packaging/wine_build.py            build dist/Trix-<version>-windows-setup.exe
python3 packaging/wine_build.py --check    then install, self-test, upgrade and uninstall it

Needs Wine 10, NSIS and micromamba. The Windows Python and Wine's drive are kept in build/wine.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import windows_installer
from build_tools import announce, require, run
from product import BUILD, DIST, PACKAGING, ROOT, workspace

PYTHON_VERSION = "3.11"
PYTHON = BUILD / "wine" / "python"
PREFIX = BUILD / "wine" / "prefix"
# pip reads environment markers as Linux would, so what PyInstaller needs on Windows is named here.
FREEZING_PACKAGES = ["pyinstaller", "pillow", "pefile", "pywin32-ctypes"]
WINE_ENVIRONMENT = {
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    # No offers to download Mono or Gecko, no debugger dialog, and no entries in this desktop's menus.
    "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe=;winemenubuilder.exe=;ucrtbase=n,b",
    "WINEPATH": f"Z:{PYTHON}/Library/bin".replace("/", "\\"),
    # Frozen programs often fail under a user name that is not ASCII, so Wine's user has an Arabic one.
    "USER": "أبو سامر",
    "LC_ALL": "C.UTF-8",
}


def install_windows_python() -> None:
    if not (PYTHON / "python.exe").exists():
        micromamba = require("micromamba", "It fetches the Windows Python: see mamba.readthedocs.io.")
        source = ("--platform", "win-64", "--channel", "conda-forge", f"python={PYTHON_VERSION}")
        run(micromamba, "create", "--yes", "--quiet", "--prefix", PYTHON, *source)
        # Laid out as on Linux, this holds only pip, and Wine could take it for Lib.
        shutil.rmtree(PYTHON / "lib", ignore_errors=True)
    packages = PYTHON / "Lib" / "site-packages"
    shutil.rmtree(packages, ignore_errors=True)
    dependencies = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    run(
        *(sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--target", packages),
        *("--platform", "win_amd64", "--python-version", PYTHON_VERSION, "--only-binary", ":all:"),
        *("--constraint", "constraints.txt", *dependencies, *FREEZING_PACKAGES),
        cwd=PACKAGING,
    )


def wine(*arguments: str | Path) -> None:
    """Runs a Windows program. Its output goes through a pipe: Python under Wine fails on a plain file."""
    command = ["wine", *map(str, arguments)]
    with subprocess.Popen(
        command,
        env=os.environ | WINE_ENVIRONMENT,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        for line in process.stdout or ():
            print(line.decode(errors="replace").rstrip(), flush=True)
    if process.returncode != 0:
        sys.exit(f"{' '.join(command)}\nfailed with status {process.returncode}; its messages are above.")


def create_prefix() -> None:
    if not PREFIX.exists():
        wine("wineboot", "--init")
    # With Wine's own C runtime, NumPy hangs on import.
    shutil.copyfile(PYTHON / "ucrtbase.dll", PREFIX / "drive_c/windows/system32/ucrtbase.dll")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--check", action="store_true", help="try the installer out under Wine")
    check = parser.parse_args().check
    require("wine", "On Debian 13: sudo apt-get install wine wine64")
    windows_installer.prepare()
    install_windows_python()
    create_prefix()
    python = (PYTHON / "python.exe", "-X", "utf8")
    wine(*python, PACKAGING / "freeze.py")
    DIST.mkdir(exist_ok=True)
    announce(*windows_installer.build(workspace("win32") / "frozen"))
    if check:
        wine(*python, PACKAGING / "check_windows.py")


if __name__ == "__main__":
    main()
