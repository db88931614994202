"""Writing a record, always in the plain form."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, replace

from trix.game.match import Match
from trix.record.model import FORMAT, VERSION, Record
from trix.record.text import MAX_BYTES


def dumps(record: Record) -> str:
    """The record as one line of JSON, which is also how ``trix-cli analyse`` reads a stream.

    Unknown keys are left out only when they would make it too large to be read back.
    """
    text = _text(record)
    return text if len(text.encode()) <= MAX_BYTES else _text(replace(record, unknown={}))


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
        {"hands": [_words(hand) for hand in deal.dealt], "actions": _words(deal.actions)}
        | record.unknown.get(("deals", index), {})
        for index, deal in enumerate(match.deals)
    ]
    text = json.dumps(document, ensure_ascii=False, separators=(",", ":"))
    # Half a surrogate pair has no UTF-8 form, and goes back to the escape that it came from.
    return text.encode(errors="backslashreplace").decode() + "\n"


def fingerprint(match: Match) -> str:
    """The same for every record of the same rules, cards and actions. It is fit to be an id."""
    deals = [(deal.dealt, deal.actions) for deal in match.deals]
    played = [[*map(_words, hands), _words(actions)] for hands, actions in deals]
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
