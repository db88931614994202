"""The customs of the table: plays that people would shout at, or wonder at.

Custom bars nothing. The engine leans toward it only while its samples leave a doubt, and the players that
count no points take it as the first of their rules of thumb.
"""

from collections.abc import Callable, Sequence

from trix.game.actions import Action, Double
from trix.game.cards import JACK, KING_OF_HEARTS, Card, of_suit
from trix.game.contracts import Contract
from trix.game.deal import Phase
from trix.game.rows import cards_behind
from trix.game.rules import SEATS, partner
from trix.game.tricks import Trick
from trix.game.view import View

# Before any deal is played out, such a play is taken to be this many points worse than it looks.
_ODD_CARD, _SHOCKING_CARD, _ODD_CONTRACT = 3.0, 8.0, 15.0


def biases(view: View) -> dict[Action, float]:
    """The points by which custom frowns on each legal action. At least one action has none."""
    cards = [action for action in view.legal if isinstance(action, Card)]
    if len(view.legal) == 1:
        return {view.legal[0]: 0.0}
    match view.phase:
        case Phase.CHOOSING:
            jackless = all(card.rank != JACK for card in view.hand)
            return {c: _ODD_CONTRACT * (jackless and c is Contract.TRIX) for c in view.available}
        case Phase.DOUBLING:
            return {
                a: _SHOCKING_CARD * (isinstance(a, Double) and _is_bare(a.card, view)) for a in view.legal
            }
        case Phase.ROWS:
            decent, plain = cards, _unselfish(cards, view)
        case _:
            customs = _TrickCustoms(view, cards)
            decent = _narrowed(cards, customs.musts)
            plain = _narrowed(decent, customs.shoulds)
    return {card: 0.0 if card in plain else _ODD_CARD if card in decent else _SHOCKING_CARD for card in cards}


def customary(view: View) -> list[Action]:
    """The legal actions that nobody would wonder at."""
    return [action for action, bias in biases(view).items() if not bias]


def _is_bare(card: Card, view: View) -> bool:
    """True of a card with no lower one to guard it. A king that cannot be led at needs none."""
    sheltered = card == KING_OF_HEARTS and view.terms.hearts_banned
    return card == min(of_suit(view.hand, card.suit)) and not sheltered


def _unselfish(cards: list[Card], view: View) -> list[Card]:
    """In Trix, only the way to its own cards may come before the way to its partner's shown two."""
    behind = {card: set(cards_behind(card)) for card in cards}
    twos = {
        two for two, seat in view.face_up.items() if view.rules.partnership and seat == partner(view.seat)
    }
    if not any(twos & waiting for waiting in behind.values()):
        return cards
    return [card for card in cards if behind[card] & {*twos, *view.hand}]


def _narrowed(cards: list[Card], rules: Sequence[Callable[[Card], bool]]) -> list[Card]:
    """The cards that keep each rule in turn. A rule that none of them can keep is skipped."""
    for rule in rules:
        cards = list(filter(rule, cards)) or cards
    return cards


class _TrickCustoms:
    """The rules for playing to a trick, each true of a card that keeps it.

    An *honour* is a king or a queen that counts.
    """

    def __init__(self, view: View, cards: list[Card]) -> None:
        self._view, self._terms, self._out, self._cards = view, view.terms, view.outstanding, cards
        self._side, self._voids = set(view.rules.side(view.seat)), view.voids
        self._later = [(view.trick.leader + turn) % len(SEATS) for turn in SEATS[len(view.trick.cards) + 1 :]]
        takers = {card: self._takers(card) for card in cards}
        self._ours = {card for card in cards if takers[card] <= self._side}
        """With these, the seat's side is sure to take the trick."""
        self._theirs = {card for card in cards if takers[card].isdisjoint(self._side)}
        self.musts = (
            self._cashes_a_trapped_double,
            self._has_a_way_out,
            self._keeps_no_idle_king,
            self._ducks_an_honour,
            self._eats_no_honour,
        )
        self.shoulds = (
            self._sheds_the_king,
            self._sheds_a_queen,
            self._spares_the_partner,
            self._minds_doubled_cards,
        )

    def _after(self, card: Card) -> Trick:
        return Trick(self._view.trick.leader, (*self._view.trick.cards, card))

    def _takers(self, card: Card) -> set[int]:
        """The seats that may yet take the trick after this card."""
        trick, face_up = self._after(card), self._view.face_up
        top = trick.top
        higher = [other for other in of_suit(self._out, top.suit) if other > top]
        able = (seat for seat in self._later if top.suit not in self._voids[seat])
        return {trick.taker, *(seat for seat in able if any(face_up.get(c, seat) == seat for c in higher))}

    def _is_gift(self, card: Card) -> bool:
        return card in self._theirs and card in self._terms.stakes

    def _cashes_a_trapped_double(self, card: Card) -> bool:
        """It leads its own doubled honour if the suit is sure to come back, since that is the cheaper way."""
        view, top = self._view, max(self._cards)
        if view.trick.cards or view.doubled.get(top) != view.seat or top not in self._ours:
            return True
        holders = [seat for seat in self._later if top.suit not in self._voids[seat]]
        one_suit = len(of_suit(view.hand, top.suit)) == len(view.hand) == len(of_suit(self._out, top.suit))
        return card == top or not (one_suit and len(holders) == 1)

    def _has_a_way_out(self, card: Card) -> bool:
        """It does not lead a suit that nobody else holds. An honour that is sure to win is no way out."""
        if self._view.trick.cards:
            return True
        return bool(of_suit(self._out, card.suit)) and not (card in self._ours and card in self._terms.stakes)

    def _sheds_the_king(self, card: Card) -> bool:
        """It sheds the king on an opponent at the first chance. Only another honour may go before it."""
        return not self._is_gift(KING_OF_HEARTS) or self._is_gift(card)

    def _keeps_no_idle_king(self, card: Card) -> bool:
        """Where other cards count too, a doubled king may wait while another danger is shed."""
        may_wait = KING_OF_HEARTS in self._view.doubled and self._view.contract is not Contract.KING
        return may_wait or self._sheds_the_king(card)

    def _ducks_an_honour(self, card: Card) -> bool:
        return card in self._theirs or self._terms.stakes.keys().isdisjoint(self._view.trick.cards)

    def _eats_no_honour(self, card: Card) -> bool:
        """It hands no undoubled honour to its own side. A doubled one may be cheaper now than later."""
        return not (card in self._ours and card in self._terms.stakes and card not in self._view.doubled)

    def _sheds_a_queen(self, card: Card) -> bool:
        """It sheds a queen on an opponent when it can, or at least a diamond if they count too."""
        gives = card in self._theirs and self._terms.costs[card] > 0
        return gives or not any(map(self._is_gift, self._cards))

    def _spares_the_partner(self, card: Card) -> bool:
        """While the partner is winning the trick, it adds no more to it than it must."""
        trick, costs = self._view.trick, self._terms.costs
        if not trick.cards or trick.taker not in self._side:
            return True
        return costs[card] == min(costs[other] for other in self._cards)

    def _minds_doubled_cards(self, card: Card) -> bool:
        """It neither rises over a doubled card that is yet to play, nor leads the suit of its partner's."""
        view = self._view
        for doubled in of_suit(view.face_up, card.suit):
            holder = view.face_up[doubled]
            if holder in self._later and holder in self._side and not view.trick.cards:
                return False
            if holder in self._later and doubled < card == self._after(card).top:
                return False
        return True
