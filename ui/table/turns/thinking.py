"""A computer player's turn, as the worker process thinks it. It imports no Qt."""

import time
from typing import NamedTuple

from trix.ai import choose, move_seed
from trix.game.actions import Action, Double
from trix.game.view import View

_started: set[str] = set()


class Thought(NamedTuple):
    actions: list[Action]
    milliseconds: int | None
    """Of one decision. None for a level's first in this process, which is mostly loading."""


def think(level: str, view: View) -> Thought:
    began = time.perf_counter()
    actions = take_turn(level, view)
    if len(view.legal) > 1 and level not in _started:
        _started.add(level)
        return Thought(actions, None)
    return Thought(actions, round(1000 * (time.perf_counter() - began) / len(actions)))


def take_turn(level: str, view: View) -> list[Action]:
    """One action; but a closed doubling turn is taken whole, or its pauses would count the doubles."""
    action = choose(level, view, move_seed(view))
    if not (view.doubles_hidden and isinstance(action, Double)):
        return [action]
    return [action, *take_turn(level, view.after(action))]
