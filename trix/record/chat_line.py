"""Writes bytes as one line of text, and finds them again whatever a chat program has done to it.

After ``TRIX``, a letter for the kind and a version comes base 32 of: the body's length (2 bytes), the body,
and a CRC-32 of both. Only letters and digits carry meaning, and the length says where they end.
"""

import base64
import re
import unicodedata
import zlib
from enum import Enum, auto
from textwrap import wrap
from typing import Any

from trix.game.rules import OPTIONS, Rules

RULES_SIZE = 3
_VERSION = "1"
_LENGTH, _CHECK = 2, 4


class Flaw(Enum):
    ABSENT = auto()
    DAMAGED = auto()
    NEWER = auto()
    SEVERAL = auto()


class LineError(ValueError):
    def __init__(self, flaw: Flaw) -> None:
        super().__init__(flaw)
        self.flaw = flaw


def write(kind: str, body: bytes) -> str:
    data = len(body).to_bytes(_LENGTH) + body
    letters = base64.b32encode(data + zlib.crc32(data).to_bytes(_CHECK)).decode().rstrip("=")
    return "-".join(["TRIX", kind + _VERSION, *wrap(letters, 6)])


def mentions(kind: str, text: str) -> bool:
    return re.search(rf"TRIX{kind}\d", _bare(text)) is not None


def read(kind: str, text: str) -> bytes:
    """Return the body of the one line of this kind in a text.

    An intact one beside a damaged one is refused: either may be meant.
    """
    bare, found, position = _bare(text), set(), 0
    own_start = re.compile(f"TRIX{kind}{_VERSION}")
    while start := own_start.search(bare, position):
        body, position = _checked(bare, start.end())
        found.add(body)
    # Beside a sound line, what looks like another version's is likelier to be "Trix" and a match code.
    if not found and (start := re.search(rf"TRIX{kind}(\d)", bare)):
        raise LineError(Flaw.NEWER if start[1] > _VERSION else Flaw.DAMAGED)
    if len(found) != 1:
        raise LineError(Flaw.SEVERAL if found else Flaw.ABSENT)
    return found.pop()


def pack_rules(rules: Rules) -> bytes:
    """Return the rules as one number. It goes by the order of OPTIONS, which may only grow at the end."""
    number = 0
    for key in reversed(OPTIONS):
        number = number * len(_values(key)) + _values(key).index(getattr(rules, key))
    return number.to_bytes(RULES_SIZE)


def unpack_rules(data: bytes) -> Rules:
    """Return the packed rules, or raise a ValueError for a rule that this release lacks."""
    number, values = int.from_bytes(data), {}
    for key in OPTIONS:
        number, place = divmod(number, len(_values(key)))
        values[key] = _values(key)[place]
    if number:
        raise ValueError(data)
    return Rules(**values)


def _values(key: str) -> list[Any]:
    """Return an option's values with the default first, so that a new rule changes no older line."""
    return sorted(OPTIONS[key].values, key=lambda value: value != OPTIONS[key].default)


def _bare(text: str) -> str:
    digits = "".join(str(unicodedata.decimal(c, c)) for c in unicodedata.normalize("NFKD", text))
    return re.sub(r"[^A-Z0-9]", "", digits.upper())


def _checked(bare: str, start: int) -> tuple[bytes, int]:
    """Return the body that starts at this index, with its checksum verified, and the index where it ends."""
    size = _LENGTH + int.from_bytes(_decoded(bare[start : start + 8])[:_LENGTH]) + _CHECK
    end = start + (size * 8 + 4) // 5
    data = _decoded(bare[start:end])
    if len(data) != size or zlib.crc32(data[:-_CHECK]).to_bytes(_CHECK) != data[-_CHECK:]:
        raise LineError(Flaw.DAMAGED)
    return data[_LENGTH:-_CHECK], end


def _decoded(letters: str) -> bytes:
    try:
        # Someone who types it from a picture may take O and I for digits.
        return base64.b32decode(letters + "=" * (-len(letters) % 8), map01="I")
    except ValueError:
        raise LineError(Flaw.DAMAGED) from None
