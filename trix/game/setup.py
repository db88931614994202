"""Describes what a person states about a deal that they enter: the cards they know, and where it starts."""

from collections.abc import Iterator
from dataclasses import dataclass

from trix.game.actions import PASS, Action, Double
from trix.game.cards import HAND_SIZE, JACK, Card, Suit
from trix.game.contracts import Contract
from trix.game.rules import SEATS, Rules
from trix.game.terms import Terms

CardsBySeat = tuple[tuple[Card, ...], ...]


@dataclass(frozen=True, slots=True)
class Midway:
    """The middle of a deal, at the start of a trick or of a turn in Trix. The deal's owner is to move."""

    contract: Contract
    gone: tuple[Card, ...] = ()
    """The cards of the finished tricks or, in Trix, of the rows."""
    doubles: CardsBySeat = ((), (), (), ())
    voids: tuple[tuple[Suit, ...], ...] = ((), (), (), ())
    counts: tuple[int, ...] = ()
    """How many cards each seat holds. Only Trix needs it."""

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        if self.contract is Contract.TRIX:
            return self.counts
        return (HAND_SIZE - len(self.gone) // len(SEATS),) * len(SEATS)

    def made_up_history(self, rules: Rules, owner: int) -> Iterator[tuple[int, Action]]:
        """Yield actions that lead here in the right order of turns.

        They need not follow suit, because a legal history would show voids that nobody has stated.
        """
        seats = [(owner + turn) % len(SEATS) for turn in SEATS]
        yield owner, self.contract
        if self.contract is Contract.TRIX:
            yield from self._row_turns(seats)
            return
        for seat in seats if Terms.of(rules, self.contract).doubling else ():
            yield from ((seat, Double(card)) for card in self.doubles[seat] if card not in self.gone)
            yield seat, PASS
        # From the highest card down, the owner's lead takes every trick.
        for turn, card in enumerate(sorted(self.gone, reverse=True)):
            yield seats[turn % len(SEATS)], card

    def _row_turns(self, seats: list[int]) -> Iterator[tuple[int, Action]]:
        cards = sorted(self.gone, key=lambda card: (abs(card.rank - JACK), card))
        held = dict.fromkeys(seats, HAND_SIZE)
        while cards:
            for seat in seats:
                if held[seat] > self.counts[seat]:
                    held[seat] -= 1
                    yield seat, cards.pop(0)
                elif held[seat]:
                    yield seat, PASS


@dataclass(frozen=True, slots=True)
class Setup:
    hands: CardsBySeat = ((), (), (), ())
    """The cards that each seat is known to hold where the deal starts."""
    contracts: tuple[Contract, ...] = ()
    """What the kingdom still offers, if some of its contracts were used before the record begins."""
    midway: Midway | None = None
    twos_withheld: bool = False
    """True if the twos were not shown, because one team was dealt all four."""

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return self.midway.hand_sizes if self.midway else (HAND_SIZE,) * len(SEATS)
