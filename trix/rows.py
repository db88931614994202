"""The four rows of the Trix contract."""

from __future__ import annotations

from dataclasses import dataclass

from trix.cards import ACE, JACK, TWO, Card, Suit
from trix.refusals import Refusal, Why

TURNS_BEFORE_TWOS_SHOW = 4


@dataclass(frozen=True, slots=True)
class Rows:
    spans: tuple[tuple[int, int] | None, ...] = (None, None, None, None)
    """For each suit, the lowest and highest rank laid; None until its jack is."""

    def open_ends(self) -> list[Card]:
        """The cards that could be laid now."""
        ends = []
        for suit, span in zip(Suit, self.spans, strict=True):
            ranks = (span[0] - 1, span[1] + 1) if span else (JACK,)
            ends += [Card.of(rank, suit) for rank in ranks if TWO <= rank <= ACE]
        return ends

    def cards(self, suit: Suit) -> list[Card]:
        span = self.spans[suit]
        return [Card.of(rank, suit) for rank in range(span[0], span[1] + 1)] if span else []

    def refusal(self, card: Card) -> Refusal:
        """Why a card that is not an open end cannot be laid."""
        return Refusal(Why.NOT_NEXT_IN_ROW if self.spans[card.suit] else Why.ROW_NOT_OPEN, card.suit)

    def with_card(self, card: Card) -> Rows:
        low, high = self.spans[card.suit] or (JACK, JACK)
        spans = list(self.spans)
        spans[card.suit] = (min(low, card.rank), max(high, card.rank))
        return Rows(tuple(spans))
