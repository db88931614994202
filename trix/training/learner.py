"""Policy iteration: the critic learns from deals that were played, and the policy from searches in them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from trix.engine.networks.critic import OVERSEEN_PLANES, oversee
from trix.engine.networks.features import Observation, observe
from trix.engine.networks.network import POINTS_PER_SCORE, POINTS_PER_UNIT, Networks
from trix.engine.simulator import bits
from trix.engine.simulator.batch import Batch
from trix.engine.simulator.bits import Floats, Ints
from trix.training import sparring
from trix.training.company import Company
from trix.training.deals import CONTRACT_SHARES, random_deals
from trix.training.model import SuitNetwork, as_arrays
from trix.training.optimiser import Optimiser
from trix.training.regulars import REGULARS
from trix.training.returns import traced_returns
from trix.training.selfplay import Played, self_play
from trix.training.trials import Trials, try_moves

DEALS_PER_ROUND = 2048
_STEPS_PER_ROUND = 8
# The policy's is low because its lessons are mostly luck: at 3e-3 it forgets faster than it learns.
_RATES = {"policy": 7e-4, "rollout": 1e-2, "critic": 5e-3, "contract": 2e-3, "belief": 6e-3}
_TRACE = 0.6
_ROLLOUT_SHARPNESS = 1.5
_POSITIONS_PER_STEP = 1024


@dataclass(frozen=True)
class Recipe:
    width: int
    """Of the policy and the critic."""
    lessons: int
    """The deals in which the sparring partners watch the regulars."""
    critics_rounds: int
    """The first rounds, in which only the critic learns."""
    horizon: int


RECIPES = {"tricks": Recipe(128, 24_000, 50, 8), "rows": Recipe(96, 6_000, 40, 11)}


class Learner:
    def __init__(self, family: str, seed: int) -> None:
        torch.manual_seed(seed)
        self._recipe = recipe = RECIPES[family]
        self._contracts, self._seed = CONTRACT_SHARES[family], seed
        planes = len(observe(random_deals(self._contracts, 4, np.random.default_rng(seed))).planes)
        self._parts = parts = {
            "opponents": SuitNetwork(planes, 64, 3, len(REGULARS) * bits.LANE),
            "rollout": SuitNetwork(planes, 64, 3, bits.LANE),
            "policy": SuitNetwork(planes, recipe.width, 4, bits.LANE),
            "critic": SuitNetwork(planes + OVERSEEN_PLANES, recipe.width, 4, 4),
            "contract": SuitNetwork(planes, 64, 2, 1),
            "belief": SuitNetwork(planes, 64, 3, 3 * bits.LANE),
        }
        self.modules = nn.ModuleDict(parts)
        self._playing = Networks(**{name: part.answers for name, part in parts.items()})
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
        return sparring.teach(self._parts["opponents"], self._contracts, self._recipe.lessons, rng)

    def train_round(self, number: int, rounds: int) -> dict[str, float]:
        """Play a round of deals and learn from each once. Gives figures to show."""
        rng, first = np.random.default_rng([self._seed, number]), self._recipe.critics_rounds
        pace = 1.0 if number < first else (rounds - number) / (rounds - first)
        batch = random_deals(self._contracts, DEALS_PER_ROUND, rng)
        company, partnership, opening = Company.drawn(len(batch), rng), batch.partnership, observe(batch)
        played = self_play(batch, self._playing, company, rng)
        worth, figures = self._teach_critic(played, company.regular, pace)
        for some in rng.integers(len(played.scores), size=(_STEPS_PER_ROUND, _POSITIONS_PER_STEP)):
            positions = played.decisions.positions.take(some)
            seen = observe(positions)
            figures["rollout"] = self._teach_rollout(seen, played.scores[some], pace)
            figures["belief"] = self._teach_belief(seen, positions, pace)
        if number < first:
            return figures
        owned = np.flatnonzero(company.regular[0] == 0)
        points = torch.from_numpy(worth[owned, 0] + worth[owned, 2] * partnership[owned])
        forecast = self._parts["contract"](opening.planes[:, owned], opening.table[owned]).mean(dim=(1, 2))
        self._optimisers["contract"].lessen((forecast - points).square().mean(), pace)
        trials = try_moves(played, self._playing, company.regular, self._recipe.horizon, rng)
        steps = np.array_split(rng.permutation(len(trials.points)), _STEPS_PER_ROUND)
        return figures | {"policy": float(np.mean([self._teach_policy(trials, s, pace) for s in steps]))}

    def _teach_critic(self, played: Played, styles: Ints, pace: float) -> tuple[Floats, dict[str, float]]:
        """Gives each deal's worth after the doubling, by deal and seat, and the critic's error in points."""
        pauses, final = played.pauses, played.final.T.astype(np.float32) / np.float32(POINTS_PER_UNIT)
        worth, errors = final.copy(), []
        for step in range(_STEPS_PER_ROUND):
            some = np.flatnonzero(pauses.deal % _STEPS_PER_ROUND == step)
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
        return worth, {"critic": float(np.mean(errors))}

    def _teach_policy(self, trials: Trials, decisions: Ints, pace: float) -> float:
        """Its scores are fitted to the differences between the moves that were tried."""
        planes, table = trials.seen.planes[:, decisions], trials.seen.table[decisions]
        scores = self._parts["policy"](planes, table).flatten(1)
        points = torch.from_numpy(trials.points[decisions])
        tried = points.isfinite()
        missed = (scores * POINTS_PER_SCORE - points.nan_to_num()) * tried
        missed = (missed - missed.sum(dim=1, keepdim=True) / tried.sum(dim=1, keepdim=True)) * tried
        error = missed.square().sum() / len(table)
        self._optimisers["policy"].lessen(error, pace)
        return error.sqrt().item()

    def _teach_belief(self, seen: Observation, positions: Batch, pace: float) -> float:
        others = bits.squeeze(positions.hands.take(positions.table_index()[1:]), seen.ranked)
        position, holder, slot = np.nonzero(bits.unpack(others.T).reshape(-1, 3, bits.MOVES))
        odds = self._parts["belief"](seen.planes, seen.table).reshape(-1, 3)
        unseen = odds.index_select(0, torch.from_numpy(position * bits.MOVES + slot))
        doubt = nn.functional.cross_entropy(unseen.T[None], torch.from_numpy(holder)[None])
        self._optimisers["belief"].lessen(doubt, pace)
        return doubt.item()

    def _teach_rollout(self, seen: Observation, scores: Floats, pace: float) -> float:
        wanted = torch.from_numpy(scores * _ROLLOUT_SHARPNESS).softmax(dim=1)
        copied = self._parts["rollout"](seen.planes, seen.table).flatten(1)
        copied = copied.masked_fill(torch.from_numpy(np.isinf(scores)), -1e4).log_softmax(dim=1)
        unlike = nn.functional.kl_div(copied, wanted, reduction="batchmean")
        self._optimisers["rollout"].lessen(unlike, pace)
        return unlike.item()
