"""Writes a fixture as one line of text, and reads it back whatever a chat program has done to it.

The line begins ``TRIX-C1``. Its body is the rules (3 bytes), the three seats, and the code in UTF-8.
A seat is a character's number and a level's, in half a byte each. Larger numbers take a byte each, after 255.
"""

from collections.abc import Iterator

from trix.ai import CHARACTERS, Level
from trix.cafes.fixture import Fixture, Guest
from trix.record import chat_line
from trix.record.chat_line import RULES_SIZE, Flaw, LineError

LONGEST_CODE = 800
"""The longest match code in bytes, which is enough for whatever can be typed into a new match."""
_KIND = "C"
_WIDE_SEAT = 255


def fits_a_line(code: str) -> bool:
    return len(_bytes(code)) <= LONGEST_CODE


def write(fixture: Fixture) -> str:
    company = b"".join(map(_seat_bytes, fixture.company))
    return chat_line.write(_KIND, chat_line.pack_rules(fixture.rules) + company + _bytes(fixture.code))


def mentions_one(text: str) -> bool:
    return chat_line.mentions(_KIND, text)


def read(text: str) -> Fixture:
    """Return the one challenge in a text, or raise a LineError."""
    body = chat_line.read(_KIND, text)
    try:
        return _fixture(body)
    except (IndexError, StopIteration, ValueError):
        # It is as it was written, and names a rule or a player that this release lacks.
        raise LineError(Flaw.NEWER) from None


def _fixture(body: bytes) -> Fixture:
    rules, rest = chat_line.unpack_rules(body[:RULES_SIZE]), iter(body[RULES_SIZE:])
    company = _read_seat(rest), _read_seat(rest), _read_seat(rest)
    return Fixture(bytes(rest).decode(errors="surrogatepass"), rules, company)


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


def _bytes(code: str) -> bytes:
    return code.encode(errors="surrogatepass")
