"""What a network is shown of a position: nothing but bits, and only what the seat to move can know."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from trix.engine.simulator import bits
from trix.engine.simulator.batch import Batch
from trix.engine.simulator.bits import CARDS, TWOS, Flags, Ints, any_in_suit, bar, suit_lengths
from trix.engine.simulator.rows import RowBatch
from trix.engine.simulator.terms import UNPAID, RowTerm, TrickTerm, settlement
from trix.engine.simulator.tricks import TrickBatch

INPUTS_VERSION = 2
"""Raise it with any change to what a bit means: weights trained on other inputs are then refused."""
_DOUBLED_STEP = 25
_STAKE_STEPS = np.array([10, 15, 20, 25, 30, 35, 45, 50, 65, 75, 100, 125])
_STAKE_BARS = bar(np.searchsorted(_STAKE_STEPS, np.arange(256), side="right"))


@dataclass(frozen=True)
class Observation:
    planes: Ints
    """By plane and position: 16 bits about each suit."""
    table: Ints
    """64 bits about the position as a whole."""
    ranked: Ints
    """The cards that keep a place in their suit. The network names a card by its *slot* among these."""


def observe(batch: Batch) -> Observation:
    if isinstance(batch, TrickBatch):
        return _observe_tricks(batch)
    assert isinstance(batch, RowBatch)
    return _observe_rows(batch)


def slots_of(moves: Ints, ranked: Ints) -> Ints:
    """A set of moves as the network numbers them."""
    return bits.squeeze(moves, ranked) | moves & ~CARDS


def suit_inputs(planes: Ints) -> NDArray[np.uint8]:
    """The planes as noughts and ones, by suit, position and input."""
    lanes = np.ascontiguousarray(planes).view(np.uint16).reshape(len(planes), -1, 4)
    by_suit = np.ascontiguousarray(lanes.transpose(2, 1, 0))
    return np.unpackbits(by_suit.view(np.uint8), bitorder="little").reshape(4, -1, len(planes) * bits.LANE)


def _join(*fields: tuple[Ints | Flags, int]) -> Ints:
    """Lay values of the given widths side by side."""
    joined, offset = np.zeros(len(fields[0][0]), dtype=np.int64), 0
    for value, width in fields:
        joined |= value.astype(np.int64, copy=False) << offset
        offset += width
    return joined


def _observe_tricks(batch: TrickBatch) -> Observation:
    table = batch.table_index()
    hand, unplayed = batch.hands.take(table[0]), batch.unplayed()
    unseen = unplayed ^ hand
    possible = unseen & ~batch.excluded.take(table[1:])
    hints, doubled = batch.hints.take(table[1:]), batch.doubled.take(table)
    doubled[1:] *= ~batch.doubles_hidden()
    # Played cards are squeezed out, so that the lowest card left always looks like a two.
    ranked = unplayed | batch.best
    beating = batch.led & -2 * batch.best
    planes = np.empty((10, len(batch)), dtype=np.int64)
    planes[:7] = bits.squeeze(np.vstack([hand, unseen, batch.honours & unplayed, beating, hints]), ranked)

    void = any_in_suit(possible) ^ TWOS
    planes[0] |= void[0] << 13 | void[1] << 14 | void[2] << 15
    marked = batch.led, batch.term(TrickTerm.DIAMONDS), batch.term(TrickTerm.BANNED)
    planes[1] |= _join(*((suit & TWOS, 1) for suit in marked)) << 13
    planes[2] |= (
        _join(*((any_in_suit(cards), 1) for cards in (hand & beating, hand & ~beating, unseen & beating)))
        << 13
    )
    planes[4:7] |= hints & ~CARDS
    planes[7] = suit_lengths(hand, 6) | suit_lengths(unseen, 10) << 6
    # Two bits a suit, the queen's and the king's, for each thing known about them.
    about_honours = (unplayed, hand, *possible, np.bitwise_or.reduce(doubled, axis=0) & unplayed)
    planes[8] = _join(*(((cards & batch.honours) >> 10, 2) for cards in about_honours))
    planes[8] |= suit_lengths(hand & _below_highest_unseen(unseen), 4) << 12
    planes[9] = _house_rules(batch)

    played, parts = bits.count(batch.trick), batch.term(TrickTerm.PARTS)
    doubled_in_trick = bar(np.minimum(batch.honour_cost(doubled & batch.trick) // _DOUBLED_STEP, 3))
    return Observation(
        planes,
        _join(
            (parts, 4),
            (parts == parts & -parts, 1),
            (batch.partnership, 1),
            (batch.term(TrickTerm.DOUBLING), 1),
            (batch.term(TrickTerm.FORCED_KING) != 0, 1),
            (bar(batch.doubling_turns), 4),
            (1 << played, 4),
            ((1 << ((batch.winner - batch.turn) & 3)) * (played > 0), 4),
            (bar(bits.count(hand)), 13),
            (_STAKE_BARS[batch.stake()], 12),
            *((stake, 3) for stake in doubled_in_trick),
            (batch.trick & batch.honours & bits.KING_OF_HEARTS != 0, 1),
            (batch.trick & batch.honours & bits.QUEENS != 0, 1),
            ((batch.led != 0) & (hand & batch.led == 0), 1),
        ),
        ranked,
    )


def _house_rules(batch: TrickBatch) -> Ints:
    """The rarer rules. Every bit is clear under the default ones."""
    settlements, forced = batch.term(TrickTerm.SETTLEMENTS), batch.term(TrickTerm.FORCED_DISCARDS)
    partners = settlement(settlements, 2, 0)
    everywhere = _join(
        (settlement(settlements, 0, 0) != 0, 1),
        ((settlement(settlements, 0, 1) == 0) & (settlements != 0), 1),
        (partners == 1, 1),
        (partners == UNPAID, 1),
        (batch.doubles_hidden(), 1),
        (forced != 0, 1),
        (batch.term(TrickTerm.UNDER_ACE) != 0, 1),
    )
    ace_to_come = batch.term(TrickTerm.UNDER_ACE) << 1 & batch.unplayed()
    return everywhere * TWOS | any_in_suit(ace_to_come) << 7


def _below_highest_unseen(unseen: Ints) -> Ints:
    """The cards that somebody else can still beat."""
    for distance in (1, 2, 3, 3, 3):
        unseen = (unseen | unseen >> distance) & CARDS
    return unseen


def _observe_rows(batch: RowBatch) -> Observation:
    table = batch.table_index()
    hands = batch.hands.take(table)
    hand, playable = hands[0], batch.playable()
    unseen = CARDS ^ batch.laid ^ hand
    excluded = batch.excluded.take(table[1:]) & unseen
    excluded[::2] |= TWOS * (batch.twos_withheld & (hand & TWOS != 0)) & unseen
    planes = np.vstack([hand, unseen, playable, excluded, batch.hints.take(table[1:])])
    planes[0] |= suit_lengths(hand & playable, 2) << 13
    planes[1] |= suit_lengths(hand & TWOS * 0b111, 3) << 13
    planes[2] |= (batch.excluded.take(table[0]) & TWOS) << 13 | batch.twos_withheld * TWOS << 14
    return Observation(
        planes,
        _join(
            *((bar(size), 13) for size in bits.count(hands)),
            (batch.partnership, 1),
            (batch.terms[RowTerm.SHOW_TWOS], 1),
            (bar(np.minimum(bits.count(hand & playable), 6)), 6),
            (bar(np.minimum(batch.turns, 4)), 4),
        ),
        np.full_like(hand, CARDS),
    )
