"""A sparring partner: a small network that plays like Medium, and fast enough to train against."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import nn
from tqdm import trange

from trix.ai.simulator import bits
from trix.contracts import Contract
from trix.training.examples import mediums_moves
from trix.training.model import SuitNetwork
from trix.training.optimiser import Optimiser

_DEALS_PER_CONTRACT = 4000
_STEPS_PER_CONTRACT = 800
_POSITIONS_PER_STEP = 512
_RATE = 5e-3


def untaught_partner(planes: int) -> SuitNetwork:
    return SuitNetwork(planes, 64, 3, bits.LANE)


def teach(partner: SuitNetwork, contracts: Sequence[Contract], rng: np.random.Generator) -> float:
    """Gives the share of moves in fresh deals on which it then agrees with Medium."""
    examples = mediums_moves(contracts, _DEALS_PER_CONTRACT * len(contracts), rng)
    optimiser, steps = Optimiser(partner, _RATE), _STEPS_PER_CONTRACT * len(contracts)
    for step in trange(steps, desc="sparring partner", unit="step"):
        picked = rng.integers(len(examples.table), size=_POSITIONS_PER_STEP)
        scores = partner.by_slot(examples.planes[:, picked], examples.table[picked])
        legal = scores.masked_fill(torch.from_numpy(~bits.unpack(examples.slots[picked])), -torch.inf)
        torch.autograd.backward(nn.functional.cross_entropy(legal, torch.from_numpy(examples.chosen[picked])))
        optimiser.step(1 - step / steps)
    fresh = mediums_moves(contracts, 100 * len(contracts), rng)
    guesses = np.where(bits.unpack(fresh.slots), partner.scores(fresh.planes, fresh.table), -np.inf)
    return float((guesses.argmax(axis=1) == fresh.chosen).mean())
