"""The Trix contract, in which cards are laid in rows."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from trix.ai.simulator import bits
from trix.ai.simulator.batch import Batch
from trix.ai.simulator.bits import BIT, CARDS, Flags, Ints

_PRIZES = np.array([200, 150, 100])
_LAST_PRIZE = 50
_TURNS_BEFORE_TWOS = 4


@dataclass
class RowBatch(Batch):
    family = "rows"

    show_twos: Flags
    turns: Ints
    laid: Ints
    hints: Ints
    """The cards that a seat laid, and those that were playable when it chose another."""

    @staticmethod
    def start(hands: Ints, owner: Ints, *, partnership: Flags, show_twos: Flags) -> RowBatch:
        return RowBatch(
            **Batch._dealt(hands, owner, partnership),
            show_twos=show_twos,
            turns=np.zeros_like(owner),
            laid=np.zeros_like(owner),
            hints=np.zeros_like(hands),
        )

    def playable(self) -> Ints:
        return (bits.JACKS | self.laid << 1 | self.laid >> 1) & CARDS & ~self.laid

    def legal(self) -> Ints:
        cards = self.hands.take(self.mover_index()) & self.playable()
        return np.where(cards, cards, BIT[bits.PASS])

    def play(self, moves: Ints) -> None:
        mover = self.mover_index()
        card = BIT[moves] & CARDS
        playable = self.playable()
        self.excluded.reshape(-1)[mover] |= playable * (card == 0)
        self.hints &= ~card
        self.hints.reshape(-1)[mover] |= playable * (card != 0)
        self.hands.reshape(-1)[mover] ^= card
        self.laid = self.laid | card
        self.turns = self.turns + 1
        shown = self.show_twos & (self.turns == _TURNS_BEFORE_TWOS)
        if shown.any():
            self.excluded |= ~self.hands & bits.TWOS * shown

        goes_out = self.hands.take(mover) == 0
        if goes_out.any():
            out = (self.hands == 0).sum(axis=0)
            self.points.reshape(-1)[mover] += _PRIZES[out - 1] * goes_out
            self.over = out == len(_PRIZES)
            self.points += _LAST_PRIZE * ((self.hands != 0) & self.over)
        self.turn = (self.turn + 1) & 3
        while (skipped := self.hands.take(self.mover_index()) == 0).any():
            self.turn = (self.turn + skipped) & 3
