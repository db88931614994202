"""What the rating needs to know of each record, and which deals of many records count."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from typing import NamedTuple

from trix.coach.rating.luck import holdings
from trix.game.deal import Deal
from trix.game.first_match import is_first_match
from trix.record import Record, fingerprint


class DealNote(NamedTuple):
    cards: str
    """The same for the same four hands, wherever they sit and under any rules."""
    key: str
    """See ``key_of``. Empty while the deal is unfinished."""
    helped: bool
    held: tuple[int, ...]
    """See ``luck.holdings``. Empty if the deal was not left to chance."""


class Note(NamedTuple):
    id: str
    time: float
    """When the match began, in seconds since 1970; 0 if the record does not say."""
    imported: bool
    repeat: bool
    actions: int
    deals: tuple[DealNote, ...]

    @staticmethod
    def of(record: Record) -> Note:
        match, moment = record.match, record.started or record.finished
        held = [()] * len(match.deals) if is_first_match(match) else holdings(match.deals)
        deals = (
            DealNote(_digest(sorted(deal.dealt)), key_of(deal) * deal.over, record.helped_in(n), held[n])
            for n, deal in enumerate(match.deals)
        )
        return Note(
            record.id or fingerprint(match),
            moment.timestamp() if moment else 0,
            record.imported,
            record.repeat,
            sum(len(deal.history) for deal in match.deals),
            tuple(deals),
        )


class Counted(NamedTuple):
    """The person's own finished deals."""

    rated: list[tuple[Note, list[str]]]
    """Each match, the oldest first, with the keys of its deals that count."""
    held: list[tuple[int, ...]]
    """Of each deal that was new to them, with help or without."""
    helped: int
    seen: int

    @staticmethod
    def of(notes: Iterable[Note]) -> Counted:
        """The order of the notes makes no difference, and neither does a copy of one."""
        notes = sorted(notes, key=_precedence)
        helped = {(note.id, deal.cards) for note in notes for deal in note.deals if deal.helped}
        first = dict.fromkeys(_seen_in_lost_matches(notes), "")
        again: set[tuple[str, str]] = set()
        rated, held, with_help = [], [], 0
        for note in notes:
            new = []
            for deal in note.deals:
                if deal.cards not in first:
                    first[deal.cards] = note.id
                    new += [deal] if deal.key and not note.imported else []
                elif deal.key and not note.imported and first[deal.cards] != note.id:
                    again.add((note.id, deal.cards))
            keys = [deal.key for deal in new if (note.id, deal.cards) not in helped]
            rated += [(note, keys)] if keys else []
            held += [deal.held for deal in new if deal.held]
            with_help += len(new) - len(keys)
        return Counted(sorted(rated, key=lambda each: each[0].time), held, with_help, len(again))


def key_of(deal: Deal) -> str:
    """All that a deal's mark depends on."""
    said = [" ".join(map(str, words)) for words in (*deal.dealt, deal.available, deal.actions)]
    return _digest([deal.rules.identity(), deal.owner, said])


def _seen_in_lost_matches(notes: Sequence[Note]) -> Iterator[str]:
    """Without the match that it repeats, nothing tells which of a repeat's deals were new."""
    shown = {deal.cards for note in notes if note.imported or not note.repeat for deal in note.deals}
    for cards in ([deal.cards for deal in note.deals] for note in notes):
        if shown.isdisjoint(cards):
            yield from cards


def _precedence(note: Note) -> tuple[object, ...]:
    """Who met some cards first. The clock decides only between matches that knew nothing of each other.

    A friend's clock says nothing of when the person saw their cards. Of two copies, the longer comes first.
    """
    return note.repeat and not note.imported, note.imported, note.time, -note.actions, note.id, note.deals


def _digest(value: object) -> str:
    return sha256(str(value).encode()).hexdigest()[:16]
