"""What each fact asserts, checked against the whole deal by predicates that share no code with the coach."""

from tests.trix.coach.open_hands import Position
from trix import Contract, Suit
from trix.coach.why import Clue


def higher(p, card):
    return sum(other > card for other in p.theirs(card.suit))


def lower(p, card):
    return sum(other < card for other in p.theirs(card.suit))


def shown(p, seat, card):
    return card in p.deal.hands[seat] and card in p.deal.face_up


def own_behind(p, f, better):
    between = set(p.waiting_for(better)) - set(p.waiting_for(f.card))
    theirs = [card for card in between if (card.rank < 11) == (f.card.rank < 11) and card in p.others]
    return f.card in p.hand and f.card in between and len(theirs) == f.count > 0


def opened(p, card):
    return Position(p.deal, card).opened()


def holds(ranks, suit=None):
    return lambda p, f, _: (
        p.ranks(ranks, suit) == f.count and f.usual == round(len(ranks) / (4 if suit else 1))
    )


# The position's action is the worse one.
TRUTHS = {
    Clue.PARTNER_WINNING: lambda p, f, _: (p.deal.trick.taker, p.deal.trick.top) == (p.partner, f.card),
    Clue.IN_TRICK: lambda p, f, _: f.card in p.table and p.cost(f.card),
    Clue.OVERTAKES: lambda p, f, better: not p.loses() and Position(p.deal, better).ducks_under(f.card),
    Clue.BOTH_DUCK: lambda p, f, better: (
        p.ducks_under(f.card) and Position(p.deal, better).ducks_under(f.card) and better > p.action
    ),
    Clue.FREE_DISCARD: lambda p, f, better: not p.mine(p.table[0].suit) and p.cost(better),
    Clue.CLEAN_TRICK: lambda p, f, _: (
        len(p.table) == 3 and not any(map(p.cost, p.table)) and Contract.LTOOSH not in p.deal.contract.parts
    ),
    Clue.CANNOT_DUCK: lambda p, f, _: len(p.table) == 3 and all(map(p.takes, p.legal)),
    Clue.FRESH_SUIT: lambda p, f, better: (
        (*p.table, better)[0].suit == f.suit
        and f.suit not in [trick.cards[0].suit for trick in p.deal.tricks]
        and len(p.theirs(f.suit)) == f.count > 0
    ),
    Clue.VOID: lambda p, f, _: (
        f.seat != p.seat
        and all(card.suit != f.suit for card in p.deal.hands[f.seat])
        and any(t.cards[0].suit == f.suit != dict(t.plays)[f.seat].suit for t in p.deal.tricks)
    ),
    Clue.FACE_UP: lambda p, f, _: shown(p, f.seat, f.card) and f.seat != p.seat,
    Clue.STILL_OUT: lambda p, f, _: f.card in p.others and p.cost(f.card) >= 25,
    Clue.SUIT_LEFT: lambda p, f, _: len(p.theirs(f.suit)) == f.count,
    Clue.HIGHER_OUT: lambda p, f, _: f.card in p.hand and higher(p, f.card) == f.count < lower(p, f.card),
    Clue.LOWER_OUT: lambda p, f, _: f.card in p.hand and lower(p, f.card) == f.count <= higher(p, f.card) > 0,
    Clue.GUARDS: lambda p, f, _: f.card in p.hand and p.guards(f.card) == f.count,
    Clue.SPENDS_GUARD: lambda p, f, _: p.mine(p.action.suit)[:2] == [p.action, f.card],
    Clue.SHORT_SUIT: lambda p, f, _: len(p.mine(f.suit)) == f.count < 3 and p.theirs(f.suit),
    Clue.HOLDS_UP: lambda p, f, _: (
        len(p.waiting_for(p.action)) == f.count > 0 and set(p.waiting_for(p.action)) <= set(p.others)
    ),
    Clue.OWN_BEHIND: own_behind,
    Clue.TWO_BEHIND: lambda p, f, _: any(c.rank == 2 and shown(p, f.seat, c) for c in p.waiting_for(f.card)),
    Clue.OPENS_NOTHING: lambda p, f, _: opened(p, f.card) <= set(p.hand),
    Clue.OPENS: lambda p, f, _: (
        opened(p, f.card) & set(p.others) and len(set(p.waiting_for(f.card)) & set(p.others)) == f.count
    ),
    Clue.JACKS: holds([11]),
    Clue.LOW_CARDS: holds(range(2, 7)),
    Clue.HIGH_CARDS: holds(range(11, 15)),
    Clue.FAR_CARDS: holds(range(2, 5)),
    Clue.HIGH_DIAMONDS: holds(range(10, 15), Suit.DIAMONDS),
    Clue.LOW_DIAMONDS: holds(range(2, 7), Suit.DIAMONDS),
    Clue.TOP_HEARTS: holds([13, 14], Suit.HEARTS),
}


def is_true(fact, deal, worse, better):
    return bool(TRUTHS[fact.code](Position(deal, worse), fact, better))
