"""A computer player's turn, as the worker process thinks it. It imports no Qt."""

import time
from collections.abc import Iterator
from typing import NamedTuple

from trix.ai import choose, move_seed
from trix.game.actions import PASS, Action, Double
from trix.game.contracts import Contract
from trix.game.match import Match
from trix.game.view import View

_loaded_levels: set[str] = set()


class Thought(NamedTuple):
    actions: list[Action]
    milliseconds: int | None
    """None for a level's first decision in this process, which is mostly loading."""


def think(level: str, view: View) -> Thought:
    began = time.perf_counter()
    actions = take_turn(level, view)
    if len(view.legal) > 1 and level not in _loaded_levels:
        _loaded_levels.add(level)
        return Thought(actions, None)
    return Thought(actions, round(1000 * (time.perf_counter() - began)))


def think_closed(level: str, view: View) -> Iterator[list[Action]]:
    """Yields no actions once the level is loaded, which does not depend on the hand, and then the turn."""
    if level not in _loaded_levels:
        think(level, _sample_doubling_turn())
    yield []
    yield take_turn(level, view)


def take_turn(level: str, view: View) -> list[Action]:
    """Returns one action, or a whole closed doubling turn, whose pauses would otherwise count the doubles."""
    action = choose(level, view, move_seed(view))
    if not (view.doubles_hidden and isinstance(action, Double)):
        return [action]
    return [action, *take_turn(level, view.after(action))]


def _sample_doubling_turn() -> View:
    match = Match.start(code="sample")
    match.apply(Contract.KING)
    while len(match.legal()) == 1:
        match.apply(PASS)
    assert match.to_move is not None
    return match.view(match.to_move)
