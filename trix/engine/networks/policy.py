"""The networks playing in the simulator.

A *way* of playing is a number: 0 for the policy, and from 1 for the regulars that it was trained against.
"""

from itertools import count

import numpy as np

from trix.engine.networks.features import observe, oversee, slots_of
from trix.engine.networks.network import POINTS_PER_UNIT, Answers, Networks
from trix.engine.simulator import bits
from trix.engine.simulator.batch import Batch
from trix.engine.simulator.bits import Floats, Ints, Reals


def move_scores(policy: Answers, batch: Batch) -> Floats:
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
    for network, first, playing in ((networks.understudy, 0, ways == 0), (networks.regulars, 1, ways != 0)):
        if count := np.count_nonzero(playing):
            by_way = network(seen.planes[:, playing], seen.table[playing]).reshape(count, bits.MOVES, -1)
            scores[playing] = by_way[np.arange(count), :, ways[playing] - first]
    scores[~bits.unpack(slots_of(choices[deciding], seen.ranked))] = -np.inf
    moves[deciding] = bits.unsqueeze_move(scores.argmax(axis=1), seen.ranked)
    return moves


def foresee(networks: Networks, batch: Batch, ways: Ints) -> Reals:
    """The final points that the critic expects, by seat and deal, from positions between rounds."""
    seen, points = oversee(batch, ways), batch.points.astype(np.float64)
    to_come = networks.critic(seen.planes, seen.table).mean(axis=1).T
    points.reshape(-1)[batch.table_index()] += to_come * POINTS_PER_UNIT
    return points


def play_out(networks: Networks, batch: Batch, ways: Ints, horizon: int | None = None) -> Reals:
    """The final points, by seat and deal, with the seats playing in these ways. The batch is used up.

    After ``horizon`` moves, the round is finished and the critic foresees the rest.
    """
    final = np.zeros(batch.points.shape)
    deals = np.arange(len(batch))
    for made in count():
        ended = batch.over
        final[:, deals[ended]] = batch.points[:, ended]
        if horizon is not None and made >= horizon:
            paused = batch.between_rounds()
            if len(cut := np.flatnonzero(paused & ~ended)):
                final[:, deals[cut]] = foresee(networks, batch.take(cut), ways[:, deals[cut]])
            ended = ended | paused
        if ended.all():
            break
        if ended.any():
            going = np.flatnonzero(~ended)
            batch, deals = batch.take(going), deals[going]
        batch.play(best_moves(networks, batch, ways[batch.turn, deals]))
    return final
