"""What a hand is worth in each contract, counting what the contracts left over will bring."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from trix.ai.features import observe
from trix.ai.network import shipped
from trix.ai.simulator import bits
from trix.ai.simulator.bits import Floats, Ints
from trix.ai.simulator.bridge import start
from trix.contracts import Contract
from trix.rules import Rules

_TYPICAL_HANDS = 256


def appraise(rules: Rules, contract: Contract, hands: Ints) -> Floats:
    """The points that the side of an owner with each of these hands can expect."""
    # The appraiser is shown only the sizes of the other hands, so any split of the other cards will do.
    rest = bits.BIT[np.nonzero(bits.unpack(bits.CARDS ^ hands))[1]].reshape(-1, 3, 13).sum(axis=2)
    deals = np.vstack([hands, rest.T])
    batch = start(rules, contract, 0, deals)
    return shipped(batch.family).appraise(observe(batch))


def contract_values(rules: Rules, available: Sequence[Contract], hands: Ints) -> Floats:
    """By contract and hand, the points expected in the rest of the kingdom if that contract is chosen now."""
    return np.stack(
        [appraise(rules, c, hands) + worth_of(rules, frozenset(available) - {c}) for c in available]
    )


@cache
def worth_of(rules: Rules, contracts: frozenset[Contract]) -> float:
    """What an owner can expect from these contracts, choosing well from hands not yet dealt."""
    if not contracts:
        return 0.0
    values = [_typical(rules, c) + worth_of(rules, contracts - {c}) for c in contracts]
    return float(np.max(values, axis=0).mean())


@cache
def _typical(rules: Rules, contract: Contract) -> Floats:
    return appraise(rules, contract, bits.deal_hands(np.random.default_rng(0), _TYPICAL_HANDS // 4).ravel())
