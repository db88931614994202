"""The lines in resources/talk: a file for each character, and one for the person's phrases."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from trix.game.cards import Suit
from trix.record import Gender
from ui.language.cards import the_suit
from ui.language.i18n import number, translated
from ui.language.people import talk_file

PERSON_FILE = "you"
FORMS = re.compile(r"\[([^][|]+)\|([^][|]+)\]")
"""Matches ``[to a man|to a woman]``, which agrees with the listener."""


@dataclass(frozen=True, slots=True)
class TalkLine:
    id: str
    texts: Mapping[str, str]
    """The line's text in each language."""

    @property
    def needs_name(self) -> bool:
        return any("{name}" in text for text in self.texts.values())

    def text(
        self,
        gender: Gender = Gender.MALE,
        name: str = "",
        suit: Suit | None = None,
        tally: tuple[int, int] = (0, 0),
    ) -> str:
        """The line in the language in use, or in English. The gender and the name are the listener's."""
        agreed = FORMS.sub(r"\2" if gender is Gender.FEMALE else r"\1", translated(self.texts))
        won, lost = map(number, tally)
        return agreed.format(name=name, suit="" if suit is None else the_suit(suit), won=won, lost=lost)


@cache
def script(speaker: str) -> dict[str, tuple[TalkLine, ...]]:
    """A character's lines, or the person's, by topic."""
    return {
        key: tuple(TalkLine(f"{speaker}.{key}.{label}", texts) for label, texts in lines.items())
        for key, lines in talk_file(speaker).items()
        if key != "about"
    }
