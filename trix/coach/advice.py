"""The way in to the coach's judgement. NumPy is imported only when the work starts."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from trix.coach.verdict import Verdict
from trix.game.actions import Action, Double
from trix.game.view import View

if TYPE_CHECKING:
    from trix.coach.judgement import Judgement

_latest: dict[int, tuple[View, Judgement]] = {}


def judge(view: View, seed: int = 0) -> Judgement:
    """For the seat to move. The latest is kept, since a hint, the costs and the tutor all ask for it."""
    from trix.coach.judgement import Judgement

    if seed not in _latest or _latest[seed][0] != view:
        _latest.clear()
        _latest[seed] = view, Judgement(view, seed)
    return _latest[seed][1]


def hints(view: View) -> list[Verdict]:
    """One for each action of the turn: a doubling turn may hold several doubles."""
    hint = judge(view).hint()
    if isinstance(hint.action, Double) and len((after := view.after(hint.action)).legal) > 1:
        return [hint, *hints(after)]
    return [hint]


def costs(view: View) -> Iterator[tuple[Action, float]]:
    """Each legal action with its cost, the best first."""
    judgement = judge(view)
    for action in sorted(view.legal, key=lambda action: action != judgement.best):
        yield action, judgement.cost(action)


def first_mistake(view: View, actions: Sequence[Action]) -> tuple[View, Verdict] | None:
    """Among the actions of one turn, with the view in which it was made."""
    for action in actions:
        if mistake := judge(view).mistake(action):
            return view, mistake
        view = view.after(action) if isinstance(action, Double) else view
    return None


def best(view: View) -> Action:
    return judge(view).best
