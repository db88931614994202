"""How well a guess at the hands explains what the other seats have done."""

from __future__ import annotations

import numpy as np

from trix.engine.networks.contracts import contract_values
from trix.engine.networks.features import observe, slots_of
from trix.engine.networks.policy import STYLE_SHARES
from trix.engine.networks.simulated_view import SimulatedView
from trix.engine.simulator import bits
from trix.engine.simulator.batch import Batch
from trix.engine.simulator.bits import Floats, Ints, Reals
from trix.game.contracts import smallest

# People play like none of the styles, so no choice may rule a deal out. A seat is taken to follow its style
# mostly, to follow it loosely now and then, and seldom to play anything at all: a share and a sharpness.
_NOISE = ((0.85, 1.0), (0.135, 0.25), (0.015, 0.001))
_POINTS_PER_CONTRACT_DOUBT = 12


class Replay:
    """Asks the networks about every earlier turn of the other seats, with each guess at their hands."""

    def __init__(self, position: SimulatedView) -> None:
        self._position, self._view = position, position.view
        # While doubles are hidden, a pass says nothing of what was doubled before it.
        turns = [] if self._view.doubles_hidden else position.moves
        self._seats, self._moves = np.array(turns, dtype=np.int64).reshape(-1, 2).T

    def log_likelihood(self, hands: Ints) -> Reals:
        """The log chance of each seat's style, contract, doubles and cards, by seat, deal and style."""
        view = self._view
        total: Reals = np.zeros((*hands.shape, 1)) + np.log(STYLE_SHARES)
        # A seat's choice depends on its own hand alone, and late in a deal many guesses share a hand.
        distinct, like = zip(
            *(np.unique(hand, return_index=True, return_inverse=True)[1:] for hand in hands), strict=True
        )
        if view.owner != view.seat and len(view.available) > 1 and not view.made_up:
            total[view.owner, distinct[view.owner]] += self._of_contract(
                hands[view.owner, distinct[view.owner]]
            )
        if len(turns := np.flatnonzero(self._seats != view.seat)):
            guesses = [distinct[seat] for seat in self._seats[turns]]
            turn, deal = turns.repeat([*map(len, guesses)]), np.concatenate(guesses)
            asked = self._position.before_moves.take(turn)
            asked.hands = hands.take(deal, axis=1) | asked.hands & self._position.played
            np.add.at(total, (self._seats[turn], deal), self._of_moves(asked, self._moves[turn]))
        return np.stack([fits[distinct[seat][like[seat]]] for seat, fits in enumerate(total)])

    def _of_contract(self, hands: Ints) -> Reals:
        view, position = self._view, self._position
        rivals = tuple(dict.fromkeys([position.contract, *smallest(view.available)]))
        values = contract_values(view.rules, view.available, hands | position.played[view.owner], rivals)
        scores = values.T[:, :, None] / _POINTS_PER_CONTRACT_DOUBT
        return _log_chance(scores[:, 0], scores.reshape(-1, 1), np.arange(len(hands)).repeat(len(rivals)))

    def _of_moves(self, asked: Batch, moves: Ints) -> Reals:
        chances, choices = np.zeros((len(asked), len(STYLE_SHARES))), asked.choices()
        if len(deciding := np.flatnonzero(choices & (choices - 1))):
            seen = observe(asked := asked.take(deciding))
            scores = self._position.networks.style_scores(seen, choices[deciding])
            made = bits.lowest(slots_of(bits.BIT[asked.as_choice(moves[deciding])], seen.ranked))
            row, slot = np.nonzero(bits.unpack(slots_of(choices[deciding], seen.ranked)))
            chances[deciding] = _log_chance(scores[np.arange(len(made)), made], scores[row, slot], row)
        return chances


def _log_chance(chosen: Floats | Reals, options: Floats | Reals, row: Ints) -> Reals:
    """The chosen option's log chance by row and style, from its score and those of all the row's options."""
    firsts = np.searchsorted(row, np.arange(len(chosen)))
    top = np.maximum.reduceat(options, firsts)
    own, every = chosen - top, options - top[row]
    chance = np.zeros(top.shape)
    for share, sharpness in _NOISE:
        chance += share * np.exp(sharpness * own) / np.add.reduceat(np.exp(sharpness * every), firsts)
    return np.log(chance)
