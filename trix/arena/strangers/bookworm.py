"""A stranger who goes down a list of maxims, and counts nothing but cards above and below its own."""

from trix.game.actions import PASS, Action, Double
from trix.game.cards import JACK, QUEEN, Card, of_suit
from trix.game.contracts import Contract
from trix.game.deal import Phase
from trix.game.view import View

_LOW_HAND = 98
"""A little under the ranks of an average hand, added up."""


def bookworm(view: View, seed: int = 0) -> Action:
    cards = [action for action in view.legal if isinstance(action, Card)]
    if len(view.legal) == 1:
        return view.legal[0]
    if view.phase is Phase.CHOOSING:
        return by_the_book(view)
    if view.phase is Phase.DOUBLING:
        doubles = (action for action in view.legal if isinstance(action, Double))
        return next((double for double in doubles if len(of_suit(view.hand, double.card.suit)) >= 4), PASS)
    if view.phase is Phase.ROWS:
        return max(cards, key=lambda card: (_reach(card, view), -card))
    out = view.outstanding
    if not view.trick.cards:
        return _lead(view, cards, out)
    return _follow(view, cards, out) if cards[0].suit == view.trick.suit else _discard(view, cards, out)


def by_the_book(view: View) -> Contract:
    """Trix with cards near the jacks, the dearest contract with a low hand, and otherwise the cheapest."""
    single = [contract for contract in view.available if "+" not in contract]
    near = sum(abs(card.rank - JACK) <= 2 for card in view.hand)
    if Contract.TRIX in single and (near >= 6 or len(single) == 1):
        return Contract.TRIX
    tricks = [contract for contract in single if contract is not Contract.TRIX]
    return tricks[-1] if sum(card.rank for card in view.hand) < _LOW_HAND else tricks[0]


def _reach(card: Card, view: View) -> int:
    """The ranks from this card out to each of its own beyond it, less one for every two that lie beyond."""
    beyond = [
        other
        for other in of_suit((*view.hand, *view.outstanding), card.suit)
        if (other < card and card.rank <= JACK) or (other > card and card.rank >= JACK)
    ]
    return 2 * sum(abs(other - card) for other in beyond if other in view.hand) - len(beyond)


def _below(card: Card, out: tuple[Card, ...]) -> float:
    """The share of the suit's outstanding cards that it beats."""
    rivals = of_suit(out, card.suit)
    return sum(rival < card for rival in rivals) / len(rivals) if rivals else 1.5


def _lead(view: View, cards: list[Card], out: tuple[Card, ...]) -> Card:
    """The surest loser, from a suit that everybody still follows, and not from under its own honour."""
    shown_out = frozenset().union(*view.voids)
    guarded = {card.suit for card in view.hand if card in view.terms.stakes}
    return min(
        cards,
        key=lambda card: (
            _below(card, out) * (1 + (card.suit in shown_out))
            + 0.3 * (card.suit in guarded)
            + 0.02 * view.terms.costs[card]
            + 0.06 * len(of_suit(view.hand, card.suit))
        ),
    )


def _follow(view: View, cards: list[Card], out: tuple[Card, ...]) -> Card:
    terms, trick = view.terms, view.trick
    plain = [card for card in cards if card not in terms.stakes] or cards
    last = len(trick.cards) == 3
    clean = not terms.trick_cost and not any(terms.costs[card] for card in (*trick.cards, plain[-1]))
    under = [card for card in cards if card < trick.top]
    if trick.taker in view.rules.side(view.seat):
        return plain[-1] if last else max((card for card in plain if card in under), default=plain[0])
    if gifts := [card for card in under if card in terms.stakes]:
        return gifts[-1]
    if clean and last:
        return plain[-1]
    if clean and len(of_suit(out, cards[0].suit)) >= 7 and (middling := [c for c in plain if c.rank < QUEEN]):
        return middling[-1]
    return under[-1] if under else plain[-1 if last else 0]


def _discard(view: View, cards: list[Card], out: tuple[Card, ...]) -> Card:
    """A costly card on an opponent; otherwise the top of the suit whose lowest card is highest."""
    sign = -1 if view.trick.taker in view.rules.side(view.seat) else 1

    def wish(card: Card) -> tuple[int, float]:
        suit = of_suit(view.hand, card.suit)
        trouble = _below(suit[0], out) + _below(card, out) if of_suit(out, card.suit) else 0
        return sign * view.terms.costs[card], trouble

    return max(cards, key=wish)
