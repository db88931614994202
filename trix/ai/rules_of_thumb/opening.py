"""Before the first card: which contract to name, and what to double."""

from collections.abc import Sequence
from functools import cache

from trix.ai.rules_of_thumb.danger import holding_danger, stray_cost
from trix.ai.rules_of_thumb.memory import Memory
from trix.game.actions import PASS, Action, Double
from trix.game.cards import KING_OF_HEARTS, RANKS, Card, of_suit
from trix.game.contracts import Contract
from trix.game.rules import Game
from trix.game.terms import Terms
from trix.game.view import View

# Both tables are fitted to the points that Medium scores against itself, above the table's mean.
_TRIX_WORTH = dict(zip(RANKS, (-28, -13, -6, 0, 3, 5, 6, 7, 7, 6, 6, 5, 2), strict=True))
_SAFEST_AND_SLOPE = {
    Contract.KING: (9, 1.0),
    Contract.QUEENS: (27, 2.0),
    Contract.DIAMONDS: (33, 1.45),
    Contract.LTOOSH: (46, 0.9),
    Contract.COMPLEX: (132, 1.35),
}
_PATIENCE = 8
"""What a contract gains by waiting for a hand of its own, instead of joining another in this one."""
_DOUBLE_GAIN = 0.7
"""The share of its stake that a well-founded double wins on average."""


def choose_contract(view: View, contracts: Sequence[Contract]) -> Contract:
    """The contract in which this hand is furthest above an average one."""
    edge = cache(lambda part: _edge(part, view) - _PATIENCE)

    def worth(contract: Contract) -> float:
        whole = contract is Contract.COMPLEX and view.rules.game is not Game.FREE
        return round(edge(contract) if whole else sum(map(edge, contract.parts)), 6)

    return max(contracts, key=worth)


def choose_double(view: View, actions: Sequence[Action]) -> Action:
    sound = (
        action for action in actions if isinstance(action, Double) and _worth_doubling(action.card, view)
    )
    return next(sound, PASS if PASS in actions else actions[0])


def _edge(contract: Contract, view: View) -> float:
    if contract is Contract.TRIX:
        return sum(_TRIX_WORTH[card.rank] for card in view.hand)
    terms, (safest, slope) = Terms.of(view.rules, contract), _SAFEST_AND_SLOPE[contract]
    memory = Memory.fresh(view.hand, terms)
    stray = stray_cost(memory)
    danger = sum(holding_danger(*suit, memory, stray) for suit in zip(memory.mine, memory.out, strict=True))
    edge = safest - slope * danger
    if view.rules.doubling:
        stakes = sum(stake for card, stake in terms.stakes.items() if _worth_doubling(card, view))
        # An average hand gains from doubles too.
        edge += _DOUBLE_GAIN * (stakes - sum(terms.stakes.values()) / 6)
    return edge


def _worth_doubling(card: Card, view: View) -> bool:
    """A card needs three lower ones of its suit behind it; one will do for a king that cannot be led at."""
    guards = sum(other < card for other in of_suit(view.hand, card.suit))
    sheltered = card == KING_OF_HEARTS and not view.rules.open_hearts
    return card in view.hand and guards >= (1 if sheltered else 3)
