"""Small things that a seat can see for itself."""

from trix.ai.rules_of_thumb.row_play import card_paths
from trix.game.actions import Action
from trix.game.cards import QUEEN, Card, of_suit
from trix.game.deal import Phase
from trix.game.rules import SEATS
from trix.game.view import View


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


def looks_rash(view: View, action: Action) -> bool:
    """A high or costly card that is led, or that goes over the trick: the table will want to know why."""
    if view.phase is not Phase.TRICKS or not isinstance(action, Card):
        return False
    trick = view.trick
    on_top = not trick.cards or (action.suit == trick.suit and action > trick.top)
    return on_top and (action.rank >= QUEEN or action in view.terms.counted)


def guards(view: View, card: Card) -> int:
    """The hand's lower cards of its suit."""
    return sum(other < card for other in of_suit(view.hand, card.suit))


def yet_to_play(view: View) -> list[int]:
    """The seats that follow this one in the trick."""
    return [(view.seat + turn) % len(SEATS) for turn in range(1, len(SEATS) - len(view.trick.cards))]


def behind(card: Card) -> list[Card]:
    """In Trix, the cards that cannot be laid before this one."""
    return [other for path in card_paths(card) for other in path]
