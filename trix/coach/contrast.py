"""Two actions side by side, in the deals that the engine played both of them out in."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from trix.coach.why import Cause
from trix.engine import Analysis
from trix.engine.playouts import Flags, Ints, Lines, Playouts, Reals, Sample
from trix.game.actions import Action
from trix.game.view import View


class Lead(NamedTuple):
    """A possible cause, with its measures by sampled deal."""

    cause: Cause
    worse: Reals | Ints | Flags
    better: Reals | Ints | Flags
    points: Reals
    """Its part of the difference between the two actions."""


@dataclass(frozen=True)
class Contrast:
    view: View
    worse: Action
    better: Action
    points: float
    """The difference between the engine's values for the two."""
    playouts: Playouts
    sample: Sample
    after_worse: Lines
    after_better: Lines

    @staticmethod
    def of(view: View, analysis: Analysis, worse: Action, better: Action) -> Contrast:
        """The analysis must hold its lines."""
        playouts, points = analysis.playouts, analysis.values[better] - analysis.values[worse]
        assert playouts is not None
        return Contrast(view, worse, better, points, playouts, *playouts.paired(worse, better))

    @property
    def gaps(self) -> Reals:
        """What the better action gains in each deal."""
        later = self.playouts.later
        return self.after_better.points - self.after_worse.points + later[self.better] - later[self.worse]
