"""Finds a simple, true reason for an action. Each finder yields those that hold, the most telling first."""

from collections.abc import Iterator

from trix.coach.reasons import Idea, Reason
from trix.coach.sight import guards, yet_to_play
from trix.engine.equivalence import representatives
from trix.game.actions import Action, Double
from trix.game.cards import ACE, JACK, KING, KING_OF_HEARTS, QUEEN, TWO, Card, Suit, of_suit
from trix.game.contracts import Contract, hopeless_cards
from trix.game.deal import Phase
from trix.game.rows import card_paths, cards_behind
from trix.game.rules import partner
from trix.game.terms import Terms
from trix.game.view import View

_LOW, _NINE, _HIGH = 6, 9, 10
_ENOUGH_GUARDS = 3


def explain(view: View, action: Action) -> Reason | None:
    """A reason for a legal action, or None where no simple one holds."""
    if len(view.legal) == 1:
        return Reason(Idea.ONLY_MOVE)
    if len(set(representatives(view).values())) == 1:
        return Reason(Idea.ALL_EQUAL)
    match action:
        case Contract():
            reasons = _for_contract(view, action)
        case Double(card):
            reasons = _for_double(view, card)
        case Card() if view.phase is Phase.ROWS:
            reasons = _for_row_card(view, action)
        case Card():
            reasons = _for_trick_card(view, action)
        case _:
            reasons = _for_not_doubling(view)
    return next(reasons, None)


def _for_contract(view: View, contract: Contract) -> Iterator[Reason]:
    def ranked(low: int, high: int, suit: Suit | None = None) -> int:
        return sum(low <= card.rank <= high and suit in (None, card.suit) for card in view.hand)

    if view.rules.redeals and hopeless_cards(contract, view.hand):
        yield Reason(Idea.THROW_IN)
    match contract:
        case Contract.TRIX:
            if (count := ranked(JACK, JACK)) >= 2:
                yield Reason(Idea.MANY_JACKS, count=count)
            if (count := ranked(_NINE, KING)) >= 7:
                yield Reason(Idea.NEAR_JACKS, count=count)
        case _ if Contract.LTOOSH in contract.parts and (count := ranked(TWO, _LOW)) >= 6:
            yield Reason(Idea.LOW_HAND, count=count)
        case Contract.KING if not ranked(KING, ACE, Suit.HEARTS):
            yield Reason(Idea.NO_TOP_HEARTS)
        case Contract.KING if KING_OF_HEARTS in view.hand:
            if (count := guards(view, KING_OF_HEARTS)) >= _ENOUGH_GUARDS:
                yield Reason(Idea.GUARDED_KING, count=count)
        case Contract.QUEENS if (count := ranked(QUEEN, ACE)) <= 2:
            yield Reason(Idea.FEW_QUEEN_TAKERS, count=count)
        case Contract.DIAMONDS:
            if (count := ranked(TWO, _LOW, Suit.DIAMONDS)) >= 3:
                yield Reason(Idea.LOW_DIAMONDS, count=count)
            if not ranked(_HIGH, ACE, Suit.DIAMONDS):
                yield Reason(Idea.NO_HIGH_DIAMONDS)
    saved = Contract.LTOOSH in view.available and Contract.LTOOSH not in contract.parts
    if saved and (count := ranked(JACK, ACE)) >= 6:
        yield Reason(Idea.SAVE_LTOOSH, count=count)


def _for_double(view: View, card: Card) -> Iterator[Reason]:
    if (count := guards(view, card)) >= _ENOUGH_GUARDS:
        yield Reason(Idea.DOUBLE_GUARDED, count=count)
    hearts_banned = view.terms.hearts_banned
    for suit in Suit:
        if not of_suit(view.hand, suit) and not (suit is Suit.HEARTS and hearts_banned):
            yield Reason(Idea.DOUBLE_WITH_VOID, suit=suit)
    if card == KING_OF_HEARTS and hearts_banned:
        yield Reason(Idea.DOUBLE_SHELTERED_KING)


def _for_not_doubling(view: View) -> Iterator[Reason]:
    cards = [action.card for action in view.legal if isinstance(action, Double)]
    card = max(cards, key=lambda card: guards(view, card))
    if (count := guards(view, card)) < _ENOUGH_GUARDS:
        yield Reason(Idea.TOO_FEW_GUARDS, card, count=count)


def _for_trick_card(view: View, card: Card) -> Iterator[Reason]:
    terms, trick = view.terms, view.trick
    if not trick.cards:
        yield from _for_lead(view, card, terms)
    elif card.suit != trick.suit or card < trick.top:
        yield from _for_losing_card(view, card, terms)
    else:
        yield from _for_winning_card(view, card, terms)
    yield from _for_emptying(view, card, terms)
    if _is_fresh(view, card.suit) and card not in terms.counted and _is_top_of_holding(view, card):
        yield Reason(Idea.HIGH_WHILE_FRESH, suit=card.suit)


def _is_fresh(view: View, suit: Suit) -> bool:
    """This would be the suit's first trick, and every seat has followed it or still may."""
    return (
        all(earlier.suit != suit for earlier in view.tricks)
        and all(card.suit == suit for card in view.trick.cards)
        and len(of_suit(view.outstanding, suit)) >= len(yet_to_play(view))
    )


def _may_be_overtaken(view: View, card: Card) -> bool:
    followers = [seat for seat in yet_to_play(view) if card.suit not in view.voids[seat]]
    higher = [other for other in of_suit(view.outstanding, card.suit) if other > card]
    return any(view.face_up.get(other, seat) == seat for other in higher for seat in followers)


def _is_top_of_holding(view: View, card: Card) -> bool:
    return card.rank >= _HIGH and card == max(of_suit(view.hand, card.suit))


def _for_emptying(view: View, card: Card, terms: Terms) -> Iterator[Reason]:
    left = len(of_suit(view.hand, card.suit)) - 1
    if len(of_suit(view.outstanding, card.suit)) <= 3:
        return  # So few are out that the suit may never be led again.
    if terms.hunts_king and KING_OF_HEARTS in view.hand and card.suit != Suit.HEARTS and left <= 1:
        yield Reason(Idea.EMPTY_FOR_KING, suit=card.suit, count=left)
    if not left:
        yield Reason(Idea.EMPTY_SUIT, suit=card.suit)


def _for_lead(view: View, card: Card, terms: Terms) -> Iterator[Reason]:
    out = of_suit(view.outstanding, card.suit)
    lower = sum(other < card for other in out)
    yield from _for_emptying(view, card, terms)
    if out and not lower and not guards(view, card):
        yield Reason(Idea.SAFE_LEAD)
    for hunted in out:
        if hunted in terms.stakes and card < hunted and not _shown_by_partner(view, hunted):
            yield Reason(Idea.FLUSH_OUT, hunted)
    if 0 < lower <= 2 and len(out) > 2 * lower:
        yield Reason(Idea.LOW_LEAD, count=lower)


def _for_losing_card(view: View, card: Card, terms: Terms) -> Iterator[Reason]:
    trick = view.trick
    discard = card.suit != trick.suit
    if view.rules.partnership and trick.taker == partner(view.seat):
        losers = [c for c in view.legal if isinstance(c, Card) and (discard or c < trick.top)]
        dearest = max(losers, key=terms.costs.__getitem__)
        if terms.costs[dearest] and not terms.costs[card]:
            yield Reason(Idea.SPARE_PARTNER, dearest)
    elif card in terms.stakes or (discard and card in terms.counted):
        yield Reason(Idea.SHED)
    if discard:
        yield from _for_emptying(view, card, terms)
        beats_one = any(other < card for other in of_suit(view.outstanding, card.suit))
        if beats_one and _is_top_of_holding(view, card):
            yield Reason(Idea.DISCARD_HIGH)
    elif (lowest := min(of_suit(view.hand, card.suit))) < card and lowest.rank <= _LOW:
        yield Reason(Idea.DUCK_AND_KEEP, trick.top, kept=lowest)
    else:
        yield Reason(Idea.DUCK, trick.top)


def _for_winning_card(view: View, card: Card, terms: Terms) -> Iterator[Reason]:
    trick = view.trick
    holding = of_suit(view.hand, card.suit)
    cannot_duck = holding[0] > trick.top
    if len(trick.cards) == 3:
        if not terms.trick_cost and terms.counted.isdisjoint((*trick.cards, card)) and card > holding[0]:
            yield Reason(Idea.FREE_TRICK)
        if cannot_duck and card == holding[-1]:
            yield Reason(Idea.TAKE_HIGH)
    elif cannot_duck and card == holding[0] and _may_be_overtaken(view, card):
        yield Reason(Idea.STAY_LOW)


def _shown_by_partner(view: View, card: Card) -> bool:
    return view.rules.partnership and view.face_up.get(card) == partner(view.seat)


def _for_row_card(view: View, card: Card) -> Iterator[Reason]:
    paths = card_paths(card)
    for path in paths:
        if _shown_by_partner(view, path[-1]):
            yield Reason(Idea.OPEN_FOR_PARTNER, path[-1])
    for path in paths:
        farthest = max((step for step, other in enumerate(path) if other in view.hand), default=0)
        if any(other not in view.hand for other in path[:farthest]):
            yield Reason(Idea.OPEN_OWN_WAY, path[farthest])
    waiting = {c: cards_behind(c) for c in view.legal if isinstance(c, Card)}
    blockers = [
        held
        for held, queue in waiting.items()
        if len(queue) > sum(other not in view.hand for other in waiting[card])
        and not any(other in view.hand or _shown_by_partner(view, other) for other in queue)
    ]
    if blockers:
        held = max(blockers, key=lambda blocker: len(waiting[blocker]))
        yield Reason(Idea.HOLD_BACK, held, count=len(waiting[held]))
    if not paths:
        yield Reason(Idea.END_OF_ROW)
    elif all(path[0] in view.hand for path in paths):
        yield Reason(Idea.KEEP_CONTROL)
