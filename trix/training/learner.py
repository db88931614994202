"""Policy gradient with a critic that sees all four hands and values every move for every seat."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from trix.ai.features import observe
from trix.ai.network import POINTS_PER_UNIT
from trix.ai.simulator import bits
from trix.ai.simulator.batch import Batch
from trix.ai.simulator.bits import Flags, Floats, Ints
from trix.training.deals import row_deals, trick_deals
from trix.training.model import SuitNetwork
from trix.training.returns import traced_returns
from trix.training.selfplay import HIDDEN_PLANES, Decisions, self_play

DEALS_PER_ROUND = 1024
_DEALS_PER_STEP = 64
_POLICY_RATE, _CRITIC_RATE, _APPRAISER_RATE = 6e-4, 1.2e-3, 3e-3
# λ at the start and at the end. Much lower, and a double's reward is too far off to be learnt.
_TRACE = (0.8, 0.92)
# The weight of the entropy bonus, and the share of it that is left at the end.
_CURIOSITY, _CURIOSITY_KEPT = 0.02, 0.2


@dataclass(frozen=True)
class Recipe:
    deal: Callable[[np.random.Generator, int], Batch]
    width: int
    depth: int


RECIPES = {"tricks": Recipe(trick_deals, 128, 3), "rows": Recipe(row_deals, 96, 3)}


class Learner:
    def __init__(self, recipe: Recipe, seed: int) -> None:
        torch.manual_seed(seed)
        self._recipe, self._seed = recipe, seed
        planes = len(observe(recipe.deal(np.random.default_rng(seed), 1)).planes)
        self.policy = SuitNetwork(planes, recipe.width, recipe.depth, bits.LANE)
        self.appraiser = SuitNetwork(planes, 64, 2, 1)
        self._critic = SuitNetwork(planes + HIDDEN_PLANES, recipe.width, recipe.depth, 4 * (bits.LANE + 1))
        self._networks = nn.ModuleList([self.policy, self._critic, self.appraiser])
        self._play_optimisers = _optimisers(self.policy, _POLICY_RATE) + _optimisers(
            self._critic, _CRITIC_RATE
        )
        self._appraiser_optimisers = _optimisers(self.appraiser, _APPRAISER_RATE)
        self._optimisers = self._play_optimisers + self._appraiser_optimisers

    def state(self) -> list[dict[str, Any]]:
        return [self._networks.state_dict(), *(optimiser.state_dict() for optimiser in self._optimisers)]

    def restore(self, state: list[dict[str, Any]]) -> None:
        self._networks.load_state_dict(state[0])
        for optimiser, saved in zip(self._optimisers, state[1:], strict=True):
            optimiser.load_state_dict(saved)

    def weights(self) -> dict[str, NDArray[np.float16]]:
        """What the game needs, named as trix.ai.network reads it."""
        shipped = nn.ModuleDict({"policy": self.policy, "appraiser": self.appraiser})
        return {name: tensor.half().numpy() for name, tensor in shipped.state_dict().items()}

    def train_round(self, number: int, progress: float) -> dict[str, float]:
        """Play a round of deals and learn from each once. ``progress`` runs from 0 to 1 over the training."""
        rng = np.random.default_rng([self._seed, number])
        pace = min((number + 1) / 5, 1.01 - progress)
        for optimiser in self._optimisers:
            optimiser.param_groups[0]["lr"] = optimiser.defaults["lr"] * pace
        batch = self._recipe.deal(rng, DEALS_PER_ROUND)
        partnership, opening = batch.partnership, observe(batch)
        decisions, final = self_play(batch, self._scores, rng)
        owner_points = np.zeros(DEALS_PER_ROUND, dtype=np.float32)
        figures = []
        for first in range(0, DEALS_PER_ROUND, _DEALS_PER_STEP):
            deals = slice(first, first + _DEALS_PER_STEP)
            part = decisions.take(np.flatnonzero((decisions.deal >= first) & (decisions.deal < deals.stop)))
            part.deal -= first
            owner_points[deals], measured = self._learn(part, final[:, deals], partnership[deals], progress)
            figures.append(measured)
        forecast = self.appraiser(opening.planes, opening.table).mean(dim=0)[:, 0]
        _step(self._appraiser_optimisers, (forecast - torch.from_numpy(owner_points)).square().mean())
        return dict(zip(("entropy", "surprise"), np.mean(figures, axis=0).tolist(), strict=True))

    def _scores(self, planes: Ints, table: Ints) -> Floats:
        with torch.no_grad():
            scores: Floats = _by_move(self.policy(planes, table)).numpy()
        return scores

    def _learn(
        self, made: Decisions, final: Ints, partnership: Flags, progress: float
    ) -> tuple[Floats, tuple[float, float]]:
        """One step on some whole deals. Gives what each was worth to its owner, and figures to show."""
        count, legal = len(made.deal), _LegalSlots(made)
        chosen, decision = legal.chosen, legal.decision
        log_chances = legal.log_softmax(legal.pick(self.policy(made.planes, made.table)))
        chances = log_chances.exp()

        # The critic gives the position's value and each move's gain over it, for all four seats.
        judged = self._critic(np.vstack([made.planes, made.hidden_planes]), made.table)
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
        _step(self._play_optimisers, surprise.square().mean() - objective / count)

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


def _by_move(outputs: Tensor) -> Tensor:
    return outputs.transpose(0, 1).reshape(-1, bits.MOVES)


def _optimisers(network: nn.Module, rate: float) -> list[torch.optim.Optimizer]:
    """Muon for the inner matrices, and Adam for the heads and biases."""
    inner = {name: p for name, p in network.named_parameters() if p.ndim == 2 and "head" not in name}
    rest = [p for name, p in network.named_parameters() if name not in inner]
    return [
        torch.optim.Muon(
            inner.values(), rate, weight_decay=0.05, momentum=0.9, adjust_lr_fn="match_rms_adamw"
        ),
        torch.optim.Adam(rest, rate, betas=(0.9, 0.99), fused=True),
    ]


def _step(optimisers: list[torch.optim.Optimizer], loss: Tensor) -> None:
    torch.autograd.backward(loss)
    for optimiser in optimisers:
        optimiser.step()
        optimiser.zero_grad()
