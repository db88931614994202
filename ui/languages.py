"""The languages of the game. Each but English has a catalogue in translations/."""

from typing import NamedTuple


class Language(NamedTuple):
    name: str
    locale: str
    right_to_left: bool = False


# ar_JO has the Levantine month names.
LANGUAGES = {"ar": Language("العربية", "ar_JO", right_to_left=True), "en": Language("English", "en")}
