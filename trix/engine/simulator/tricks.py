"""The trick contracts, with their doubling turns."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from trix.engine.simulator import bits
from trix.engine.simulator.batch import SEATS, Batch
from trix.engine.simulator.bits import BIT, CARDS, Flags, Ints, Reals
from trix.engine.simulator.terms import UNPAID, TrickTerm, settlement

_LED, _DISCARDED, _OVERTOOK = 13, 14, 15


@dataclass
class TrickBatch(Batch):
    family = "tricks"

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
    def start(hands: Ints, owner: Ints, terms: Ints, partnership: Flags) -> TrickBatch:
        return TrickBatch(
            **Batch._dealt(hands, owner, terms, partnership),
            doubling_turns=terms[TrickTerm.DOUBLING] * len(SEATS),
            doubled=np.zeros_like(hands),
            trick=np.zeros_like(owner),
            led=np.zeros_like(owner),
            best=np.zeros_like(owner),
            winner=owner.copy(),
            hints=np.zeros_like(hands),
        )

    def term(self, term: TrickTerm) -> Ints:
        row: Ints = self.terms[term]
        return row

    @property
    def honours(self) -> Ints:
        return self.term(TrickTerm.HONOURS)

    def doubles_hidden(self) -> Flags:
        hidden: Flags = self.term(TrickTerm.CLOSED) * self.doubling_turns != 0
        return hidden

    def unplayed(self) -> Ints:
        held: Ints = np.bitwise_or.reduce(self.hands, axis=0)
        return held

    def honour_cost(self, cards: Ints) -> Ints:
        queens, king = bits.count(cards & bits.QUEENS), bits.count(cards & bits.KING_OF_HEARTS)
        return self.term(TrickTerm.QUEEN_COST) * queens + self.term(TrickTerm.KING_COST) * king

    def stake(self) -> Ints:
        """What the trick so far would cost its taker, doubles aside."""
        diamonds = self.term(TrickTerm.DIAMOND_COST) * bits.count(self.trick & bits.DIAMONDS)
        return self.honour_cost(self.trick) + diamonds + self.term(TrickTerm.TRICK_COST)

    def legal(self) -> Ints:
        mover = self.mover_index()
        hand = self.hands.take(mover)
        following = _narrowed(hand & self.led, self._due_under_ace())
        discards = _narrowed(hand, self.term(TrickTerm.FORCED_DISCARDS))
        discards = _narrowed(discards, self.term(TrickTerm.FORCED_KING))
        leads = _narrowed(hand, ~self.term(TrickTerm.BANNED))
        cards = np.where(self.led, np.where(following, following, discards), leads)
        if not self.doubling_turns.any():
            return cards
        doubles = (hand & self.honours & ~self.doubled.take(mover)) << bits.DOUBLE_OFFSET
        return np.where(self.doubling_turns, doubles | BIT[bits.PASS], cards)

    def _due_under_ace(self) -> Ints:
        return self.term(TrickTerm.UNDER_ACE) & self.best >> 1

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

    def between_rounds(self) -> Flags:
        between: Flags = self.trick | self.doubling_turns == 0
        return between

    def points_in_play(self) -> tuple[Ints, Reals]:
        cards = self.unplayed()
        bonus = self.honour_cost(np.bitwise_or.reduce(self.doubled & self.hands, axis=0))
        diamonds = self.term(TrickTerm.DIAMOND_COST) * bits.count(cards & bits.DIAMONDS)
        penalties = (
            self.honour_cost(cards) + diamonds + self.term(TrickTerm.TRICK_COST) * bits.count(self.hands[0])
        )
        # Under some rules a double is charged and paid to nobody.
        return np.tile(bonus, (len(SEATS), 1)), np.where(bonus, np.nan, -penalties)

    def play(self, moves: Ints) -> None:
        card = BIT[moves] & CARDS
        if self.doubling_turns.any():
            self._double(moves, card)
        self._lay(card, bits.SUIT_OF_MOVE[moves] * (card != 0))
        self.turn = (self.turn + ((card != 0) | (moves == bits.PASS))) & 3
        complete = np.bitwise_count(self.trick) == 4
        if complete.any():
            self._collect(complete)

    def play_tricks(self, leaders: Ints, moves: Ints) -> Batch:
        """Takes a batch of one deal through whole tricks, given by turn and trick, all played side by side.

        Returns the position before each of the moves, in the order in which they were made.
        """
        apart, before = self.take(np.zeros_like(leaders)), []
        apart.turn = leaders
        for turn in moves:
            before.append(apart.take(np.arange(len(leaders))))
            apart.play(turn)
        hands = np.bitwise_and.accumulate(apart.hands, axis=1)
        excluded = np.bitwise_or.accumulate(apart.excluded, axis=1)
        hints = np.bitwise_or.accumulate(apart.hints, axis=1)
        gained = (apart.points - self.points).cumsum(axis=1)
        for position in before:
            position.hands[:, 1:] &= hands[:, :-1]
            position.excluded[:, 1:] |= excluded[:, :-1]
            position.hints[:, 1:] |= hints[:, :-1]
            position.points[:, 1:] += gained[:, :-1]
        self.hands, self.excluded, self.hints = (each[:, -1:].copy() for each in (hands, excluded, hints))
        self.points += gained[:, -1:]
        self.turn, self.winner = apart.turn[-1:], apart.winner[-1:]
        return Batch.joined(before).take(np.arange(moves.size).reshape(moves.shape).T.ravel())

    def _double(self, moves: Ints, card: Ints) -> None:
        passes = moves == bits.PASS
        doubled = (BIT[moves] >> bits.DOUBLE_OFFSET) * ((card == 0) & ~passes)
        self.doubled |= doubled * (self.turn == SEATS)
        self.doubling_turns = self.doubling_turns - passes
        self.excluded |= (np.bitwise_or.reduce(self.doubled, axis=0) ^ self.doubled) * ~self.doubles_hidden()

    def _lay(self, card: Ints, suit: Ints) -> None:
        mover = self.mover_index()
        leads = self.led == 0
        follows = (card & self.led) != 0
        discards = ~leads & ~follows
        overtakes = follows & (card > self.best)
        self.hands.reshape(-1)[mover] ^= card
        # A card that a rule would have forced out, and that did not fall, is not there.
        counted = self.term(TrickTerm.FORCED_DISCARDS)
        self.excluded.reshape(-1)[mover] |= (
            (self.led | self.term(TrickTerm.FORCED_KING) | counted * (card & counted == 0)) * discards
            | (CARDS ^ suit) * (leads & (card & self.term(TrickTerm.BANNED) != 0))
            | self._due_under_ace()
        )

        below, above, below_best = suit & (card - 1), suit & -2 * card, suit & (self.best - 1)
        last = np.bitwise_count(self.trick) == 3
        lane = suit & bits.TWOS
        on_overtaking = lane << _OVERTOOK | above * last
        costly = (
            self.term(TrickTerm.DIAMOND_COST) | self.term(TrickTerm.TRICK_COST) | self.trick & self.honours
        )
        on_overtaking |= below_best * (~last | (costly != 0))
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
            # The turn has come round to the leader.
            from_taker = (SEATS - self.winner) & 3
            fates = settlement(self.term(TrickTerm.SETTLEMENTS), from_taker, (self.turn - self.winner) & 3)
            stakes = self.honour_cost(doubled)
            self.points -= taker * (stakes * (fates != 0)).sum(axis=0)
            for seats_on in range(1, UNPAID):
                self.points += (from_taker == seats_on) * (stakes * (fates == seats_on)).sum(axis=0)
        self.turn = np.where(complete, self.winner, self.turn)
        self.trick, self.led, self.best = self.trick * ~complete, self.led * ~complete, self.best * ~complete
        counted = np.where(
            self.term(TrickTerm.TRICK_COST), CARDS, self.honours | self.term(TrickTerm.DIAMONDS)
        )
        self.over = complete & (self.unplayed() & counted == 0)


def _narrowed(cards: Ints, required: Ints) -> Ints:
    """The required ones among the cards or, if there are none, all of them."""
    held = cards & required
    return np.where(held, held, cards)
