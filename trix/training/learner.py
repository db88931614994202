"""Policy iteration: the critic learns from deals that were played, and the policy from searches in them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from trix.engine.networks.critic import OVERSEEN_PLANES, oversee
from trix.engine.networks.features import Observation, observe
from trix.engine.networks.network import POINTS_PER_UNIT, Head, Networks
from trix.engine.networks.policy import STYLE_SHARES
from trix.engine.simulator import bits
from trix.engine.simulator.bits import Floats, Ints
from trix.training import sparring
from trix.training.company import Company
from trix.training.deals import CONTRACT_SHARES, random_deals
from trix.training.lessons import ReplayBuffer, policy_loss
from trix.training.model import SuitNetwork, as_arrays
from trix.training.optimiser import Optimiser
from trix.training.regulars import REGULARS
from trix.training.returns import traced_returns
from trix.training.selfplay import Played, self_play
from trix.training.strength import edge_over_medium
from trix.training.trials import try_moves

DEALS_PER_ROUND = 1024
_CRITICS_STEPS, _STYLES_STEPS = 6, 8
_ROUNDS_AT_FULL_PACE = 120
_RATES = {"policy": 3e-3, "styles": 1e-2, "critic": 5e-3, "contract": 4e-3}
# The critic is slow to teach, so it sees only one deal in so many.
_DEALS_PER_CRITICS_DEAL = 2
_TRACE = 0.6
_POLICYS_SHARPNESS = 1.9
_POSITIONS_PER_STEP = 768


@dataclass(frozen=True)
class Recipe:
    width: int
    """Of the policy and the critic."""
    lessons: int
    """The deals in which the sparring partners watch the regulars."""
    horizon: int
    """By the last round, the moves that are played after a tried one before the critic is asked."""


RECIPES = {"tricks": Recipe(128, 24_000, 6), "rows": Recipe(96, 6_000, 8)}


class Learner:
    def __init__(self, family: str, seed: int) -> None:
        torch.manual_seed(seed)
        self._recipe = recipe = RECIPES[family]
        self._family, self._contracts, self._seed = family, CONTRACT_SHARES[family], seed
        planes = len(observe(random_deals(self._contracts, 4, np.random.default_rng(seed))).planes)
        self._parts = parts = {
            "regulars": SuitNetwork(planes, 64, 3, len(REGULARS) * bits.LANE),
            "styles": SuitNetwork(planes, 64, 3, (1 + len(REGULARS)) * bits.LANE),
            "policy": SuitNetwork(planes, recipe.width, 4, (Head.SPREAD + 1) * bits.LANE),
            "critic": SuitNetwork(planes + OVERSEEN_PLANES, recipe.width, 4, 4),
            "contract": SuitNetwork(planes, 64, 2, 1),
        }
        self._buffer = ReplayBuffer()
        self.modules = nn.ModuleDict(parts)
        self._playing = Networks(*(parts[field.name].answers for field in fields(Networks)))
        self._optimisers = {name: Optimiser(parts[name], rate) for name, rate in _RATES.items()}

    def state(self) -> list[Any]:
        return [self.modules.state_dict(), *(optimiser.state() for optimiser in self._optimisers.values())]

    def restore(self, state: list[Any]) -> None:
        self.modules.load_state_dict(state[0])
        for optimiser, saved in zip(self._optimisers.values(), state[1:], strict=True):
            optimiser.restore(saved)

    def weights(self) -> dict[str, NDArray[np.float16]]:
        return as_arrays(self.modules)

    def start_from(self, weights: Mapping[str, NDArray[np.float16]]) -> None:
        """Goes on from a file of weights, such as the shipped one."""
        self.modules.load_state_dict(
            {name: torch.from_numpy(weights[name]) for name in self.modules.state_dict()}
        )

    def teach_partners(self) -> list[float]:
        rng = np.random.default_rng(self._seed)
        return sparring.teach(self._parts["regulars"], self._contracts, self._recipe.lessons, rng)

    def strength(self) -> float:
        return edge_over_medium(self._playing, self._parts["regulars"].answers, self._family)

    def train_round(self, number: int, rounds: int) -> dict[str, float]:
        """Play a round of deals and learn from them. Gives figures to show."""
        rng = np.random.default_rng([self._seed, number])
        # The lessons are mostly luck, so the more that has been learnt, the smaller the steps must be.
        pace = (1 - number / rounds) * min(1, (_ROUNDS_AT_FULL_PACE / (number + 1)) ** 0.5)
        batch = random_deals(self._contracts, DEALS_PER_ROUND, rng)
        company, partnership, opening = Company.drawn(len(batch), rng), batch.partnership, observe(batch)
        played = self_play(batch, self._playing, self._parts["regulars"].answers, company, rng)
        worth, critic = self._teach_critic(played, company.regular, pace)
        for some in rng.integers(len(played.scores), size=(_STYLES_STEPS, _POSITIONS_PER_STEP)):
            seen = observe(played.decisions.positions.take(some))
            styles = self._teach_styles(seen, played.scores[some], pace)
        owned = np.flatnonzero(company.regular[0] == 0)
        points = torch.from_numpy(worth[owned, 0] + worth[owned, 2] * partnership[owned])
        forecast = self._parts["contract"](opening.planes[:, owned], opening.table[owned]).mean(dim=(1, 2))
        self._optimisers["contract"].lessen((forecast - points).square().mean(), pace)
        # The critic takes luck out of a lesson but puts its own errors in, and those matter more later on.
        horizon = 1 + self._recipe.horizon * number // rounds
        trials = try_moves(played, self._playing, company.regular, horizon, rng)
        for lessons in self._buffer.minibatches(trials, rng):
            self._optimisers["policy"].lessen(policy_loss(self._parts["policy"], lessons), pace)
        return {"critic": critic, "styles": styles}

    def _teach_critic(self, played: Played, styles: Ints, pace: float) -> tuple[Floats, float]:
        """Gives each deal's worth after the doubling, by deal and seat, and the critic's error in points."""
        pauses, final = played.pauses, played.final.T.astype(np.float32) / np.float32(POINTS_PER_UNIT)
        worth, errors = final.copy(), []
        for step in range(_CRITICS_STEPS):
            some = np.flatnonzero(pauses.deal % (_CRITICS_STEPS * _DEALS_PER_CRITICS_DEAL) == step)
            positions, deal, ordinal = pauses.positions.take(some), pauses.deal[some], pauses.ordinal[some]
            seen = oversee(positions, styles[:, deal])
            # The critic counts the seats from the mover; returns are traced by the seats' own numbers.
            from_mover = torch.from_numpy((np.arange(4) - positions.turn[:, None]) & 3)
            to_come = self._parts["critic"](seen.planes, seen.table).mean(dim=1).gather(1, from_mover)
            foreseen = to_come + torch.from_numpy(positions.points.T) / POINTS_PER_UNIT
            returns = traced_returns(deal, ordinal, foreseen.detach().numpy(), final, _TRACE)
            self._optimisers["critic"].lessen((foreseen - torch.from_numpy(returns)).square().mean(), pace)
            worth[deal[ordinal == 0]] = returns[ordinal == 0]
            errors.append(np.std(foreseen.detach().numpy() - final[deal]) * POINTS_PER_UNIT)
        return worth, float(np.mean(errors))

    def _teach_styles(self, seen: Observation, points: Floats, pace: float) -> float:
        """One small network copies the policy and every regular."""
        by_regular = self._parts["regulars"].answers(seen.planes, seen.table).reshape(*points.shape, -1)
        barred = torch.from_numpy(np.isinf(points))[:, :, None]
        wanted = torch.from_numpy(np.dstack([points * _POLICYS_SHARPNESS, by_regular]))
        copied = self._parts["styles"](seen.planes, seen.table).reshape(wanted.shape)
        wanted, copied = (scores.masked_fill(barred, -1e4) for scores in (wanted, copied))
        unlike = nn.functional.kl_div(copied.log_softmax(dim=1), wanted.softmax(dim=1), reduction="none")
        loss = unlike.sum(dim=1).mean(dim=0) @ torch.from_numpy(STYLE_SHARES).float()
        self._optimisers["styles"].lessen(loss, pace)
        return loss.item()
