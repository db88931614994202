"""The rating in words."""

from ui.language.i18n import digits, number


def rating_text(value: float) -> str:
    """Like a year, with no separator for the thousands."""
    return digits(str(round(value))) if value > 0 else number(value)


def margin_text(error: int) -> str:
    return f"\u2066±{number(error)}\u2069"
