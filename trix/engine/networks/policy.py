"""The networks playing in the simulator.

A seat's *style* is a number: 0 for the policy's own, and from 1 for those of ``trix.training.regulars``.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from trix.engine.networks.critic import foresee
from trix.engine.networks.features import observe, slots_of
from trix.engine.networks.network import Networks
from trix.engine.simulator import bits
from trix.engine.simulator.batch import Batch
from trix.engine.simulator.bits import Floats, Ints, Reals
from trix.engine.simulator.tricks import TrickBatch

STYLE_SHARES = np.array([0.5, 0.26, 0.1, 0.14])
"""How likely a seat is to play in each style, before it has done anything."""
NO_MOVE = bits.MOVES - 1
# In Trix each card can follow three passes.
_LONGEST_LINE = 4 * 52


class Rollouts(NamedTuple):
    """Deals that have been played to the end, or far enough for the critic to foresee it."""

    moves: NDArray[np.int8]
    """The moves by deal and step, filled up with NO_MOVE."""
    seats: NDArray[np.int8]
    doubled: Ints
    """Each deal's set of doubled cards."""
    points: Reals
    """The final points by seat and deal."""

    @staticmethod
    def empty(deals: int) -> Rollouts:
        moves, seats = np.full((2, deals, _LONGEST_LINE), NO_MOVE, dtype=np.int8)
        return Rollouts(moves, seats, np.zeros(deals, dtype=np.int64), np.zeros((4, deals)))


def move_points(networks: Networks, batch: Batch) -> Floats:
    """The policy's points by deal and move; minus infinity for a move that is no choice."""
    choices, seen = batch.choices(), observe(batch)
    by_slot = networks.slot_points(seen)
    points = np.full_like(by_slot, -np.inf)
    # Squeezing keeps the order of the moves.
    points[bits.unpack(choices)] = by_slot[bits.unpack(slots_of(choices, seen.ranked))]
    return points


def best_moves(networks: Networks, batch: Batch, styles: Ints) -> Ints:
    """The favourite move of each deal's style. The networks are not asked about forced moves."""
    choices = batch.choices()
    moves = bits.lowest(choices)
    deciding = np.flatnonzero(choices & (choices - 1))
    if not len(deciding):
        return moves
    seen, choices = observe(batch.take(deciding)), choices[deciding]
    scores = networks.style_scores(seen, choices)[np.arange(len(deciding)), :, styles[deciding]]
    scores[~bits.unpack(slots_of(choices, seen.ranked))] = -np.inf
    moves[deciding] = bits.unsqueeze_move(scores.argmax(axis=1), seen.ranked)
    return moves


def play_out(
    networks: Networks, batch: Batch, styles: Ints, first: Ints | None = None, horizon: int | None = None
) -> Rollouts:
    """Plays every deal on, after the ``first`` moves if they are given. The batch is used up.

    ``styles`` is by seat and deal. With a ``horizon``, the seats make so many moves and finish the round of
    the table, and the critic foresees the rest.
    """
    played, deals, step = Rollouts.empty(len(batch)), np.arange(len(batch)), 0
    while len(batch):
        moves = best_moves(networks, batch, styles[batch.turn, deals]) if step or first is None else first
        played.moves[deals, step], played.seats[deals, step] = moves, batch.turn
        batch.play(moves)
        step += 1
        done = batch.over if horizon is None or step < horizon else batch.over | batch.between_rounds()
        if done.any():
            played.points[:, deals], played.doubled[deals] = batch.points, doubled_cards(batch)
            if len(cut := np.flatnonzero(done & ~batch.over)):
                played.points[:, deals[cut]] = foresee(networks, batch.take(cut), styles[:, deals[cut]])
            going = np.flatnonzero(~done)
            batch, deals = batch.take(going), deals[going]
    return played


def doubled_cards(batch: Batch) -> Ints:
    """Each deal's set of doubled cards."""
    return np.bitwise_or.reduce(batch.doubled) if isinstance(batch, TrickBatch) else np.zeros_like(batch.turn)
