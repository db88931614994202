"""Drawing deals that are likely to explain the others' play, before the networks are asked if they do."""

from __future__ import annotations

import numpy as np

from trix.engine.search.sampling import Dealer, Unseen
from trix.engine.simulator import bits
from trix.engine.simulator.bits import Flags, Floats, Ints, Reals

_RIDGE = 4.0
_DAMPING = 0.9
_DEALT_PER_KEPT = 16

_HOLDINGS, _RANKS = np.arange(bits.ONE_SUIT + 1)[:, None], np.arange(13)
# What a player's choices turn on, for every holding in a suit: its cards, lowest, highest and length.
_TRAITS: Floats = np.hstack(
    [
        _HOLDINGS >> _RANKS & 1,
        _HOLDINGS & (2 << _RANKS) - 1 != 0,
        _HOLDINGS >> _RANKS != 0,
        bits.count(_HOLDINGS) <= np.arange(1, 5),
    ]
).astype(np.float32)


class Proposal:
    """Learns from some deals, by ridge regression, what makes each hand fit its seat's choices.

    A dealer that leans card by card deals many more than are wanted, and a finer fit picks among them.
    """

    def __init__(self, unseen: Unseen, holders: Flags, evidence: Reals) -> None:
        """``holders`` is by deal, card and other seat; ``evidence`` by other seat and deal."""
        self._unseen = unseen
        self._dealer = Dealer(unseen, _fit(holders.transpose(2, 0, 1).astype(np.float32), evidence).T)
        traits = _TRAITS[self._holdings(holders)].reshape(*evidence.shape, -1)
        self._fit_of_holding = _fit(traits, evidence).reshape(3, 4, -1).astype(np.float32) @ _TRAITS.T
        self._log_total = 0.0

    def draw(self, deals: int, rng: np.random.Generator) -> Flags:
        many = self._dealer.draw(deals * _DEALT_PER_KEPT, rng)
        log_weights = self._log_fit(many) - self._dealer.log_chance(many)
        running = np.exp(log_weights - log_weights.max()).cumsum()
        self._log_total = log_weights.max() + np.log(running[-1] / len(many))
        picked: Flags = many[
            np.searchsorted(running, running[-1] * (np.arange(deals) + rng.random()) / deals)
        ]
        return picked

    def log_chance(self, holders: Flags) -> Reals:
        """The log chance that each deal is drawn. Its scale is known only after a draw."""
        return self._log_fit(holders) - self._log_total

    def _log_fit(self, holders: Flags) -> Reals:
        seats, suits = np.arange(3)[:, None, None], np.arange(4)
        fits: Reals = self._fit_of_holding[seats, suits, self._holdings(holders)].sum((0, 2), np.float64)
        return fits

    def _holdings(self, holders: Flags) -> Ints:
        """The cards held, by other seat, deal and suit."""
        return self._unseen.other_hands(holders)[:, :, None] >> bits.LANE * np.arange(4) & bits.ONE_SUIT


def _fit(inputs: Floats, evidence: Reals) -> Reals:
    """What each input adds to each other seat's evidence."""
    centred = inputs - inputs.mean(axis=1, keepdims=True)
    across = centred.transpose(0, 2, 1)
    ridged = across @ centred + _RIDGE * np.eye(inputs.shape[2])
    fitted: Reals = _DAMPING * np.linalg.solve(ridged, across @ evidence[:, :, None])[:, :, 0]
    return fitted
