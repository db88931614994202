"""Bring the catalogues in line with the source: ``python tools/messages.py``.

New messages are added untranslated and unused ones are dropped.
"""

from collections.abc import Iterable
from pathlib import Path

from babel.messages import Catalog, pofile
from babel.messages.extract import extract_from_file

ROOT = Path(__file__).resolve().parent.parent
_KEYWORDS = {"tr": (1,), "tr_in": ((1, "c"), 2), "tr_count": (1, 2)}
_GENDERED_KEYWORDS = {"tr_about": (2,), "tr_you": (1,)}


def extract(sources: Iterable[Path] = ()) -> Catalog:
    """Every message in the source; one that depends on gender also in its feminine context."""
    template = Catalog()
    for source in sources or sorted((ROOT / "ui").rglob("*.py")):
        place = [(source.resolve().relative_to(ROOT).as_posix(), 0)]
        for _, text, _, context in extract_from_file("python", source, _KEYWORDS):
            template.add(text, locations=place, context=context)
        for _, text, _, _ in extract_from_file("python", source, _GENDERED_KEYWORDS):
            template.add(text, locations=place)
            template.add(text, locations=place, context="feminine")
    return template


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file)


def write(path: Path, catalogue: Catalog) -> None:
    # Babel would fill these with a template's placeholders.
    catalogue.version, catalogue.last_translator, catalogue.language_team = "1", "-", "-"
    catalogue.msgid_bugs_address, catalogue.revision_date = "-", catalogue.creation_date
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=110, ignore_obsolete=True, include_lineno=False)


if __name__ == "__main__":
    for path in (ROOT / "translations").glob("*/trix.po"):
        catalogue = read(path)
        catalogue.update(extract(), no_fuzzy_matching=True, update_creation_date=False)
        write(path, catalogue)
