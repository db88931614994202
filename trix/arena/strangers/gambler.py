"""A stranger who imagines many deals, plays every card out in all of them, and trusts the average."""

import random
from collections.abc import Iterator
from itertools import pairwise

from trix.arena.strangers.bookworm import by_the_book
from trix.game.actions import PASS, Action, Double
from trix.game.cards import DECK, TWO, Card, Suit, of_suit
from trix.game.deal import Phase
from trix.game.rows import Rows
from trix.game.rules import SEATS
from trix.game.terms import Terms
from trix.game.tricks import Trick
from trix.game.view import View

_IMAGINED_DEALS = 260
_SUITS = [of_suit(DECK, suit) for suit in Suit]
_UNLIKELY, _FAR_FETCHED = 0.25, 0.05
_RULED_OUT = 1e-9
"""It is not zero, so that a deal can be imagined even when the stated facts contradict each other."""


def gambler(view: View, seed: int = 0) -> Action:
    if len(view.legal) == 1:
        return view.legal[0]
    if view.phase is Phase.CHOOSING:
        return by_the_book(view)
    cards = _distinct_cards(view)
    if len(cards) == 1:
        return cards[0]
    # The command line imports every player, and must start without NumPy.
    from trix.arena.strangers.play_outs import imagine, mean_points

    dice = random.Random(f"{seed} {len(view.history)} {view.hand}").getrandbits(64)
    deals = imagine(view, holder_odds(view), _IMAGINED_DEALS, dice)
    if view.phase is Phase.DOUBLING:
        plain = mean_points(view, deals, [None])
        doubles = (action for action in view.legal if isinstance(action, Double))
        return next((d for d in doubles if mean_points(view.after(d), deals, [None]) > plain), PASS)
    return max(zip(mean_points(view, deals, cards), cards, strict=True))[1]


def _distinct_cards(view: View) -> list[Card]:
    """The legal cards, less each that has the price of the one below it and no rival between them."""
    cards = sorted(action for action in view.legal if isinstance(action, Card))
    if view.phase is not Phase.TRICKS:
        return cards
    rivals, costs = {*view.outstanding, *view.trick.cards}, view.terms.costs
    return cards[:1] + [
        high
        for low, high in pairwise(cards)
        if low.suit != high.suit or costs[low] != costs[high] or not rivals.isdisjoint(range(low, high))
    ]


def holder_odds(view: View) -> dict[Card, list[float]]:
    """For each outstanding card, how well it fits the play so far that each seat holds it."""
    odds = {card: [1.0] * len(SEATS) for card in view.outstanding}
    for seat, cards, fit in _passes(view) if view.phase is Phase.ROWS else _tells(view):
        for card in odds.keys() & cards:
            odds[card][seat] = min(odds[card][seat], fit)
    for card in odds.keys() & view.face_up:
        odds[card] = [float(seat == view.face_up[card]) for seat in SEATS]
    return odds


def _passes(view: View) -> Iterator[tuple[int, list[Card], float]]:
    rows = Rows()
    for turn, (seat, action) in enumerate(view.history):
        if isinstance(action, Card):
            rows = rows.with_card(action)
        elif action == PASS and turn >= view.made_up:
            yield seat, rows.open_ends(), _RULED_OUT


def _tells(view: View) -> Iterator[tuple[int, list[Card], float]]:
    """The cards that a seat cannot hold, and those that it would probably have played if it held them."""
    terms = view.terms
    for seat, suits in enumerate(view.voids):
        yield seat, [card for suit in suits for card in _SUITS[suit]], _RULED_OUT
    for trick in (*view.real_tricks, view.trick):
        for turn, (seat, card) in enumerate(trick.plays):
            if turn:
                before = Trick(trick.leader, trick.cards[:turn])
                if card not in terms.stakes and before.taker not in view.rules.side(seat):
                    yield from ((seat, cards, fit) for cards, fit in _passed_over(card, before, terms))
            elif terms.hearts_banned and card.suit == Suit.HEARTS:
                yield seat, [other for other in DECK if other.suit != card.suit], _RULED_OUT
            elif terms.trick_cost or terms.costs[card]:
                yield seat, _SUITS[card.suit][: card.rank - TWO], _UNLIKELY


def _passed_over(card: Card, trick: Trick, terms: Terms) -> Iterator[tuple[list[Card], float]]:
    """The cards that most players would rather have added to an opponent's trick."""
    suit, top = _SUITS[card.suit], trick.top
    higher = [other for other in suit if other > card and other not in terms.stakes]
    if card.suit != trick.suit:
        yield list(terms.stakes), _FAR_FETCHED
        yield higher, _UNLIKELY
        if not terms.trick_cost and not terms.costs[card]:
            yield list(terms.counted), _UNLIKELY
        return
    losers = suit[: top.rank - TWO]
    yield [loser for loser in losers if loser in terms.stakes], _FAR_FETCHED
    if card < top:
        yield [other for other in higher if other < top], _UNLIKELY
        return
    if terms.trick_cost or any(terms.costs[other] for other in trick.cards):
        yield losers, _UNLIKELY
    if len(trick.cards) == 3:
        yield higher, _UNLIKELY
