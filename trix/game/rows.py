"""The four rows of the Trix contract."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from itertools import chain

from trix.game.cards import ACE, JACK, SUITS, TWO, Card, Suit
from trix.game.refusals import Breach, Refusal

TURNS_BEFORE_TWOS_SHOW = 4


@dataclass(frozen=True, slots=True)
class Rows:
    spans: tuple[tuple[int, int] | None, ...] = (None, None, None, None)
    """For each suit, the lowest and highest rank laid; None until its jack is."""

    def open_ends(self) -> list[Card]:
        """The cards that could be laid now."""
        return list(chain(*map(_ends, SUITS, self.spans)))

    def cards(self, suit: Suit) -> list[Card]:
        span = self.spans[suit]
        return [Card.of(rank, suit) for rank in range(span[0], span[1] + 1)] if span else []

    def refusal(self, card: Card) -> Refusal:
        """Why a card that is not an open end cannot be laid."""
        return Refusal(Breach.NOT_NEXT_IN_ROW if self.spans[card.suit] else Breach.ROW_NOT_OPEN, card.suit)

    def with_card(self, card: Card) -> Rows:
        suit, rank, spans = card.suit, card.rank, list(self.spans)
        low, high = spans[suit] or (JACK, JACK)
        spans[suit] = (min(low, rank), max(high, rank))
        return Rows(tuple(spans))


def card_paths(card: Card) -> list[list[Card]]:
    """The cards that wait behind this one, nearest first: two lists for a jack, none for an ace or a two."""
    down = [Card.of(rank, card.suit) for rank in range(card.rank - 1, TWO - 1, -1) if card.rank <= JACK]
    up = [Card.of(rank, card.suit) for rank in range(card.rank + 1, ACE + 1) if card.rank >= JACK]
    return [path for path in (down, up) if path]


def cards_behind(card: Card) -> list[Card]:
    """The cards that cannot be laid before this one."""
    return [other for path in card_paths(card) for other in path]


@cache
def _ends(suit: Suit, span: tuple[int, int] | None) -> tuple[Card, ...]:
    ranks = (span[0] - 1, span[1] + 1) if span else (JACK,)
    return tuple(Card.of(rank, suit) for rank in ranks if TWO <= rank <= ACE)
