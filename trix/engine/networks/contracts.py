"""What a hand is worth in each contract, counting what the contracts left over will bring."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from trix.engine.networks.features import observe
from trix.engine.networks.network import shipped
from trix.engine.simulator import bits
from trix.engine.simulator.bits import Floats, Ints
from trix.engine.simulator.bridge import start
from trix.game.contracts import Contract, left_after
from trix.game.rules import Rules
from trix.game.terms import Terms

_TYPICAL_HANDS = 256


def expected_points(rules: Rules, contracts: Sequence[Contract], hands: Ints) -> Floats:
    """The points that the owner's side can expect, by contract and hand."""
    # The network is shown only the sizes of the other hands, so any split of the other cards will do.
    rest = bits.BIT[np.nonzero(bits.unpack(bits.CARDS ^ hands))[1]].reshape(-1, 3, 13).sum(axis=2)
    deals = np.vstack([hands, rest.T])
    points = np.empty((len(contracts), len(hands)), dtype=np.float32)
    for in_rows in {contract is Contract.TRIX for contract in contracts}:
        kin = [n for n, contract in enumerate(contracts) if (contract is Contract.TRIX) == in_rows]
        batch = start([Terms.of(rules, contracts[n]) for n in kin], 0, np.tile(deals, len(kin)))
        points[kin] = shipped(batch.family).opening_points(observe(batch)).reshape(len(kin), -1)
    return points


def contract_values(
    rules: Rules, available: tuple[Contract, ...], hands: Ints, weighed: Sequence[Contract]
) -> Floats:
    """The points expected in the rest of the kingdom if a contract is named now, by contract and hand."""
    later = [[worth_of(rules, left_after(available, contract))] for contract in weighed]
    return expected_points(rules, weighed, hands) + np.array(later, dtype=np.float32)


@lru_cache(maxsize=1024)
def worth_of(rules: Rules, available: tuple[Contract, ...]) -> float:
    """What an owner can expect from these contracts, choosing well from hands not yet dealt."""
    if not available:
        return 0.0
    values = [_typical(rules, c) + worth_of(rules, left_after(available, c)) for c in available]
    return float(np.max(values, axis=0).mean())


@lru_cache(maxsize=256)
def _typical(rules: Rules, contract: Contract) -> Floats:
    hands = bits.deal_hands(np.random.default_rng(0), _TYPICAL_HANDS // 4).ravel()
    return expected_points(rules, [contract], hands).ravel()
