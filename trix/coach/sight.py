"""Small things that a seat can see for itself."""

from trix.game.actions import Action
from trix.game.cards import QUEEN, Card, of_suit
from trix.game.deal import Phase
from trix.game.rules import SEATS
from trix.game.view import View


def looks_rash(view: View, action: Action) -> bool:
    """True of a high or costly card that is led or that goes over the trick. People will want to know why."""
    if view.phase is not Phase.TRICKS or not isinstance(action, Card):
        return False
    trick = view.trick
    on_top = not trick.cards or (action.suit == trick.suit and action > trick.top)
    return on_top and (action.rank >= QUEEN or action in view.terms.counted)


def guards(view: View, card: Card) -> int:
    """The number of lower cards of its suit in the hand."""
    return sum(other < card for other in of_suit(view.hand, card.suit))


def yet_to_play(view: View) -> list[int]:
    """The seats that follow this one in the trick."""
    return [(view.seat + turn) % len(SEATS) for turn in range(1, len(SEATS) - len(view.trick.cards))]
