"""Which of a seat's legal actions come to the same thing."""

from collections.abc import Mapping

from trix.game.actions import Action
from trix.game.cards import Card
from trix.game.deal import Phase
from trix.game.rows import cards_behind
from trix.game.view import View


def representatives(view: View) -> dict[Action, Action]:
    """For each legal action, the one that stands for it and for all that are equivalent to it.

    By custom that is the lowest card of a run when leading, and otherwise the highest.
    """
    leading = view.phase is Phase.TRICKS and not view.trick.cards
    in_order = sorted((action for action in view.legal if isinstance(action, Card)), reverse=not leading)
    between = (*view.outstanding, *([view.trick.top] if view.trick.cards else []))

    def equivalent(one: Card, other: Card) -> bool:
        if view.phase is Phase.ROWS:
            return _opens_nothing(one, view) and _opens_nothing(other, view)
        terms, (low, high) = view.terms, sorted((one, other))
        alike = one.suit == other.suit and terms.stakes.keys().isdisjoint((one, other))
        return alike and not any(low < card < high for card in between)

    return {
        action: next((card for card in in_order if equivalent(card, action)), action)
        if isinstance(action, Card)
        else action
        for action in view.legal
    }


def highest_of_kind(figures: Mapping[Action, float], same: Mapping[Action, Action]) -> dict[Action, float]:
    """For each action, the highest figure among those that have the same representative."""
    highest: dict[Action, float] = {}
    for action, kind in same.items():
        highest[kind] = max(figures[action], highest.get(kind, figures[action]))
    return {action: highest[kind] for action, kind in same.items()}


def _opens_nothing(card: Card, view: View) -> bool:
    """True of a Trix card that only spends a turn. A withheld two also tells the table who has the others."""
    return not view.twos_withheld and all(other in view.hand for other in cards_behind(card))
