"""The ways of playing that the policy is trained against: Medium's, and two simpler ones."""

from collections.abc import Callable

from trix.ai import PLAYERS, Level
from trix.game.actions import PASS, Action, Double
from trix.game.cards import JACK, Card, of_suit
from trix.game.deal import Phase
from trix.game.rules import partner
from trix.game.view import View


def cautious(view: View) -> Action:
    """Never doubles, leads low, stays under the trick, and in Trix keeps the middle cards."""
    if view.phase is Phase.DOUBLING:
        return PASS
    cards = [card for card in view.legal if isinstance(card, Card)]
    if view.phase is Phase.ROWS:
        return max(cards, key=lambda card: abs(card.rank - JACK))
    if not view.trick.cards:
        stakes = view.terms.stakes
        return min(cards, key=lambda card: (card in stakes, card.rank))
    return _to_a_trick(view, cards, rises=len(view.trick.cards) == 3)


def brisk(view: View) -> Action:
    """Doubles on length, empties short suits from the top, and in Trix plays its longest suit."""

    def length(card: Card) -> int:
        return len(of_suit(view.hand, card.suit))

    if view.phase is Phase.DOUBLING:
        return next((a for a in view.legal if isinstance(a, Double) and length(a.card) > 2), PASS)
    cards = [card for card in view.legal if isinstance(card, Card)]
    if view.phase is Phase.ROWS:
        return max(cards, key=lambda card: (length(card), -card.rank))
    terms = view.terms
    early = len(view.tricks) < 3 and not terms.trick_cost
    if not view.trick.cards:
        return min(cards, key=lambda c: (terms.costs[c], length(c), -c.rank if early else c.rank))
    return _to_a_trick(view, cards, rises=early or len(view.trick.cards) == 3)


def _to_a_trick(view: View, cards: list[Card], *, rises: bool) -> Card:
    top, costs = view.trick.top, view.terms.costs
    if losers := [card for card in cards if card.suit != top.suit or card < top]:
        spares = view.rules.partnership and view.trick.taker == partner(view.seat)
        return max(losers, key=lambda card: (-costs[card] if spares else costs[card], card.rank))
    return min(cards, key=lambda card: (costs[card], -card.rank if rises else card.rank))


REGULARS: tuple[Callable[[View], Action], ...] = (PLAYERS[Level.MEDIUM], cautious, brisk)
