"""Policy gradient with a critic that sees all four hands and values every move for every seat."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from trix.ai.networks.features import observe
from trix.ai.networks.network import POINTS_PER_UNIT
from trix.ai.simulator import bits
from trix.ai.simulator.bits import Flags, Floats, Ints
from trix.training import sparring
from trix.training.company import Company
from trix.training.deals import CONTRACT_SHARES, random_deals
from trix.training.model import SuitNetwork, as_arrays
from trix.training.optimiser import Optimiser
from trix.training.regulars import REGULARS
from trix.training.returns import traced_returns
from trix.training.selfplay import OVERSEEN_PLANES, Decisions, self_play

DEALS_PER_ROUND = 1024
_DEALS_PER_STEP = 128
_RATES = {"policy": 6e-4, "critic": 2e-3, "appraiser": 3e-3}
# The policy waits while a new critic finds its feet.
_ROUNDS_TO_FULL_PACE = 40
# λ at the start and at the end. Much lower, and a double's reward is too far off to be learnt.
_TRACE = (0.8, 0.92)
# The weight of the entropy bonus, and the share of it that is left at the end.
_CURIOSITY, _CURIOSITY_KEPT = 0.02, 0.2


@dataclass(frozen=True)
class Recipe:
    width: int
    depth: int
    lessons: int
    """The deals in which the sparring partners watch the regulars."""


RECIPES = {"tricks": Recipe(128, 3, 16_000), "rows": Recipe(96, 3, 2_400)}


class Learner:
    def __init__(self, family: str, seed: int) -> None:
        torch.manual_seed(seed)
        self._recipe = recipe = RECIPES[family]
        self._contracts, self._seed = CONTRACT_SHARES[family], seed
        planes = len(observe(random_deals(self._contracts, 4, np.random.default_rng(seed))).planes)
        self._policy = SuitNetwork(planes, recipe.width, recipe.depth, bits.LANE)
        self._critic = SuitNetwork(planes + OVERSEEN_PLANES, recipe.width, recipe.depth, 4 * (bits.LANE + 1))
        self._appraiser = SuitNetwork(planes, 64, 2, 1)
        self._regulars = SuitNetwork(planes, 64, 3, len(REGULARS) * bits.LANE)
        self.shipped = nn.ModuleDict(
            {"policy": self._policy, "appraiser": self._appraiser, "regulars": self._regulars}
        )
        """What the game needs, named as it reads them."""
        self._networks = nn.ModuleDict({"critic": self._critic, **self.shipped})
        self._optimisers = {name: Optimiser(self._networks[name], rate) for name, rate in _RATES.items()}

    def state(self) -> list[Any]:
        return [self._networks.state_dict(), *(optimiser.state() for optimiser in self._optimisers.values())]

    def restore(self, state: list[Any]) -> None:
        self._networks.load_state_dict(state[0])
        for optimiser, saved in zip(self._optimisers.values(), state[1:], strict=True):
            optimiser.restore(saved)

    def weights(self) -> dict[str, NDArray[np.float16]]:
        return as_arrays(self.shipped)

    def start_from(self, weights: Mapping[str, NDArray[np.float16]]) -> None:
        """Go on from a policy and an appraiser. The critic starts from what that policy sees."""

        def tensors(prefix: str) -> dict[str, Tensor]:
            names = [name for name in weights if name.startswith(prefix)]
            return {name.removeprefix(prefix): torch.from_numpy(weights[name]) for name in names}

        self._policy.start_from(tensors("policy."))
        self._appraiser.start_from(tensors("appraiser."))
        self._critic.start_from({name: t for name, t in tensors("policy.").items() if "head" not in name})

    def teach_partners(self) -> list[float]:
        rng = np.random.default_rng(self._seed)
        return sparring.teach(self._regulars, self._contracts, self._recipe.lessons, rng)

    def train_round(self, number: int, progress: float) -> dict[str, float]:
        """Play a round of deals and learn from each once. ``progress`` runs up to 1 over the training."""
        rng = np.random.default_rng([self._seed, number])
        pace, warmth = 1.01 - progress, min(number / _ROUNDS_TO_FULL_PACE, 1) ** 2
        batch = random_deals(self._contracts, DEALS_PER_ROUND, rng)
        company, partnership, opening = Company.drawn(len(batch), rng), batch.partnership, observe(batch)
        decisions, final = self_play(batch, self._policy.scores, self._regulars.scores, company, rng)
        owner_points = np.zeros(DEALS_PER_ROUND, dtype=np.float32)
        figures = []
        for first in range(0, DEALS_PER_ROUND, _DEALS_PER_STEP):
            deals = slice(first, first + _DEALS_PER_STEP)
            part = decisions.take(np.flatnonzero((decisions.deal >= first) & (decisions.deal < deals.stop)))
            part.deal -= first
            owner_points[deals], measured = self._learn(part, final[:, deals], partnership[deals], progress)
            figures.append(measured)
            self._optimisers["policy"].step(pace * warmth)
            self._optimisers["critic"].step(pace)
        owned = np.flatnonzero(company.regular[0] == 0)
        forecast = self._appraiser(opening.planes[:, owned], opening.table[owned]).mean(dim=0)[:, 0]
        torch.autograd.backward((forecast - torch.from_numpy(owner_points[owned])).square().mean())
        self._optimisers["appraiser"].step(pace * warmth)
        return dict(zip(("entropy", "surprise"), np.mean(figures, axis=0).tolist(), strict=True))

    def _learn(
        self, made: Decisions, final: Ints, partnership: Flags, progress: float
    ) -> tuple[Floats, tuple[float, float]]:
        """Find the gradients on some whole deals. Gives their worth to the owner, and figures to show."""
        count, legal = len(made.deal), _LegalSlots(made)
        chosen, decision = legal.chosen, legal.decision
        log_chances = legal.log_softmax(legal.pick(self._policy(made.planes[:-OVERSEEN_PLANES], made.table)))
        chances = log_chances.exp()

        # The critic gives the position's value and each move's gain over it, for all four seats.
        judged = self._critic(made.planes, made.table)
        value = judged[:, :, -4:].mean(dim=0)
        gains = legal.pick(judged.view(4, count, -1, 4))
        gains = gains - legal.sum_by_decision(gains * chances.detach()[:, None])
        outcome = value + gains[chosen]

        # The critic counts the seats from the mover; returns are traced by the seats' own numbers.
        rows, seats = np.arange(count)[:, None], np.arange(4)
        from_mover = rows, (seats - made.seat[:, None]) & 3
        to_mover = rows, (seats + made.seat[:, None]) & 3
        banked = made.points.T.astype(np.float32) / POINTS_PER_UNIT
        finals: Floats = final.T.astype(np.float32) / np.float32(POINTS_PER_UNIT)
        before, after = (banked + forecast.detach().numpy()[from_mover] for forecast in (value, outcome))
        returns = traced_returns(made.deal, made.ordinal, before, after, finals, _between(*_TRACE, progress))
        surprise = torch.from_numpy((returns - banked)[to_mover]) - outcome

        team = torch.from_numpy(partnership[made.deal])
        gain = (gains[:, 0] + gains[:, 2] * team[decision]).detach()
        missed = (surprise[:, 0] + surprise[:, 2] * team).detach()
        # The critic's opinion of every move, corrected by how the move that was made turned out.
        ratio = (chances[chosen] / torch.from_numpy(made.chance)).detach().clamp(max=2)
        objective = (chances * gain).sum() + (ratio * missed * log_chances[chosen]).sum()
        entropy = -chances * log_chances
        # Entropy cannot revive a move whose chance has died, as a double's does early on. A barrier can.
        barrier = log_chances * legal.about_doubling
        objective = objective + _CURIOSITY * _CURIOSITY_KEPT**progress * (entropy + barrier).sum()
        torch.autograd.backward(surprise.square().mean() - objective / count)

        first = made.ordinal == 0
        openings = finals.copy()
        openings[made.deal[first]] = (returns - gains[chosen].detach().numpy()[from_mover])[first]
        figures = (entropy.sum().item() / count, missed.std().item() * POINTS_PER_UNIT)
        return openings[:, 0] + openings[:, 2] * partnership, figures


class _LegalSlots:
    """Few of the 64 slots are legal, so the arithmetic is done on one flat list of all that are."""

    def __init__(self, made: Decisions) -> None:
        decision, slot = np.nonzero(bits.unpack(made.slots))
        self._count = len(made.slots)
        self._suit_row, self._place = slot // bits.LANE * self._count + decision, slot % bits.LANE
        self.decision = torch.from_numpy(decision)
        self.chosen = torch.from_numpy(np.flatnonzero(slot == made.chosen[decision]))
        self.about_doubling = torch.from_numpy(bits.BIT[slot] & bits.CARDS == 0)

    def pick(self, outputs: Tensor) -> Tensor:
        """From a network's outputs by suit, decision and place in the suit."""
        index = torch.from_numpy(self._suit_row * outputs.shape[2] + self._place)
        return outputs.flatten(0, 2).index_select(0, index)

    def sum_by_decision(self, values: Tensor) -> Tensor:
        """For each slot, the sum over the slots of its decision."""
        sums = torch.zeros(self._count, *values.shape[1:]).index_add(0, self.decision, values)
        return sums[self.decision]

    def log_softmax(self, scores: Tensor) -> Tensor:
        tops = torch.full((self._count,), -torch.inf).scatter_reduce(
            0, self.decision, scores.detach(), "amax"
        )
        scores = scores - tops[self.decision]
        return scores - self.sum_by_decision(scores.exp()).log()


def _between(start: float, end: float, progress: float) -> float:
    return start + (end - start) * progress
