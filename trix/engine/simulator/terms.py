"""A deal's terms as numbers, one column a deal. Every price comes from the core's Terms."""

from enum import IntEnum, auto
from functools import lru_cache
from itertools import product

import numpy as np

from trix.engine.simulator import bits
from trix.engine.simulator.bits import Ints, card_set
from trix.game.rules import SEATS
from trix.game.scoring import ScoreCause
from trix.game.terms import PENALTIES, Terms

UNPAID = 4
"""A settlement is 0 if the taker is not charged again, else how many seats on the gainer sits, or this."""


class TrickTerm(IntEnum):
    PARTS = 0
    """A bit for each penalty that counts."""
    KING_COST = auto()
    QUEEN_COST = auto()
    DIAMOND_COST = auto()
    TRICK_COST = auto()
    HONOURS = auto()
    """The queens and the king, where the contract counts them."""
    DIAMONDS = auto()
    BANNED = auto()
    """Cards that may be led only from a hand with nothing else."""
    FORCED_KING = auto()
    FORCED_DISCARDS = auto()
    UNDER_ACE = auto()
    DOUBLING = auto()
    CLOSED = auto()
    SETTLEMENTS = auto()


class RowTerm(IntEnum):
    SHOW_TWOS = 0
    HIDE_TEAM_TWOS = auto()
    PRIZES = auto()
    """The first of four rows, one for each place."""


def settlement(settlements: Ints, doubler: Ints | int, leader: Ints | int) -> Ints:
    """What comes of a doubled card, with its doubler and the trick's leader counted from the taker."""
    code: Ints = settlements >> 3 * (4 * doubler + leader) & 7
    return code


@lru_cache(maxsize=256)
def column(terms: Terms) -> Ints:
    rules = terms.rules
    if terms.place_points:
        hides = rules.show_twos and rules.partnership and rules.hide_team_twos
        return np.array([rules.show_twos, hides, *terms.place_points])
    costs = {penalty.cause: penalty.cost for penalty in terms.penalties}
    numbers = {
        TrickTerm.PARTS: sum(1 << n for n, part in enumerate(PENALTIES) if part in terms.contract.parts),
        TrickTerm.KING_COST: costs.get(ScoreCause.KING, 0),
        TrickTerm.QUEEN_COST: costs.get(ScoreCause.QUEEN, 0),
        TrickTerm.DIAMOND_COST: costs.get(ScoreCause.DIAMOND, 0),
        TrickTerm.TRICK_COST: terms.trick_cost,
        TrickTerm.HONOURS: card_set(terms.stakes),
        TrickTerm.DIAMONDS: (ScoreCause.DIAMOND in costs) * bits.DIAMONDS,
        TrickTerm.BANNED: terms.hearts_banned * bits.HEARTS,
        TrickTerm.FORCED_KING: terms.forced_king * bits.KING_OF_HEARTS,
        TrickTerm.FORCED_DISCARDS: card_set(terms.forced_discards),
        TrickTerm.UNDER_ACE: terms.king_under_ace * bits.KING_OF_HEARTS,
        TrickTerm.DOUBLING: terms.doubling,
        TrickTerm.CLOSED: terms.doubling and rules.closed_doubling,
        TrickTerm.SETTLEMENTS: terms.doubling * _settlements(terms),
    }
    return np.array([numbers[term] for term in TrickTerm])


def _settlements(terms: Terms) -> int:
    packed = 0
    for doubler, leader in product(SEATS, SEATS):
        charged, gainer = terms.settle(doubler, 0, leader)
        packed |= charged * (gainer or UNPAID) << 3 * (4 * doubler + leader)
    return packed
