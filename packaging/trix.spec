# The one PyInstaller recipe for all three systems. freeze.py runs it.
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.utils.hooks import collect_data_files

from bundle_notices import without_notice, write_notices
from icons import write_icons
from product import APP_ID, NAME, NOTICES_FILE, PACKAGING, ROOT, VERSION, shipped_files, workspace
from trimming import EXCLUDED_MODULES, is_needed
from ui.features.settings.notices import SNAPSHOT

FONT_PACKAGES = ["fontpkg_ibm_plex_sans_arabic", "fontpkg_noto_kufi_arabic"]

work = workspace(sys.platform)
icons = work / "icons"
icons.mkdir(parents=True, exist_ok=True)
write_icons(icons)
write_notices(work)

# Screens and players are imported only when first wanted, where PyInstaller may not see it.
own_modules = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for package in ("trix", "ui")
    for path in sorted((ROOT / package).rglob("*.py"))
    if path.stem != "__main__" and not path.is_relative_to(ROOT / "trix" / "training")
]

analysis = Analysis(
    [str(PACKAGING / "launcher.py")],
    pathex=[str(ROOT)],
    hiddenimports=[*own_modules, *FONT_PACKAGES, "babel.dates", "babel.numbers", "_cffi_backend"],
    excludes=EXCLUDED_MODULES,
    datas=[
        *((str(source), str(target.parent)) for source, target in shipped_files().items()),
        *(entry for package in FONT_PACKAGES for entry in collect_data_files(package)),
        (str(work / SNAPSHOT[-1]), str(Path("trix", "_bundled", *SNAPSHOT[:-1]))),
        (str(work / NOTICES_FILE), "."),
    ],
)
if unlisted := without_notice(name for name, _, _ in analysis.pure):
    sys.exit(
        f"No licence notice for {', '.join(unlisted)}: "
        "add it to ui/features/settings/notices.py, or exclude it in trimming.py."
    )


def needed(entries):
    return [
        (destination, source, kind) for destination, source, kind in entries if is_needed(destination, source)
    ]


system_options = {}
if sys.platform == "win32":
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    strings = {"ProductName": NAME["en"], "FileDescription": NAME["en"], "OriginalFilename": "trix.exe"}
    strings |= {"ProductVersion": VERSION, "FileVersion": VERSION}
    table = info.StringTable("040904B0", [info.StringStruct(*item) for item in strings.items()])
    system_options["icon"] = str(icons / "trix.ico")
    system_options["version"] = info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])],
    )

executable = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    # UTF-8 whatever the locale, or a folder with an Arabic name could not be opened where none is set.
    [("X utf8=1", None, "OPTION")],
    exclude_binaries=True,
    name="trix",
    console=False,
    upx=False,
    **system_options,
)
program = COLLECT(executable, needed(analysis.binaries), needed(analysis.datas), name="trix", upx=False)

if sys.platform == "darwin":
    from PyInstaller.building.osx import BUNDLE

    from macos_image import APP_NAME, info_plist

    BUNDLE(
        program,
        name=APP_NAME,
        icon=str(icons / "trix.icns"),
        bundle_identifier=APP_ID,
        version=VERSION,
        info_plist=info_plist(),
    )
