"""The characters' habits. Each picks out, from the customary actions, those that its owner likes."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from trix.game.actions import PASS, Action, Double
from trix.game.cards import ACE, Card, of_suit
from trix.game.contracts import Contract
from trix.game.deal import Phase
from trix.game.rows import card_paths
from trix.game.rules import SEATS, partner
from trix.game.scoring import side_points
from trix.game.view import View

Habit: TypeAlias = Callable[[View, Sequence[Action]], Sequence[Action]]

_EARLY_TRICKS = 4
_SHORT_SUIT = 2


def no_habit(view: View, actions: Sequence[Action]) -> Sequence[Action]:
    return ()


def names_trix_at_once(view: View, actions: Sequence[Action]) -> Sequence[Action]:
    return [action for action in actions if action is Contract.TRIX]


def saves_trix_for_last(view: View, actions: Sequence[Action]) -> Sequence[Action]:
    return [action for action in actions if isinstance(action, Contract) and action is not Contract.TRIX]


def names_ltoosh_early(view: View, actions: Sequence[Action]) -> Sequence[Action]:
    return [action for action in actions if isinstance(action, Contract) and Contract.LTOOSH in action.parts]


def never_doubles(view: View, actions: Sequence[Action]) -> Sequence[Action]:
    return [action for action in actions if action == PASS]


def doubles_boldly(view: View, actions: Sequence[Action]) -> Sequence[Action]:
    return [action for action in actions if isinstance(action, Double)]


def shields_the_partner(view: View, actions: Sequence[Action]) -> Sequence[Action]:
    """Takes over a trick that the partner is winning."""
    trick = view.trick
    if not (view.rules.partnership and trick.cards and trick.taker == partner(view.seat)):
        return ()
    over = of_suit(_to_a_trick(view, actions), trick.top.suit)
    return [card for card in over if card > trick.top and card not in view.terms.stakes]


def hunts_with_low_leads(view: View, actions: Sequence[Action]) -> Sequence[Action]:
    """Leads its lowest card of a suit in which another seat still holds the king or the queen."""
    if view.trick.cards or not (cards := _to_a_trick(view, actions)):
        return ()
    hunted = [card for card in view.outstanding if card in view.terms.stakes]
    lowest = [(prey, min(of_suit(cards, prey.suit), default=prey)) for prey in hunted]
    return list(dict.fromkeys(card for prey, card in lowest if card < prey))


def hoards_in_trix(view: View, actions: Sequence[Action]) -> Sequence[Action]:
    """Lays a card that lets nobody else in, for as long as it has one."""
    if view.phase is not Phase.ROWS:
        return ()
    cards = [action for action in actions if isinstance(action, Card)]
    return [card for card in cards if all(path[0] in view.hand for path in card_paths(card))]


def goes_for_the_leader(view: View, actions: Sequence[Action]) -> Sequence[Action]:
    """Saves its costly cards for the opponent who stands highest in the match."""
    trick, totals = view.trick, view.totals
    if not trick.cards:
        return ()
    opponents = [seat for seat in SEATS if seat not in view.rules.side(view.seat)]
    standing = {seat: side_points(totals, view.rules, seat) for seat in opponents}
    leads = standing.get(trick.taker) == max(standing.values())
    losers = [card for card in _to_a_trick(view, actions) if card.suit != trick.suit or card < trick.top]
    costly = [card for card in losers if view.terms.costs[card]]
    return costly if leads or not costly else [card for card in losers if card not in costly]


def empties_a_short_suit(view: View, actions: Sequence[Action]) -> Sequence[Action]:
    """Early in the deal, when it leads or discards."""
    cards = _to_a_trick(view, actions) if len(view.tricks) < _EARLY_TRICKS else []
    return [c for c in cards if c.suit != view.trick.suit and len(of_suit(view.hand, c.suit)) <= _SHORT_SUIT]


def spends_aces_early(view: View, actions: Sequence[Action]) -> Sequence[Action]:
    cards = _to_a_trick(view, actions) if len(view.tricks) < _EARLY_TRICKS else []
    return [card for card in cards if card.rank == ACE]


def _to_a_trick(view: View, actions: Sequence[Action]) -> list[Card]:
    return [action for action in actions if isinstance(action, Card) and view.phase is Phase.TRICKS]
