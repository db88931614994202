"""A rule of thumb for the last deal: the king and the queens are meant for whoever leads the match."""

from trix.game.actions import Action
from trix.game.cards import Card, of_suit
from trix.game.deal import Phase
from trix.game.view import View


def saved_for_the_leader(view: View) -> list[Action]:
    """The harmless cards that keep an honour back from a seat that does not lead; empty if it need not wait.

    It waits only for a leader whom the honours would bring within reach, and only while it can afford to.
    """
    if not (view.is_last_deal and view.phase is Phase.TRICKS and view.trick.cards) or view.rules.partnership:
        return []
    trick, stakes, totals = view.trick, view.terms.stakes, view.totals
    losers = [
        card
        for card in view.legal
        if isinstance(card, Card) and (card.suit != trick.suit or card < trick.top)
    ]
    honours = [card for card in losers if card in stakes]
    # A doubled card costs its taker twice, and pays its doubler once.
    swing = sum(stakes[card] * (1 + 2 * (card in view.doubled)) for card in view.hand if card in stakes)
    within_reach = 0 < max(totals) - totals[view.seat] <= swing
    if not (honours and within_reach) or totals[trick.taker] == max(totals):
        return []
    # A card of the honour's own suit may be the guard that it needs.
    return [
        card
        for card in losers
        if card not in stakes and len(of_suit(view.hand, card.suit)) > _needed(card, honours)
    ]


def _needed(card: Card, honours: list[Card]) -> int:
    """How many of this card's suit must stay in the hand: an honour and one guard, if it has one there."""
    return 2 * any(honour.suit == card.suit for honour in honours)
