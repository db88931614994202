"""Runs an installed game's --self-test with no PATH and no locale: python self_test.py PROGRAM LABEL.

The pictures and the match go to build/self-test/LABEL.
"""

import os
import subprocess
import sys
import time
from pathlib import Path

from build_tools import empty_folder
from product import BUILD, VERSION

RESULTS = ("match.trix", "ar.png", "en.png", "rules-ar.png", "rules-en.png")
TIME_LIMIT_SECONDS = 600
# Windows cannot start a program without these.
KEPT_VARIABLES = ("SYSTEMROOT", "TEMP", "TMP", "USERPROFILE", "APPDATA", "LOCALAPPDATA")


def self_test(program: Path, label: str, qt_platform: str = "offscreen") -> None:
    folder = empty_folder(BUILD / "self-test" / label)
    environment = {name: os.environ[name] for name in KEPT_VARIABLES if name in os.environ}
    environment["QT_QPA_PLATFORM"] = qt_platform

    def output(*arguments: str) -> str:
        result = subprocess.run(
            [program.absolute(), *arguments],
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=TIME_LIMIT_SECONDS,
        )
        if result.returncode != 0:
            sys.exit(
                f"{result.stdout}{result.stderr}\n{program} {arguments[0]} exited with {result.returncode}."
            )
        return result.stdout

    if VERSION not in output("--version"):
        sys.exit(f"{program} is not version {VERSION}.")
    started = time.monotonic()
    output("--self-test", str(folder))
    if missing := [name for name in RESULTS if not (folder / name).is_file()]:
        sys.exit(f"The self-test of {program} did not write {', '.join(missing)}.")
    print(f"Self-test passed in {time.monotonic() - started:.0f} s: {program}", flush=True)


if __name__ == "__main__":
    self_test(Path(sys.argv[1]), sys.argv[2])
