"""The policy network playing in the simulator."""

from collections.abc import Callable

import numpy as np

from trix.ai.networks.features import observe, slots_of
from trix.ai.simulator import bits
from trix.ai.simulator.batch import Batch
from trix.ai.simulator.bits import Floats, Ints

Policy = Callable[[Ints, Ints], Floats]
"""From an observation's planes and table to a score for every slot."""


def _slot_scores(policy: Policy, batch: Batch, choices: Ints) -> tuple[Floats, Ints]:
    seen = observe(batch)
    scores = policy(seen.planes, seen.table).reshape(-1, bits.MOVES)
    return np.where(bits.unpack(slots_of(choices, seen.ranked)), scores, np.float32(-np.inf)), seen.ranked


def best_moves(policy: Policy, batch: Batch) -> Ints:
    """The network's favourite move in each deal. Forced moves do not trouble it."""
    choices = batch.choices()
    moves = bits.lowest(choices)
    deciding = np.flatnonzero(choices & (choices - 1))
    if len(deciding):
        scores, ranked = _slot_scores(policy, batch.take(deciding), choices[deciding])
        moves[deciding] = bits.unsqueeze_move(scores.argmax(axis=1), ranked)
    return moves


def move_scores(policy: Policy, batch: Batch) -> Floats:
    """By deal and move, the logarithm of its chance up to a constant; minus infinity if it is no choice."""
    choices = batch.choices()
    allowed = bits.unpack(choices)
    scores = np.where(allowed, np.float32(0), np.float32(-np.inf))
    deciding = choices & (choices - 1) != 0
    if deciding.any():
        by_slot, _ = _slot_scores(policy, batch.take(np.flatnonzero(deciding)), choices[deciding])
        # Squeezing keeps the order of the moves.
        scores[allowed & deciding[:, None]] = by_slot[np.isfinite(by_slot)]
    return scores


def play_out(policy: Policy, batch: Batch) -> Ints:
    """The final points, by seat and deal, when the network plays every seat. The batch is used up."""
    final = np.zeros_like(batch.points)
    deals = np.arange(len(batch))
    while True:
        if batch.over.any():
            final[:, deals[batch.over]] = batch.points[:, batch.over]
            going = np.flatnonzero(~batch.over)
            batch, deals = batch.take(going), deals[going]
        if not len(batch):
            return final
        batch.play(best_moves(policy, batch))
