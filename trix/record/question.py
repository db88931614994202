"""Shares a position as one line of text, ``TRIX-P1-…``, which holds only what the asking seat knows."""

from collections.abc import Iterable
from typing import Annotated

import msgspec

from trix.game.actions import PASS, Action, Double
from trix.game.cards import DECK, HAND_SIZE, Card, Suit
from trix.game.contracts import KINGDOM_CONTRACTS, TRICK_CONTRACTS, Contract
from trix.game.rules import SEATS
from trix.game.setup import Midway, Setup
from trix.game.view import View
from trix.record import chat_line
from trix.record.chat_line import Flaw, LineError
from trix.record.entry import enter
from trix.record.errors import Fault, RecordError
from trix.record.model import Record

_KIND = "P"
# A line holds places in these lists, so their order must never change.
_CONTRACTS = (*TRICK_CONTRACTS, Contract.TRIX)
_ACTIONS: tuple[Action, ...] = (*DECK, *map(Double, DECK), PASS, *_CONTRACTS)
_FAULTS = {
    Flaw.ABSENT: Fault.NO_LINE,
    Flaw.DAMAGED: Fault.DAMAGED_LINE,
    Flaw.NEWER: Fault.NEWER_LINE,
    Flaw.SEVERAL: Fault.SEVERAL_LINES,
}
_BySeat = tuple[bytes, bytes, bytes, bytes]


class _PackedMidway(msgspec.Struct, array_like=True, forbid_unknown_fields=True):
    contract: Annotated[int, msgspec.Meta(ge=0)]
    gone: bytes
    doubles: _BySeat
    voids: _BySeat
    counts: bytes


class _Packed(msgspec.Struct, array_like=True, forbid_unknown_fields=True):
    """The body of a line, in MessagePack. The asking seat is seat 0."""

    rules: bytes
    owner: Annotated[int, msgspec.Meta(ge=0, le=3)]
    hands: _BySeat
    contracts: bytes
    twos_withheld: bool
    actions: bytes
    midway: _PackedMidway | None


def write_question(view: View) -> str:
    """Return the line for a seat's view. It leaves out the match's earlier deals and its score."""

    def by_seat(pairs: Iterable[tuple[int, int]]) -> _BySeat:
        rows = [bytearray() for _ in SEATS]
        for seat, number in sorted(set(pairs)):
            rows[(seat - view.seat) % len(SEATS)].append(number)
        return bytes(rows[0]), bytes(rows[1]), bytes(rows[2]), bytes(rows[3])

    made_up, real = view.history[: view.made_up], view.history[view.made_up :]
    own = [*view.hand, *(action for seat, action in real if seat == view.seat and isinstance(action, Card))]
    shown = [(seat, card) for card, seat in view.face_up.items() if card not in view.doubled]
    midway = None
    if made_up:
        gone = [(seat, action) for seat, action in made_up if isinstance(action, Card)]
        midway = _PackedMidway(
            _CONTRACTS.index(view.terms.contract),
            bytes(sorted(card for _, card in gone)),
            by_seat((seat, action.card) for seat, action in made_up if isinstance(action, Double)),
            by_seat((seat, suit) for seat in SEATS for suit in view.stated_voids[seat]),
            bytes(HAND_SIZE - len(cards) for cards in by_seat(gone) if view.contract is Contract.TRIX),
        )
    fresh_kingdom = view.available == KINGDOM_CONTRACTS[view.rules.game]
    packed = _Packed(
        chat_line.pack_rules(view.rules),
        (view.owner - view.seat) % len(SEATS),
        by_seat([*((view.seat, card) for card in own), *shown]),
        b"" if fresh_kingdom else bytes(map(_CONTRACTS.index, view.available)),
        view.twos_withheld,
        bytes(_ACTIONS.index(action) for _, action in real),
        midway,
    )
    return chat_line.write(_KIND, msgspec.msgpack.encode(packed))


def mentions_question(text: str) -> bool:
    return chat_line.mentions(_KIND, text)


def read_question(text: str) -> Record:
    """Return the one position in a text, with the asking seat as seat 0, or raise a RecordError."""
    try:
        packed = msgspec.msgpack.decode(chat_line.read(_KIND, text)[1], type=_Packed)
        rules, setup = chat_line.unpack_rules(packed.rules), _setup(packed)
        actions = [_ACTIONS[index] for index in packed.actions]
    except LineError as error:
        raise RecordError(_FAULTS[error.flaw]) from None
    except (IndexError, ValueError):
        # Its checksum holds, so it is as it was written, and names something that this release lacks.
        raise RecordError(Fault.NEWER_LINE) from None
    return enter(rules, packed.owner, setup, actions)


def _setup(packed: _Packed) -> Setup:
    midway = None
    if stated := packed.midway:
        midway = Midway(
            _CONTRACTS[stated.contract],
            _cards(stated.gone),
            tuple(map(_cards, stated.doubles)),
            tuple(tuple(map(Suit, suits)) for suits in stated.voids),
            tuple(stated.counts),
        )
    contracts = tuple(_CONTRACTS[index] for index in packed.contracts)
    return Setup(tuple(map(_cards, packed.hands)), contracts, midway, packed.twos_withheld)


def _cards(data: bytes) -> tuple[Card, ...]:
    return tuple(DECK[number] for number in data)
