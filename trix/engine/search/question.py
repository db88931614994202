"""Playing out each of some actions in the same sampled deals."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence

import numpy as np

from trix.engine.networks.bidding import worth_of
from trix.engine.networks.network import shipped
from trix.engine.networks.policy import play_out
from trix.engine.networks.position import Position
from trix.engine.search.belief import fresh_worlds, likely_worlds, thrown_in
from trix.engine.search.worlds import Worlds
from trix.engine.simulator.bits import Ints, Reals
from trix.engine.simulator.bridge import move_of, start
from trix.game.actions import Action
from trix.game.contracts import Contract, hopeless_cards, left_after
from trix.game.terms import Terms
from trix.game.view import View


class Question(ABC):
    """A decision to be made."""

    view: View
    later: dict[Action, float]
    """What the action is worth beyond this deal."""

    @staticmethod
    def of(view: View, position: Position | None) -> Question:
        return _WhichMove(position) if position else _WhichContract(view)

    @abstractmethod
    def worlds(self, deals: int, rng: np.random.Generator) -> Worlds: ...

    def points(self, actions: Sequence[Action], hands: Ints, ways: Ints, horizon: int | None = None) -> Reals:
        """The side's final points by action and guess. The critic foresees those past the horizon."""
        by_seat = self._play_out(actions, hands, ways, horizon)
        summed: Reals = by_seat[:, self.view.rules.side(self.view.seat)].sum(axis=1)
        return summed

    @abstractmethod
    def _play_out(self, actions: Sequence[Action], hands: Ints, ways: Ints, horizon: int | None) -> Reals:
        """By action, seat and guess."""


class _WhichMove(Question):
    def __init__(self, position: Position) -> None:
        self._position, self.view = position, position.view
        self.later = dict.fromkeys(position.view.legal, 0.0)

    def worlds(self, deals: int, rng: np.random.Generator) -> Worlds:
        return likely_worlds(self._position, deals, rng)

    def _play_out(self, actions: Sequence[Action], hands: Ints, ways: Ints, horizon: int | None) -> Reals:
        batch = self._position.supposing(np.tile(hands, len(actions)))
        batch.play(np.repeat([move_of(action) for action in actions], hands.shape[1]))
        points = play_out(self._position.networks, batch, np.tile(ways, len(actions)), horizon)
        return points.reshape(4, len(actions), -1).transpose(1, 0, 2)


class _WhichContract(Question):
    def __init__(self, view: View) -> None:
        self.view, whole = view, view.available
        self._thrown_in = {c for c in whole if view.rules.redeals and hopeless_cards(c, view.hand)}
        self.later = {
            c: worth_of(view.rules, whole if c in self._thrown_in else left_after(whole, c)) for c in whole
        }

    def worlds(self, deals: int, rng: np.random.Generator) -> Worlds:
        return fresh_worlds(self.view, deals, rng)

    def _play_out(self, actions: Sequence[Action], hands: Ints, ways: Ints, horizon: int | None) -> Reals:
        view, points = self.view, np.zeros((len(actions), *hands.shape))
        for contract, by_seat in zip(actions, points, strict=True):
            assert isinstance(contract, Contract)
            if contract not in self._thrown_in:
                batch = start([Terms.of(view.rules, contract)], view.owner, hands)
                by_seat += play_out(shipped(batch.family), batch, ways, horizon)
            if view.rules.redeals:
                # When another seat throws the deal in, the owner has the whole choice again.
                again = thrown_in(contract, hands)
                by_seat[:, again] = 0
                by_seat[view.seat, again] = worth_of(view.rules, view.available) - self.later[contract]
        return points
