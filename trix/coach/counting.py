"""Which of a person's play counts: what they did without help, on cards that were new to them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile

from trix.game.cards import DECK, Card
from trix.game.deal import Deal
from trix.game.view import View
from trix.record import PERSON, Record, fingerprint

RECENT_MATCHES = 10
"""Play older than this many matches of four kingdoms is neither rated nor analysed."""
MOST_RECORDS = 60
"""Nothing further back than this many records counts, however little of them was played."""
_CONTRACTS_IN_A_MATCH = 20

_Hands = frozenset[tuple[Card, ...]]
"""A deal's four hands, wherever they sit."""


@dataclass(frozen=True)
class CountedDeal:
    record: Record
    number: int
    """Its place in the match, from 0."""
    unaided: Deal
    """The deal as far as it was played without help, which includes actions that were later undone."""

    @property
    def match_id(self) -> str:
        return self.record.id

    @property
    def time(self) -> float:
        return _time(self.record)

    @cached_property
    def key(self) -> str:
        """A text that holds all that the verdicts on the deal depend on."""
        deal = self.unaided
        return f"{View.of(deal, PERSON)} {deal.dealt} {deal.actions}"

    @cached_property
    def length(self) -> float:
        """The part of a match of four kingdoms that was played. Complex is four contracts in one deal."""
        deal = self.unaided
        played = 1 if deal.over else sum(isinstance(action, Card) for action in deal.actions) / len(DECK)
        return played * len(deal.terms.contract.parts) / _CONTRACTS_IN_A_MATCH

    @property
    def replayable(self) -> int:
        """How many of its actions a replay shows. An unfinished deal has none, since its hands are secret."""
        final = self.record.match.deals[self.number]
        pairs = zip(self.unaided.actions, final.actions, strict=False)
        shown = final.over and final.dealt == self.unaided.dealt
        return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs))) if shown else 0


def counted_deals(records: Iterable[Record]) -> list[CountedDeal]:
    """The deals in which the person made a decision that counts, the newest first."""
    deals = (CountedDeal(record, number, record.unaided(number)) for record, number in new_deals(records))
    return [deal for deal in deals if _has_a_decision(deal.unaided)]


def recent(deals: Iterable[CountedDeal]) -> list[CountedDeal]:
    """The newest deals, as many as make the recent matches."""
    taken, matches = [], 0.0
    for deal in deals:
        if round(matches, 6) >= RECENT_MATCHES:
            break
        taken.append(deal)
        matches += deal.length
    return taken


def new_deals(records: Iterable[Record]) -> list[tuple[Record, int]]:
    """Each deal whose cards the person met for the first time, as its record and number, the newest first.

    A copy of a record adds nothing. Of records without a date, the one given last is the newest.
    """
    given = [replace(record, id=record.id or fingerprint(record.match)) for record in records]
    seen = set(_seen_in_lost_matches(given))
    new: dict[int, list[int]] = {}
    for index, record in sorted(enumerate(given), key=lambda pair: _precedence(pair[1])):
        for number, deal in enumerate(record.match.deals):
            if _hands(deal) not in seen and is_own(record):
                new.setdefault(index, []).append(number)
            seen.add(_hands(deal))
    newest = sorted(new, key=lambda index: (_time(given[index]), index), reverse=True)[:MOST_RECORDS]
    return [(given[index], number) for index in newest for number in reversed(new[index])]


def is_own(record: Record) -> bool:
    return not (record.imported or record.entered)


def _has_a_decision(deal: Deal) -> bool:
    return any(deal.history[index][0] == PERSON for index in deal.decisions)


def _hands(deal: Deal) -> _Hands:
    return frozenset(map(tuple, deal.dealt))


def _time(record: Record) -> float:
    moment = record.finished or record.started
    return moment.timestamp() if moment else 0


def _seen_in_lost_matches(records: Sequence[Record]) -> Iterator[_Hands]:
    """Without the match that it repeats, nothing tells which of a repeat's deals were new, so none is."""
    firsts = (record for record in records if record.imported or not record.repeat)
    shown = {_hands(deal) for record in firsts for deal in record.match.deals}
    for record in records:
        hands = list(map(_hands, record.match.deals))
        if shown.isdisjoint(hands):
            yield from hands


def _precedence(record: Record) -> tuple[object, ...]:
    """The order in which records met their cards. The clock decides only where ``repeat`` does not.

    A friend's clock says nothing of when the person saw their cards. Of two copies, the longer comes first.
    """
    began = record.started.timestamp() if record.started else _time(record)
    actions = sum(len(deal.history) for deal in record.match.deals)
    repeats = record.repeat and not record.imported
    return repeats, not is_own(record), began, not record.assisted, -actions, record.id
