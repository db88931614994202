"""Weighted guesses at what a seat cannot see."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from trix.engine.simulator.bits import Ints, Reals


@dataclass(frozen=True)
class Worlds:
    """Distinct guesses, in an order that makes the first few a fair sample of them all."""

    hands: Ints
    ways: Ints
    """How each seat plays, by seat and guess: see :mod:`trix.engine.networks.policy`."""
    _weights: Reals
    _squares: Reals
    _priorities: Reals

    @staticmethod
    def of(hands: Ints, ways: Ints, weights: Reals, rng: np.random.Generator) -> Worlds:
        """Priority sampling: a heavy deal comes early and counts once, with its whole weight."""
        whole = np.ascontiguousarray(np.vstack([hands, ways]).T).view("V64").ravel()
        _, firsts, copies = np.unique(whole, return_index=True, return_inverse=True)
        summed, squares = (np.bincount(copies, w).astype(np.float64) for w in (weights, weights**2))
        priorities = summed / (1 - rng.random(len(firsts)))
        order = np.argsort(-priorities, kind="stable")[: np.count_nonzero(summed)]
        picked = firsts[order]
        return Worlds(hands[:, picked], ways[:, picked], summed[order], squares[order], priorities[order])

    def __len__(self) -> int:
        return len(self._weights)

    def shares(self, count: int) -> tuple[Reals, Reals]:
        """For the first so many deals, the share of each in a mean and in that mean's variance."""
        own = self._weights[:count]
        weights = np.maximum(own, self._priorities[count] if count < len(self) else 0)
        variances = weights * (weights - own + self._squares[:count] / own)
        return weights / weights.sum(), variances / weights.sum() ** 2
