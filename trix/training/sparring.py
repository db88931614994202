"""The sparring partners: one small network that plays like each regular, fast enough to train against."""

from collections.abc import Mapping

import numpy as np
import torch
from torch import Tensor, nn
from tqdm import trange

from trix.engine.simulator import bits
from trix.game.contracts import Contract
from trix.training.examples import Examples, regulars_moves
from trix.training.model import SuitNetwork
from trix.training.optimiser import Optimiser

_STEPS_PER_DEAL = 0.25
_POSITIONS_PER_STEP = 1024
_RATE = 5e-3


def teach(
    partners: SuitNetwork, contracts: Mapping[Contract, float], deals: int, rng: np.random.Generator
) -> list[float]:
    """Gives, for each regular, the share of moves in fresh deals on which the network then agrees with it."""
    examples = regulars_moves(contracts, deals, rng)
    optimiser, steps = Optimiser(partners, _RATE), int(_STEPS_PER_DEAL * deals)
    for step in trange(steps, desc="sparring partners", unit="step"):
        picked = rng.integers(len(examples.table), size=_POSITIONS_PER_STEP)
        scores, chosen = _answers(partners, Examples(*(a[..., picked] for a in vars(examples).values())))
        optimiser.lessen(nn.functional.cross_entropy(scores, chosen), 1 - step / steps)
    scores, chosen = _answers(partners, regulars_moves(contracts, deals // 50, rng))
    agreement: list[float] = (scores.argmax(dim=1) == chosen).float().mean(dim=0).tolist()
    return agreement


def _answers(partners: SuitNetwork, examples: Examples) -> tuple[Tensor, Tensor]:
    """The network's scores by position, slot and regular, and the right slots by position and regular."""
    scores = partners(examples.planes, examples.table).reshape(len(examples.table), bits.MOVES, -1)
    barred = torch.from_numpy(~bits.unpack(examples.slots))[:, :, None]
    return scores.masked_fill(barred, -torch.inf), torch.from_numpy(examples.chosen.T)
