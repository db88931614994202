"""Writes a fixture as one line of text, and reads it back whatever a chat program has done to it.

After ``TRIX-C1`` comes base 32 of: the length of the rest (2 bytes), the rules (3), the three seats, the code
in UTF-8, and a CRC-32 of all that. Only letters and digits carry meaning, and the length says where they end.
A seat is a character's number and a level's, in half a byte each. Larger numbers take a byte each, after 255.
"""

import base64
import re
import unicodedata
import zlib
from collections.abc import Iterator
from enum import Enum, auto
from textwrap import wrap
from typing import Any

from trix.ai import CHARACTERS, Level
from trix.cafes.fixture import Fixture, Guest
from trix.game.rules import OPTIONS, Rules

LONGEST_CODE = 800
"""The longest match code in bytes, which is enough for whatever can be typed into a new match."""
_VERSION = "1"
_START = re.compile(r"TRIXC(\d)")
_OWN_START = re.compile(f"TRIXC{_VERSION}")
_LENGTH, _RULES, _CHECK = 2, 3, 4
_WIDE_SEAT = 255


class Flaw(Enum):
    ABSENT = auto()
    DAMAGED = auto()
    NEWER = auto()
    SEVERAL = auto()


class ChallengeError(ValueError):
    def __init__(self, flaw: Flaw) -> None:
        super().__init__(flaw)
        self.flaw = flaw


def fits_a_line(code: str) -> bool:
    return len(_bytes(code)) <= LONGEST_CODE


def write(fixture: Fixture) -> str:
    company = b"".join(map(_seat_bytes, fixture.company))
    body = _rules_number(fixture.rules).to_bytes(_RULES) + company + _bytes(fixture.code)
    data = len(body).to_bytes(_LENGTH) + body
    letters = base64.b32encode(data + zlib.crc32(data).to_bytes(_CHECK)).decode().rstrip("=")
    return "-".join(["TRIX", f"C{_VERSION}", *wrap(letters, 6)])


def mentions_one(text: str) -> bool:
    return _START.search(_bare(text)) is not None


def read(text: str) -> Fixture:
    """Return the one challenge in a text.

    An intact one beside a damaged one is refused: either may be meant.
    """
    bare, found, position = _bare(text), set(), 0
    while start := _OWN_START.search(bare, position):
        body, position = _checked(bare, start.end())
        found.add(body)
    # Beside a sound line, what looks like another version's is likelier to be "Trix" and a match code.
    if not found and (start := _START.search(bare)):
        raise ChallengeError(Flaw.NEWER if start[1] > _VERSION else Flaw.DAMAGED)
    if len(found) != 1:
        raise ChallengeError(Flaw.SEVERAL if found else Flaw.ABSENT)
    try:
        return _fixture(found.pop())
    except (IndexError, StopIteration, ValueError):
        # It is as it was written, and names a rule or a player that this release lacks.
        raise ChallengeError(Flaw.NEWER) from None


def _bare(text: str) -> str:
    digits = "".join(str(unicodedata.decimal(c, c)) for c in unicodedata.normalize("NFKD", text))
    return re.sub(r"[^A-Z0-9]", "", digits.upper())


def _checked(bare: str, start: int) -> tuple[bytes, int]:
    """Return the body that starts at this index, with its checksum verified, and the index where it ends."""
    size = _LENGTH + int.from_bytes(_decoded(bare[start : start + 8])[:_LENGTH]) + _CHECK
    end = start + (size * 8 + 4) // 5
    data = _decoded(bare[start:end])
    if len(data) != size or zlib.crc32(data[:-_CHECK]).to_bytes(_CHECK) != data[-_CHECK:]:
        raise ChallengeError(Flaw.DAMAGED)
    return data[_LENGTH:-_CHECK], end


def _decoded(letters: str) -> bytes:
    try:
        # Someone who types it from a picture may take O and I for digits.
        return base64.b32decode(letters + "=" * (-len(letters) % 8), map01="I")
    except ValueError:
        raise ChallengeError(Flaw.DAMAGED) from None


def _fixture(body: bytes) -> Fixture:
    number, values = int.from_bytes(body[:_RULES]), {}
    for key in OPTIONS:
        number, place = divmod(number, len(_values(key)))
        values[key] = _values(key)[place]
    if number:
        raise ValueError(body)
    rest = iter(body[_RULES:])
    company = _read_seat(rest), _read_seat(rest), _read_seat(rest)
    return Fixture(bytes(rest).decode(errors="surrogatepass"), Rules(**values), company)


def _numbering() -> tuple[list[str], list[str]]:
    """The characters and the levels, each at the index that stands for it in a line."""
    keys = sorted(CHARACTERS, key=lambda key: CHARACTERS[key].number)
    return ["", *keys], [*(level.value for level in Level), *keys]


def _seat_bytes(guest: Guest) -> bytes:
    characters, levels = _numbering()
    character, level = characters.index(guest.character), levels.index(guest.level)
    fits_a_byte = character < 15 and level < 16
    return bytes([character * 16 + level] if fits_a_byte else [_WIDE_SEAT, character, level])


def _read_seat(data: Iterator[int]) -> Guest:
    characters, levels = _numbering()
    first = next(data)
    character, level = (next(data), next(data)) if first == _WIDE_SEAT else divmod(first, 16)
    return Guest(characters[character], levels[level])


def _rules_number(rules: Rules) -> int:
    """The rules as one number. It goes by the order of OPTIONS, which may therefore only grow at the end."""
    number = 0
    for key in reversed(OPTIONS):
        number = number * len(_values(key)) + _values(key).index(getattr(rules, key))
    return number


def _values(key: str) -> list[Any]:
    """An option's values with the default first, so that a new rule changes no line that does not use it."""
    return sorted(OPTIONS[key].values, key=lambda value: value != OPTIONS[key].default)


def _bytes(code: str) -> bytes:
    return code.encode(errors="surrogatepass")
