"""A real deal as it is being entered: a sheet with a column for each seat, any cell of which can change.

Each seat's cards are kept in its own column, so a correction that gives a trick to another seat moves none.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from trix.game.actions import PASS, Action, Double, Pass
from trix.game.cards import DECK, HAND_SIZE, JACK, Card, of_suit
from trix.game.contracts import KINGDOM_CONTRACTS, Contract, smallest
from trix.game.deal import Deal
from trix.game.match import Match
from trix.game.partial_deal import PartialDeal
from trix.game.rows import cards_behind
from trix.game.rules import OPTIONS, SEATS, Rules
from trix.game.setup import CardsBySeat, Midway, Setup
from trix.game.shuffle import fresh_code
from trix.game.terms import Terms
from trix.game.tree import Variation
from trix.record.checks import deal_from, fits, play
from trix.record.errors import RecordError
from trix.record.model import PERSON, Record


def enter(rules: Rules, owner: int, setup: Setup, actions: Iterable[Action] = ()) -> Record:
    """Return the record of one deal, or raise a RecordError with the cause and the place."""
    match = Match(rules, owner, fresh_code())
    deal_from(match, setup)
    play(match, actions)
    return Record(match, entered=True)


def corrected(record: Record, match: Match) -> Record:
    """Return the record with another deal. A side line that no longer fits keeps only its note."""
    kept: dict[tuple[object, ...], Variation] = {}
    for each in record.variations:
        each = replace(each, start=each.start + match.deal.made_up - record.match.deal.made_up)
        if not fits(each, match):
            if not each.note:
                continue
            each = Variation(0, min(each.start, len(match.deal.history)), note=each.note)
        if (place := (each.start, each.actions)) in kept:
            each = replace(kept[place], note=f"{kept[place].note}\n{each.note}".strip())
        kept[place] = each
    return replace(record, match=match, variations=tuple(kept.values()))


class Row(Enum):
    HAND = auto()
    FIRST = auto()
    """Who named the contract or, in the middle of a deal, who leads."""
    GONE = auto()
    DOUBLES = auto()
    VOIDS = auto()
    """A cell of this row holds every card of the suits that the seat lacks."""
    COUNT = auto()
    PLAY = auto()


class Cell(NamedTuple):
    row: Row
    seat: int = PERSON
    turn: int = 0
    """How many of the seat's plays come before this one."""


OWN_HAND, GONE = Cell(Row.HAND), Cell(Row.GONE)


class EnteredDeal(NamedTuple):
    match: Match
    cells: list[Cell]
    """The cells whose cards were played, in order."""
    next: Cell | None
    """The cell of the seat to move. If it is filled, its card cannot be true."""


@dataclass(frozen=True)
class Draft:
    rules: Rules
    contract: Contract | None = None
    first: int = PERSON
    midway: bool = False
    used: frozenset[Contract] = frozenset()
    """The contracts that the kingdom has already had."""
    twos_withheld: bool = False
    cells: Mapping[Cell, tuple[Card | Pass, ...]] = field(default_factory=dict)
    counts: Mapping[int, int] = field(default_factory=dict)
    """The sizes of the other hands in the middle of Trix, where they are stated."""

    @staticmethod
    def of(deal: Deal) -> Draft:
        setup = deal.setup if isinstance(deal, PartialDeal) else Setup(deal.dealt)
        cells: dict[Cell, tuple[Card | Pass, ...]] = {GONE: setup.midway.gone} if setup.midway else {}
        for seat in SEATS:
            voids = deal.stated_voids[seat] if deal.stated_voids else ()
            cells[Cell(Row.HAND, seat)] = setup.hands[seat]
            cells[Cell(Row.DOUBLES, seat)] = tuple(card for card, by in deal.doubled.items() if by == seat)
            cells[Cell(Row.VOIDS, seat)] = tuple(card for card in DECK if card.suit in voids)
            plays = [
                action
                for index, (by, action) in enumerate(deal.history)
                if by == seat and index >= deal.made_up and isinstance(action, Card | Pass)
                if action != PASS or deal.contract is Contract.TRIX
            ]
            cells |= {Cell(Row.PLAY, seat, turn): (action,) for turn, action in enumerate(plays)}
        used = frozenset(smallest(KINGDOM_CONTRACTS[deal.rules.game])).difference(deal.available)
        counts = dict(enumerate(setup.midway.counts)) if setup.midway else {}
        return Draft(
            deal.rules,
            deal.contract,
            deal.owner,
            bool(setup.midway),
            used,
            setup.twos_withheld,
            cells,
            counts,
        )

    @property
    def trix(self) -> bool:
        return self.contract is Contract.TRIX

    @property
    def begun(self) -> bool:
        return any(cell.row is Row.PLAY and self.at(cell) for cell in self.cells)

    @cached_property
    def stakes(self) -> Collection[Card]:
        """The cards that can be doubled."""
        terms = self.contract and Terms.of(self.rules, self.contract)
        return terms.stakes if terms and terms.doubling else ()

    @cached_property
    def rows(self) -> list[Row]:
        """The rows that apply. The others keep what they hold, in case they come to apply again."""
        applies = {
            Row.GONE: self.midway,
            Row.DOUBLES: self.stakes,
            Row.VOIDS: self.midway and not self.trix,
            Row.COUNT: self.midway and self.trix,
            Row.PLAY: self.contract,
        }
        return [row for row in Row if applies.get(row, True)]

    def at(self, cell: Cell) -> tuple[Card | Pass, ...]:
        held = self.cells.get(cell, ()) if cell.row in self.rows else ()
        return tuple(each for each in held if cell.row is not Row.DOUBLES or each in self.stakes)

    def cards(self, cell: Cell) -> tuple[Card, ...]:
        return tuple(card for card in self.at(cell) if isinstance(card, Card))

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """The sizes in the middle of Trix. Hands whose size is not stated share the rest of the cards."""
        sizes = {**self.counts, PERSON: len(self.at(OWN_HAND))}
        for seat in ((self.first + turn) % len(SEATS) for turn in SEATS):
            if seat not in sizes:
                rest = len(DECK) - len(self.at(GONE)) - sum(sizes.values())
                sizes[seat] = min(HAND_SIZE, max(0, -(-rest // (len(SEATS) - len(sizes)))))
        return tuple(sizes[seat] for seat in SEATS)

    @property
    def gone_wanted(self) -> int:
        """How many cards the finished tricks hold, going by the person's hand."""
        return len(SEATS) * (HAND_SIZE - len(self.at(OWN_HAND)))

    def replay(self, until: Cell | None = None) -> EnteredDeal:
        """Play the sheet up to a cell, a gap or an impossible card. A false start raises a RecordError."""
        match = enter(self.rules, self.first, self._setup(), self._opening()).match
        cells: list[Cell] = []
        while self.contract and (seat := match.to_move) is not None:
            cell = Cell(Row.PLAY, seat, sum(each.seat == seat for each in cells))
            if cell == until or not self.at(cell) or match.deal.refusal(self.at(cell)[0]):
                return EnteredDeal(match, cells, cell)
            match.apply(self.at(cell)[0])
            cells.append(cell)
        return EnteredDeal(match, cells, None)

    @cached_property
    def replayed(self) -> EnteredDeal | None:
        """The whole replay, or None while the start is incomplete or cannot be true."""
        try:
            return self.replay()
        except RecordError:
            return None

    @property
    def waiting(self) -> list[Cell]:
        """The filled cells that the play cannot reach, because of a gap or an impossible card."""
        replay = self.replayed
        if not (replay and replay.next):
            return []
        return [
            cell for cell in self.cells if cell.row is Row.PLAY and self.at(cell) and cell not in replay.cells
        ]

    def without_waiting(self) -> Draft:
        return self._with_cells(dict.fromkeys(self.waiting, ()))

    def wanted(self) -> Cell | None:
        """Return the cell to fill next. There is none once the deal is over, or while its start is false."""
        held, gone = len(self.at(OWN_HAND)), len(self.at(GONE))
        if held < (1 if self.midway else HAND_SIZE) or not self.contract:
            return OWN_HAND
        if self.midway and (gone < HAND_SIZE - held if self.trix else gone != self.gone_wanted):
            return GONE
        return self.replayed.next if self.replayed else None

    def offered(self, cell: Cell) -> set[Action]:
        """Return what could be true in a cell."""
        possible: Iterable[Action] = ()
        if cell.row is Row.PLAY:
            replay = self.replayed
            replay = self.replay(cell) if replay and cell in replay.cells else replay
            return set(replay.match.legal() if replay and replay.next == cell else ())
        if cell.row is Row.VOIDS:
            held = (*self.cards(Cell(Row.HAND, cell.seat)), *self.cards(Cell(Row.DOUBLES, cell.seat)))
            suits = {card.suit for card in held if card not in self.at(GONE)}
            possible = (card for card in DECK if card.suit not in suits)
        elif cell.row is Row.GONE:
            possible = (c for c in DECK if not any(self.rival(cell, each) for each in self._with(cell, c)))
        elif cell.row is Row.DOUBLES or (cell.row is Row.HAND and len(self.at(cell)) < HAND_SIZE):
            cards = self.stakes if cell.row is Row.DOUBLES else DECK
            possible = (c for c in cards if not self.rival(cell, c) and self._may_hold(cell.seat, c))
        return {*possible, *self.at(cell)}

    def rival(self, cell: Cell, card: Action) -> Cell | None:
        """Return another cell that says where the card is, and so keeps it out of this one."""
        for other in self.cells:
            rows = {cell.row, other.row}
            if other == cell or card not in self.at(other) or rows == {Row.GONE, Row.DOUBLES}:
                continue
            if other.row is Row.VOIDS:
                if cell.row is not Row.GONE and other.seat == cell.seat:
                    return other
            elif Row.GONE in rows or other.seat != cell.seat or rows == {Row.PLAY}:
                return other
        return None

    def put(self, cell: Cell, item: Card | Pass) -> Draft:
        """Add to a cell. A play replaces what was there, and a card that was played elsewhere moves here."""
        if cell.row is not Row.PLAY:
            return self._with_cells({cell: tuple(dict.fromkeys((*self.at(cell), *self._with(cell, item))))})
        moved = {each: () for each in self.cells if each.row is Row.PLAY and item in self.cards(each)}
        return self._with_cells({**moved, cell: (item,)})

    def remove(self, cell: Cell, item: Card | Pass) -> Draft:
        """Take from a cell. A card that was not the person's was not played or doubled by them either."""
        removed, places = [item], [cell]
        if cell == OWN_HAND:
            places += [c for c in self.cells if c.seat == PERSON and c.row in (Row.DOUBLES, Row.PLAY)]
        elif isinstance(item, Card) and cell.row is Row.VOIDS:
            removed += of_suit(DECK, item.suit)
        elif isinstance(item, Card) and cell == GONE and self.trix:
            removed += cards_behind(item)
        return self._with_cells({c: tuple(x for x in self.cells[c] if x not in removed) for c in places})

    def _with(self, cell: Cell, card: Card | Pass) -> list[Card | Pass]:
        """Return the card and those that it implies: its suit for a void, and in Trix its row so far."""
        if isinstance(card, Card) and cell.row is Row.VOIDS:
            return [*of_suit(DECK, card.suit)]
        if isinstance(card, Card) and cell == GONE and self.trix:
            low, high = sorted((card.rank, JACK))
            return [Card.of(rank, card.suit) for rank in range(low, high + 1)]
        return [card]

    def _with_cells(self, changes: Mapping[Cell, tuple[Card | Pass, ...]]) -> Draft:
        return replace(self, cells={cell: held for cell, held in {**self.cells, **changes}.items() if held})

    def _may_hold(self, seat: int, card: Card) -> bool:
        # In the middle of a deal the sizes of the hands are still being entered.
        if self.midway or not self.replayed:
            return True
        deal = self.replayed.match.deal
        return deal.may_hold(seat, card) if isinstance(deal, PartialDeal) else card in deal.dealt[seat]

    def _by_seat(self, row: Row) -> CardsBySeat:
        return tuple(self.cards(Cell(row, seat)) for seat in SEATS)

    def _setup(self) -> Setup:
        kingdom, midway = KINGDOM_CONTRACTS[self.rules.game], None
        used = {part for each in self.used for part in each.parts}
        left = tuple(each for each in kingdom if used.isdisjoint(each.parts)) if used else ()
        if self.midway and self.contract:
            voids = tuple(tuple(sorted({card.suit for card in cards})) for cards in self._by_seat(Row.VOIDS))
            sizes = self.hand_sizes if self.trix else ()
            midway = Midway(self.contract, self.cards(GONE), self._by_seat(Row.DOUBLES), voids, sizes)
        return Setup(self._by_seat(Row.HAND), left, midway, self.twos_withheld and self.can_withhold_twos)

    @property
    def can_withhold_twos(self) -> bool:
        hidden = self.rules.hide_team_twos and OPTIONS["hide_team_twos"].applies(self.rules)
        return hidden and self.trix and not self.midway

    def _opening(self) -> Iterator[Action]:
        if self.contract and not self.midway:
            yield self.contract
            for turn in SEATS if self.stakes else ():
                yield from map(Double, self.cards(Cell(Row.DOUBLES, (self.first + turn) % len(SEATS))))
                yield PASS
