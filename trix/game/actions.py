"""What a seat can do. ``str(action)`` spells it as a record does."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Final, TypeAlias

from trix.game.cards import Card
from trix.game.contracts import Contract


@dataclass(frozen=True, slots=True)
class Double:
    card: Card

    def __str__(self) -> str:
        return f"double:{self.card}"


@dataclass(frozen=True, slots=True)
class Pass:
    """Ends a doubling turn, or gives up a turn in Trix."""

    def __str__(self) -> str:
        return "pass"


PASS: Final = Pass()

Action: TypeAlias = Card | Contract | Double | Pass

_WORDS: dict[str, Action] = {str(action): action for action in (*Contract, PASS)}


@lru_cache(maxsize=256)
def parse_action(text: str) -> Action:
    """Read an action in any letter case; a word that is none is a ValueError."""
    word = text.lower()
    if word in _WORDS:
        return _WORDS[word]
    if "+" in word:
        return Contract(word)
    if word.startswith("double:"):
        return Double(Card.parse(word.removeprefix("double:")))
    return Card.parse(word)
