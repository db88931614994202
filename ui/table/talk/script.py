"""The lines in resources/talk: a file for each character, and one for the person's phrases."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from trix.game.cards import Suit
from trix.locations import bundled
from trix.record import Gender
from ui.language import i18n
from ui.language.cards import the_suit

PERSON_FILE = "you"
FORMS = re.compile(r"\[([^][|]+)\|([^][|]+)\]")
"""``[to a man|to a woman]``. The speaker's own gender is known, and simply written."""


@dataclass(frozen=True, slots=True)
class TalkLine:
    id: str
    texts: Mapping[str, str]
    """By language."""

    @property
    def needs_name(self) -> bool:
        return any("{name}" in text for text in self.texts.values())

    def text(self, gender: Gender = Gender.MALE, name: str = "", suit: Suit | None = None) -> str:
        """In the language in use, or in English. The gender and the name are the listener's."""
        text = self.texts.get(i18n.language(), self.texts["en"])
        agreed = FORMS.sub(r"\2" if gender is Gender.FEMALE else r"\1", text)
        return agreed.format(name=name, suit="" if suit is None else the_suit(suit))


@cache
def script(speaker: str) -> dict[str, tuple[TalkLine, ...]]:
    """A character's lines by moment, or the person's by phrase."""
    document = tomllib.loads(bundled("resources", "talk", f"{speaker}.toml").read_text(encoding="utf-8"))
    return {
        key: tuple(TalkLine(f"{speaker}.{key}.{index}", texts) for index, texts in enumerate(lines))
        for key, lines in document.items()
    }
