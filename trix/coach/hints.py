"""Expert's choice, with a reason."""

from dataclasses import dataclass, replace

from trix.actions import Action
from trix.ai import Level, choose
from trix.coach.explain import explain
from trix.coach.reasons import Idea, Reason
from trix.view import View


@dataclass(frozen=True, slots=True)
class Hint:
    action: Action
    reason: Reason


def hint(view: View, seed: int = 0) -> Hint:
    """Advice for the seat to move, from its view alone."""
    # Without the earlier deals Expert plays for points, which is what the review will judge the move by.
    view = replace(view, earlier=())
    action = choose(Level.EXPERT, view, seed)
    return Hint(
        action, explain(view, action) or Reason(Idea.EXPECTED_POINTS, points=_points(view, action, seed))
    )


def _points(view: View, action: Action, seed: int) -> int:
    from trix.ai.expert import evaluate

    return round(evaluate(view, seed).points[action])
