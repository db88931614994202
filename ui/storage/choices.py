"""The speeds and the languages. The command line needs them before anything else is loaded."""

from enum import StrEnum
from typing import NamedTuple


class Speed(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


class Language(NamedTuple):
    name: str
    locale: str
    right_to_left: bool = False


# Each but English has a catalogue in translations/. ar_JO has the Levantine month names.
LANGUAGES = {"ar": Language("العربية", "ar_JO", right_to_left=True), "en": Language("English", "en")}
