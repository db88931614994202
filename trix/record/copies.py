"""Compares two copies of one match, so that neither is lost."""

import hashlib
from dataclasses import replace

from trix.game.actions import PASS, Action
from trix.game.cards import DECK
from trix.game.match import Match
from trix.game.partial_deal import PartialDeal
from trix.game.tree import GameTree
from trix.record.errors import RecordError
from trix.record.model import Record
from trix.record.reading import loads
from trix.record.writing import dumps, written_deal

_LETTERS: dict[Action, str] = {PASS: "-"} | {card: chr(ord("A") + card) for card in DECK}


def trail(match: Match) -> str:
    """Return a short text that begins with the trail of every earlier state of the match, and of no other."""
    parts = [_digest(str((match.rules.identity(), match.first_owner)).encode())]
    for deal in match.deals:
        if isinstance(deal, PartialDeal):
            parts.append(_digest(str(written_deal(deal) | {"actions": ""}).encode()))
        else:
            parts.append(_digest(b"".join(map(bytes, deal.dealt))))
        parts += [_LETTERS.get(action) or f"({action})" for _, action in deal.history]
    return "".join(parts)


def continues(record: Record, other: Record) -> bool:
    """Return True if it is the same match as ``other``, in the same position or played on from there."""
    return record.id == other.id and trail(record.match).startswith(trail(other.match))


def contains(record: Record, other: Record) -> bool:
    """Return True if nothing is lost if ``other`` goes: neither its play nor what it says about the match.

    The code and the lines already said bear only on what is yet to come, and are not compared.
    """
    return (
        continues(record, other)
        and (record.players, record.imported, record.entered)
        == (other.players, other.imported, other.entered)
        and _study(record) >= _study(other)
        and record.assisted >= other.assisted
        and record.before_help.keys() >= other.before_help.keys()
        and record.repeat >= other.repeat
        and other.challenger in (None, record.challenger)
        and other.started in (None, record.started)
        and all(map(record.helped_in, filter(other.helped_in, range(len(other.match.deals)))))
        and other.finished in (None, record.finished)
        and all(record.unknown.get(path, {}).items() >= keys.items() for path, keys in other.unknown.items())
    )


def take_study(record: Record, other: Record) -> bool:
    """Add the side lines and notes of a copy that holds nothing else of its own. Returns True if it did."""
    if not contains(record, replace(other, variations=())):
        return False
    tree = GameTree(record.match, record.variations)
    for each in other.variations:
        node = tree.main_node(each.deal, each.start)
        for action in each.actions:
            node = node.child(action)
            node.undone |= each.undone and not node.main
        if each.note not in node.note:
            node.note = each.note if node.note in each.note else f"{node.note}\n{each.note}"
    try:
        record.variations = loads(dumps(replace(record, variations=tree.variations()))).variations
    except RecordError:
        return False
    return True


def _study(record: Record) -> set[tuple[object, ...]]:
    """Return the notes, and every step of the side lines that are not undone play."""
    found: set[tuple[object, ...]] = set()
    for each in record.variations:
        line = (*record.match.deals[each.deal].actions[: each.start], *each.actions)
        if each.note:
            found.add((each.deal, line, each.note))
        if not each.undone:
            found.update((each.deal, line[:end]) for end in range(each.start + 1, len(line) + 1))
    return found


def _digest(data: bytes) -> str:
    return f"<{hashlib.sha256(data).hexdigest()[:12]}>"
