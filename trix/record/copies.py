"""How two records of one match stand to each other."""

import hashlib

from trix.game.actions import PASS, Action
from trix.game.cards import DECK
from trix.game.match import Match
from trix.record.model import Record

_LETTERS: dict[Action, str] = {PASS: "-"} | {card: chr(ord("A") + card) for card in DECK}


def trail(match: Match) -> str:
    """A short text that begins with the trail of every earlier state of the match, and of no other."""
    parts = [_digest(str((match.rules.identity(), match.first_owner)).encode())]
    for deal in match.deals:
        parts.append(_digest(b"".join(map(bytes, deal.dealt))))
        parts += [_LETTERS.get(action) or f"({action})" for _, action in deal.history]
    return "".join(parts)


def continues(record: Record, other: Record) -> bool:
    """Whether it is the same match as ``other``, in the same position or played on from there."""
    return record.id == other.id and trail(record.match).startswith(trail(other.match))


def contains(record: Record, other: Record) -> bool:
    """Whether nothing is lost if ``other`` goes: neither its play nor what it says about the match.

    The code and the lines already said bear only on what is yet to come, and are not compared.
    """
    return (
        continues(record, other)
        and (record.players, record.imported) == (other.players, other.imported)
        and record.assisted >= other.assisted
        and record.repeat >= other.repeat
        and other.started in (None, record.started)
        and all(map(record.helped_in, filter(other.helped_in, range(len(other.match.deals)))))
        and other.finished in (None, record.finished)
        and all(record.unknown.get(path, {}).items() >= keys.items() for path, keys in other.unknown.items())
    )


def _digest(data: bytes) -> str:
    return f"<{hashlib.sha256(data).hexdigest()[:12]}>"
