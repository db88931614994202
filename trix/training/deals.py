"""Random deals to train on, under a mix of contracts, house rules and company."""

import numpy as np

from trix.ai.simulator import bits, tricks
from trix.ai.simulator.bits import Flags
from trix.ai.simulator.rows import RowBatch
from trix.ai.simulator.tricks import TrickBatch

_CONTRACT_SHARES = {
    tricks.KING: 0.22,
    tricks.QUEENS: 0.29,
    tricks.DIAMONDS: 0.17,
    tricks.LTOOSH: 0.14,
    tricks.COMPLEX: 0.18,
}
_PARTNERSHIP_SHARE = 0.35
# The shares of tables at which the sparring partner has no seat, one, two and three. The policy then meets
# the partner about twice as often as itself.
_SPARRING_SHARES = (0.1, 0.0, 0.15, 0.75)


def sparring_seats(rng: np.random.Generator, deals: int) -> Flags:
    """Where the sparring partner sits, by seat and deal."""
    seats = np.arange(4)[:, None] < rng.choice(4, deals, p=_SPARRING_SHARES)
    return rng.permuted(seats, axis=0)


def trick_deals(rng: np.random.Generator, deals: int) -> TrickBatch:
    return TrickBatch.start(
        bits.deal_hands(rng, deals),
        np.zeros(deals, dtype=np.int64),
        rng.choice(list(_CONTRACT_SHARES), deals, p=list(_CONTRACT_SHARES.values())),
        partnership=rng.random(deals) < _PARTNERSHIP_SHARE,
        doubling=rng.random(deals) < 0.8,
        forced_king=rng.random(deals) < 0.15,
        open_hearts=rng.random(deals) < 0.3,
    )


def row_deals(rng: np.random.Generator, deals: int) -> RowBatch:
    return RowBatch.start(
        bits.deal_hands(rng, deals),
        np.zeros(deals, dtype=np.int64),
        partnership=rng.random(deals) < _PARTNERSHIP_SHARE,
        show_twos=rng.random(deals) < 0.25,
    )
