"""The critic, which sees all four hands of a simulated deal and foresees its result."""

import numpy as np

from trix.engine.networks.features import Observation, observe
from trix.engine.networks.network import POINTS_PER_UNIT, Networks
from trix.engine.simulator import bits
from trix.engine.simulator.batch import Batch
from trix.engine.simulator.bits import TWOS, Ints, Reals, suit_lengths

OVERSEEN_PLANES = 4
_LEAST_SHORTFALL = 1e-6


def oversee(batch: Batch, styles: Ints) -> Observation:
    """The critic's inputs: what the mover sees, then the other three hands, and each seat's style."""
    seen, table = observe(batch), batch.table_index()
    others, styles = batch.hands.take(table[1:]), (1 << styles.take(table) >> 1) * TWOS
    cards = bits.squeeze(others, seen.ranked) | styles[1:] << 13
    lengths = suit_lengths(others, 4)
    rest = lengths[0] | lengths[1] << 4 | lengths[2] << 8 | styles[0] << 13
    return Observation(np.vstack([seen.planes, cards, rest]), seen.table, seen.ranked)


def foresee(networks: Networks, batch: Batch, styles: Ints) -> Reals:
    """The final points to expect, by seat and deal. Every deal must be between two rounds of the table."""
    seen, to_come = oversee(batch, styles), np.empty(batch.points.shape)
    to_come.reshape(-1)[batch.table_index()] = networks.critic(seen.planes, seen.table).mean(axis=1).T
    # The forecast is held to what is possible, or it could beat a card that is sure of the best result.
    most, left = batch.points_in_play()
    short = np.maximum(most - to_come * POINTS_PER_UNIT, _LEAST_SHORTFALL)
    scale = np.nan_to_num((most.sum(axis=0) - left) / short.sum(axis=0), nan=1)
    final: Reals = batch.points + most - short * scale
    return final
