"""What the engine is asked to spend, and what it answers."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from trix.game.actions import Action

if TYPE_CHECKING:
    from trix.engine.playouts import Playouts

SMALLEST_MISTAKE = 5.0
"""In points. Below this, the network's own habits colour a cost as much as the move does."""
_CLEAR_ERRORS = 2.0


class DamagedWeightsError(Exception):
    """A file of weights is missing or is not what training wrote."""


@dataclass(frozen=True, slots=True)
class Limit:
    """How much work an analysis may spend. More deals give smaller errors."""

    deals: int = 128
    """The sampled deals in which an action is played out.

    A plain decision takes fewer. An action that may still prove a large mistake gets as many again.
    """

    def __post_init__(self) -> None:
        if self.deals < 1:
            raise ValueError(f"a limit needs at least one deal, not {self.deals}")


DEFAULT_LIMIT = Limit()


@dataclass(frozen=True, slots=True)
class Analysis:
    """What each legal action is worth to the seat's side, judged only on what the seat knows."""

    values: Mapping[Action, float]
    """The expected points of the whole deal. A contract's value includes the rest of the kingdom."""
    errors: Mapping[Action, float]
    """The standard error of each value's difference from that of ``best``."""
    best: Action
    """The action with the highest value, to within a point; in a match's last deal, ``wins`` comes first."""
    wins: Mapping[Action, float] | None = None
    """Each action's chance of first place. It is None until the match's last deal."""
    exact: bool = False
    """True if every layout of the unseen cards was counted."""
    playouts: Playouts | None = field(default=None, compare=False, repr=False)
    """The lines behind the values, if they were asked for."""

    def cost(self, action: Action) -> float:
        """The expected points by which an action falls short of ``best``. It is negative if it has more."""
        return self.values[self.best] - self.values[action]

    def is_worse(self, action: Action, by: float = 0.0) -> bool:
        """True if the action's cost is at least ``by`` points, and is clear of the noise."""
        cost = round(self.cost(action), 1)
        return cost > 0 and cost >= max(by, _CLEAR_ERRORS * self.errors[action])

    def is_mistake(self, action: Action) -> bool:
        """True if the action clearly costs 5 points or more, and does not spend them on winning the match."""
        return self.is_worse(action, SMALLEST_MISTAKE) and not self.plays_for_the_match(action)

    def plays_for_the_match(self, action: Action) -> bool:
        """True if the action wins the match as often as ``best`` does, where another wins it less often."""
        wins = self.wins
        return wins is not None and wins[action] >= wins[self.best] and wins[action] > min(wins.values())
