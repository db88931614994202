"""The licence notices that an installer carries, and the proof that none is missing."""

import dataclasses
import json
import re
import sys
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from product import NAME, NOTICES_FILE, VERSION
from ui.features.settings.notices import (
    DISTRIBUTIONS,
    QT_DISTRIBUTION,
    SNAPSHOT,
    Notice,
    distribution_notice,
    licence_text,
    notices,
)

COVERED = {*DISTRIBUTIONS, QT_DISTRIBUTION, "shiboken6", "pyinstaller", "trix-game"}
VISUAL_CPP_TERMS = (
    "The VCRUNTIME and MSVCP libraries are copyright Microsoft Corporation. They come with Python, Qt and\n"
    "NumPy as Microsoft Distributable Code, under Microsoft's terms."
)


def write_notices(folder: Path) -> None:
    """Writes the notices twice: as text for the installer, and as the snapshot for the About screen."""
    bootloader = distribution_notice("pyinstaller", "PyInstaller")
    carried = [
        *notices(),
        dataclasses.replace(bootloader, licence="GPL-2.0-or-later WITH Bootloader-exception"),
    ]
    if sys.platform == "linux":
        carried.append(Notice("xcb-util", "", "X11", licence_text("xcb-util")))
    elif sys.platform == "win32":
        carried.append(Notice("Microsoft Visual C++ Runtime", "", "Proprietary", VISUAL_CPP_TERMS))
    (folder / SNAPSHOT[-1]).write_text(json.dumps(list(map(dataclasses.asdict, carried))), "ascii")

    sections = [
        f"{NAME['en']} {VERSION} includes the following software and fonts, each under its own licence."
    ]
    for notice in carried:
        sections.append(f"{'#' * 80}\n{notice.name} {notice.version}\n{notice.licence}\n\n{notice.text}")
    (folder / NOTICES_FILE).write_text("\n\n".join(sections) + "\n", "utf-8")


def without_notice(modules: Iterable[str]) -> list[str]:
    """The distributions that these modules come from and that no notice covers."""
    owners = metadata.packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    covered = set(map(_normalised, COVERED))
    return sorted(name for name in names if _normalised(name) not in covered)


def _normalised(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()
