"""A beginner's habits: moves that look natural and are often second best."""

from trix.actions import PASS, Action
from trix.cards import JACK, Card
from trix.contracts import Contract
from trix.deal import Phase
from trix.view import View


def slip(view: View) -> Action:
    cards = [card for card in view.legal if isinstance(card, Card)]
    match view.phase:
        case Phase.CHOOSING:
            # The contract that pays is too tempting to keep for a better hand.
            return Contract.TRIX if Contract.TRIX in view.available else view.available[0]
        case Phase.DOUBLING:
            return PASS
        case Phase.ROWS:
            # Jacks and their neighbours go first, with no thought for who waits behind them.
            return min(cards, key=lambda card: abs(card.rank - JACK))
        case _:
            return _careless_card(cards, view)


def _careless_card(cards: list[Card], view: View) -> Card:
    """Play low, using up the cards that would be needed later; discard whatever costs most or is highest."""
    terms = view.terms
    if view.trick.suit in (None, cards[0].suit):
        return min(cards, key=lambda card: (card in terms.stakes, card.rank))
    return max(cards, key=lambda card: (terms.costs[card], card.rank))
