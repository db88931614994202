"""The critic, which sees all four hands and foresees the result, so that training need not play deals out."""

from itertools import count

import numpy as np

from trix.engine.networks.features import Observation, observe
from trix.engine.networks.network import POINTS_PER_UNIT, Networks
from trix.engine.networks.policy import best_moves
from trix.engine.simulator import bits
from trix.engine.simulator.batch import Batch
from trix.engine.simulator.bits import TWOS, Ints, Reals, suit_lengths

OVERSEEN_PLANES = 4


def oversee(batch: Batch, styles: Ints) -> Observation:
    """The critic's inputs: what the mover sees, then the other three hands, and each seat's style."""
    seen, table = observe(batch), batch.table_index()
    others, styles = batch.hands.take(table[1:]), (1 << styles.take(table) >> 1) * TWOS
    cards = bits.squeeze(others, seen.ranked) | styles[1:] << 13
    lengths = suit_lengths(others, 4)
    rest = lengths[0] | lengths[1] << 4 | lengths[2] << 8 | styles[0] << 13
    return Observation(np.vstack([seen.planes, cards, rest]), seen.table, seen.ranked)


def foresee(networks: Networks, batch: Batch, styles: Ints, horizon: int) -> Reals:
    """The final points by seat and deal. The batch is used up.

    The seats play ``horizon`` moves in their styles and finish the round, and the critic judges the rest.
    """
    final, deals = np.zeros(batch.points.shape), np.arange(len(batch))
    for made in count():
        paused = batch.between_rounds() & ~batch.over & (made >= horizon)
        final[:, deals[batch.over]] = batch.points[:, batch.over]
        if len(cut := np.flatnonzero(paused)):
            final[:, deals[cut]] = _judged(networks, batch.take(cut), styles[:, deals[cut]])
        if not len(going := np.flatnonzero(~(paused | batch.over))):
            break
        batch, deals = batch.take(going), deals[going]
        batch.play(best_moves(networks, batch, styles[batch.turn, deals]))
    return final


def _judged(networks: Networks, batch: Batch, styles: Ints) -> Reals:
    seen, points = oversee(batch, styles), batch.points.astype(np.float64)
    to_come = networks.critic(seen.planes, seen.table).mean(axis=1).T
    points.reshape(-1)[batch.table_index()] += to_come * POINTS_PER_UNIT
    return points
