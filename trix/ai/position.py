"""A seat's view, carried into the simulator."""

from __future__ import annotations

import numpy as np

from trix.actions import Action, Double
from trix.ai.network import shipped
from trix.ai.policy import best_moves, move_scores
from trix.ai.sampling import teams_with_twos
from trix.ai.simulator.batch import Batch
from trix.ai.simulator.bits import BIT, DOUBLE_OFFSET, PASS, Ints, card_set
from trix.ai.simulator.bridge import move_of, start
from trix.ai.simulator.tricks import TrickBatch
from trix.cards import QUEENS, TWO, Card, of_suit
from trix.deal import Phase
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
        return start([self.view.terms], self.view.owner, hands | self.played)

    def supposing(self, hands: Ints) -> Batch:
        """The present position, for each guess at the hands."""
        batch = self.now.take(np.zeros(hands.shape[1], dtype=np.int64))
        batch.hands = np.ascontiguousarray(hands)
        if self.doubles_hidden:
            assert isinstance(batch, TrickBatch)
            for seat in {seat for seat, _ in self.moves} - {self.view.seat}:
                batch.doubled[seat] = self._closed_doubles(seat, hands)
        return batch

    @property
    def doubles_hidden(self) -> bool:
        """The passes so far then say nothing of what was doubled before them."""
        return self.view.rules.closed_doubling and self.view.phase is Phase.DOUBLING

    def _closed_doubles(self, seat: int, hands: Ints) -> Ints:
        """What the network would have doubled in that seat's turn, with each guess at its hand."""
        batch = self.opening(hands)
        while batch.turn[0] != seat:
            batch.play(np.full(len(batch), PASS))
        doubled, deals = np.zeros_like(batch.turn), np.arange(len(batch))
        while len(batch):
            moves = best_moves(self.policy, batch)
            batch.play(moves)
            going = np.flatnonzero(moves != PASS)
            batch, deals = batch.take(going), deals[going]
            doubled[deals] |= BIT[moves[going] - DOUBLE_OFFSET]
        return doubled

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
    """Any hands of the right sizes that leave the face-up cards, and withheld twos, where they may be."""
    hidden = [card for card in view.outstanding if card not in view.face_up]
    hands = [[card for card, by in view.face_up.items() if by == seat] for seat in SEATS]
    hands[view.seat] = list(view.hand)
    keepers = teams_with_twos(view)[0] if view.twos_withheld else ()
    hidden.sort(key=lambda card: card.rank == TWO)
    for seat in dict.fromkeys([*keepers, *SEATS]):
        hands[seat] += [hidden.pop() for _ in range(view.hand_sizes[seat] - len(hands[seat]))]
    return np.array([[card_set(hand)] for hand in hands])
