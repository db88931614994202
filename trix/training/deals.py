"""Random deals to train on, under a mix of contracts and of every house rule."""

from collections.abc import Mapping

import numpy as np

from trix.engine.simulator import bits
from trix.engine.simulator.batch import Batch
from trix.engine.simulator.bridge import start
from trix.game.contracts import TRICK_CONTRACTS, Contract
from trix.game.rules import OPTIONS, Rules
from trix.game.terms import Terms

CONTRACT_SHARES: dict[str, dict[Contract, float]] = {
    "tricks": dict.fromkeys(TRICK_CONTRACTS, 0.02)
    | {
        Contract.KING: 0.14,
        Contract.QUEENS: 0.2,
        Contract.DIAMONDS: 0.11,
        Contract.LTOOSH: 0.1,
        Contract.COMPLEX: 0.25,
    },
    "rows": {Contract.TRIX: 1},
}
"""For each family of contracts, how often each is played."""
_OFF_DEFAULT = 0.2
_COMMONER = {"partnership": 0.45, "open_hearts": 0.3, "show_twos": 0.35, "hide_team_twos": 0.5}
_DEALS_UNDER_THE_SAME_TERMS = 4


def random_terms(contracts: Mapping[Contract, float], rng: np.random.Generator) -> Terms:
    chosen = {}
    for key, option in OPTIONS.items():
        if rng.random() < _COMMONER.get(key, _OFF_DEFAULT):
            others = [value for value in option.values if value != option.default]
            chosen[key] = others[rng.integers(len(others))]
    contract = list(contracts)[rng.choice(len(contracts), p=list(contracts.values()))]
    return Terms(Rules(**chosen), contract)


def random_deals(contracts: Mapping[Contract, float], deals: int, rng: np.random.Generator) -> Batch:
    """Seat 0 owns them all."""
    terms = [random_terms(contracts, rng) for _ in range(deals // _DEALS_UNDER_THE_SAME_TERMS)]
    return start(terms, 0, bits.deal_hands(rng, deals)).take(rng.permutation(deals))
