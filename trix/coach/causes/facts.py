"""What the seat could have seen of a cause. Each finder yields facts that hold, the most telling first."""

from collections.abc import Iterator, Sequence

from trix.coach.sight import guards, yet_to_play
from trix.coach.why import Cause, Clue, Fact, Leak
from trix.game.actions import Action, Double
from trix.game.cards import ACE, JACK, KING, TWO, Card, Suit, of_suit
from trix.game.contracts import Contract
from trix.game.deal import Phase
from trix.game.rows import card_paths, cards_behind
from trix.game.rules import SEATS, partner
from trix.game.terms import Terms
from trix.game.view import View

_MOST_FACTS = 2
_FEW = 3
_STRIKING = 0.8

# The cards that each clue counts: from a rank, to a rank, of a suit or of any.
_COUNTED: dict[Clue, tuple[int, int, Suit | None]] = {
    Clue.JACKS: (JACK, JACK, None),
    Clue.LOW_CARDS: (TWO, 6, None),
    Clue.HIGH_CARDS: (JACK, ACE, None),
    Clue.FAR_CARDS: (TWO, 4, None),
    Clue.HIGH_DIAMONDS: (10, ACE, Suit.DIAMONDS),
    Clue.LOW_DIAMONDS: (TWO, 6, Suit.DIAMONDS),
    Clue.TOP_HEARTS: (KING, ACE, Suit.HEARTS),
}
# Whether more of those cards help (1) or hurt (-1) in each contract.
_HELPS = {
    Contract.KING: {Clue.TOP_HEARTS: -1, Clue.HIGH_CARDS: -1, Clue.LOW_CARDS: 1},
    Contract.QUEENS: {Clue.HIGH_CARDS: -1, Clue.LOW_CARDS: 1},
    Contract.DIAMONDS: {Clue.HIGH_DIAMONDS: -1, Clue.LOW_DIAMONDS: 1, Clue.HIGH_CARDS: -1},
    Contract.LTOOSH: {Clue.HIGH_CARDS: -1, Clue.LOW_CARDS: 1},
    Contract.TRIX: {Clue.JACKS: 1, Clue.FAR_CARDS: -1},
}


def facts(view: View, worse: Action, better: Action, causes: Sequence[Cause]) -> tuple[Fact, ...]:
    match worse, better:
        case Contract(), Contract():
            found = _of_contracts(view, worse, better, causes)
        case Card(), Card() if view.phase is Phase.ROWS:
            found = _of_rows(view, worse, better, causes)
        case Card(), Card():
            found = _of_tricks(view, worse, better, causes)
        case _:
            found = _of_doubles(view, worse, better)
    told = tuple(dict.fromkeys(found))[:_MOST_FACTS]
    if told or not isinstance(worse, Card):
        return told
    return (Fact(Clue.SUIT_LEFT, suit=worse.suit, count=len(of_suit(view.outstanding, worse.suit))),)


def _of_contracts(view: View, worse: Contract, better: Contract, causes: Sequence[Cause]) -> Iterator[Fact]:
    """The counts in which the hand is furthest from an average one, in the direction of the cause."""
    codes = {cause.code for cause in causes}
    weighed = [(worse, -1)] * (codes != {Leak.GOOD_HAND}) + [(better, 1)] * (codes != {Leak.POOR_HAND})
    telling = []
    for contract, sign in weighed:
        for clue, helps in (pair for part in contract.parts for pair in _HELPS[part].items()):
            low, high, suit = _COUNTED[clue]
            count = sum(low <= card.rank <= high and suit in (None, card.suit) for card in view.hand)
            usual = (high - low + 1) / (1 if suit is None else len(Suit))
            fact = Fact(clue, count=count, usual=round(usual))
            telling.append((sign * helps * (count - usual) / usual**0.5, fact))
    telling.sort(key=lambda pair: -pair[0])
    yield from (fact for strength, fact in telling if strength >= _STRIKING)
    if codes != {Leak.GOOD_HAND}:
        for card in Terms.of(view.rules, worse).stakes:
            if card in view.hand and guards(view, card) < _FEW:
                yield Fact(Clue.GUARDS, card, count=guards(view, card))
    yield from (fact for strength, fact in telling[:1] if strength > 0 and fact.count != fact.usual)


def _of_doubles(view: View, worse: Action, better: Action) -> Iterator[Fact]:
    card = next(action.card for action in (worse, better) if isinstance(action, Double))
    yield Fact(Clue.GUARDS, card, count=guards(view, card))
    banned = Suit.HEARTS if view.terms.hearts_banned else None
    if not isinstance(worse, Double):
        yield from _short_suits(view, [suit for suit in Suit if suit not in (card.suit, banned)])


def _short_suits(view: View, suits: Sequence[Suit], most: int = 1) -> Iterator[Fact]:
    for suit in suits:
        if (count := len(of_suit(view.hand, suit))) <= most and len(of_suit(view.outstanding, suit)) > _FEW:
            yield Fact(Clue.SHORT_SUIT, suit=suit, count=count)


def _of_tricks(view: View, worse: Card, better: Card, causes: Sequence[Cause]) -> Iterator[Fact]:
    trick, terms = view.trick, view.terms
    by_code = {cause.code: cause for cause in causes}
    honour = by_code[Leak.HONOUR].card if Leak.HONOUR in by_code else None
    ours = view.rules.partnership and bool(trick.cards) and trick.taker == partner(view.seat)
    if ours and terms.costs[worse] > terms.costs[better] and (worse.suit != trick.suit or worse < trick.top):
        yield Fact(Clue.PARTNER_WINNING, trick.top)
        return
    if Leak.THIS_TRICK in by_code or (honour and honour in trick.cards):
        yield from _of_this_trick(view, worse, better, honour)
        return
    if trick.cards and better.suit != trick.suit and terms.costs[better] > terms.costs[worse] and not ours:
        yield Fact(Clue.FREE_DISCARD)
        if better in terms.stakes:
            return
    if better.suit == trick.suit and worse < better:
        if better < trick.top:
            yield Fact(Clue.BOTH_DUCK, trick.top)
        elif not (yet_to_play(view) or terms.trick_cost) and terms.counted.isdisjoint(trick.cards):
            yield Fact(Clue.CLEAN_TRICK)
        elif not yet_to_play(view) and guards(view, worse) == 0 and worse > trick.top:
            yield Fact(Clue.CANNOT_DUCK)
    blamed = any(cause.suit == better.suit for cause in causes)
    if better.suit != worse.suit and not any(cause.card == better for cause in causes):
        yield from _short_suits(view, [better.suit], 2 if honour in view.hand or blamed else 1)
    yield from _of_later(view, worse, better, by_code, honour)


def _of_this_trick(view: View, worse: Card, better: Card, honour: Card | None) -> Iterator[Fact]:
    trick, terms, suit = view.trick, view.terms, worse.suit
    overtakes = better.suit == trick.suit and better < trick.top < worse
    dearest = max(trick.cards, key=lambda card: (card == honour, terms.costs[card]), default=None)
    if dearest and terms.costs[dearest] and not (overtakes and dearest == trick.top):
        yield Fact(Clue.IN_TRICK, dearest)
    out, waiting = of_suit(view.outstanding, suit), yet_to_play(view)
    yield from _voids(view, suit)
    for card in terms.stakes:
        if card in view.outstanding and waiting and (card == honour or (card in out and card < worse)):
            yield from _whereabouts(view, card, waiting)
    if overtakes:
        yield Fact(Clue.OVERTAKES, trick.top)
    if waiting:
        yield from _standing(view, worse, high=True)
        if not trick.cards:
            yield from _standing(view, better, high=False)


def _of_later(
    view: View, worse: Card, better: Card, by_code: dict[Leak, Cause], honour: Card | None
) -> Iterator[Fact]:
    culprit = by_code[Leak.KEPT_CARD].card if Leak.KEPT_CARD in by_code else None
    if Leak.IN_SUIT in by_code and (suit := by_code[Leak.IN_SUIT].suit) is not None:
        culprit = max((card for card in of_suit(view.hand, suit) if card != worse), default=None)
    culprit = culprit or (honour if honour in view.hand and honour != worse else None)
    holding, trick = of_suit(view.hand, worse.suit), view.trick
    guarded = worse == holding[0] != holding[-1] and (culprit or better).suit == worse.suit
    if guarded and sum(worse < card < holding[1] for card in view.outstanding) > 1:
        yield Fact(Clue.SPENDS_GUARD, holding[1])
    if culprit in view.terms.stakes and culprit != better and guards(view, culprit) < _FEW:
        yield Fact(Clue.GUARDS, culprit, count=guards(view, culprit))
    if better.suit == trick.suit and better < trick.top < worse:
        yield Fact(Clue.OVERTAKES, trick.top)
    elif Leak.ON_LEAD in by_code:
        yield from _standing(view, worse, high=False)
    if culprit or (trick.cards and (better.suit != worse.suit or better > worse)):
        yield from _standing(view, culprit or better, high=True)
    elif not trick.cards:
        yield from _voids(view, worse.suit)
        yield from _standing(view, worse, high=True)
    if honour and honour in view.outstanding:
        yield from _whereabouts(view, honour, SEATS)
    fresh = all(earlier.suit != better.suit for earlier in view.tricks) and trick.suit in (None, better.suit)
    out = len(of_suit(view.outstanding, better.suit))
    if fresh and out > _FEW and better.rank > 9 and yet_to_play(view) and not view.terms.costs[better]:
        yield Fact(Clue.FRESH_SUIT, suit=better.suit, count=out)
    yield from _standing(view, worse, high=False)
    if not trick.cards:
        yield from _standing(view, better, high=False)


def _voids(view: View, suit: Suit) -> Iterator[Fact]:
    """The opponents who will discard on this trick."""
    for seat in yet_to_play(view):
        opponent = seat not in view.rules.side(view.seat)
        if opponent and suit in view.voids[seat] and of_suit(view.outstanding, suit):
            yield Fact(Clue.VOID, suit=suit, seat=seat)


def _whereabouts(view: View, card: Card, seats: Sequence[int]) -> Iterator[Fact]:
    if card not in view.face_up:
        yield Fact(Clue.STILL_OUT, card)
    elif view.face_up[card] in seats:
        yield Fact(Clue.FACE_UP, card, seat=view.face_up[card])


def _standing(view: View, card: Card, high: bool) -> Iterator[Fact]:
    """How the card ranks among those still out, if it is a high one or, when that is asked, a low one."""
    out = of_suit(view.outstanding, card.suit)
    higher = sum(other > card for other in out)
    if not out:
        yield from [Fact(Clue.SUIT_LEFT, suit=card.suit, count=0)] * high
    elif high and higher < min(len(out) - higher, _FEW):
        yield Fact(Clue.HIGHER_OUT, card, count=higher)
    elif not high and len(out) - higher <= min(higher, _FEW):
        yield Fact(Clue.LOWER_OUT, card, count=len(out) - higher)


def _of_rows(view: View, worse: Card, better: Card, causes: Sequence[Cause]) -> Iterator[Fact]:
    side = view.rules.side(view.seat)
    own: list[Fact] = []
    theirs: list[Fact] = []
    for card, found, seats in ((better, own, side), (worse, theirs, set(SEATS) - set(side))):
        two = Card.of(TWO, card.suit)
        if two in cards_behind(card) and (seat := view.face_up.get(two)) in seats and seat != view.seat:
            found.append(Fact(Clue.TWO_BEHIND, card, seat=seat))
    for path in card_paths(better):
        farthest = max((step for step, card in enumerate(path) if card in view.hand), default=0)
        if gaps := sum(card not in view.hand for card in path[:farthest]):
            own.append(Fact(Clue.OWN_BEHIND, path[farthest], count=gaps))
    if _opens_nothing(view, worse):
        own.append(Fact(Clue.OPENS_NOTHING, worse))
    elif any(card in view.hand for card in cards_behind(worse)):
        theirs.append(_opens(view, worse))
    else:
        theirs.append(Fact(Clue.HOLDS_UP, count=len(cards_behind(worse))))
    if not _opens_nothing(view, better):
        own += [_opens(view, better)] * (view.rules.partnership and _opens_nothing(view, worse))
    elif not _opens_nothing(view, worse):
        theirs.append(Fact(Clue.OPENS_NOTHING, better))
    yield from theirs + own if causes and causes[0].code is Leak.RELEASE else own + theirs


def _opens_nothing(view: View, card: Card) -> bool:
    return all(path[0] in view.hand for path in card_paths(card))


def _opens(view: View, card: Card) -> Fact:
    return Fact(Clue.OPENS, card, count=sum(other not in view.hand for other in cards_behind(card)))
