"""The 52 cards."""

from __future__ import annotations

from collections.abc import Iterable
from enum import IntEnum

RANK_LETTERS = "23456789TJQKA"
SUIT_LETTERS = "CDHS"
TWO, THREE, JACK, QUEEN, KING, ACE = 2, 3, 11, 12, 13, 14
RANKS = range(TWO, ACE + 1)
HAND_SIZE = 13


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3


SUITS = tuple(Suit)


class Card(int):
    """A card is the number ``suit * 13 + rank - 2``, so cards sort by suit and then by rank."""

    __slots__ = ()

    @staticmethod
    def of(rank: int, suit: Suit) -> Card:
        return DECK[suit * 13 + rank - TWO]

    @staticmethod
    def parse(text: str) -> Card:
        """Read ``"QS"``, ``"qs"`` or ``"10H"``; anything else is a ValueError."""
        card = _BY_NAME.get(text.upper().replace("10", "T")) if text.isascii() else None
        if card is None:
            raise ValueError(f"not a card: {text!r}")
        return card

    @property
    def suit(self) -> Suit:
        return SUITS[self // 13]

    @property
    def rank(self) -> int:
        """2 to 14, the ace highest."""
        return self % 13 + TWO

    def __bool__(self) -> bool:
        # The two of clubs is the number 0, and must not read as "no card".
        return True

    def __repr__(self) -> str:
        return RANK_LETTERS[self % 13] + SUIT_LETTERS[self // 13]

    __str__ = __repr__


DECK = tuple(Card(number) for number in range(52))
_BY_NAME = {str(card): card for card in DECK}

SEVEN_OF_HEARTS = Card.of(7, Suit.HEARTS)
KING_OF_HEARTS = Card.of(KING, Suit.HEARTS)
ACE_OF_HEARTS = Card.of(ACE, Suit.HEARTS)
QUEENS = tuple(Card.of(QUEEN, suit) for suit in Suit)
TWOS = tuple(Card.of(TWO, suit) for suit in Suit)


def parse_cards(text: str) -> tuple[Card, ...]:
    return tuple(Card.parse(word) for word in text.split())


def of_suit(cards: Iterable[Card], suit: Suit) -> list[Card]:
    return [card for card in cards if card // 13 == suit]
