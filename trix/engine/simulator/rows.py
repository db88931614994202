"""The Trix contract, in which cards are laid in rows."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from trix.engine.simulator import bits
from trix.engine.simulator.batch import SEATS, Batch
from trix.engine.simulator.bits import BIT, CARDS, Flags, Ints, Reals
from trix.engine.simulator.terms import RowTerm
from trix.game.rows import TURNS_BEFORE_TWOS_SHOW


@dataclass
class RowBatch(Batch):
    family = "rows"

    twos_withheld: Flags
    turns: Ints
    laid: Ints
    hints: Ints
    """The cards that a seat laid, and those that were playable when it chose another."""

    @staticmethod
    def start(hands: Ints, owner: Ints, terms: Ints, partnership: Flags) -> RowBatch:
        return RowBatch(
            **Batch._dealt(hands, owner, terms, partnership),
            twos_withheld=np.zeros_like(partnership),
            turns=np.zeros_like(owner),
            laid=np.zeros_like(owner),
            hints=np.zeros_like(hands),
        )

    def playable(self) -> Ints:
        return (bits.JACKS | self.laid << 1 | self.laid >> 1) & CARDS & ~self.laid

    def legal(self) -> Ints:
        cards = self.hands.take(self.mover_index()) & self.playable()
        return np.where(cards, cards, BIT[bits.PASS])

    def between_rounds(self) -> Flags:
        between: Flags = self.turns % len(SEATS) == 0
        return between

    def points_in_play(self) -> tuple[Ints, Reals]:
        out = self.hands == 0
        prizes = self.terms[RowTerm.PRIZES :] * (out.sum(axis=0) <= SEATS)
        return prizes.max(axis=0) * ~out, prizes.sum(axis=0, dtype=np.float64)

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
        self._tell_of_twos(card)

        goes_out = self.hands.take(mover) == 0
        if goes_out.any():
            prizes, out = self.terms[RowTerm.PRIZES :], (self.hands == 0).sum(axis=0)
            self.points.reshape(-1)[mover] += prizes[out - 1, np.arange(len(self))] * goes_out
            self.over = out == len(prizes) - 1
            self.points += prizes[-1] * ((self.hands != 0) & self.over)
        self.turn = (self.turn + 1) & 3
        while (skipped := self.hands.take(self.mover_index()) == 0).any():
            self.turn = (self.turn + skipped) & 3

    def _tell_of_twos(self, laid: Ints) -> None:
        if self.twos_withheld.any():
            # The first two to be laid shows which team has the others.
            other_team = (SEATS ^ self.turn) & 1
            self.excluded |= bits.TWOS * other_team * (self.twos_withheld & (laid & bits.TWOS != 0))
        due = (self.turns == TURNS_BEFORE_TWOS_SHOW) & (self.terms[RowTerm.SHOW_TWOS] != 0)
        if due.any():
            one_team = ((self.hands[:2] | self.hands[2:]) & bits.TWOS == 0).any(axis=0)
            self.twos_withheld |= due & one_team & (self.terms[RowTerm.HIDE_TEAM_TWOS] != 0)
            self.excluded |= ~self.hands & bits.TWOS * (due & ~self.twos_withheld)
