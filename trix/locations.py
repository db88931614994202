"""Where the files that ship with the game lie."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel and a frozen build carry resources/ and translations/ inside the package.
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent


def bundled(*parts: str) -> Path:
    """The path of a shipped file, such as ``bundled("resources", "icon.svg")``."""
    return _ROOT.joinpath(*parts)
