"""Playing out each of some actions in the same sampled deals."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence

import numpy as np

from trix.actions import Action
from trix.ai.belief import Worlds, fresh_worlds, likely_worlds
from trix.ai.bidding import worth_of
from trix.ai.hard import own_contract_values, throws_in
from trix.ai.network import shipped
from trix.ai.policy import play_out
from trix.ai.position import Position
from trix.ai.simulator.bits import Ints
from trix.ai.simulator.bridge import move_of, start
from trix.contracts import Contract, left_after
from trix.deal import Phase
from trix.terms import Terms
from trix.view import View

# About how many points a move is worth for each unit by which the policy's score prefers it.
_POINTS_PER_SCORE = 0.8


class Question(ABC):
    """A decision to be made."""

    stand_ins: dict[Action, Action]
    """For each legal action, the one that is played out for it."""
    hunches: dict[Action, float]
    """The networks' opinion of each of those, in points behind their favourite."""
    later: dict[Action, float]
    """What the action is worth beyond this deal."""

    @staticmethod
    def of(view: View) -> Question:
        return _WhichContract(view) if view.phase is Phase.CHOOSING else _WhichMove(view)

    @abstractmethod
    def worlds(self, deals: int, rng: np.random.Generator) -> Worlds: ...

    @abstractmethod
    def play_out(self, actions: Sequence[Action], hands: Ints) -> Ints:
        """The deal's final points by action, seat and guess at the hands."""


class _WhichMove(Question):
    def __init__(self, view: View) -> None:
        self._position = position = Position(view)
        self.stand_ins = position.stand_ins()
        scores = position.scores()
        best = max(scores.values())
        self.hunches = {action: (score - best) * _POINTS_PER_SCORE for action, score in scores.items()}
        self.later = dict.fromkeys(view.legal, 0.0)

    def worlds(self, deals: int, rng: np.random.Generator) -> Worlds:
        return likely_worlds(self._position, deals, rng)

    def play_out(self, actions: Sequence[Action], hands: Ints) -> Ints:
        batch = self._position.supposing(np.tile(hands, len(actions)))
        batch.play(np.repeat([move_of(action) for action in actions], hands.shape[1]))
        return play_out(self._position.policy, batch).reshape(4, len(actions), -1).transpose(1, 0, 2)


class _WhichContract(Question):
    def __init__(self, view: View) -> None:
        self._view = view
        self.stand_ins = {contract: contract for contract in view.available}
        values = own_contract_values(view)
        self.hunches = {contract: value - max(values.values()) for contract, value in values.items()}
        whole = view.available
        self.later = {
            c: worth_of(view.rules, whole if throws_in(view, c) else left_after(whole, c)) for c in whole
        }

    def worlds(self, deals: int, rng: np.random.Generator) -> Worlds:
        return fresh_worlds(self._view, deals, rng)

    def play_out(self, actions: Sequence[Action], hands: Ints) -> Ints:
        points = np.zeros((len(actions), *hands.shape), dtype=np.int64)
        for index, contract in enumerate(actions):
            assert isinstance(contract, Contract)
            if not throws_in(self._view, contract):
                batch = start([Terms.of(self._view.rules, contract)], self._view.owner, hands)
                points[index] = play_out(shipped(batch.family).policy, batch)
        return points
