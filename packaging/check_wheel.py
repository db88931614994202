"""Builds the wheel into dist/, installs it in a fresh environment, and runs both commands from there."""

import os
import sys
import tempfile
import venv
import zipfile
from pathlib import Path

from build_tools import announce, output_of, run
from product import BUILD, DIST, PACKAGING, ROOT, VERSION
from self_test import self_test


def main() -> None:
    # By way of the source archive, which proves that one complete too.
    output_of(sys.executable, "-m", "build", "--outdir", DIST, ROOT)
    wheel = DIST / f"trix_game-{VERSION}-py3-none-any.whl"
    announce(wheel)
    with zipfile.ZipFile(wheel) as archive:
        top_level = {name.partition("/")[0] for name in archive.namelist()}
    if strays := top_level - {"trix", "ui", f"trix_game-{VERSION}.dist-info"}:
        sys.exit(f"The wheel would also put {', '.join(sorted(strays))} into site-packages.")

    with tempfile.TemporaryDirectory() as scratch:
        venv.create(scratch, with_pip=True)
        commands = Path(scratch, "Scripts" if os.name == "nt" else "bin")
        run(commands / "pip", "install", "--quiet", "--constraint", "constraints.txt", wheel, cwd=PACKAGING)
        self_test(commands / "trix", "wheel")
        match = BUILD / "self-test" / "wheel" / "match.trix"
        print(output_of(commands / "trix-cli", "analyse", match, cwd=Path(scratch)).strip())


if __name__ == "__main__":
    main()
