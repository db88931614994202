"""Compiles each translations/<language>/*.po into the .mo beside it."""

import io
from pathlib import Path

TRANSLATIONS = Path(__file__).resolve().parent.parent / "translations"


def compile_stale(folder: Path = TRANSLATIONS) -> list[Path]:
    """Compiles the catalogues whose .mo is missing or older, and returns what it wrote."""
    written = []
    for source in sorted(folder.glob("*/*.po")):
        target = source.with_suffix(".mo")
        if not target.exists() or target.stat().st_mtime_ns <= source.stat().st_mtime_ns:
            target.write_bytes(_compiled(source))
            written.append(target)
    return written


def _compiled(source: Path) -> bytes:
    # Imported late: run.py comes here before every game, and mostly nothing is stale.
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    with source.open("rb") as file:
        catalogue = read_po(file, abort_invalid=True)
    compiled = io.BytesIO()
    write_mo(compiled, catalogue)
    return compiled.getvalue()


if __name__ == "__main__":
    compile_stale()
