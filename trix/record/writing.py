"""Writes a record, always in the plain form."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, replace
from typing import Any

from trix.game.cards import SUIT_LETTERS
from trix.game.deal import Deal
from trix.game.match import Match
from trix.game.partial_deal import PartialDeal
from trix.game.setup import Midway
from trix.game.tree import Variation
from trix.record.errors import Fault, RecordError
from trix.record.model import FORMAT, MAX_VARIATIONS, VERSION, Record, variation_path
from trix.record.text import MAX_BYTES

_ROOM_TO_PLAY_ON = 50_000
"""In bytes. The longest match takes a quarter of this."""


def dumps(record: Record) -> str:
    """Return the record as one line of JSON, which is also how ``trix-cli analyse`` reads a stream.

    It can always be read back. Only to keep it so are unknown keys left out. Side lines and notes never are:
    with too many of them, a RecordError is raised.
    """
    if len(record.variations) > MAX_VARIATIONS:
        raise RecordError(Fault.TOO_MANY_VARIATIONS, str(MAX_VARIATIONS))
    for each in (record, replace(record, unknown={})):
        if len((text := _text(each)).encode()) <= MAX_BYTES:
            return text
    raise RecordError(Fault.TOO_LARGE)


def has_room(record: Record) -> bool:
    """Return True if the record would still fit with one more side line and the rest of its match."""
    return (
        len(record.variations) < MAX_VARIATIONS
        and len(_text(record).encode()) <= MAX_BYTES - _ROOM_TO_PLAY_ON
    )


def _text(record: Record) -> str:
    match = record.match
    document: dict[str, object] = {
        "format": FORMAT,
        "version": VERSION,
        "rules": match.rules.written(),
        "first_owner": match.first_owner,
        "match_code": match.code,
    }
    if info := _info(record):
        document["match_info"] = info
    document |= record.unknown.get((), {})
    document["deals"] = [
        written_deal(deal)
        | _filled(
            {"variations": [_variation(record, each) for each in record.variations if each.deal == index]}
        )
        | ({"before_help": written_deal(record.before_help[index])} if index in record.before_help else {})
        | record.unknown.get(("deals", index), {})
        for index, deal in enumerate(match.deals)
    ]
    text = json.dumps(document, ensure_ascii=False, separators=(",", ":"))
    # Half a surrogate pair has no UTF-8 form, and goes back to the escape that it came from.
    return text.encode(errors="backslashreplace").decode() + "\n"


def written_deal(deal: Deal) -> dict[str, Any]:
    """Return a deal as JSON. A partial deal gives only what was stated, never its guess."""
    actions = {"actions": _words(deal.actions[deal.made_up :])}
    if not isinstance(deal, PartialDeal):
        return {"hands": list(map(_words, deal.dealt))} | actions
    setup = deal.setup
    hands = zip(setup.hands, setup.hand_sizes, strict=True)
    stated = {
        "hands": [_words([*sorted(hand), *["?"] * (len(hand) < size)]) for hand, size in hands],
        "contracts": _words(setup.contracts),
        "midway": setup.midway and _midway(setup.midway),
        "twos_withheld": setup.twos_withheld,
    }
    return _filled(stated) | actions


def _midway(midway: Midway) -> dict[str, object]:
    voids = [_words(SUIT_LETTERS[suit] for suit in sorted(suits)) for suits in midway.voids]
    stated = {
        "contract": midway.contract.value,
        "gone": _words(sorted(midway.gone)),
        "doubles": any(midway.doubles) and list(map(_words, midway.doubles)),
        "voids": any(voids) and voids,
        "counts": list(midway.counts),
    }
    return _filled(stated)


def _variation(record: Record, variation: Variation) -> dict[str, object]:
    stated = {
        "actions": _words(variation.actions),
        "note": variation.note,
        "undone": variation.undone,
    }
    start = variation.start - record.match.deals[variation.deal].made_up
    return {"start": start} | _filled(stated) | record.unknown.get(variation_path(variation), {})


def fingerprint(match: Match) -> str:
    """Return an id that is the same for every record of the same rules, cards and actions."""
    played = [[*deal.pop("hands"), *deal.values()] for deal in map(written_deal, match.deals)]
    text = json.dumps([match.rules.identity(), match.first_owner, played])
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _words(items: Iterable[object]) -> str:
    return " ".join(map(str, items))


def _info(record: Record) -> dict[str, object]:
    known = {
        "id": record.id,
        "started": record.started and record.started.isoformat(timespec="seconds"),
        "finished": record.finished and record.finished.isoformat(timespec="seconds"),
        "assisted": record.assisted,
        "assisted_deals": sorted(deal + 1 for deal in record.assisted_deals),
        "imported": record.imported,
        "repeat": record.repeat,
        "entered": record.entered,
        "challenger": record.challenger
        and _filled(asdict(record.challenger)) | record.unknown.get(("match_info", "challenger"), {}),
        "said": _words(record.said),
        "players": [
            _filled(asdict(player)) | record.unknown.get(("match_info", "players", seat), {})
            for seat, player in enumerate(record.players)
        ],
    }
    # A date that could not be read is among the unknown keys, until a new one takes its place.
    return record.unknown.get(("match_info",), {}) | _filled(known)


def _filled(values: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in values.items() if value}
