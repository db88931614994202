"""Two actions in the same sampled deals, played out until their difference is known well enough."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from trix.coach.playouts import Flags, Ints, Lines, Playouts, Reals, Sample
from trix.coach.verdict import SMALLEST_MISTAKE
from trix.coach.why import Cause
from trix.game.actions import Action

SMALLEST_EDGE = 2.0
_CLEAR_ERRORS = 2.0
# A price is fine enough once its standard error is this many points, or this share of it.
_FINE_ERROR, _FINE_SHARE = 1.5, 0.06


class Lead(NamedTuple):
    """A possible cause, with its measures by sampled deal."""

    cause: Cause
    worse: Reals | Ints | Flags
    better: Reals | Ints | Flags
    points: Reals
    """Its part of the difference between the two actions."""


@dataclass(frozen=True)
class Contrast:
    playouts: Playouts
    worse: Action
    better: Action
    sample: Sample
    after_worse: Lines
    after_better: Lines

    @staticmethod
    def of(playouts: Playouts, worse: Action, better: Action, rounds: int) -> Contrast:
        lines = (playouts.lines(action, rounds) for action in (worse, better))
        return Contrast(playouts, worse, better, playouts.sample(rounds), *lines)

    @staticmethod
    def settled(
        playouts: Playouts, worse: Action, better: Action, least: float = SMALLEST_MISTAKE
    ) -> Contrast:
        """With as many rounds as it takes to price the difference, or to see that it is below ``least``."""
        for rounds in range(1, playouts.most_rounds + 1):
            contrast = Contrast.of(playouts, worse, better, rounds)
            points, error = contrast.points, contrast.error
            # A small sample that has missed a rare disaster looks surer than it is.
            fine = rounds > 1 and error <= max(_FINE_ERROR, _FINE_SHARE * points)
            if fine or points + (_CLEAR_ERRORS if rounds == 1 else 1) * error < least:
                break
        return contrast

    @property
    def gaps(self) -> Reals:
        """By deal, what the better action gains."""
        later = self.playouts.later
        return self.after_better.points - self.after_worse.points + later[self.better] - later[self.worse]

    @property
    def points(self) -> float:
        return self.sample.mean(self.gaps)

    @property
    def error(self) -> float:
        return self.sample.error(self.gaps)

    @property
    def clear(self) -> bool:
        """The better action is better, if only by a little."""
        return self.points >= max(SMALLEST_EDGE, _CLEAR_ERRORS * self.error)

    @property
    def mistake(self) -> bool:
        return self.clear and self.points >= SMALLEST_MISTAKE
