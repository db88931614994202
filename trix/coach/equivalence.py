"""Actions between which there is nothing to choose."""

from trix.actions import Action
from trix.cards import Card
from trix.deal import Phase
from trix.view import View


def equivalent(view: View, first: Action, second: Action) -> bool:
    """True of two cards of one suit and one cost when no card that is still in play lies between them."""
    if first == second:
        return True
    if view.phase is not Phase.TRICKS or not (isinstance(first, Card) and isinstance(second, Card)):
        return False
    costs = view.terms.costs
    if first.suit != second.suit or costs[first] != costs[second]:
        return False
    low, high = sorted((first, second))
    return not any(low < card < high for card in (*view.outstanding, *view.trick.cards))
