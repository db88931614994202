"""The language in use: messages, numbers and dates.

Messages are written in English with ``{name}`` placeholders. An ``int`` value is formatted as a number.
"""

import gettext
import io
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime
from functools import cache

from trix.locations import bundled
from trix.record import Gender
from ui.storage.choices import LANGUAGES

FEMININE = "feminine"
"""The catalogue context of a message about, or said to, a woman."""

_ARABIC_INDIC = str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩")
_ARABIC_INDIC_ZERO = "٠"
"""This zero is a dot, which is lost when it stands alone, so a score of nothing is written as a word."""
_LEFT_TO_RIGHT, _OWN_DIRECTION, _END = "\u2066", "\u2068", "\u2069"


@dataclass(slots=True)
class _Reader:
    language: str = "ar"
    gender: Gender = Gender.MALE
    arabic_digits: bool = False


_reader = _Reader()


def use(language: str, gender: Gender = Gender.MALE, arabic_digits: bool = False) -> None:
    _reader.language, _reader.gender = language, gender
    _reader.arabic_digits = arabic_digits and language == "ar"


def language() -> str:
    return _reader.language


def next_language() -> str:
    codes = list(LANGUAGES)
    return codes[(codes.index(_reader.language) + 1) % len(codes)]


def right_to_left() -> bool:
    return LANGUAGES[_reader.language].right_to_left


def tr(message: str, /, **values: object) -> str:
    return _fill(_catalogue(_reader.language).gettext(message), values)


def tr_in(context: str, message: str, /, **values: object) -> str:
    """Translate a message whose English is translated differently in different contexts."""
    return _fill(_catalogue(_reader.language).pgettext(context, message), values)


def tr_count(singular: str, plural: str, n: int, /, **values: object) -> str:
    """Translate a message about ``{n}`` things."""
    # gettext picks the wrong form for a negative count.
    return _fill(_catalogue(_reader.language).ngettext(singular, plural, abs(n)), {"n": n, **values})


def tr_about(gender: Gender, message: str, /, **values: object) -> str:
    """Translate a message whose Arabic agrees with a player's gender."""
    catalogue = _catalogue(_reader.language)
    text = catalogue.pgettext(FEMININE, message) if gender is Gender.FEMALE else catalogue.gettext(message)
    return _fill(text, values)


def tr_you(message: str, /, **values: object) -> str:
    """Translate a message whose Arabic agrees with the person at the screen."""
    return tr_about(_reader.gender, message, **values)


def translated(texts: Mapping[str, str]) -> str:
    """Of texts keyed by language, the one in the language in use, or else the English."""
    return texts.get(_reader.language, texts["en"])


def digits(text: str) -> str:
    return text.translate(_ARABIC_INDIC) if _reader.arabic_digits else text


def number(value: float, decimals: int = 0) -> str:
    """Format a number, with a minus sign if it is negative."""
    text = _magnitude(value, decimals)
    return f"{_LEFT_TO_RIGHT}−{text}{_END}" if round(value, decimals) < 0 else text


def signed(value: float, decimals: int = 0) -> str:
    """Format points as "+150", "−75" or "0", with the sign on the left inside Arabic too."""
    text = number(value, decimals)
    if text == _ARABIC_INDIC_ZERO:
        return tr_in("points", "zero")
    return f"{_LEFT_TO_RIGHT}+{text}{_END}" if round(value, decimals) > 0 else text


def percent(part: int, whole: int) -> str:
    """Format a percentage, rounding half up in integers so that 7 of 10 is never 69%."""
    sign = "٪" if _reader.arabic_digits else "%"
    return f"{_LEFT_TO_RIGHT}{number((200 * part + whole) // (2 * whole))}{sign}{_END}"


def date_text(moment: datetime, with_time: bool = False) -> str:
    from babel.dates import format_date, format_time

    local, locale = moment.astimezone(), LANGUAGES[_reader.language].locale
    text = format_date(local.date(), "long", locale=locale)
    if with_time:
        text = dotted(text, format_time(local.time(), "short", locale=locale))
    return digits(text)


def day_text(day: date, pattern: str = "d MMMM") -> str:
    """Format a date by one of Babel's patterns."""
    from babel.dates import format_date

    return digits(format_date(day, pattern, locale=LANGUAGES[_reader.language].locale))


def listed(items: list[str]) -> str:
    """Join as "a, b and c"."""
    from babel.lists import format_list

    return format_list(items, locale=LANGUAGES[_reader.language].locale)


def dotted(*parts: str) -> str:
    """Join short facts on one line. Among Arabic-Indic digits a raised dot would read as a zero."""
    return (" – " if _reader.arabic_digits else " · ").join(filter(None, parts))


def isolated(text: str) -> str:
    """Keep text of unknown direction, such as a typed name, from reordering the sentence around it."""
    return f"{_OWN_DIRECTION}{text}{_END}"


def _magnitude(value: float, decimals: int) -> str:
    # Babel is slow to import, and a small whole number has no separators for it to place.
    if not decimals and abs(value) < 999:
        return digits(str(abs(round(value))))
    from babel.numbers import format_decimal

    pattern = "#,##0" + ("." + "0" * decimals if decimals else "")
    system = "arab" if _reader.arabic_digits else "latn"
    locale = LANGUAGES[_reader.language].locale
    return digits(format_decimal(abs(value), pattern, locale=locale, numbering_system=system))


def _fill(text: str, values: dict[str, object]) -> str:
    shown = {name: number(value) if type(value) is int else value for name, value in values.items()}
    return digits(text).format(**shown)


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    source, compiled = (bundled("translations", code, f"trix.{suffix}") for suffix in ("po", "mo"))
    if source.exists() and not (compiled.exists() and compiled.stat().st_mtime >= source.stat().st_mtime):
        # A checkout whose catalogue was edited after it was last compiled.
        from babel.messages import mofile, pofile

        data = io.BytesIO()
        mofile.write_mo(data, pofile.read_po(io.BytesIO(source.read_bytes())))
        return gettext.GNUTranslations(io.BytesIO(data.getvalue()))
    if compiled.exists():
        return gettext.GNUTranslations(io.BytesIO(compiled.read_bytes()))
    return gettext.NullTranslations()


def rating_text(value: float) -> str:
    """Format a rating like a year, with no separator for the thousands."""
    return digits(str(round(value))) if value > 0 else number(value)
