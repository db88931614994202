"""Plays that the table would shout at, or wonder at. Every player and the coach ask here."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from trix.actions import Action, Double
from trix.cards import JACK, KING_OF_HEARTS, Card, of_suit
from trix.contracts import Contract
from trix.deal import Phase
from trix.rules import SEATS
from trix.tricks import Trick
from trix.view import View

Leanings: TypeAlias = dict[Action, float]
"""The actions that a player may choose from, each with the points that it is given or docked beforehand."""

# An odd play must gain this many points, which is clear of the noise of a network or a search.
_ODD_CARD = 4.0
_ODD_CONTRACT = 15.0


def sensible(view: View) -> Leanings:
    """The legal actions less the silly ones. The odd ones are docked, and at least one is not."""
    if len(view.legal) > 1 and view.phase is Phase.TRICKS:
        return _Sight(view).sensible()
    actions = [a for a in view.legal if not (isinstance(a, Double) and _is_bare(a.card, view))]
    leanings = dict.fromkeys(actions, 0.0)
    if Contract.TRIX in actions and len(actions) > 1 and all(card.rank != JACK for card in view.hand):
        leanings[Contract.TRIX] = -_ODD_CONTRACT
    return leanings


def favourites(leanings: Leanings) -> list[Action]:
    most = max(leanings.values())
    return [action for action, leaning in leanings.items() if leaning == most]


def _is_bare(card: Card, view: View) -> bool:
    """With no lower card behind it. A king that cannot be led at needs none."""
    sheltered = card == KING_OF_HEARTS and view.terms.hearts_banned
    return card == min(of_suit(view.hand, card.suit)) and not sheltered


class _Sight:
    """What is plain to a seat about to play to a trick. An *honour* is a king or a queen that counts."""

    def __init__(self, view: View) -> None:
        self._view, self._terms, self._out = view, view.terms, view.outstanding
        self._cards = [card for card in view.legal if isinstance(card, Card)]
        side, voids = set(view.rules.side(view.seat)), view.voids
        takers = {card: self._takers(card, voids) for card in self._cards}
        self._ours = {card for card in self._cards if takers[card] <= side}
        """With these, the seat's side is sure to take the trick."""
        self._theirs = {card for card in self._cards if takers[card].isdisjoint(side)}

    def sensible(self) -> Leanings:
        rules = (self._has_a_way_out, self._sheds_the_king, self._ducks_an_honour, self._eats_no_honour)
        cards = _narrowed(self._cards, rules)
        plain = _narrowed(cards, (self._sheds_a_queen, self._spares_the_partner))
        return {card: 0.0 if card in plain else -_ODD_CARD for card in cards}

    def _takers(self, card: Card, voids: Sequence[frozenset[int]]) -> set[int]:
        """The seats that may yet take the trick after this card."""
        view = self._view
        trick = Trick(view.trick.leader, (*view.trick.cards, card))
        top = trick.top
        higher = [other for other in of_suit(self._out, top.suit) if other > top]
        later = [(trick.leader + turn) % len(SEATS) for turn in SEATS[len(trick.cards) :]]
        able = (seat for seat in later if top.suit not in voids[seat])
        return {
            trick.taker,
            *(seat for seat in able if any(view.face_up.get(c, seat) == seat for c in higher)),
        }

    def _has_a_way_out(self, card: Card) -> bool:
        """It does not lead a suit that nobody else holds. An honour that is sure to win is no way out."""
        if self._view.trick.cards:
            return True
        return bool(of_suit(self._out, card.suit)) and not (card in self._ours and card in self._terms.stakes)

    def _sheds_the_king(self, card: Card) -> bool:
        """On an opponent, at the first chance. Only another honour may go before it."""
        return not (self._terms.hunts_king and KING_OF_HEARTS in self._theirs) or self._is_gift(card)

    def _ducks_an_honour(self, card: Card) -> bool:
        return card in self._theirs or self._terms.stakes.keys().isdisjoint(self._view.trick.cards)

    def _eats_no_honour(self, card: Card) -> bool:
        """It hands no undoubled honour to its own side. A doubled one may be cheaper now than later."""
        return not (card in self._ours and card in self._terms.stakes and card not in self._view.doubled)

    def _sheds_a_queen(self, card: Card) -> bool:
        """Or a diamond, at least, if they count too."""
        gives = card in self._theirs and self._terms.costs[card] > 0
        return gives or not any(map(self._is_gift, self._cards))

    def _spares_the_partner(self, card: Card) -> bool:
        view, costs = self._view, self._terms.costs
        if (
            card not in self._ours
            or not view.trick.cards
            or view.trick.taker not in view.rules.side(view.seat)
        ):
            return True
        return costs[card] == min(costs[other] for other in self._cards)

    def _is_gift(self, card: Card) -> bool:
        return card in self._theirs and card in self._terms.stakes


def _narrowed(cards: list[Card], rules: Sequence[Callable[[Card], bool]]) -> list[Card]:
    """A rule that no card can keep is let go."""
    for rule in rules:
        cards = list(filter(rule, cards)) or cards
    return cards
