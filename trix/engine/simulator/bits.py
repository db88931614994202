"""Sets of cards and moves as 64-bit integers.

Each suit has a lane of 16 bits. The low 13 are its cards from the two up; the other three are the moves that
are not cards. A *move* is the index of its bit.
"""

from collections.abc import Iterable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float32]
Reals: TypeAlias = NDArray[np.float64]
Flags: TypeAlias = NDArray[np.bool_]

LANE = 16
MOVES = 4 * LANE
TWOS = 0x0001_0001_0001_0001
ONE_SUIT = (1 << 13) - 1
CARDS = TWOS * ONE_SUIT
DIAMONDS = ONE_SUIT << LANE
HEARTS = ONE_SUIT << 2 * LANE
JACKS = TWOS << 9
QUEENS = TWOS << 10
KING_OF_HEARTS = 1 << 2 * LANE + 11
ACE_OF_HEARTS = KING_OF_HEARTS << 1

# Doubling a queen or the king is the move this many bits above the card.
DOUBLE_OFFSET = 3
PASS = 2 * LANE + 15

BIT: Ints = np.int64(1) << np.arange(MOVES)
SUIT_OF_MOVE: Ints = np.int64(ONE_SUIT) << (np.arange(MOVES) & -LANE)
MOVE_OF_CARD: Ints = np.flatnonzero(BIT & CARDS)

_RANKS = np.arange(13)
_HOLDS = (np.arange(ONE_SUIT + 1)[:, None] >> _RANKS) & 1
_GAPS_BELOW = _RANKS - (np.cumsum(_HOLDS, axis=1) - _HOLDS)
# For every holding, the cards that slide down by 1, then 2, 4 and 8 places when its gaps are closed.
_SLIDES = np.array(
    [
        ((_HOLDS & (_GAPS_BELOW >> step)) << (_RANKS - _GAPS_BELOW % (1 << step))).sum(axis=1)
        for step in range(4)
    ],
    dtype=np.uint16,
)
_NTH_CARD = np.hstack(
    [np.argsort(1 - _HOLDS, axis=1, kind="stable"), np.tile([13, 14, 15], (len(_HOLDS), 1))]
)
_NTH_CARD = _NTH_CARD.astype(np.uint8)
_LENGTH_BARS = ((1 << _HOLDS.sum(axis=1)) - 1).astype(np.uint16)


def card_set(cards: Iterable[int]) -> int:
    return sum(1 << card // 13 * LANE + card % 13 for card in cards)


def count(sets: Ints) -> Ints:
    return np.asarray(np.bitwise_count(sets), dtype=np.int64)


def lowest(sets: Ints) -> Ints:
    """The first move of each set."""
    return count((sets & -sets) - 1)


def bar(length: Ints) -> Ints:
    """A number as that many set bits, which a network reads more easily than binary."""
    return (1 << length) - 1


def suit_lengths(cards: Ints, limit: int) -> Ints:
    """In each lane, the suit's length as a bar of at most ``limit`` bits."""
    bars: Ints = _LENGTH_BARS.take(cards.view(np.uint16)).view(np.int64)
    return bars & TWOS * ((1 << limit) - 1)


def any_in_suit(cards: Ints) -> Ints:
    """The first bit of every lane that holds a card."""
    return ((cards + CARDS) >> 13) & TWOS


def squeeze(cards: Ints, ranked: Ints) -> Ints:
    """Renumber the cards of each suit by their order among ``ranked``, dropping all others."""
    slides = _SLIDES.take(ranked.view(np.uint16), axis=1).view(np.int64)
    cards = cards & ranked
    for step in range(4):
        sliding = cards & slides[step]
        cards ^= sliding
        cards |= sliding >> (1 << step)
    return cards


def unsqueeze_move(slot: Ints, ranked: Ints) -> Ints:
    """The move that :func:`squeeze` puts at ``slot``."""
    lane = slot & -LANE
    rank: Ints = _NTH_CARD[(ranked >> lane) & ONE_SUIT, slot - lane]
    return lane + rank


def unpack(sets: Ints) -> Flags:
    """One row of 64 flags for each set."""
    flags = np.unpackbits(np.ascontiguousarray(sets).view(np.uint8), bitorder="little")
    return flags.view(np.bool_).reshape(-1, MOVES)


def deal_hands(rng: np.random.Generator, deals: int) -> Ints:
    """Random hands, by seat and deal."""
    decks = rng.permuted(np.tile(BIT[MOVE_OF_CARD], (deals, 1)), axis=1)
    return np.ascontiguousarray(decks.reshape(deals, 4, 13).sum(axis=2).T)
