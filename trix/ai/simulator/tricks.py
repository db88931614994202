"""The five trick contracts, with their doubling turns."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from trix.ai.simulator import bits
from trix.ai.simulator.batch import SEATS, Batch
from trix.ai.simulator.bits import BIT, CARDS, Flags, Ints

# A contract is the sum of the penalties that it counts.
KING, QUEENS, DIAMONDS, LTOOSH = 1, 2, 4, 8
COMPLEX = KING | QUEENS | DIAMONDS | LTOOSH
KING_COST, QUEEN_COST, DIAMOND_COST, TRICK_COST = 75, 25, 10, 15

_LED, _DISCARDED, _OVERTOOK = 13, 14, 15


def honour_cost(honours: Ints) -> Ints:
    return QUEEN_COST * bits.count(honours & bits.QUEENS) + KING_COST * bits.count(
        honours & bits.KING_OF_HEARTS
    )


@dataclass
class TrickBatch(Batch):
    family = "tricks"

    contract: Ints
    honours: Ints
    """The queens and the king, where the contract counts them."""
    banned: Ints
    """Cards that may be led only from a hand with nothing else."""
    forced: Ints
    """The king, where it must be discarded at the first chance."""
    doubling: Flags
    doubling_turns: Ints
    doubled: Ints
    trick: Ints
    led: Ints
    """Every card of the suit led, or none between tricks."""
    best: Ints
    winner: Ints
    hints: Ints
    """Cards that a seat would probably have played if it had them, and what it has done in each suit."""

    @staticmethod
    def start(
        hands: Ints,
        owner: Ints,
        contract: Ints,
        *,
        partnership: Flags,
        doubling: Flags,
        forced_king: Flags,
        open_hearts: Flags,
    ) -> TrickBatch:
        king = (contract & KING) != 0
        honours = king * bits.KING_OF_HEARTS | ((contract & QUEENS) != 0) * bits.QUEENS
        doubling = doubling & (honours != 0)
        return TrickBatch(
            **Batch._dealt(hands, owner, partnership),
            contract=contract,
            honours=honours,
            banned=(king & ~open_hearts) * bits.HEARTS,
            forced=(king & forced_king) * bits.KING_OF_HEARTS,
            doubling=doubling,
            doubling_turns=doubling * 4,
            doubled=np.zeros_like(hands),
            trick=np.zeros_like(owner),
            led=np.zeros_like(owner),
            best=np.zeros_like(owner),
            winner=owner.copy(),
            hints=np.zeros_like(hands),
        )

    def unplayed(self) -> Ints:
        held: Ints = np.bitwise_or.reduce(self.hands, axis=0)
        return held

    def counted_diamonds(self) -> Ints:
        return np.where(self.contract & DIAMONDS, bits.DIAMONDS, 0)

    def stake(self) -> Ints:
        """What the trick so far would cost its taker, doubles aside."""
        return (
            honour_cost(self.trick & self.honours)
            + DIAMOND_COST * bits.count(self.trick & self.counted_diamonds())
            + TRICK_COST * bits.count(self.contract & LTOOSH)
        )

    def legal(self) -> Ints:
        mover = self.mover_index()
        hand = self.hands.take(mover)
        following = hand & self.led
        required = np.where(self.led, np.where(following, following, hand & self.forced), hand & ~self.banned)
        cards = np.where(required, required, hand)
        if not self.doubling_turns.any():
            return cards
        doubles = (hand & self.honours & ~self.doubled.take(mover)) << bits.DOUBLE_OFFSET
        return np.where(self.doubling_turns, doubles | BIT[bits.PASS], cards)

    def choices(self) -> Ints:
        """Of plain cards with nothing live between them, lead the lowest and otherwise play the highest."""
        legal = self.legal()
        plain = legal & CARDS & ~self.honours
        gone = CARDS & ~(self.unplayed() | self.best)
        next_above = (plain << 1) + gone
        next_below = plain >> 1
        for distance in (1, 2, 4, 8):
            next_below |= (next_below & gone) >> distance
            gone &= gone << distance
        repeats: Ints = plain & np.where(self.led, next_below, next_above)
        return legal & ~repeats

    def as_choice(self, moves: Ints) -> Ints:
        choices = self.choices()
        at_or_above = bits.lowest(choices & -BIT[moves])
        at_or_below = bits.MOVES - 1 - bits.unpack(choices & (2 * BIT[moves] - 1))[:, ::-1].argmax(axis=1)
        return np.where(self.led, at_or_above, at_or_below)

    def play(self, moves: Ints) -> None:
        card = BIT[moves] & CARDS
        if self.doubling_turns.any():
            self._double(moves, card)
        self._lay(card, bits.SUIT_OF_MOVE[moves] * (card != 0))
        self.turn = (self.turn + ((card != 0) | (moves == bits.PASS))) & 3
        complete = np.bitwise_count(self.trick) == 4
        if complete.any():
            self._collect(complete)

    def _double(self, moves: Ints, card: Ints) -> None:
        passes = moves == bits.PASS
        doubled = (BIT[moves] >> bits.DOUBLE_OFFSET) * ((card == 0) & ~passes)
        moving = self.turn == SEATS
        self.doubled |= doubled * moving
        self.excluded |= doubled * ~moving
        self.doubling_turns = self.doubling_turns - passes

    def _lay(self, card: Ints, suit: Ints) -> None:
        mover = self.mover_index()
        leads = self.led == 0
        follows = (card & self.led) != 0
        discards = ~leads & ~follows
        overtakes = follows & (card > self.best)
        self.hands.reshape(-1)[mover] ^= card
        self.excluded.reshape(-1)[mover] |= (self.led | self.forced) * discards | (CARDS ^ suit) * (
            leads & ((card & self.banned) != 0)
        )

        below, above, below_best = suit & (card - 1), suit & -2 * card, suit & (self.best - 1)
        last = np.bitwise_count(self.trick) == 3
        lane = suit & bits.TWOS
        on_overtaking = lane << _OVERTOOK | above * last
        on_overtaking |= below_best * (~last | (self.contract >= DIAMONDS) | (self.trick & self.honours != 0))
        self.hints.reshape(-1)[mover] |= (
            (lane << _LED | below) * leads
            | (lane << _DISCARDED | above | self.honours) * discards
            | np.where(overtakes, on_overtaking, above & below_best) * follows
        )

        self.trick = self.trick | card
        self.led = np.where(leads, suit, self.led)
        self.best = np.where(leads | overtakes, card, self.best)
        self.winner = np.where(leads | overtakes, self.turn, self.winner)

    def _collect(self, complete: Flags) -> None:
        taker = (self.winner == SEATS) & complete
        self.points -= taker * self.stake()
        doubled = self.doubled & (self.trick * complete)
        if doubled.any():
            # The turn has come round to the leader, who earns the bonus for a card that its doubler takes.
            value = honour_cost(doubled)
            own = (value * taker).sum(axis=0)
            self.points += value * ~taker + own * (self.turn == SEATS) - value.sum(axis=0) * taker
        self.turn = np.where(complete, self.winner, self.turn)
        self.trick, self.led, self.best = self.trick * ~complete, self.led * ~complete, self.best * ~complete
        counted = np.where(self.contract & LTOOSH, CARDS, self.honours | self.counted_diamonds())
        self.over = complete & (self.unplayed() & counted == 0)
