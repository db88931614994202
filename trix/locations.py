"""Where the files that ship with the game lie."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel and a frozen build carry resources/ and translations/ inside the package.
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent


def bundled(*parts: str) -> Path:
    """The path of a shipped file, such as ``bundled("resources", "icon.svg")``."""
    return _ROOT.joinpath(*parts)


def missing_files() -> list[str]:
    """What a build was meant to carry and does not. A checkout has no packing list, and lacks nothing."""
    if _PACKAGE.parent == _ROOT:
        return []
    listed = bundled("packing-list.txt").read_text(encoding="utf-8").splitlines()
    return [name for name in listed if not bundled(name).is_file()]
