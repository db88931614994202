"""From played-out results to each candidate's value, and from the values to the best candidate."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from trix.engine.analysis import Analysis
from trix.engine.playouts import Play, Playouts, Sample
from trix.engine.search.decision import Decision
from trix.engine.simulator.bits import Reals
from trix.game.actions import Action

NEARLY_SURE = 0.999
"""The highest chance of first place that is given to a win that is not certain."""
# Differences up to these are ties, unless the samples show that they are real.
_TIED_POINTS, _TIED_CHANCE, _CLEAR_ERRORS = 0.9, 0.02, 2.0
_ROUNDING = 1e-9


@dataclass(frozen=True)
class Estimates:
    """A figure for each candidate, and the covariance of their errors."""

    means: Reals
    covariance: Reals

    @staticmethod
    def exactly(means: Reals) -> Estimates:
        return Estimates(means, np.zeros((len(means), len(means))))

    @staticmethod
    def sampled(results: Sequence[Reals], sample: Sample, bias: float = 0) -> Estimates:
        """From each candidate's results in the first so many deals of the sample.

        Each is measured against one that was played in every deal, so that luck which they share cancels.
        ``bias`` is the error that no number of deals removes, as a share of the results' own scatter.
        """

        def scatter_of(figures: Reals, deals: Sample) -> Reals:
            scatter: Reals = (figures - deals.mean(figures)) * np.sqrt(
                deals.variances + bias**2 * deals.weights
            )
            return scatter

        anchor = max(results, key=len)
        whole = sample.first(len(anchor))
        means = np.full(len(results), whole.mean(anchor))
        scatter = np.tile(scatter_of(anchor, whole), (len(results), 1))
        for row, own in enumerate(results):
            shared, gaps = sample.first(len(own)), own - anchor[: len(own)]
            means[row] += shared.mean(gaps)
            scatter[row, : len(own)] += scatter_of(gaps, shared)
        return Estimates(means, scatter @ scatter.T)

    def given(self, priors: Reals, usual_error: float) -> Estimates:
        """The estimates, each drawn toward its prior as far as it is in doubt. A sure one does not move.

        The priors are known only up to a constant. A prior is sometimes far off, so one that the samples
        contradict is trusted less.
        """
        noise, surprise = self.covariance, self.means - priors
        doubt = usual_error**2 + (surprise - np.median(surprise)) ** 2
        precision = np.linalg.inv(noise + np.diag(doubt))
        level = precision.sum(axis=0)
        gain = noise @ (precision - np.outer(level, level) / level.sum())
        return Estimates(self.means - gain @ surprise, noise - gain @ noise)

    def errors(self, against: int) -> Reals:
        """The standard error of each candidate's difference from the given one."""
        variances = np.diag(self.covariance)
        errors: Reals = np.sqrt((variances + variances[against] - 2 * self.covariance[against]).clip(min=0))
        return errors.round(6)

    def tied_for_first(self, among: Sequence[int], widest: float) -> list[int]:
        """Those of the candidates that the samples cannot tell from the highest."""
        top = max(among, key=self.means.__getitem__)
        floors = self.means[top] - np.minimum(widest, _CLEAR_ERRORS * self.errors(top)) - _ROUNDING
        return [each for each in among if self.means[each] >= floors[each]]


def conclude(
    decision: Decision, points: Estimates, wins: Estimates | None, hopes: Reals | None = None
) -> Analysis:
    """The analysis of the candidates' figures. Custom, and then the networks, settle a tie.

    An exact ending also has ``hopes``: what each candidate brings if the others go wrong. They come first.
    """
    candidates = decision.candidates
    running = list(range(len(candidates)))
    if wins:
        sure = [each for each in running if wins.means[each] > 1 - _ROUNDING]
        running = sure or wins.tied_for_first(running, _TIED_CHANCE)

    def preference(each: int) -> tuple[float, ...]:
        action, hope = candidates[each], 0 if hopes is None else hopes[each]
        return round(hope, 6), decision.biases[action], round(points.means[each], 6), decision.priors[action]

    best = max(points.tied_for_first(running, _TIED_POINTS), key=preference)

    def by_action(figures: Reals) -> dict[Action, float]:
        own = dict(zip(candidates, (figures.round(9) + 0.0).tolist(), strict=True))
        return {action: own[candidate] for action, candidate in decision.representatives.items()}

    chances = by_action(wins.means) if wins else None
    return Analysis(
        by_action(points.means), by_action(points.errors(best)), candidates[best], chances, hopes is not None
    )


def with_lines(analysis: Analysis, decision: Decision, play: Play) -> Analysis:
    return replace(
        analysis, playouts=Playouts(play, decision.representatives, decision.later, decision.usual)
    )
