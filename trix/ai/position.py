"""A seat's view, carried into the simulator."""

from __future__ import annotations

import numpy as np

from trix.actions import Action, Double
from trix.ai.network import shipped
from trix.ai.policy import move_scores
from trix.ai.simulator.batch import Batch
from trix.ai.simulator.bits import Ints
from trix.ai.simulator.bridge import card_set, move_of, start
from trix.cards import QUEENS, Card, of_suit
from trix.rules import SEATS
from trix.view import View

_UNTHINKABLE = 30


class Position:
    """A deal whose contract has been chosen, as one seat knows it."""

    def __init__(self, view: View) -> None:
        assert view.contract is not None
        self.view, self.contract = view, view.contract
        self.moves = [(seat, move_of(action)) for seat, action in view.history[1:]]
        self.played = np.array(
            [[card_set(a for by, a in view.history if by == seat and isinstance(a, Card))] for seat in SEATS]
        )
        self.now = self.opening(_stand_in_hands(view))
        """One deal with the unseen cards anywhere: only the seat's hand and what is public are true."""
        for _, move in self.moves:
            self.now.play(np.array([move]))
        self.policy = shipped(self.now.family).policy

    def opening(self, hands: Ints) -> Batch:
        """The start of the deal, for each guess at the hands that are held now."""
        return start(self.view.rules, self.contract, self.view.owner, hands | self.played)

    def supposing(self, hands: Ints) -> Batch:
        """The present position, for each guess at the hands."""
        batch = self.now.take(np.zeros(hands.shape[1], dtype=np.int64))
        batch.hands = np.ascontiguousarray(hands)
        return batch

    def scores(self) -> dict[Action, float]:
        """The policy's score for each action that stands for its like."""
        by_move = move_scores(self.policy, self.now)[0].tolist()
        scores = {action: by_move[move_of(action)] for action in self.view.legal}
        return {
            action: score - _UNTHINKABLE * doubles_a_bare_queen(self.view, action)
            for action, score in scores.items()
            if score > -np.inf
        }

    def stand_ins(self) -> dict[Action, Action]:
        """For each legal action, the one that is weighed for it and for all that come to the same."""
        by_move = {move_of(action): action for action in self.view.legal}
        copies = self.now.take(np.zeros(len(by_move), dtype=np.int64))
        choices = copies.as_choice(np.array(list(by_move)))
        return {action: by_move[move] for action, move in zip(self.view.legal, choices.tolist(), strict=True)}


def doubles_a_bare_queen(view: View, action: Action) -> bool:
    """Against the network it can pay as a bluff, but people see only a blunder."""
    if not isinstance(action, Double) or action.card not in QUEENS:
        return False
    return len(of_suit(view.hand, action.card.suit)) == 1


def _stand_in_hands(view: View) -> Ints:
    hidden = [card for card in view.outstanding if card not in view.face_up]
    hands = []
    for seat in SEATS:
        hand = list(view.hand) if seat == view.seat else [c for c, by in view.face_up.items() if by == seat]
        hand += [hidden.pop() for _ in range(view.hand_sizes[seat] - len(hand))]
        hands.append([card_set(hand)])
    return np.array(hands)
