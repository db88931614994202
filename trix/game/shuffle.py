"""Match codes, and the deals that they fix."""

import hashlib
import secrets
import unicodedata

from trix.game.cards import DECK, Card

# Without the letters and digits that are mistaken for each other.
_CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_CODE_LENGTH = 6


def fresh_code() -> str:
    return "".join(secrets.choice(_CODE_ALPHABET) for _ in range(_CODE_LENGTH))


def pasted_code(text: str) -> str:
    """Return a code with plain dashes, and without the marks that a sentence or a chat puts round it.

    Only what a person enters goes through this: a stored code must deal what it always dealt.
    """
    plain = "".join("-" if unicodedata.category(c) == "Pd" or c == "−" else c for c in text)
    marks = "".join(c for c in plain if unicodedata.category(c)[0] in "PSZC")
    return plain.strip(marks) or text.strip()


def normalise_code(code: str) -> str:
    """Drop what makes no difference: case, spaces, direction marks and the script of the digits."""
    visible = "".join(c for c in code if not c.isspace() and unicodedata.category(c) != "Cf")
    folded = unicodedata.normalize("NFC", visible.upper().casefold())
    return "".join(str(unicodedata.decimal(c, c)) for c in folded)


def shuffled_hands(code: str, deal_index: int, attempt: int = 0) -> tuple[tuple[Card, ...], ...]:
    """The four hands of a deal. ``attempt`` counts the times that it has been thrown in.

    The cards are ordered by a hash of their own, which is the same on every platform and Python.
    """
    stem = f"trix:{normalise_code(code)}:{deal_index}:{attempt}:".encode(errors="surrogatepass")
    deck = sorted(DECK, key=lambda card: hashlib.sha256(stem + str(card).encode()).digest())
    return tuple(tuple(sorted(deck[start : start + 13])) for start in range(0, 52, 13))
