"""Runs the outside programs that a build needs, and names the one that is missing or fails."""

import shutil
import subprocess
import sys
from pathlib import Path


def require(tool: str, remedy: str, folder: Path | None = None) -> str:
    """The tool's path, from PATH or else from ``folder``. Without it the build stops here."""
    found = shutil.which(tool) or (folder and shutil.which(tool, path=folder))
    if not found:
        sys.exit(f"This build needs '{tool}', which was not found. {remedy}")
    return found


def run(*command: str | Path, cwd: Path | None = None) -> None:
    status = subprocess.call(command, cwd=cwd, stdin=subprocess.DEVNULL)
    if status != 0:
        sys.exit(f"{' '.join(map(str, command))}\nfailed with status {status}; its messages are above.")


def output_of(*command: str | Path, cwd: Path | None = None) -> str:
    result = subprocess.run(command, cwd=cwd, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if result.returncode != 0:
        sys.exit(f"{result.stdout}{result.stderr}\n{command[0]} failed with status {result.returncode}.")
    return result.stdout


def empty_folder(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def announce(*files: Path) -> None:
    for file in files:
        print(f"Built {file} ({file.stat().st_size / 1e6:.1f} MB)")
