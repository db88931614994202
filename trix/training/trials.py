"""Expert's search as a teacher: the policy's likely moves, played out and judged by the critic.

Expert averages over guesses at the deal. Here the true deal is the one guess: it is drawn from exactly the
deals that fit what the seat has seen, and learning does the averaging.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from trix.engine.networks.features import observe
from trix.engine.networks.network import Networks
from trix.engine.networks.policy import play_out
from trix.engine.simulator import bits
from trix.engine.simulator.bits import Floats, Ints
from trix.training.selfplay import Played

# A move that seems this many points worse than the best is tried a third of the time.
# Trying worse ones often makes it weaker: it learns how bad they are, at the cost of the close choices.
_DOUBT = 1.1
_AT_ONCE = 8192


@dataclass(frozen=True)
class Trials:
    """The last axis of every array is the decision."""

    planes: Ints
    table: Ints
    points: Floats
    """What the mover's side made after each slot: not a number for one that was not tried."""
    others: Ints
    """The slots of the cards that each later seat really held."""

    def __len__(self) -> int:
        return len(self.table)

    def take(self, decisions: Ints) -> Trials:
        return Trials(*(array.take(decisions, axis=-1) for array in vars(self).values()))

    @staticmethod
    def joined(several: Sequence[Trials]) -> Trials:
        return Trials(*map(np.hstack, zip(*(vars(each).values() for each in several), strict=True)))


def try_moves(
    played: Played, networks: Networks, styles: Ints, horizon: int, rng: np.random.Generator
) -> Trials:
    """Only the decisions in which several moves were tried are kept."""
    behind = played.scores - played.scores.max(axis=1, keepdims=True)
    tried = rng.random(behind.shape, dtype=np.float32) < np.exp(behind / _DOUBT)
    kept = np.flatnonzero(tried.sum(axis=1) > 1)
    positions, deal = played.decisions.positions.take(kept), played.decisions.deal[kept]
    seen, points = observe(positions), np.full((len(kept), bits.MOVES), np.nan, dtype=np.float32)
    every = np.argwhere(tried[kept])
    for first in range(0, len(every), _AT_ONCE):
        decision, slot = every[first : first + _AT_ONCE].T
        batch = positions.take(decision)
        table, partnership = batch.table_index(), batch.partnership
        moves = bits.unsqueeze_move(slot, seen.ranked[decision])
        by_seat = play_out(networks, batch, styles[:, deal[decision]], moves, 1 + horizon).points.take(table)
        points[decision, slot] = by_seat[0] + by_seat[2] * partnership
    others = bits.squeeze(positions.hands.take(positions.table_index()[1:]), seen.ranked)
    return Trials(seen.planes, seen.table, np.ascontiguousarray(points.T), others)
