"""Tells from a seat's view alone when its remaining choices no longer matter."""

from trix.game.cards import Card
from trix.game.deal import Phase
from trix.game.rules import SEATS
from trix.game.view import View


def nothing_to_decide(view: View) -> bool:
    """Return True if no choice left to the seat can change the score, with more than a trick to go."""
    if view.phase is Phase.ROWS:
        return len(view.hand) <= 1
    if view.phase is not Phase.TRICKS or len(view.hand) < 2:
        return False
    trick, outstanding = view.trick, view.outstanding
    on_top = trick.taker == view.seat if trick.cards else trick.leader == view.seat
    yet_to_play = (view.seat - trick.leader) % len(SEATS) >= len(trick.cards)
    if on_top:
        # The lead never leaves a hand that nobody can beat, so it takes whatever is left.
        winning = [trick.top] if 0 < len(trick.cards) < len(SEATS) else []
        return not any(_beats(other, own) for own in (*view.hand, *winning) for other in outstanding)
    # A hand that can beat nothing, and has nothing to give away, only follows.
    rivals = [*outstanding, *([trick.top] if trick.cards and yet_to_play else [])]
    return view.terms.counted.isdisjoint(view.hand) and not any(
        _beats(own, other) for own in view.hand for other in rivals
    )


def _beats(card: Card, other: Card) -> bool:
    return card.suit == other.suit and card > other
