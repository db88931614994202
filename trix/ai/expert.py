"""Expert: the network's likeliest actions, played out in many deals that fit what the table has shown."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass

import numpy as np

from trix.ai.hard import Opinion
from trix.ai.sense import Leanings, sensible
from trix.engine.search.question import Question
from trix.engine.simulator.bits import Reals
from trix.game.actions import Action
from trix.game.deal import Phase
from trix.game.view import View

_SAMPLED_PER_PLAYED = 3
_EVALUATED_DEALS = 256
_MOST_CANDIDATES = 5
_HOPELESS_HUNCH = -8.0
_HOPELESS_CONTRACT = -30.0
# The budget is spent in stages, on the actions still in the running: so many play-outs for each of its deals.
_STAGES = (0.3, 0.5, 0.7)
# After so many moves the critic judges. Sooner saves time, and lets in more of its errors.
_HORIZON = 16
# How far off, in points, the networks' opinion of an action usually is.
_HUNCH_ERROR = 5.0
_CLEAR_ERRORS = 1.7


@dataclass(frozen=True)
class Evaluation:
    """What each action is worth to the seat's side, judged only on what the seat knows."""

    points: Mapping[Action, float]
    """The side's expected points in this deal, those already scored included."""
    values: Mapping[Action, float]
    """For comparing actions: the points and, for a contract, what those left will bring in the kingdom."""
    best: Action
    """The best sensible one. The networks, and then custom, settle what the samples leave in doubt."""
    _scatter: Mapping[Action, Reals]

    def error(self, first: Action, second: Action) -> float:
        """The standard error of the difference between two actions' values."""
        return float(np.linalg.norm(self._scatter[first] - self._scatter[second]))


def evaluate(
    view: View, seed: int = 0, *, actions: Collection[Action] | None = None, samples: int = _EVALUATED_DEALS
) -> Evaluation:
    """Play out every legal action, or the given ones, in the same ``samples`` deals."""
    opinion = Opinion(view)
    question = Question.of(opinion.view, opinion.position)
    stand_ins = {action: opinion.stand_ins[action] for action in actions or view.legal}
    tried = list(dict.fromkeys(stand_ins.values()))
    worlds = question.worlds(_SAMPLED_PER_PLAYED * samples, _generator(view, seed))
    points = question.points(tried, worlds.hands[:, :samples], worlds.ways[:, :samples])
    means, scatter = _summarise(points, *worlds.shares(samples))
    gains, _ = _judge(opinion, question, tried, means, scatter)
    rows = {action: tried.index(stand_in) for action, stand_in in stand_ins.items()}
    leanings = opinion.with_ties_settled(sensible(view))
    eligible = [action for action in rows if action in leanings] or rows
    return Evaluation(
        {action: float(means[row]) for action, row in rows.items()},
        {action: float(means[row]) + question.later[action] for action, row in rows.items()},
        max(eligible, key=lambda action: gains[rows[action]] + leanings.get(action, 0)),
        {action: scatter[row] for action, row in rows.items()},
    )


def expert(view: View, leanings: Leanings, seed: int, budget: int) -> Action:
    opinion = Opinion(view)
    leanings = opinion.with_ties_settled(leanings)
    running = _candidates(opinion, leanings)
    if len(running) == 1:
        return running[0]
    question = Question.of(opinion.view, opinion.position)
    worlds = question.worlds(budget, _generator(view, seed))
    results = np.empty((len(running), 0))
    for share in _STAGES:
        done = results.shape[1]
        fresh = slice(done, done + 1 + int(budget * share / len(running)))
        points = question.points(running, worlds.hands[:, fresh], worlds.ways[:, fresh], _HORIZON)
        results = np.hstack([results, points])
        deals = results.shape[1]
        means, scatter = _summarise(results, *worlds.shares(deals))
        gains, errors = _judge(opinion, question, running, means, scatter)
        gains += [leanings[action] for action in running]
        leader = running[gains.argmax()]
        close = gains + _CLEAR_ERRORS * errors[gains.argmax()] > gains.max()
        close[gains.argmax()] = True
        running, results = (
            [action for action, kept in zip(running, close, strict=True) if kept],
            results[close],
        )
        if len(running) == 1 or deals == len(worlds):
            break
    return leader


def _generator(view: View, seed: int) -> np.random.Generator:
    return np.random.default_rng([seed % 2**64, len(view.history)])


def _candidates(opinion: Opinion, leanings: Leanings) -> list[Action]:
    promise = {action: opinion.hunches[action] + leaning for action, leaning in leanings.items()}
    ranked = sorted(promise, key=promise.__getitem__, reverse=True)
    distinct = [
        a for n, a in enumerate(ranked) if opinion.stand_ins[a] not in map(opinion.stand_ins.get, ranked[:n])
    ]
    hopeless = _HOPELESS_CONTRACT if opinion.view.phase is Phase.CHOOSING else _HOPELESS_HUNCH
    return [
        action for action in distinct[:_MOST_CANDIDATES] if promise[action] > promise[ranked[0]] + hopeless
    ]


def _summarise(results: Reals, shares: Reals, variances: Reals) -> tuple[Reals, Reals]:
    """Each action's mean, and a vector whose distance from another's is their difference's standard error."""
    means = results @ shares
    return means, (results - means[:, None]) * np.sqrt(variances)


def _judge(
    opinion: Opinion, question: Question, actions: list[Action], means: Reals, scatter: Reals
) -> tuple[Reals, Reals]:
    """Weigh the samples against the networks' hunches, each by how sure it is.

    Gives each action's gain, up to a constant, and the standard error of the difference of every pair.
    """
    hunches = np.array([opinion.hunches[action] for action in actions])
    surprise = means + [question.later[action] for action in actions] - hunches
    # Only differences matter: the luck that all actions share is taken out first.
    scatter = scatter - scatter.mean(axis=0)
    noise = scatter @ scatter.T
    trust = _HUNCH_ERROR**2 * np.linalg.inv(noise + _HUNCH_ERROR**2 * np.eye(len(actions)))
    doubt = trust @ noise
    spread = np.diag(doubt)[:, None] + np.diag(doubt) - 2 * doubt
    # The hunch settles a dead heat between actions that are both out of the ordinary.
    return hunches * (1 + 1e-3) + trust @ (surprise - surprise.mean()), np.sqrt(np.maximum(spread, 0))
