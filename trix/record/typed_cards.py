"""Reads cards as people type or paste them: ``AS KH 10D``, ``♠AK4 ♥Q92`` or «شيخ كبة، بنت ديناري»."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from trix.game.actions import PASS, Pass
from trix.game.cards import RANK_LETTERS, SUIT_LETTERS, Card, Suit
from trix.record.checks import check_distinct
from trix.record.errors import Fault, RecordError

_DASH = "-"
# Each word stands for a letter of a record. The Arabic is spelt as ``_folded`` leaves it.
_NAMES = {
    "A": "ACE اص اس قص",
    "K": "KING شيخ شايب ختيار ملك",
    "Q": "QUEEN بنت ملكه",
    "J": "JACK شب شاب ولد",
    "T": "TEN عشره",
    "9": "NINE تسعه",
    "8": "EIGHT ثمانيه تمانيه تمانه",
    "7": "SEVEN سبعه",
    "6": "SIX سته",
    "5": "FIVE خمسه",
    "4": "FOUR اربعه",
    "3": "THREE ثلاثه تلاته",
    "2": "TWO اثنين اثنان اتنين تنين",
    "C": "CLUB CLUBS سباتي اسباتي ♣ ♧",
    "D": "DIAMOND DIAMONDS ديناري دينار ♦ ♢",
    "H": "HEART HEARTS كبه كبا كوبا كوبه ♥ ♡ ❤",
    "S": "SPADE SPADES بستوني باستوني بسطوني ♠ ♤",
    _DASH: "VOID - – — −",
    "": "OF THE AND و من",
}
_LETTERS = {name: letter for letter, names in _NAMES.items() for name in names.split()}
_SEPARATORS = re.compile(r"""[\s,،;؛:./|+*•·()\[\]«»"'“”‘’]+""")
_PASS_WORD = re.compile(r"\b(?:pass|p|و?با[سص])\b", re.IGNORECASE)
_PIECE = re.compile(r"[A-Z0-9]+|[ء-ي]+|.")


class _Token(NamedTuple):
    letter: str
    word: str
    """The word that it was typed in, for a message."""


def read_cards(text: str) -> tuple[Card, ...]:
    """Return the cards in the order typed. A RecordError names the word or the card at fault.

    Every suit comes before its ranks, or every suit after them. A mixture could be read in two ways.
    """
    tokens = list(_tokens(text))
    suits_first = next((token.letter in SUIT_LETTERS for token in tokens if token.letter != _DASH), False)
    cards: list[Card] = []
    waiting: list[_Token] = []
    # Read backwards, suits that come first also follow their ranks.
    for token in reversed(tokens) if suits_first else tokens:
        if token.letter not in SUIT_LETTERS:
            waiting.append(token)
        elif waiting:
            cards += [Card.parse(rank.letter + token.letter) for rank in waiting if rank.letter != _DASH]
            waiting = []
        else:
            raise RecordError(Fault.NO_RANK, token.word)
    if ranks := [token for token in waiting if token.letter != _DASH]:
        raise RecordError(Fault.NO_SUIT, ranks[0].word)
    check_distinct(cards)
    return tuple(reversed(cards) if suits_first else cards)


def read_plays(text: str) -> list[Card | Pass]:
    """Return cards and passes in the order typed."""
    plays: list[Card | Pass] = []
    for between in _PASS_WORD.split(text):
        plays += [*read_cards(between), PASS]
    return plays[:-1]


def read_suits(text: str) -> list[Suit]:
    """Return the suits that a text names, whatever ranks stand beside them."""
    return [Suit(SUIT_LETTERS.index(token.letter)) for token in _tokens(text) if token.letter in SUIT_LETTERS]


def _tokens(text: str) -> Iterator[_Token]:
    visible = "".join(c for c in text if unicodedata.category(c) != "Cf")
    for word in _SEPARATORS.split(visible):
        for piece in _PIECE.findall(_folded(word)):
            letters = _letters(piece)
            if letters is None:
                raise RecordError(Fault.BAD_CARD, word)
            yield from (_Token(letter, word) for letter in letters)


def _letters(piece: str) -> str | None:
    # Arabic joins "and" and "the" to the word that follows.
    for name in (piece, piece.removeprefix("و").removeprefix("ال")):
        if name in _LETTERS:
            return _LETTERS[name]
    letters = piece.replace("10", "T")
    return letters if set(letters).issubset(RANK_LETTERS + SUIT_LETTERS) else None


def _folded(word: str) -> str:
    """Return the word in capitals and Western digits, without vowel marks, hamzas or emoji selectors."""
    plain = (c for c in unicodedata.normalize("NFKD", word) if unicodedata.category(c) not in ("Mn", "Me"))
    text = "".join(str(unicodedata.decimal(c, c)) for c in plain).upper()
    return text.translate(str.maketrans("ةىیک", "هييك", "ـ"))
