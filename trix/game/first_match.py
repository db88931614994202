"""A newcomer's first match, whose deals are fixed."""

from trix.game.contracts import Contract
from trix.game.match import Match
from trix.game.rules import Rules
from trix.game.shuffle import normalise_code

FIRST_RULES = Rules(kingdoms=1)
FIRST_CODE = "first 253736"
"""It gives seat 0 the kingdom, and five hands that suit the contracts in this order, the simplest first."""
FIRST_ORDER = (Contract.LTOOSH, Contract.DIAMONDS, Contract.KING, Contract.QUEENS, Contract.TRIX)


def is_first_match(match: Match) -> bool:
    """Return True if the match has the first match's code and rules, so a record needs no mark."""
    return (normalise_code(match.code), match.rules) == (normalise_code(FIRST_CODE), FIRST_RULES)
