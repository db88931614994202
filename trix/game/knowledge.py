"""Tracks which seats may have been dealt each card, together with one deal that fits all that is known.

A set of cards is a bit mask here, with bit ``card`` for each card.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise, permutations

from trix.game.cards import DECK, KING, TWOS, Card, Suit, of_suit
from trix.game.contracts import Contract, hopeless_cards
from trix.game.rules import SEATS, partner
from trix.game.shuffle import shuffled_hands

Masks = tuple[int, ...]
"""A set of cards for each seat."""

_LOW_HEARTS = [card for card in of_suit(DECK, Suit.HEARTS) if card.rank < KING]
# A ring is an order in which seats pass one card each along. It ends at the seat that began it.
_RINGS = [
    [(*others, seat) for size in (1, 2, 3) for others in permutations(set(SEATS) - {seat}, size)]
    for seat in SEATS
]


@dataclass(frozen=True)
class Knowledge:
    """Facts about the hands as they were dealt. A method that adds one returns None if no deal fits it."""

    allowed: Masks
    guess: Masks
    """Four hands of 13 cards that fit every fact."""
    playable: frozenset[Contract] = frozenset()
    """No hand is hopeless in these contracts, since they were named under ``redeals``."""
    twos_in_one_team: bool = False

    @staticmethod
    def of(
        holds: Sequence[Iterable[Card]], lacks: Sequence[Iterable[Card]], twos_in_one_team: bool
    ) -> Knowledge | None:
        allowed: Masks = (_mask(DECK),) * len(SEATS)
        for seat in SEATS:
            allowed = _narrowed(allowed, seat, holds[seat], lacks[seat])
        any_deal = tuple(map(_mask, shuffled_hands("", 0)))
        return Knowledge(allowed, any_deal, twos_in_one_team=twos_in_one_team)._solved()

    def given(self, seat: int, holds: Iterable[Card] = (), lacks: Iterable[Card] = ()) -> Knowledge | None:
        return replace(self, allowed=_narrowed(self.allowed, seat, holds, lacks))._solved()

    def given_playable(self, contract: Contract) -> Knowledge | None:
        return replace(self, playable=self.playable | {contract})._solved()

    @cached_property
    def guessed_hands(self) -> tuple[tuple[Card, ...], ...]:
        return tuple(tuple(card for card in DECK if hand >> card & 1) for hand in self.guess)

    @cached_property
    def certain(self) -> frozenset[Card]:
        """The cards that have the same holder in every deal that fits."""
        hands = enumerate(self.guessed_hands)
        return frozenset(card for seat, hand in hands for card in hand if not self.given(seat, lacks=[card]))

    def _solved(self) -> Knowledge | None:
        guess = _repaired(self.guess, self.allowed)
        if guess is None:
            return None
        found = replace(self, guess=guess)
        if not (alternatives := found._alternatives()):
            return found
        solutions = (replace(found, allowed=allowed)._solved() for allowed in alternatives)
        return next((replace(self, guess=solution.guess) for solution in solutions if solution), None)

    def _alternatives(self) -> list[Masks]:
        """If the guess breaks a fact about several cards, return each way in which a deal could keep it."""
        allowed, twos = self.allowed, _mask(TWOS)
        if self.twos_in_one_team and (self.guess[0] | self.guess[2]) & twos not in (0, twos):
            return [_narrowed(_narrowed(allowed, s, lacks=TWOS), partner(s), lacks=TWOS) for s in (0, 1)]
        for contract in self.playable:
            for seat, hand in enumerate(self.guessed_hands):
                if shown := hopeless_cards(contract, hand):
                    guards = () if contract is Contract.TRIX else _LOW_HEARTS
                    with_guard = [_narrowed(allowed, seat, holds=[card]) for card in guards]
                    return with_guard + [_narrowed(allowed, seat, lacks=[card]) for card in shown]
        return []


def _mask(cards: Iterable[Card]) -> int:
    return sum(1 << card for card in set(cards))


def _narrowed(allowed: Masks, seat: int, holds: Iterable[Card] = (), lacks: Iterable[Card] = ()) -> Masks:
    held, lacked = _mask(holds), _mask(lacks)
    return tuple(cards & ~(lacked if each == seat else held) for each, cards in enumerate(allowed))


def _repaired(guess: Masks, allowed: Masks) -> Masks | None:
    """Return the hands with every card where it is allowed, or None if there are no such hands.

    This is bipartite matching by augmenting paths. With four seats, every path can simply be tried.
    """
    hands = list(guess)
    for seat in SEATS:
        while misplaced := hands[seat] & ~allowed[seat]:
            for ring in _RINGS[seat]:
                offers = [misplaced & allowed[ring[0]], *(hands[a] & allowed[b] for a, b in pairwise(ring))]
                if all(offers):
                    break
            else:
                return None
            for (giver, taker), cards in zip(pairwise((seat, *ring)), offers, strict=True):
                lowest = cards & -cards
                hands[giver] ^= lowest
                hands[taker] |= lowest
    return tuple(hands)
