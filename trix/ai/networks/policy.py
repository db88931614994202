"""The networks playing in the simulator.

A *way* of playing is a number: 0 for the policy, and from 1 for the regulars that it was trained against.
"""

from collections.abc import Callable

import numpy as np

from trix.ai.networks.features import observe, slots_of
from trix.ai.networks.network import Networks
from trix.ai.simulator import bits
from trix.ai.simulator.batch import Batch
from trix.ai.simulator.bits import Floats, Ints, Reals

Policy = Callable[[Ints, Ints], Floats]
"""From an observation's planes and table to a score for every slot, in one way of playing or several."""


def move_scores(policy: Policy, batch: Batch) -> Floats:
    """By deal, move and way, the logarithm of its chance up to a constant; minus infinity for no choice."""
    choices, seen = batch.choices(), observe(batch)
    by_slot = policy(seen.planes, seen.table).reshape(len(batch), bits.MOVES, -1)
    scores = np.full_like(by_slot, -np.inf)
    # Squeezing keeps the order of the moves.
    scores[bits.unpack(choices)] = by_slot[bits.unpack(slots_of(choices, seen.ranked))]
    return scores


def best_moves(networks: Networks, batch: Batch, ways: Ints) -> Ints:
    """In each deal, the favourite move of its way of playing. Forced moves do not trouble the networks."""
    choices = batch.choices()
    moves = bits.lowest(choices)
    deciding = np.flatnonzero(choices & (choices - 1))
    if not len(deciding):
        return moves
    seen, ways = observe(batch.take(deciding)), ways[deciding]
    scores = np.empty((len(deciding), bits.MOVES), dtype=np.float32)
    for network, first, playing in ((networks.policy, 0, ways == 0), (networks.regulars, 1, ways != 0)):
        if count := np.count_nonzero(playing):
            by_way = network(seen.planes[:, playing], seen.table[playing]).reshape(count, bits.MOVES, -1)
            scores[playing] = by_way[np.arange(count), :, ways[playing] - first]
    scores[~bits.unpack(slots_of(choices[deciding], seen.ranked))] = -np.inf
    moves[deciding] = bits.unsqueeze_move(scores.argmax(axis=1), seen.ranked)
    return moves


def play_out(networks: Networks, batch: Batch, ways: Ints) -> Reals:
    """The final points, by seat and deal, with the seats playing in these ways. The batch is used up."""
    final = np.zeros(batch.points.shape)
    deals = np.arange(len(batch))
    while True:
        if batch.over.any():
            final[:, deals[batch.over]] = batch.points[:, batch.over]
            going = np.flatnonzero(~batch.over)
            batch, deals = batch.take(going), deals[going]
        if not len(batch):
            return final
        batch.play(best_moves(networks, batch, ways[batch.turn, deals]))
