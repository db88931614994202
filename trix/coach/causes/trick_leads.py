"""Where points can go in a trick contract, read from the played-out lines at the core's prices."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from trix.coach.contrast import Contrast, Lead
from trix.coach.why import Cause, Leak
from trix.engine.playouts import Flags, Ints, Lines
from trix.game.cards import DECK, QUEENS, Card, Suit
from trix.game.deal import Phase
from trix.game.rules import SEATS, partner
from trix.game.view import View

_NOBODY = len(SEATS)
"""Takes the tricks that are never played."""


class Book:
    """The tricks still to be completed. Arrays are by sampled deal and trick, the one in progress first."""

    def __init__(self, view: View, lines: Lines) -> None:
        terms, side = view.terms, view.rules.side(view.seat)
        cards, seats = _in_tricks(view, lines)
        self.cards, self.leader, self.suit = cards, seats[..., 0], cards[..., 0] // 13
        winning = np.where(cards // 13 == self.suit[..., None], cards, -1).argmax(axis=2)[..., None]
        self.top, self.taker = (np.take_along_axis(each, winning, 2)[..., 0] for each in (cards, seats))
        self.ours: Flags = np.isin(self.taker, side)
        self.extras: dict[Card, Ints] = {}
        """For each honour, what its double brings the side."""
        extra = np.zeros((_NOBODY + 1,) * 3, dtype=np.int64)
        for doubler, taker, leader in product(SEATS, repeat=3):
            charged, gainer = terms.settle(doubler, taker, leader)
            extra[doubler, taker, leader] = (gainer in side) - (charged and taker in side)
        stakes = extra[seats, self.taker[..., None], self.leader[..., None]]
        for card, stake in terms.stakes.items():
            self.extras[card] = (stakes * (cards == card)).sum(axis=2) * stake * lines.doubled[:, [card]]
        costs = np.array([*terms.costs, 0])
        self.loss: Ints = self.ours * (costs[cards].sum(axis=2) + terms.trick_cost) - sum(
            self.extras.values()
        )

    def takes(self, card: Card, seats: tuple[int, ...]) -> Flags:
        taken: Flags = ((self.cards == card).any(axis=2) & np.isin(self.taker, seats)).any(axis=1)
        return taken

    def later(self, tricks: Flags) -> Ints:
        """The points lost in those of the tricks that follow the one in progress."""
        lost: Ints = (self.loss * tricks)[:, 1:].sum(axis=1)
        return lost


def _in_tricks(view: View, lines: Lines) -> Ints:
    """The cards, and their seats, by deal, trick and turn."""
    room = len(SEATS) * max(view.hand_sizes)
    order = np.argsort(lines.steps >= len(DECK), axis=1, kind="stable")[:, : room - len(view.trick.cards)]
    plays = np.take_along_axis(np.stack([lines.steps, lines.seats]).astype(np.int64), order[None], 2)
    plays[:, plays[0] >= len(DECK)] = [[len(DECK)], [_NOBODY]]
    lying = np.array([(card, seat) for seat, card in view.trick.plays], dtype=np.int64).reshape(-1, 2).T
    whole: Ints = np.concatenate([lying[:, None].repeat(plays.shape[1], axis=1), plays], axis=2)
    return whole.reshape(2, len(order), -1, len(SEATS))


class TrickLeads:
    """Each method yields its leads, the most telling first."""

    def __init__(self, contrast: Contrast) -> None:
        self._contrast, self._view = contrast, contrast.view
        self._books = Book(self._view, contrast.after_worse), Book(self._view, contrast.after_better)
        self._side = self._view.rules.side(self._view.seat)
        self._takers = [(seat,) for seat in self._side] + [self._side] * (len(self._side) > 1)

    def honours(self) -> Iterator[Lead]:
        """Who takes the king and each queen, and what their doubles bring."""
        for card in self._view.terms.stakes:
            yield from (self._taken(card, seats) for seats in self._takers)
            same = self._books[0].takes(card, self._side) == self._books[1].takes(card, self._side)
            worse, better = (book.extras[card].sum(axis=1) for book in self._books)
            charges, bonuses = (limit(better, 0) - limit(worse, 0) for limit in (np.minimum, np.maximum))
            yield Lead(Cause(Leak.CHARGE, card), worse < 0, better < 0, charges * same)
            yield Lead(Cause(Leak.BONUS, card), worse > 0, better > 0, bonuses * same)

    def counts(self) -> Iterator[Lead]:
        terms = self._view.terms
        for penalty in terms.penalties:
            if len(penalty.cards) == 1:
                continue
            worse, better = (
                (
                    book.ours * (np.isin(book.cards, list(penalty.cards)).sum(axis=2) if penalty.cards else 1)
                ).sum(axis=1)
                for book in self._books
            )
            if penalty.doubles:
                points = np.sum([self._taken(card, self._side).points for card in QUEENS], axis=0)
                yield Lead(Cause(Leak.QUEENS), worse, better, points)
            else:
                code = Leak.DIAMONDS if penalty.cards else Leak.TRICKS
                yield Lead(Cause(code), worse, better, (worse - better) * penalty.cost)

    def routes(self) -> Iterator[Lead]:
        """In which tricks the points are lost, whatever they are lost for."""
        view, (worse, better) = self._view, self._books
        if view.phase is not Phase.TRICKS:
            return
        now = (worse.loss - better.loss)[:, 0] * (worse.ours != better.ours)[:, 0]
        for seats in self._takers:
            takes = np.isin(worse.taker[:, 0], seats), np.isin(better.taker[:, 0], seats)
            yield Lead(Cause(Leak.THIS_TRICK, seat=_only(seats)), *takes, now * (takes[0] | takes[1]))
        suits = {
            suit: self._own(Cause(Leak.IN_SUIT, suit=suit), worse.suit == suit, better.suit == suit)
            for suit in Suit
        }
        advised = self._contrast.better
        assert isinstance(advised, Card)
        yield self._kept(advised, suits[advised.suit])
        yield self._own(Cause(Leak.ON_LEAD), worse.leader == view.seat, better.leader == view.seat)
        for card in view.hand:
            # Where a card below the advised one wins, its suit is too long: the card is not too high.
            if card != self._contrast.worse and (card.suit != advised.suit or card > advised):
                yield self._kept(card, suits[card.suit])
        yield from suits.values()
        if view.rules.partnership:
            yield self._lost(Cause(Leak.PARTNER), *(book.taker == partner(view.seat) for book in self._books))

    def _taken(self, card: Card, seats: tuple[int, ...]) -> Lead:
        worse, better = self._books
        ours = worse.takes(card, self._side).astype(np.int64) - better.takes(card, self._side)
        extra = (better.extras[card] - worse.extras[card]).sum(axis=1)
        takes = worse.takes(card, seats), better.takes(card, seats)
        points = (ours * self._view.terms.stakes[card] + extra * (ours != 0)) * (takes[0] | takes[1])
        return Lead(Cause(Leak.HONOUR, card, seat=_only(seats)), *takes, points)

    def _lost(self, cause: Cause, in_worse: Flags, in_better: Flags) -> Lead:
        worse, better = self._books[0].later(in_worse), self._books[1].later(in_better)
        return Lead(cause, worse, better, (worse - better).astype(np.float64))

    def _own(self, cause: Cause, in_worse: Flags, in_better: Flags) -> Lead:
        worse, better = (book.taker == self._view.seat for book in self._books)
        return self._lost(cause, in_worse & worse, in_better & better)

    def _kept(self, card: Card, in_suit: Lead) -> Lead:
        """A card is not to blame in a deal where its neighbour would have taken the trick instead."""
        lead = self._lost(Cause(Leak.KEPT_CARD, card), *(book.top == card for book in self._books))
        takes = lead.worse > 0, lead.better > 0
        return Lead(lead.cause, *takes, in_suit.points * (takes[0] != takes[1]))


def _only(seats: tuple[int, ...]) -> int | None:
    return seats[0] if len(seats) == 1 else None
