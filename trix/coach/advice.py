"""The way in to the coach's judgement. NumPy is imported only when the work starts."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from trix.actions import Action
from trix.coach.verdict import Verdict
from trix.view import View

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


def hint(view: View) -> Verdict:
    return judge(view).hint()


def cost(view: View, action: Action) -> float:
    return judge(view).cost(action)


def mistake(view: View, action: Action) -> Verdict | None:
    return judge(view).mistake(action)


def verdicts(plays: Iterable[tuple[View, Action]], seed: int = 0) -> Iterator[Verdict]:
    return (judge(view, seed).verdict(action) for view, action in plays)
