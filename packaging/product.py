"""What every kind of package says about the game, and the files that they all carry."""

import runpy
from pathlib import Path

from catalogues import compile_stale

ROOT = Path(__file__).resolve().parent.parent
PACKAGING = ROOT / "packaging"
BUILD = ROOT / "build"
DIST = ROOT / "dist"

VERSION: str = runpy.run_path(str(ROOT / "trix" / "__init__.py"))["__version__"]
APP_ID = "org.trixgame.Trix"
MEDIA_TYPE = "application/x-trix-record"
NAME = {"en": "Trix", "ar": "تركس"}
DOCUMENT_NAME = {"en": "Trix match", "ar": "مباراة تركس"}
NOTICES_FILE = "THIRD-PARTY-NOTICES.txt"


def shipped_files() -> dict[Path, Path]:
    """Maps each resource and freshly compiled translation to the place where trix.locations seeks it."""
    compile_stale()
    return {
        path: Path("trix", "_bundled", path.relative_to(ROOT))
        for folder in ("resources", "translations")
        for path in sorted((ROOT / folder).rglob("*"))
        if path.is_file() and path.suffix not in (".po", ".pot") and not path.name.startswith(".")
    }
