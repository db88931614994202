"""A quick measure of the policy alone, for the curve of a run. The arena measures the real players."""

from dataclasses import replace

import numpy as np

from trix.engine.networks.network import Forward, Head, Networks
from trix.engine.networks.policy import play_out
from trix.engine.simulator import bits
from trix.engine.simulator.batch import SEATS
from trix.engine.simulator.bits import Flags, Floats, Ints
from trix.engine.simulator.bridge import start
from trix.game.contracts import KINGDOM_CONTRACTS, Contract
from trix.game.rules import Game, Rules
from trix.game.terms import Terms

_BOARDS = 512


def edge_over_medium(networks: Networks, regulars: Forward, family: str) -> float:
    """The policy's points a classic match in one family of contracts, against three copies of Medium."""

    def both(planes: Ints, table: Ints, wanted: Flags | None = None) -> Floats:
        own, theirs = (
            each(planes, table, wanted).reshape(len(table), bits.MOVES, -1)
            for each in (networks.policy, regulars)
        )
        return np.dstack([own[:, :, Head.SCORE], theirs[:, :, 0]])

    rules, edge = Rules(), 0.0
    hands = np.tile(bits.deal_hands(np.random.default_rng(0), _BOARDS), len(SEATS))
    own_seat = np.arange(len(SEATS)).repeat(_BOARDS) == SEATS
    for contract in KINGDOM_CONTRACTS[Game.CLASSIC]:
        if (contract is Contract.TRIX) == (family == "rows"):
            batch = start([Terms.of(rules, contract)], 0, hands)
            points = play_out(replace(networks, styles=both), batch, 1 - own_seat).points
            edge += rules.kingdoms * (points[own_seat].mean() - points.mean())
    return edge
