"""What each of the person's decisions cost, judged on what could be known at the time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import hypot, sqrt
from statistics import median, stdev

from trix.actions import Action
from trix.coach.equivalence import equivalent
from trix.coach.explain import explain
from trix.coach.reasons import Reason
from trix.contracts import Contract
from trix.deal import Deal
from trix.record import PERSON
from trix.view import View

SMALLEST_MISTAKE = 5.0
"""Points. Below this, Expert's own habits colour the figure as much as the move does."""
_STANDARD_ERRORS = 2.5
_SURVEY_SAMPLES = 96
_CHECK_SAMPLES = 512
_MOST_CHECKS = 3
# A price is checked again until its standard error is this many points, or this share of it.
_FINE_ERROR, _FINE_SHARE = 2.0, 0.07
_FIRST_CHECK_DOUBT = 3
_FINELY_PRICED_PER_DEAL = 3
"""Further mistakes get one check each, which bounds the work on a badly played deal."""


@dataclass(frozen=True, slots=True)
class Decision:
    deal: int
    """From 0."""
    actions: int
    """How many actions of the deal came before it."""
    contract: Contract
    played: Action
    best: Action
    """The action played, unless another is clearly better."""
    loss: float = 0.0
    reason: Reason | None = None
    """Why ``best`` is better, where a simple reason holds of it and not of the action played."""

    @property
    def mistake(self) -> bool:
        return self.loss > 0


def choices(deal: Deal) -> Iterator[tuple[View, Action]]:
    """Each position in which the seat had more than one legal action, and what it did."""
    replay = deal.rewound(0)
    for index, (seat, action) in enumerate(deal.history):
        if seat == PERSON and index in deal.decisions:
            yield View.of(replay, PERSON), action
        replay.apply(action)


def review(deals: Iterable[tuple[int, Deal]], seed: int = 0) -> Iterator[Decision]:
    """Judge the decisions of some numbered deals, one at a time."""
    for index, deal in deals:
        mistakes = 0
        for view, played in choices(deal):
            assert deal.contract is not None
            best, loss = judge(view, played, seed, _MOST_CHECKS if mistakes < _FINELY_PRICED_PER_DEAL else 1)
            mistakes += loss > 0
            reason = _telling_reason(view, best, played) if loss else None
            yield Decision(index, len(view.history), deal.contract, played, best, loss, reason)


def judge(view: View, played: Action, seed: int = 0, checks: int = _MOST_CHECKS) -> tuple[Action, float]:
    """A clearly better action and the expected points that it gains; otherwise the one played, and 0."""
    from trix.ai.expert import evaluate

    if all(equivalent(view, played, other) for other in view.legal):
        return played, 0.0
    survey_seed = seed * (_MOST_CHECKS + 1)
    survey = evaluate(view, survey_seed, samples=_SURVEY_SAMPLES)
    best = survey.best
    if equivalent(view, played, best) or survey.values[best] - survey.values[played] < SMALLEST_MISTAKE / 2:
        return played, 0.0
    # The best of many noisy figures is flattered by its luck, so the price comes from fresh deals alone.
    losses, errors = [], []
    for count in range(1, checks + 1):
        check = evaluate(view, survey_seed + count, actions=(best, played), samples=_CHECK_SAMPLES)
        losses.append(check.values[best] - check.values[played])
        errors.append(check.error(best, played))
        # Now and then one check is far off and does not know it. Only another can show that.
        loss, error = median(losses), hypot(*errors) / count
        doubt = max(error, stdev(losses) / sqrt(count)) if count > 1 else _FIRST_CHECK_DOUBT * error
        if doubt <= max(_FINE_ERROR, _FINE_SHARE * loss) or loss + error < SMALLEST_MISTAKE:
            break
    if loss < max(SMALLEST_MISTAKE, _STANDARD_ERRORS * error):
        return played, 0.0
    return best, float(round(loss))


def _telling_reason(view: View, best: Action, played: Action) -> Reason | None:
    reason, excuse = explain(view, best), explain(view, played)
    return None if reason and excuse and reason.idea is excuse.idea else reason
