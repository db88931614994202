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
        for optimiser in self._optimisers:
            optimiser.param_groups[0]["lr"] = optimiser.defaults["lr"] * min(
                (number + 1) / 5, 1.01 - progress
            )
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
        count = len(made.deal)
        rows = np.arange(count)
        # Few of the 64 slots are legal, so the rest is done on a flat list of the legal ones.
        row, slot = np.nonzero(bits.unpack(made.slots))
        chosen = torch.from_numpy(np.flatnonzero(slot == made.chosen[row]))
        owner = torch.from_numpy(row)
        suit_row = slot // bits.LANE * count + row

        scores = self.policy(made.planes, made.table).view(-1)
        scores = scores.index_select(0, torch.from_numpy(suit_row * bits.LANE + slot % bits.LANE))
        scores = (
            scores
            - torch.zeros(count).scatter_reduce(0, owner, scores.detach(), "amax", include_self=False)[owner]
        )
        log_chances = scores - torch.zeros(count).index_add(0, owner, scores.exp()).log()[owner]
        chances = log_chances.exp()

        judged = self._critic(np.vstack([made.planes, made.hidden_planes]), made.table)
        value = judged[:, :, -4:].mean(dim=0)
        gains = judged.view(-1, 4).index_select(
            0, torch.from_numpy(suit_row * (bits.LANE + 1) + slot % bits.LANE)
        )
        gains = gains - torch.zeros(count, 4).index_add(0, owner, gains * chances.detach()[:, None])[owner]
        outcome = value + gains[chosen]

        # The critic counts the seats from the mover; returns are traced by the seats' own numbers.
        from_mover = (rows[:, None], (np.arange(4) - made.seat[:, None]) & 3)
        to_mover = (rows[:, None], (np.arange(4) + made.seat[:, None]) & 3)
        banked = made.points.T.astype(np.float32) / POINTS_PER_UNIT
        finals: Floats = final.T.astype(np.float32) / np.float32(POINTS_PER_UNIT)
        returns = traced_returns(
            made.deal,
            made.ordinal,
            banked + value.detach().numpy()[from_mover],
            banked + outcome.detach().numpy()[from_mover],
            finals,
            trace=0.8 + 0.12 * progress,
        )
        surprise = torch.from_numpy((returns - banked)[to_mover]) - outcome

        team = torch.from_numpy(partnership[made.deal])
        gain = (gains[:, 0] + gains[:, 2] * team[owner]).detach()
        missed = (surprise[:, 0] + surprise[:, 2] * team).detach()
        # The critic's opinion of every move, corrected by how the move that was made turned out.
        ratio = (chances[chosen] / torch.from_numpy(made.chance)).detach().clamp(max=2)
        objective = (chances * gain).sum() + (ratio * missed * log_chances[chosen]).sum()
        entropy = -chances * log_chances
        # Entropy cannot revive a move whose chance has died, as a double's does early on. A barrier can.
        barrier = log_chances * torch.from_numpy(slot % bits.LANE >= 13)
        objective = objective + 0.02 * 0.2**progress * (entropy + barrier).sum()
        _step(self._play_optimisers, surprise.square().mean() - objective / count)

        openings = finals.copy()
        openings[made.deal[made.ordinal == 0]] = (returns - gains[chosen].detach().numpy()[from_mover])[
            made.ordinal == 0
        ]
        figures = (entropy.sum().item() / count, missed.std().item() * POINTS_PER_UNIT)
        return openings[:, 0] + openings[:, 2] * partnership, figures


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
