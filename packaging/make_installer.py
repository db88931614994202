"""Builds the installer for the system that it runs on into dist/. 'python3 run.py package' comes here."""

import sys

import linux_packages
import macos_image
import windows_installer
from build_tools import announce
from freeze import freeze
from product import DIST

BUILDERS = {"linux": linux_packages, "darwin": macos_image, "win32": windows_installer}


def main() -> None:
    if sys.platform not in BUILDERS:
        sys.exit(f"There is no installer for {sys.platform}. 'pip install .' installs the game there.")
    builder = BUILDERS[sys.platform]
    builder.prepare()
    DIST.mkdir(exist_ok=True)
    announce(*builder.build(freeze()))


if __name__ == "__main__":
    main()
