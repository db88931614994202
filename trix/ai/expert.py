"""Expert: the network's likeliest actions, played out in many deals that fit what the table has shown."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass

import numpy as np

from trix.actions import Action
from trix.ai.position import doubles_a_bare_queen
from trix.ai.sampling import Reals
from trix.ai.search import Question
from trix.ai.stakes import plays_to_win, side_points, worth
from trix.deal import Phase
from trix.view import View

_SAMPLED_DEALS = 1200
_EVALUATED_DEALS = 256
_MOST_CANDIDATES = 5
_HOPELESS_HUNCH = -7.0
_HOPELESS_CONTRACT = -30.0
# The budget of work, in cards played: it is spent in stages, on the actions still in the running.
_CARDS_PER_STAGE = (9_000, 13_000, 18_000)
# How far off, in points, the networks' opinion of an action usually is.
_HUNCH_ERROR = 4.0
_HUNCH_ERROR_FOR_THE_MATCH = 12.0
_CLEAR_ERRORS = 1.7


@dataclass(frozen=True)
class Evaluation:
    """What each action is worth to the seat's side, judged only on what the seat knows."""

    points: Mapping[Action, float]
    """The side's expected points in this deal, those already scored included."""
    values: Mapping[Action, float]
    """For comparing actions: the points and, for a contract, what those left will bring in the kingdom."""
    best: Action
    """The highest in value, except that the network settles what the samples leave in doubt."""
    _scatter: Mapping[Action, Reals]

    def error(self, first: Action, second: Action) -> float:
        """The standard error of the difference between two actions' values."""
        return float(np.linalg.norm(self._scatter[first] - self._scatter[second]))


def evaluate(
    view: View, seed: int = 0, *, actions: Collection[Action] | None = None, samples: int = _EVALUATED_DEALS
) -> Evaluation:
    """Play out every legal action, or the given ones, in the same ``samples`` deals."""
    question = Question.of(view)
    stand_ins = {action: question.stand_ins[action] for action in actions or view.legal}
    tried = list(dict.fromkeys(stand_ins.values()))
    worlds = question.worlds(_SAMPLED_DEALS // 2 + samples, _generator(view, seed))
    points = side_points(view, question.play_out(tried, worlds.hands[:, :samples]))
    means, scatter = _summarise(points, *worlds.shares(samples))
    gains, _ = _judge(question, tried, means, scatter, _HUNCH_ERROR)
    rows = {action: tried.index(stand_in) for action, stand_in in stand_ins.items()}
    favourite = tried[gains.argmax()]
    return Evaluation(
        {action: float(means[row]) for action, row in rows.items()},
        {action: float(means[row]) + question.later[action] for action, row in rows.items()},
        favourite if favourite in rows else next(a for a in rows if stand_ins[a] == favourite),
        {action: scatter[row] for action, row in rows.items()},
    )


def expert(view: View, seed: int = 0) -> Action:
    if len(view.legal) == 1:
        return view.legal[0]
    question = Question.of(view)
    running = _candidates(view, question)
    if len(running) == 1:
        return running[0]
    worlds = question.worlds(_SAMPLED_DEALS, _generator(view, seed))
    # Contracts are compared in points alone, since those left over are valued in points.
    score = side_points if view.phase is Phase.CHOOSING else worth
    hunch_error = _HUNCH_ERROR_FOR_THE_MATCH if plays_to_win(view) else _HUNCH_ERROR
    results = np.empty((len(running), 0))
    for cards in _CARDS_PER_STAGE:
        done = results.shape[1]
        deals = min(done + cards // (len(running) * sum(view.hand_sizes)), len(worlds))
        results = np.hstack([results, score(view, question.play_out(running, worlds.hands[:, done:deals]))])
        gains, errors = _judge(question, running, *_summarise(results, *worlds.shares(deals)), hunch_error)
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


def _candidates(view: View, question: Question) -> list[Action]:
    ranked = sorted(question.hunches, key=question.hunches.__getitem__, reverse=True)
    if view.phase is Phase.CHOOSING:
        return [c for c in ranked[:_MOST_CANDIDATES] if question.hunches[c] > _HOPELESS_CONTRACT]
    # The network plays for points, so it cannot say what is hopeless when the match is at stake.
    if not plays_to_win(view):
        ranked = [action for action in ranked if question.hunches[action] > _HOPELESS_HUNCH]
    return [action for action in ranked if not doubles_a_bare_queen(view, action)][:_MOST_CANDIDATES]


def _summarise(results: Reals, shares: Reals, variances: Reals) -> tuple[Reals, Reals]:
    """Each action's mean, and a vector whose distance from another's is their difference's standard error."""
    means = results @ shares
    return means, (results - means[:, None]) * np.sqrt(variances)


def _judge(
    question: Question, actions: list[Action], means: Reals, scatter: Reals, hunch_error: float
) -> tuple[Reals, Reals]:
    """Weigh the samples against the networks' hunches, each by how sure it is.

    Gives each action's gain, up to a constant, and the standard error of the difference of every pair.
    """
    hunches = np.array([question.hunches[action] for action in actions])
    surprise = means + [question.later[action] for action in actions] - hunches
    # Only differences matter: the luck that all actions share is taken out first.
    scatter = scatter - scatter.mean(axis=0)
    noise = scatter @ scatter.T
    trust = hunch_error**2 * np.linalg.inv(noise + hunch_error**2 * np.eye(len(actions)))
    doubt = trust @ noise
    spread = np.diag(doubt)[:, None] + np.diag(doubt) - 2 * doubt
    # The hunch is also what settles a dead heat.
    return hunches * (1 + 1e-3) + trust @ (surprise - surprise.mean()), np.sqrt(np.maximum(spread, 0))
