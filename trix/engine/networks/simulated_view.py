"""A seat's view, carried into the simulator."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np

from trix.engine.networks.network import shipped
from trix.engine.networks.policy import best_moves
from trix.engine.simulator.batch import Batch
from trix.engine.simulator.bits import (
    BIT,
    DOUBLE_OFFSET,
    MOVE_OF_CARD,
    PASS,
    Ints,
    card_set,
)
from trix.engine.simulator.bridge import move_of, start
from trix.engine.simulator.rows import RowBatch
from trix.engine.simulator.tricks import TrickBatch
from trix.game.cards import DECK, TWO, Card
from trix.game.rules import SEATS
from trix.game.view import View


class SimulatedView:
    """A deal whose contract has been chosen, as one seat knows it."""

    def __init__(self, view: View) -> None:
        assert view.contract is not None
        self.view, self.contract = view, view.contract
        self.moves = [(seat, move_of(action)) for seat, action in view.history[view.made_up or 1 :]]
        self.played = _played(view)
        self.now = self.opening(_placeholder_hands(view))
        """One deal with the unseen cards anywhere: only the seat's hand and what is public are true."""
        self._earlier: list[Batch] = []
        self._catch_up()
        self.networks = shipped(self.now.family)

    @cached_property
    def before_moves(self) -> Batch:
        """The position before each of the moves. All but the hands is public, and so holds for any guess."""
        return Batch.joined(self._earlier)

    def _catch_up(self) -> None:
        moves, tricks = [move for _, move in self.moves], self.view.real_tricks
        cards = len(SEATS) * len(tricks) + len(self.view.trick.cards)
        self._play(moves[: len(moves) - cards])
        if tricks:
            assert isinstance(self.now, TrickBatch)
            leaders = np.array([trick.leader for trick in tricks])
            by_turn = MOVE_OF_CARD[np.array([trick.cards for trick in tricks]).T]
            self._earlier.append(self.now.play_tricks(leaders, by_turn))
        self._play(map(move_of, self.view.trick.cards))

    def _play(self, moves: Iterable[int]) -> None:
        for move in moves:
            self._earlier.append(self.now.take(np.zeros(1, dtype=np.int64)))
            self.now.play(np.array([move]))

    def opening(self, hands: Ints) -> Batch:
        """The start of the deal, for each guess at the hands that are held now."""
        batch = start([self.view.terms], self.view.owner, hands | self.played)
        if self.view.made_up:
            self._skip_made_up(batch)
        return batch

    def _skip_made_up(self, batch: Batch) -> None:
        """Play the made-up actions, and replace all that they seem to show by what was stated."""
        view = self.view
        for _, action in view.history[1 : view.made_up]:
            batch.play(np.full(len(batch), move_of(action)))
        for seat, suits in enumerate(view.stated_voids):
            lacks = (card for card in DECK if card.suit in suits or view.face_up.get(card, seat) != seat)
            batch.excluded[seat] = card_set(lacks)
        batch.points[:] = 0
        if isinstance(batch, TrickBatch | RowBatch):
            batch.hints[:] = 0
        if isinstance(batch, RowBatch):
            batch.twos_withheld[:] = False

    def supposing(self, hands: Ints) -> Batch:
        """The present position, for each guess at the hands."""
        batch = self.now.take(np.zeros(hands.shape[1], dtype=np.int64))
        batch.hands = np.ascontiguousarray(hands)
        if self.view.doubles_hidden:
            assert isinstance(batch, TrickBatch)
            for seat in {seat for seat, _ in self.moves} - {self.view.seat}:
                batch.doubled[seat] = self._closed_doubles(seat, hands)
        return batch

    def _closed_doubles(self, seat: int, hands: Ints) -> Ints:
        """What the network would have doubled in that seat's turn, with each guess at its hand."""
        batch = self.opening(hands)
        while batch.turn[0] != seat:
            batch.play(np.full(len(batch), PASS))
        doubled, deals = np.zeros_like(batch.turn), np.arange(len(batch))
        while len(batch):
            moves = best_moves(self.networks, batch, np.zeros_like(deals))
            batch.play(moves)
            going = np.flatnonzero(moves != PASS)
            batch, deals = batch.take(going), deals[going]
            doubled[deals] |= BIT[moves[going] - DOUBLE_OFFSET]
        return doubled


def side_by_side(views: Sequence[View]) -> Batch:
    """The present position of each view, as ``SimulatedView.now`` has it. They must all be of one family."""
    if len(views) == 1 or any(view.made_up for view in views):
        return Batch.joined([SimulatedView(view).now for view in views])
    # The longest histories come first, so that those which have ended can be cut off the batch's end.
    order = sorted(range(len(views)), key=lambda index: -len(views[index].history))
    ordered = [views[index] for index in order]
    dealt = np.hstack([_placeholder_hands(view) | _played(view) for view in ordered])
    batch, ended = start([view.terms for view in ordered], 0, dealt), []
    batch.turn[:] = [view.owner for view in ordered]
    for step in range(1, len(ordered[0].history)):
        moves = [move_of(view.history[step][1]) for view in ordered if step < len(view.history)]
        if len(moves) < len(batch):
            ended.append(batch.take(np.arange(len(moves), len(batch))))
            batch = batch.take(np.arange(len(moves)))
        batch.play(np.array(moves))
    return Batch.joined([batch, *reversed(ended)]).take(np.argsort(order))


def teams_with_twos(view: View) -> list[tuple[int, ...]]:
    """When the twos were withheld, the teams that may have been dealt them, as far as this seat can tell."""
    seen = [*view.history, *((view.seat, card) for card in view.hand)]
    holders = [seat for seat, card in seen if isinstance(card, Card) and card.rank == TWO]
    teams = dict.fromkeys(map(view.rules.side, holders or SEATS))
    twos = sum(card.rank == TWO for card in view.outstanding)
    return [team for team in teams if sum(view.hand_sizes[s] for s in team if s != view.seat) >= twos]


def _played(view: View) -> Ints:
    """The cards that each seat has played, as a column."""
    cards = [(by, action) for by, action in view.history if isinstance(action, Card)]
    return np.array([[card_set(card for by, card in cards if by == seat)] for seat in SEATS])


def _placeholder_hands(view: View) -> Ints:
    """Any hands of the right sizes that leave the face-up cards, and withheld twos, where they may be."""
    hidden = [card for card in view.outstanding if card not in view.face_up]
    hands = [[card for card, by in view.face_up.items() if by == seat] for seat in SEATS]
    hands[view.seat] = list(view.hand)
    keepers = teams_with_twos(view)[0] if view.twos_withheld else ()
    hidden.sort(key=lambda card: card.rank == TWO)
    for seat in dict.fromkeys([*keepers, *SEATS]):
        hands[seat] += [hidden.pop() for _ in range(view.hand_sizes[seat] - len(hands[seat]))]
    return np.array([[card_set(hand)] for hand in hands])
