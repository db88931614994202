"""What the policy learns from the moves that were tried."""

from __future__ import annotations

from collections import deque

import numpy as np
import torch
from torch import Tensor

from trix.engine.networks.network import POINTS_PER_SCORE, Head
from trix.engine.simulator import bits
from trix.training.model import SuitNetwork
from trix.training.trials import Trials

_ROUNDS_REMEMBERED, _ROUNDS_REVISITED = 48, 8
_LESSONS_PER_STEP = 768
# Squared errors are counted in units of this many squared points.
_USUAL_VARIANCE = 200
# A lesson counts for less the more luck there is in it. At 1 the costly decisions would be neglected.
_DISCOUNT_FOR_LUCK = 0.7
_SPREAD_WEIGHT, _HOLDERS_WEIGHT = 0.04, 1.0


class ReplayBuffer:
    """Each trial is learnt from when it is new, and once more on average in a later round."""

    def __init__(self) -> None:
        self._recent: deque[Trials] = deque(maxlen=_ROUNDS_REMEMBERED)

    def minibatches(self, fresh: Trials, rng: np.random.Generator) -> list[Trials]:
        self._recent.append(fresh)
        earlier = [self._recent[n] for n in rng.integers(len(self._recent), size=_ROUNDS_REVISITED)]
        again = [each.take(rng.integers(len(each), size=len(fresh) // len(earlier))) for each in earlier]
        mixed = Trials.joined([fresh, *again])
        order = rng.permutation(len(mixed))
        return [mixed.take(some) for some in np.array_split(order, 1 + len(mixed) // _LESSONS_PER_STEP)]


def policy_loss(policy: SuitNetwork, trials: Trials) -> Tensor:
    """The scores are fitted to the differences between the moves tried, and the spread to their misses."""
    outputs = policy(trials.planes, trials.table).reshape(len(trials), bits.MOVES, -1)
    points = torch.from_numpy(trials.points.T)
    tried = points.isfinite()
    count = tried.sum(dim=1)
    missed = (outputs[:, :, Head.SCORE] * POINTS_PER_SCORE - points.nan_to_num()) * tried
    missed = (missed - (missed.sum(dim=1) / count)[:, None]) * tried
    squares = missed.square().sum(dim=1) / _USUAL_VARIANCE

    log_variance = outputs[:, :, Head.SPREAD].mean(dim=1)
    weights = (log_variance.detach().exp() + 0.05) ** -_DISCOUNT_FOR_LUCK
    spread = log_variance + (squares.detach() / (count - 1) + 0.02) * (-log_variance).exp()

    held = torch.from_numpy(bits.unpack(trials.others.T).reshape(len(trials), -1, bits.MOVES))
    log_odds = outputs[:, :, Head.HOLDERS : Head.SPREAD].transpose(1, 2).log_softmax(dim=1)
    holders = -(log_odds * held).sum() / held.sum()
    return (squares * weights).mean() + _SPREAD_WEIGHT * spread.mean() + _HOLDERS_WEIGHT * holders
