"""What a beginner does: moves that look natural and are often second best."""

from collections.abc import Sequence

from trix.game.actions import PASS, Action
from trix.game.cards import JACK, Card
from trix.game.contracts import Contract
from trix.game.deal import Phase
from trix.game.view import View


def as_a_beginner(view: View, actions: Sequence[Action]) -> Action:
    cards = [action for action in actions if isinstance(action, Card)]
    match view.phase:
        case Phase.CHOOSING:
            # The contract that pays is too tempting to keep for a better hand.
            return Contract.TRIX if Contract.TRIX in actions else actions[0]
        case Phase.DOUBLING:
            return PASS if PASS in actions else actions[0]
        case Phase.ROWS:
            # Jacks and their neighbours go first, with no thought for who waits behind them.
            return min(cards, key=lambda card: abs(card.rank - JACK))
        case _:
            return _careless_card(cards, view)


def _careless_card(cards: list[Card], view: View) -> Card:
    """Play low and leave the high cards for later; discard the dearest card, but not on the partner."""
    terms, trick = view.terms, view.trick
    if trick.suit in (None, cards[0].suit):
        highest = {card.suit: card.rank for card in view.hand}
        return min(cards, key=lambda card: (card in terms.stakes, highest[card.suit], card.rank))
    spite = -1 if trick.taker in view.rules.side(view.seat) else 1
    return max(cards, key=lambda card: (spite * terms.costs[card], card.rank))
