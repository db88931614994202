"""What every kind of package says about the game, and the files that they all carry."""

import re
from pathlib import Path

from catalogues import compile_stale

ROOT = Path(__file__).resolve().parent.parent
PACKAGING = ROOT / "packaging"
BUILD = ROOT / "build"
DIST = ROOT / "dist"
ICON = ROOT / "resources" / "icon.svg"

# Read as text: the wheel is built where the game cannot be imported.
VERSION: str = re.findall(r'__version__ = "(.+)"', (ROOT / "trix" / "__init__.py").read_text("utf-8"))[0]
APP_ID = "org.trixgame.Trix"
MEDIA_TYPE = "application/x-trix-record"
NAME = {"en": "Trix", "ar": "تركس"}
DOCUMENT_NAME = {"en": "Trix match", "ar": "لعبة تركس"}
NOTICES_FILE = "THIRD-PARTY-NOTICES.txt"


def workspace(system: str) -> Path:
    """Where a build for this ``sys.platform`` keeps icons/, the notices, and the program in frozen/."""
    return BUILD / system


def shipped_files() -> dict[Path, Path]:
    """Maps each resource and freshly compiled translation to the place where trix.locations seeks it.

    A list of them all goes along, for the self-test.
    """
    compile_stale()
    places = {
        path: path.relative_to(ROOT)
        for folder in ("resources", "translations")
        for path in sorted((ROOT / folder).rglob("*"))
        if path.is_file() and path.suffix not in (".po", ".pot") and not path.name.startswith(".")
    }
    BUILD.mkdir(exist_ok=True)
    packing_list = BUILD / "packing-list.txt"
    packing_list.write_text("\n".join(place.as_posix() for place in places.values()), encoding="utf-8")
    places[packing_list] = Path(packing_list.name)
    return {path: "trix/_bundled" / place for path, place in places.items()}
