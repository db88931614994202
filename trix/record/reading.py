"""Reads a record. The match is replayed through the rules, so nothing in a file is trusted."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from enum import StrEnum
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

from trix.game.actions import Action, parse_action
from trix.game.cards import SUIT_LETTERS, Card, Suit
from trix.game.contracts import Contract, most_deals
from trix.game.deal import Deal
from trix.game.match import Match
from trix.game.refusals import IllegalActionError
from trix.game.rules import OPTIONS, SEATS, Rules
from trix.game.setup import CardsBySeat, Midway, Setup
from trix.game.shuffle import fresh_code
from trix.game.tree import Variation
from trix.record.checks import check_sizes, deal_from, fits, play
from trix.record.errors import Fault, RecordError
from trix.record.model import (
    FORMAT,
    MAX_VARIATIONS,
    VERSION,
    Challenger,
    Gender,
    Player,
    Record,
    clean_name,
    variation_path,
)
from trix.record.text import MAX_BYTES, parse_json

T = TypeVar("T")
Choice = TypeVar("Choice", bound=StrEnum)
_ID = re.compile(r"[0-9a-f]{0,32}")
_LONGEST_CODE = 150_000
"""Even written all in escapes, such a code leaves room in a record for the deals."""
_YEARS = range(1971, 3000)
"""Every system's clock functions can convert these years."""


def load(path: str | os.PathLike[str]) -> Record:
    """Read a file; whatever is wrong with it raises RecordError."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise RecordError(Fault.UNREADABLE, getattr(error, "strerror", None) or str(error)) from error
    return loads(data)


def loads(data: bytes | str) -> Record:
    document = parse_json(data)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise RecordError(Fault.NOT_A_RECORD)
    top = _Keys(document)
    top.take("format", str)
    version = top.take("version", int)
    if version > VERSION:
        raise RecordError(Fault.NEWER_VERSION, str(version))
    if version < 1:
        raise RecordError(Fault.BAD_VALUE, f"version: {version}")
    rules = _rules(top.take("rules", dict, {}))
    first_owner = top.take("first_owner", int)
    if first_owner not in SEATS:
        raise RecordError(Fault.BAD_VALUE, f"first_owner: {first_owner}")
    code = top.take("match_code", str, fresh_code())
    if len(code) > _LONGEST_CODE:
        raise RecordError(Fault.BAD_VALUE, f"match_code: {code}")
    record = Record(Match(rules, first_owner, code))
    _replay_deals(record, top.take("deals", list))
    _read_info(record, _Keys(top.take("match_info", dict, {})))
    top.keep_rest(record)
    return record


class _Keys:
    """A JSON object whose keys are taken one by one, each checked for its type."""

    def __init__(self, values: object, name: str = "") -> None:
        if not isinstance(values, dict):
            raise RecordError(Fault.WRONG_TYPE, name)
        self.rest: dict[str, object] = dict(values)

    def take(self, key: str, kind: type[T], default: T | None = None) -> T:
        if key not in self.rest:
            if default is None:
                raise RecordError(Fault.MISSING_KEY, key)
            return default
        value = self.rest.pop(key)
        if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
            raise RecordError(Fault.WRONG_TYPE, key)
        return value

    def take_by_seat(self, key: str, default: list[str] | None = None) -> list[str]:
        texts = self.take(key, list, default)
        if not all(isinstance(text, str) for text in texts):
            raise RecordError(Fault.WRONG_TYPE, key)
        if len(texts) != len(SEATS):
            if key == "hands":
                raise RecordError(Fault.HAND_COUNT, str(len(texts)))
            raise RecordError(Fault.BAD_VALUE, f"{key}: {len(texts)}")
        return texts

    def take_numbers(self, key: str) -> list[int]:
        numbers = self.take(key, list, [])
        if not all(type(number) is int and number.bit_length() <= 64 for number in numbers):
            raise RecordError(Fault.WRONG_TYPE, key)
        return numbers

    def take_choice(self, key: str, default: Choice) -> Choice:
        word = self.take(key, str, default.value)
        try:
            return type(default)(word.strip().lower())
        except ValueError:
            raise RecordError(Fault.BAD_VALUE, f"{key}: {word}") from None

    def take_time(self, key: str) -> datetime | None:
        """A wrong date refuses no match: it counts as none, and stays among the unknown keys."""
        text = self.rest.get(key)
        try:
            moment = datetime.fromisoformat(text if isinstance(text, str) else "")
        except ValueError:
            return None
        if moment.year not in _YEARS:
            return None
        del self.rest[key]
        return moment if moment.tzinfo else moment.replace(tzinfo=UTC)

    def keep_rest(self, record: Record, *path: str | int) -> None:
        if self.rest:
            record.unknown[path] = self.rest


def _rules(written: dict[str, object]) -> Rules:
    values = {}
    for key, value in written.items():
        if key not in OPTIONS:
            raise RecordError(Fault.UNKNOWN_RULE, key)
        try:
            values[key] = OPTIONS[key].read(value)
        except TypeError:
            raise RecordError(Fault.WRONG_TYPE, key) from None
        except ValueError:
            raise RecordError(Fault.BAD_VALUE, f"{key}: {value}") from None
    return Rules(**values)


def _replay_deals(record: Record, deals: list[Any]) -> None:
    match = record.match
    if not deals:
        raise RecordError(Fault.NO_DEALS)
    if len(deals) > (most := most_deals(match.rules)):
        raise RecordError(Fault.TOO_MANY_DEALS, str(most), deal=most + 1)
    for index, entry in enumerate(deals):
        if index and match.over:
            raise RecordError(Fault.TOO_MANY_DEALS, str(index), deal=index + 1)
        if index and not match.deal.over:
            raise RecordError(Fault.UNFINISHED_DEAL, deal=index)
        try:
            keys = _Keys(entry, "deals")
            deal_from(match, _hands(keys))
            play(match, _actions(keys.take("actions", str, "")))
            _read_variations(record, keys.take("variations", list, []))
            if "before_help" in keys.rest:
                record.before_help[index] = _before_help(match, _Keys(keys.take("before_help", dict)))
        except RecordError as error:
            error.deal = index + 1
            raise
        keys.keep_rest(record, "deals", index)


def _before_help(match: Match, keys: _Keys) -> Deal:
    """Read another play of the latest deal. It has hands of its own, since a redeal may have followed."""
    other = Match(match.rules, match.first_owner, match.code)
    other.deals = match.deals[:-1]
    try:
        deal_from(other, tuple(map(_cards, keys.take_by_seat("hands"))))
        for action in _actions(keys.take("actions", str, "")):
            other.deal.apply(action)
    except (RecordError, IllegalActionError):
        raise RecordError(Fault.BAD_VALUE, "before_help") from None
    return other.deal


def _hands(keys: _Keys) -> CardsBySeat | Setup:
    """Return the four hands of a whole deal, or else all that the keys state."""
    texts = [text.strip().replace("؟", "?") for text in keys.take_by_seat("hands")]
    hands = tuple(_cards(text.removesuffix("?")) for text in texts)
    setup = Setup(
        hands,
        tuple(map(_contract, keys.take("contracts", str, "").split())),
        _midway(_Keys(keys.take("midway", dict))) if "midway" in keys.rest else None,
        keys.take("twos_withheld", bool, False),
    )
    whole = [seat for seat in SEATS if not texts[seat].endswith("?")]
    if setup == Setup(hands) and len(whole) == len(SEATS):
        return hands
    check_sizes(setup, whole)
    return setup


def _midway(keys: _Keys) -> Midway:
    blank, counts = [""] * len(SEATS), keys.take("counts", list, [])
    if not all(type(count) is int for count in counts):
        raise RecordError(Fault.WRONG_TYPE, "counts")
    midway = Midway(
        _contract(keys.take("contract", str)),
        _cards(keys.take("gone", str, "")),
        tuple(map(_cards, keys.take_by_seat("doubles", blank))),
        tuple(map(_suits, keys.take_by_seat("voids", blank))),
        tuple(counts),
    )
    # A misspelt key would quietly change the position.
    for key in keys.rest:
        raise RecordError(Fault.BAD_VALUE, f"midway: {key}")
    return midway


def _contract(word: str) -> Contract:
    try:
        return Contract(word.strip().lower())
    except ValueError:
        raise RecordError(Fault.BAD_VALUE, f"contract: {word}") from None


def _suits(text: str) -> tuple[Suit, ...]:
    letters = set("".join(text.upper().split()))
    if not letters.issubset(SUIT_LETTERS):
        raise RecordError(Fault.BAD_VALUE, f"voids: {text}")
    return tuple(suit for suit in Suit if SUIT_LETTERS[suit] in letters)


def _cards(text: str) -> tuple[Card, ...]:
    return tuple(map(_card, text.split()))


@lru_cache(maxsize=256)
def _card(word: str) -> Card:
    try:
        return Card.parse(word)
    except ValueError:
        raise RecordError(Fault.BAD_CARD, word) from None


def _actions(text: str) -> Iterator[Action]:
    for number, word in enumerate(text.split(), 1):
        try:
            yield parse_action(word)
        except ValueError:
            raise RecordError(Fault.BAD_ACTION, word, action=number) from None


def _read_variations(record: Record, entries: list[Any]) -> None:
    """Read the side lines and notes of the latest deal."""
    match, index = record.match, len(record.match.deals) - 1
    if len(record.variations) + len(entries) > MAX_VARIATIONS:
        raise RecordError(Fault.TOO_MANY_VARIATIONS, str(MAX_VARIATIONS))
    for number, entry in enumerate(entries, 1):
        keys = _Keys(entry, "variations")
        start, text = keys.take("start", int), keys.take("actions", str, "")
        try:
            actions = tuple(_actions(text))
        except RecordError:
            raise RecordError(Fault.BAD_VARIATION, str(number)) from None
        variation = Variation(
            index,
            match.deal.made_up + start,
            actions,
            keys.take("note", str, ""),
            keys.take("undone", bool, False),
        )
        if not fits(variation, match):
            raise RecordError(Fault.BAD_VARIATION, str(number))
        record.variations += (variation,)
        keys.keep_rest(record, *variation_path(variation))


def _read_info(record: Record, info: _Keys) -> None:
    record.id = info.take("id", str, "")
    # The id becomes part of a file name.
    if not _ID.fullmatch(record.id):
        raise RecordError(Fault.BAD_VALUE, f"id: {record.id}")
    record.started = info.take_time("started")
    record.finished = info.take_time("finished")
    record.assisted = info.take("assisted", bool, False)
    record.assisted_deals = frozenset(number - 1 for number in info.take_numbers("assisted_deals"))
    record.imported = info.take("imported", bool, False)
    record.repeat = info.take("repeat", bool, False)
    record.entered = info.take("entered", bool, False)
    record.said = info.take("said", str, "").split()
    entries = info.take("players", list, [])
    if len(entries) not in (0, len(SEATS)):
        raise RecordError(Fault.BAD_VALUE, f"players: {len(entries)}")
    for seat, entry in enumerate(entries):
        keys = _Keys(entry, "players")
        player = Player(
            name=clean_name(keys.take("name", str, "")),
            gender=keys.take_choice("gender", Gender.MALE),
            character=clean_name(keys.take("character", str, "")),
            level=clean_name(keys.take("level", str, "")),
        )
        record.players += (player,)
        keys.keep_rest(record, "match_info", "players", seat)
    if stated := info.take("challenger", dict, {}):
        keys = _Keys(stated)
        record.challenger = Challenger(
            clean_name(keys.take("name", str, "")),
            keys.take_choice("gender", Gender.MALE),
            tuple(keys.take_numbers("scores")),
            keys.take("assisted", bool, False),
            keys.take("repeat", bool, False),
        )
        keys.keep_rest(record, "match_info", "challenger")
    info.keep_rest(record, "match_info")
