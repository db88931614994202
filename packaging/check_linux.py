"""Self-tests the game from the .deb and the tarball in dist/, each unpacked into a scratch folder."""

import tempfile
from pathlib import Path

from build_tools import require, run
from linux_packages import PROGRAM_FOLDER, deb_path, tarball_path
from product import VERSION
from self_test import self_test


def main() -> None:
    validator = require("desktop-file-validate", "On Debian: sudo apt-get install desktop-file-utils")
    with tempfile.TemporaryDirectory(prefix="لعبة التركس ") as scratch:
        folder = Path(scratch)
        run("dpkg-deb", "--extract", deb_path(), folder)
        run(validator, folder / "usr/share/applications/trix.desktop")
        self_test(folder / PROGRAM_FOLDER / "trix", "deb")
        run("tar", "--extract", "--file", tarball_path(), "--directory", folder)
        self_test(folder / f"trix-{VERSION}" / "trix", "tarball")


if __name__ == "__main__":
    main()
