"""Playing out each of some actions in the same sampled deals."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence

import numpy as np

from trix.actions import Action
from trix.ai.hard import Opinion
from trix.ai.networks.bidding import worth_of
from trix.ai.networks.network import shipped
from trix.ai.networks.policy import play_out
from trix.ai.networks.position import Position
from trix.ai.search.belief import Worlds, fresh_worlds, likely_worlds
from trix.ai.simulator.bits import Ints
from trix.ai.simulator.bridge import move_of, start
from trix.contracts import Contract, hopeless_cards, left_after
from trix.terms import Terms
from trix.view import View


class Question(ABC):
    """A decision to be made."""

    later: dict[Action, float]
    """What the action is worth beyond this deal."""

    @staticmethod
    def of(opinion: Opinion) -> Question:
        return _WhichMove(opinion.position) if opinion.position else _WhichContract(opinion.view)

    @abstractmethod
    def worlds(self, deals: int, rng: np.random.Generator) -> Worlds: ...

    @abstractmethod
    def play_out(self, actions: Sequence[Action], hands: Ints) -> Ints:
        """The deal's final points by action, seat and guess at the hands."""


class _WhichMove(Question):
    def __init__(self, position: Position) -> None:
        self._position = position
        self.later = dict.fromkeys(position.view.legal, 0.0)

    def worlds(self, deals: int, rng: np.random.Generator) -> Worlds:
        return likely_worlds(self._position, deals, rng)

    def play_out(self, actions: Sequence[Action], hands: Ints) -> Ints:
        batch = self._position.supposing(np.tile(hands, len(actions)))
        batch.play(np.repeat([move_of(action) for action in actions], hands.shape[1]))
        return play_out(self._position.policy, batch).reshape(4, len(actions), -1).transpose(1, 0, 2)


class _WhichContract(Question):
    def __init__(self, view: View) -> None:
        self._view, whole = view, view.available
        self._thrown_in = {c for c in whole if view.rules.redeals and hopeless_cards(c, view.hand)}
        self.later = {
            c: worth_of(view.rules, whole if c in self._thrown_in else left_after(whole, c)) for c in whole
        }

    def worlds(self, deals: int, rng: np.random.Generator) -> Worlds:
        return fresh_worlds(self._view, deals, rng)

    def play_out(self, actions: Sequence[Action], hands: Ints) -> Ints:
        points = np.zeros((len(actions), *hands.shape), dtype=np.int64)
        for index, contract in enumerate(actions):
            assert isinstance(contract, Contract)
            if contract not in self._thrown_in:
                batch = start([Terms.of(self._view.rules, contract)], self._view.owner, hands)
                points[index] = play_out(shipped(batch.family).policy, batch)
        return points
