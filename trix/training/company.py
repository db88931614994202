"""Who sits at the training tables: the policy itself, and regulars of many strengths."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from trix.engine.simulator import bits
from trix.engine.simulator.bits import Floats, Ints

# The shares of tables at which the regulars have no seat, one, two and three.
_SEATS_TAKEN = (0.4, 0.1, 0.2, 0.3)
_REGULARS = (0.6, 0.2, 0.2)
_TABLES_OF_ONE_KIND = 0.7
_CARELESS_SHARE = 0.22
_PLACE_IN_SUIT = np.where(bits.BIT & bits.CARDS, np.arange(bits.MOVES) % bits.LANE, 0).astype(np.float32)


@dataclass(frozen=True)
class Company:
    """By seat and deal."""

    regular: Ints
    """From 1, and 0 where the policy plays."""
    sharpness: Floats
    """Below 1 for a careless player, who strays from its regular's moves."""
    tilt: Floats
    """How much a careless player prefers high cards to low ones."""

    @staticmethod
    def drawn(deals: int, rng: np.random.Generator) -> Company:
        taken = rng.permuted(np.arange(4)[:, None] < rng.choice(4, deals, p=_SEATS_TAKEN), axis=0)
        regular = 1 + rng.choice(len(_REGULARS), (4, deals), p=_REGULARS)
        regular = np.where(rng.random(deals) < _TABLES_OF_ONE_KIND, regular[0], regular)
        careless = taken & (rng.random((4, deals)) < _CARELESS_SHARE)
        sharpness = np.where(careless, rng.uniform(0.15, 0.6, careless.shape), 2)
        tilt = careless * rng.normal(-0.1, 0.25, careless.shape)
        return Company(regular * taken, sharpness.astype(np.float32), tilt.astype(np.float32))

    def scores(self, by_regular: Floats, seats: Ints, deals: Ints) -> Floats:
        """From the sparring network's scores to those of the players in these seats, by position and slot."""
        by_regular = by_regular.reshape(len(deals), bits.MOVES, -1)
        own = by_regular[np.arange(len(deals)), :, self.regular[seats, deals] - 1]
        sharpness, tilt = self.sharpness[seats, deals, None], self.tilt[seats, deals, None]
        scores: Floats = own * sharpness + tilt * _PLACE_IN_SUIT
        return scores
