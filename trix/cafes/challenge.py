"""A challenge: a fixture and a friend's scores in it, as one line of text. docs/cafes.md has the format."""

from __future__ import annotations

from typing import NamedTuple

import msgspec

from trix.ai import CHARACTERS, PLAYERS
from trix.cafes.fixture import Fixture, Guest
from trix.game.match import Match
from trix.game.scoring import side_points
from trix.record import PERSON, Challenger, Gender, Player, Record, chat_line, clean_name
from trix.record.chat_line import RULES_SIZE, Flaw, LineError
from trix.statistics import Summary

_KIND, _VERSION = "C", 2
# Lines that were sent hold places in these lists, so they never change. Anyone newer goes by their key.
_CHARACTERS = (
    *("", "karim", "rima", "ziad", "teta_salma", "abu_fadi", "abu_samer"),
    *("nadim", "layla", "hala", "abu_george", "umm_khaled", "widad"),
)
_LEVELS = ("easy", "medium", "hard", "expert", *_CHARACTERS[1:])


class Challenge(NamedTuple):
    fixture: Fixture
    challenger: Challenger | None = None
    """None in a line of version 1, which holds no name and no scores."""

    @staticmethod
    def of(record: Record) -> Challenge:
        """The challenge to beat seat 0 of a record."""
        person = record.players[PERSON] if record.players else Player()
        scores = deal_scores(record.match)
        challenger = Challenger(person.name, person.gender, scores, record.assisted, record.repeat)
        return Challenge(Fixture.of(Summary.of(record, 0)), challenger)


class _Packed(NamedTuple):
    rules: bytes
    company: tuple[int | Guest, int | Guest, int | Guest]
    code: bytes
    name: str
    female: bool
    scores: tuple[int, ...]
    assisted: bool
    repeat: bool


def deal_scores(match: Match) -> tuple[int, ...]:
    """The points of the person's side in each finished deal."""
    return tuple(side_points(deal.points, match.rules, PERSON) for deal in match.deals if deal.over)


def write(challenge: Challenge) -> str:
    fixture, challenger = challenge.fixture, challenge.challenger or Challenger()
    right, opposite, left = map(_numbered, fixture.company)
    packed = _Packed(
        chat_line.pack_rules(fixture.rules),
        (right, opposite, left),
        fixture.code.encode(errors="surrogatepass"),
        challenger.name,
        challenger.gender is Gender.FEMALE,
        challenger.scores,
        challenger.assisted,
        challenger.repeat,
    )
    return chat_line.write(_KIND, msgspec.msgpack.encode(packed), _VERSION)


def mentions_one(text: str) -> bool:
    return chat_line.mentions(_KIND, text)


def read(text: str) -> Challenge:
    """Return the one challenge in a text, or raise a LineError."""
    version, body = chat_line.read(_KIND, text, _VERSION)
    try:
        return _unpacked(_version_1(body) if version == 1 else msgspec.msgpack.decode(body, type=_Packed))
    except (IndexError, ValueError):
        # It is as it was written, and names a rule or a player that this release lacks.
        raise LineError(Flaw.NEWER) from None


def _version_1(body: bytes) -> _Packed:
    right, opposite, left, *code = body[RULES_SIZE:]
    return _Packed(body[:RULES_SIZE], (right, opposite, left), bytes(code), "", False, (), False, False)


def _unpacked(packed: _Packed) -> Challenge:
    code, rules = packed.code.decode(errors="surrogatepass"), chat_line.unpack_rules(packed.rules)
    gender = Gender.FEMALE if packed.female else Gender.MALE
    challenger = Challenger(clean_name(packed.name), gender, packed.scores, packed.assisted, packed.repeat)
    fixture = Fixture(code, rules, tuple(map(_guest, packed.company)))
    return Challenge(fixture, challenger if packed.scores else None)


def _numbered(guest: Guest) -> int | Guest:
    if guest.character in _CHARACTERS and guest.level in _LEVELS:
        return _CHARACTERS.index(guest.character) * 16 + _LEVELS.index(guest.level)
    return guest


def _guest(seat: int | Guest) -> Guest:
    guest = Guest(_CHARACTERS[seat // 16], _LEVELS[seat % 16]) if isinstance(seat, int) else seat
    if guest.character not in ("", *CHARACTERS) or guest.level not in PLAYERS:
        raise ValueError(guest)
    return guest
