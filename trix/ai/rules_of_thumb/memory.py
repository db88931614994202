"""What a player has noticed of a trick contract so far."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from trix.game.cards import DECK, Card
from trix.game.rules import next_seat
from trix.game.terms import Terms
from trix.game.view import View


@dataclass(frozen=True, slots=True)
class Memory:
    terms: Terms
    mine: list[list[Card]]
    """The hand by suit, lowest first."""
    out: list[list[Card]]
    """The cards believed to be in other hands, by suit, lowest first."""
    voids: set[tuple[int, int]]
    """Each seat with a suit that it did not follow."""
    price: list[int]
    """For each card, how much worse it is to take it than to see an opponent take it."""

    @staticmethod
    def of(view: View, tricks_remembered: int) -> Memory:
        terms = view.terms
        forgotten = max(0, len(view.tricks) - tricks_remembered)
        # Nobody forgets that the king or a queen has fallen.
        seen = {card for trick in view.tricks[:forgotten] for card in trick.cards if card in terms.stakes}
        seen.update(card for trick in (*view.tricks[forgotten:], view.trick) for card in trick.cards)
        voids = {(seat, int(suit)) for seat, suits in enumerate(view.stated_voids) for suit in suits}
        for trick in (*view.real_tricks[::-1][:tricks_remembered], view.trick):
            for turn, card in enumerate(trick.cards):
                if card // 13 != trick.cards[0] // 13:
                    voids.add(((trick.leader + turn) % 4, trick.cards[0] // 13))
        price = list(terms.costs)
        for card, doubler in view.doubled.items():
            price[card] += terms.stakes[card] * _stakes_lost(view, doubler)
        seen.update(view.hand)
        out = by_suit(card for card in DECK if card not in seen)
        return Memory(terms, by_suit(view.hand), out, voids, price)

    @staticmethod
    def fresh(hand: tuple[Card, ...], terms: Terms) -> Memory:
        """Before the first lead of a contract that is still to be chosen."""
        out = by_suit(card for card in DECK if card not in hand)
        return Memory(terms, by_suit(hand), out, set(), list(terms.costs))


def _stakes_lost(view: View, doubler: int) -> int:
    """Taking a doubled card may cost its stake again, and the doubler the bonus too."""
    charged = view.terms.settle(doubler, view.seat, next_seat(view.seat)).charged
    return charged + (doubler == view.seat)


def by_suit(cards: Iterable[Card]) -> list[list[Card]]:
    suits: list[list[Card]] = [[], [], [], []]
    for card in cards:
        suits[card // 13].append(card)
    return suits
