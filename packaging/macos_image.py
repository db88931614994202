"""Finishes the frozen Trix.app and wraps it in a disk image. Never yet run on a Mac."""

import platform
import sys
from importlib import metadata
from pathlib import Path
from typing import Any

from build_tools import empty_folder, require, run
from product import APP_ID, BUILD, DIST, DOCUMENT_NAME, MEDIA_TYPE, NAME, NOTICES_FILE, VERSION, workspace

APP_NAME = "Trix.app"
OLDEST_MACOS = 12
RECORD_TYPE = f"{APP_ID}.record"
PROCESSORS = {"arm64": "apple-silicon", "x86_64": "intel"}


def prepare() -> None:
    for tool in ("codesign", "lipo", "install_name_tool"):
        require(tool, "It comes with Apple's command line tools: xcode-select --install")
    # On a newer Mac pip takes a NumPy that needs macOS 14, so ask for the one that runs on the oldest.
    wheels = empty_folder(BUILD / "macos-wheels")
    pip = (sys.executable, "-m", "pip", "--quiet")
    wanted = ("--platform", f"macosx_{OLDEST_MACOS}_0_{platform.machine()}", "--only-binary", ":all:")
    run(*pip, "download", "--no-deps", *wanted, "--dest", wheels, f"numpy=={metadata.version('numpy')}")
    run(*pip, "install", "--no-deps", "--force-reinstall", *wheels.iterdir())


def info_plist() -> dict[str, Any]:
    return {
        "CFBundleName": NAME["en"],
        "CFBundleDisplayName": NAME["en"],
        "CFBundleVersion": VERSION,
        "CFBundleDevelopmentRegion": "en",
        "CFBundleLocalizations": sorted(NAME),
        "LSHasLocalizedDisplayName": True,
        "LSMinimumSystemVersion": f"{OLDEST_MACOS}.0",
        "LSApplicationCategoryType": "public.app-category.card-games",
        "NSPrincipalClass": "NSApplication",
        "NSHighResolutionCapable": True,
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": DOCUMENT_NAME["en"],
                "CFBundleTypeRole": "Viewer",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [RECORD_TYPE],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": RECORD_TYPE,
                "UTTypeDescription": DOCUMENT_NAME["en"],
                "UTTypeConformsTo": ["public.json"],
                "UTTypeTagSpecification": {
                    "public.filename-extension": ["trix"],
                    "public.mime-type": [MEDIA_TYPE],
                },
            }
        ],
    }


def write_localised_names(app: Path) -> None:
    for language, name in NAME.items():
        names = {
            "CFBundleName": name,
            "CFBundleDisplayName": name,
            DOCUMENT_NAME["en"]: DOCUMENT_NAME[language],
        }
        folder = empty_folder(app / "Contents" / "Resources" / f"{language}.lproj")
        lines = "".join(f'"{key}" = "{value}";\n' for key, value in names.items())
        (folder / "InfoPlist.strings").write_text(lines, "utf-16")


def needing_newer_macos(folder: Path) -> list[Path]:
    """The binaries in this folder that would refuse to load on the oldest macOS that we name."""
    from macholib.mach_o import LC_BUILD_VERSION
    from macholib.MachO import MachO
    from macholib.util import is_platform_file

    return [
        path
        for path in sorted(folder.rglob("*"))
        if path.is_file()
        and is_platform_file(str(path))
        and any(
            command.cmd == LC_BUILD_VERSION and details.minos > OLDEST_MACOS << 16
            for header in MachO(str(path)).headers
            for command, details, _ in header.commands
        )
    ]


def build(frozen: Path) -> list[Path]:
    import dmgbuild

    app = frozen / APP_NAME
    if too_new := needing_newer_macos(app):
        names = ", ".join(path.name for path in too_new)
        sys.exit(
            f"These need a macOS later than {OLDEST_MACOS}: {names}. Build with Python 3.11 from python.org."
        )
    write_localised_names(app)
    # The names changed the bundle, so PyInstaller's ad-hoc signature no longer holds.
    run("codesign", "--force", "--deep", "--sign", "-", app)
    run("codesign", "--verify", "--deep", "--strict", app)

    work = workspace("darwin")
    image = DIST / f"Trix-{VERSION}-macos-{PROCESSORS[platform.machine()]}.dmg"
    layout = {
        "files": [str(app), str(work / NOTICES_FILE)],
        "symlinks": {"Applications": "/Applications"},
        "icon": str(work / "icons" / "trix.icns"),
        "background": "builtin-arrow",
        "window_rect": ((200, 120), (640, 480)),
        "icon_locations": {APP_NAME: (140, 120), "Applications": (500, 120), NOTICES_FILE: (320, 320)},
    }
    dmgbuild.build_dmg(str(image), NAME["en"], settings=layout)
    return [image]
