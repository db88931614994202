"""Random deals to train on, under a mix of contracts and house rules."""

import numpy as np

from trix.ai.simulator import bits, tricks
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
