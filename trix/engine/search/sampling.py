"""Dealing the unseen cards to the other three seats, without ever having to try again."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from trix.engine.networks.simulated_view import teams_with_twos
from trix.engine.simulator import bits
from trix.engine.simulator.bits import Flags, Ints, Reals, card_set
from trix.game.rules import SEATS
from trix.game.view import View


@dataclass(frozen=True)
class Unseen:
    """The cards that a seat cannot see, and what is certain about where they lie."""

    seat: int
    hand: int
    cards: Ints
    sizes: list[int]
    """The sizes of the other hands, in the order of their seats."""
    allowed: Flags
    """Where cards may lie, by case, card and other seat. Withheld twos give a case for each team."""

    @staticmethod
    def of(view: View, excluded: Ints) -> Unseen:
        """``excluded`` holds, by seat, the cards that it has shown it does not have."""
        others = [seat for seat in SEATS if seat != view.seat]
        cards = bits.BIT[bits.MOVE_OF_CARD[list(view.outstanding)]]
        sizes = [view.hand_sizes[seat] for seat in others]
        teams = teams_with_twos(view) if view.twos_withheld else [tuple(SEATS)]
        barred = np.array([[excluded[s] | bits.TWOS * (s not in team) for s in others] for team in teams])
        return Unseen(view.seat, card_set(view.hand), cards, sizes, cards[:, None] & barred[:, None] == 0)

    def other_hands(self, holders: Flags) -> Ints:
        """The sets of cards by other seat and deal, from who holds what by deal, card and other seat."""
        others: Ints = (self.cards @ holders).T
        return others

    def hands(self, holders: Flags) -> Ints:
        """The sets of cards by seat and deal, the seat's own included."""
        return np.insert(self.other_hands(holders), self.seat, self.hand, axis=0)


class Dealer:
    """Draws deals that fit, each as likely as the product of its cards' odds of lying where they do.

    It first counts the ways to finish every partial deal, so a tight position costs no more than another.
    """

    def __init__(self, unseen: Unseen, log_odds: Reals | None = None) -> None:
        self._log_odds = np.zeros(unseen.allowed.shape[1:]) if log_odds is None else log_odds
        self._odds = (np.exp(self._log_odds) * unseen.allowed).transpose(1, 2, 0)
        self._room = (unseen.sizes[0] + 1, unseen.sizes[1] + 1)
        # ways[n, a + 1, b + 1, case] deals the cards from n on: a to the first seat, b to the second, the
        # rest to the third. The row and column of noughts in front stand for a hand that is already full.
        ways = np.zeros((len(self._odds) + 1, self._room[0] + 1, self._room[1] + 1, len(unseen.allowed)))
        ways[-1, 1, 1] = 1
        for card in reversed(range(len(self._odds))):
            (first, second, third), later = self._odds[card], ways[card + 1]
            ways[card, 1:, 1:] = first * later[:-1, 1:] + second * later[1:, :-1] + third * later[1:, 1:]
        self._ways = ways

    def draw(self, deals: int, rng: np.random.Generator) -> Flags:
        """Who holds what, by deal, card and other seat."""
        by_case, (_, rows, columns, cases) = self._ways[0, -1, -1], self._ways.shape
        # A deal's place in a card's table says how much room the first two hands have left.
        place = (rows * columns - 1) * cases + rng.choice(cases, deals, p=by_case / by_case.sum())
        holders = np.empty((3, len(self._odds), deals), dtype=np.bool_)
        for first, second, third, (up_to_first, up_to_second) in zip(*holders, self._thresholds, strict=True):
            luck = rng.random(deals)
            first[:], third[:] = luck < up_to_first.take(place), luck >= up_to_second.take(place)
            second[:] = first == third
            place -= first * (columns * cases) + second * cases
        return np.ascontiguousarray(holders.T)

    @cached_property
    def _thresholds(self) -> Reals:
        """By card: the chance at each place that it goes to the first seat, and to one of the first two."""
        odds, later = self._odds[:, :, None, None], self._ways[1:]
        ways = np.zeros((len(later), 2, *later.shape[1:]))
        ways[:, 0, 1:, 1:] = odds[:, 0] * later[:, :-1, 1:]
        ways[:, 1, 1:, 1:] = ways[:, 0, 1:, 1:] + odds[:, 1] * later[:, 1:, :-1]
        total = self._ways[:-1, None]
        return np.divide(ways, total, out=ways, where=total > 0).reshape(len(later), 2, self._ways[0].size)

    def count(self) -> int:
        """The number of deals that fit, for a dealer without odds."""
        return round(float(self._ways[0, -1, -1].sum()))

    def every_deal(self) -> Flags:
        """Every deal that fits, laid out as ``draw`` does."""
        case = np.flatnonzero(self._ways[0, -1, -1])
        first, second = (np.full(len(case), room) for room in self._room)
        holders = np.empty((len(case), 0), dtype=np.int64)
        for odds, later in zip(self._odds, self._ways[1:], strict=True):
            rest = later[first - 1, second, case], later[first, second - 1, case], later[first, second, case]
            holder, deal = np.nonzero(odds[:, case] * rest)
            holders = np.column_stack([holders[deal], holder])
            first, second, case = first[deal] - (holder == 0), second[deal] - (holder == 1), case[deal]
        held: Flags = holders[:, :, None] == np.arange(3)
        return held

    def log_chance(self, holders: Flags) -> Reals:
        chance: Reals = holders.reshape(len(holders), -1) @ self._log_odds.ravel() - np.log(
            self._ways[0, -1, -1].sum()
        )
        return chance
