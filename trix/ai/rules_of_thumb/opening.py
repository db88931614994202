"""Before the first card: which contract to name, and what to double."""

from trix.actions import PASS, Action, Contract, Double
from trix.ai.rules_of_thumb.danger import holding_danger, stray_cost
from trix.ai.rules_of_thumb.memory import Memory
from trix.cards import KING_OF_HEARTS, Card, of_suit
from trix.contracts import TRICK_CONTRACTS
from trix.view import View

W = dict(kg=3, qg=3)
_TRIX_WORTH = dict(zip(range(2, 15), (-20, -14, -9, -5, -1, 3, 6, 9, 12, 16, 6, 2, -5), strict=True))


def choose_contract(view: View) -> Contract:
    """The contract in which this hand is furthest above an average one."""
    return max(view.available, key=lambda contract: round(_edge(contract, view.hand), 6))


def _edge(contract: Contract, hand: tuple[Card, ...]) -> float:
    if contract is Contract.TRIX:
        return sum(_TRIX_WORTH[card.rank] for card in hand)
    return TRICK_CONTRACTS[contract].total / 4 - hand_danger(contract, hand)


def hand_danger(contract: Contract, hand: tuple[Card, ...]) -> float:
    memory = Memory.fresh(hand, TRICK_CONTRACTS[contract])
    stray = stray_cost(memory)
    return sum(holding_danger(*suit, memory, stray) for suit in zip(memory.mine, memory.out, strict=True))


def choose_double(view: View) -> Action:
    """Double a card only with enough low cards of its suit behind it."""
    for action in view.legal:
        if isinstance(action, Double):
            guards = sum(card < action.card for card in of_suit(view.hand, action.card.suit))
            if guards >= (W["kg"] if action.card == KING_OF_HEARTS else W["qg"]):
                return action
    return PASS
