"""Writes bytes as one line of text, and finds them again whatever a chat program has done to it.

After ``TRIX``, a letter for the kind and a version comes base 32 of: the body's length (2 bytes), the body,
and a CRC-32 of both. Only letters and digits carry meaning, and the length says where they end.
"""

import base64
import json
import re
import unicodedata
import zlib
from enum import Enum, auto
from textwrap import wrap
from typing import Any

from trix.game.rules import OPTIONS, Rules

RULES_SIZE = 3
_LENGTH, _CHECK = 2, 4
_GAP = "[^A-Z0-9]*"
_SHORTEST_PIECE = 12
"""Fewer letters than this after a line's start are likelier to be words, or a match code."""
_OFF_ON = (False, True)
# Lines that were sent hold places in this table, so it never changes. Anything newer goes by its name.
_NUMBERED_RULES: dict[str, tuple[Any, ...]] = {
    "game": ("classic", "complex", "free"),
    "partnership": _OFF_ON,
    "doubling": (True, False),
    **dict.fromkeys(("forced_king", "open_hearts", "show_twos", "redeals"), _OFF_ON),
    "kingdoms": (4, 2, 1),
    "own_double": ("leader", "plain", "twice"),
    "team_double": ("kept", "opponents", "nobody"),
    **dict.fromkeys(("closed_doubling", "hide_team_twos", "forced_discards", "king_under_ace"), _OFF_ON),
}


class Flaw(Enum):
    ABSENT = auto()
    DAMAGED = auto()
    NEWER = auto()
    SEVERAL = auto()


class LineError(ValueError):
    def __init__(self, flaw: Flaw) -> None:
        super().__init__(flaw)
        self.flaw = flaw


def write(kind: str, body: bytes, version: int = 1) -> str:
    data = len(body).to_bytes(_LENGTH) + body
    letters = base64.b32encode(data + zlib.crc32(data).to_bytes(_CHECK)).decode().rstrip("=")
    return "-".join(["TRIX", f"{kind}{version}", *wrap(letters, 6)])


def mentions(kind: str, text: str) -> bool:
    return bool(_starts(kind, text))


def read(kind: str, text: str, newest: int = 1) -> tuple[int, bytes]:
    """Return the version and the body of the one line of this kind in a text.

    A cut-off quotation of it is passed over. Beside a piece of another it is refused: either may be meant.
    """
    starts, whole, pieces = _starts(kind, text), {}, []
    for version, rest in starts:
        letters = _letters(rest)
        if 1 <= version <= newest and (body := _checked(letters)) is not None:
            whole[version, body] = letters
        else:
            pieces.append(_letters(re.split(r"[\s.]", rest)[0]))
    if not starts:
        raise LineError(Flaw.ABSENT)
    if not whole:
        raise LineError(Flaw.NEWER if starts[0][0] > newest else Flaw.DAMAGED)
    if len(whole) > 1:
        raise LineError(Flaw.SEVERAL)
    line, letters = whole.popitem()
    if any(len(piece) >= _SHORTEST_PIECE and not letters.startswith(piece) for piece in pieces):
        raise LineError(Flaw.DAMAGED)
    return line


def pack_rules(rules: Rules) -> bytes:
    """Return the numbered rules as one mixed-radix number, and after it any others as JSON."""
    number, named = 0, rules.written()
    for key, values in reversed(_NUMBERED_RULES.items()):
        number = number * len(values) + (values.index(named.pop(key)) if named[key] in values else 0)
    named = {key: value for key, value in named.items() if value != OPTIONS[key].default}
    return number.to_bytes(RULES_SIZE) + (json.dumps(named).encode() if named else b"")


def unpack_rules(data: bytes) -> Rules:
    """Return the packed rules, or raise a ValueError for a rule that this release lacks."""
    number, rules = int.from_bytes(data[:RULES_SIZE]), {}
    for key, values in _NUMBERED_RULES.items():
        number, place = divmod(number, len(values))
        rules[key] = values[place]
    if number:
        raise ValueError(data)
    try:
        rules |= json.loads(data[RULES_SIZE:] or "{}")
        return Rules(**{key: OPTIONS[key].read(value) for key, value in rules.items()})
    except (KeyError, TypeError, RecursionError):
        raise ValueError(data) from None


def _starts(kind: str, text: str) -> list[tuple[int, str]]:
    """Return each line's version, and the text from there to the next line, in capitals and plain digits."""
    plain = "".join(str(unicodedata.decimal(c, c)) for c in unicodedata.normalize("NFKD", text)).upper()
    _, *parts = re.split(_GAP.join([*"TRIX", kind, "([0-9])", ""]), plain)
    return list(zip(map(int, parts[::2]), parts[1::2], strict=True))


def _letters(text: str) -> str:
    # Someone who types a line may take O and I for digits.
    return re.sub(_GAP, "", text).replace("0", "O").replace("1", "I")


def _checked(letters: str) -> bytes | None:
    """Return the body with which the letters begin, or None if its length or its checksum is wrong."""
    size = _LENGTH + int.from_bytes(_decoded(letters[:8])[:_LENGTH]) + _CHECK
    data = _decoded(letters[: (size * 8 + 4) // 5])
    sound = len(data) == size and zlib.crc32(data[:-_CHECK]).to_bytes(_CHECK) == data[-_CHECK:]
    return data[_LENGTH:-_CHECK] if sound else None


def _decoded(letters: str) -> bytes:
    try:
        return base64.b32decode(letters + "=" * (-len(letters) % 8))
    except ValueError:
        return b""
