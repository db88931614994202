"""What each fact asserts, checked against the whole deal by predicates that share no code with the coach."""

from tests.trix.coach.open_hands import AH, KH, Position, counts
from trix import Card, Double
from trix.coach.ideas import Idea
from trix.coach.why import Clue
from trix.game.contracts import hopeless_cards


def higher(p, card):
    return sum(other > card for other in p.theirs(card.suit))


def lower(p, card):
    return sum(other < card for other in p.theirs(card.suit))


def leads(p):
    kept = [card for card in p.hand if card != p.action]
    banned = counts(p.deal.contract, "king") and not p.deal.rules.open_hearts
    return [card for card in kept if not (banned and card.suit == KH.suit)] or kept


def shown(p, seat, card):
    return card in p.deal.hands[seat] and card in p.deal.face_up


def to_play(p):
    return [(p.seat + turn) % 4 for turn in range(1, 4 - len(p.table))]


def failed(p, seat, suit):
    tricks = [dict(trick.plays) for trick in p.deal.tricks if trick.cards[0].suit == suit]
    return not any(card.suit == suit for card in p.deal.hands[seat]) and any(
        t[seat].suit != suit for t in tricks
    )


def threatens(p, card, seats):
    return card is None or (card in p.others and p.cost(card) and any(p.could_hold(s, card) for s in seats))


def extra(p, card, taker):
    """What a double adds to the taker's bill, and who gains it, as the rules page tells it."""
    doubler, leader = p.deal.doubled.get(card), p.deal.trick.leader if p.table else p.seat
    rules, stake = p.deal.rules, 75 if card.rank == 13 else 25
    if doubler is None:
        return 0, None
    if doubler == taker and (rules.own_double != "leader" or leader == taker):
        return stake * (rules.own_double == "twice"), None
    gainer = leader if doubler == taker else doubler
    if rules.partnership and gainer == (taker + 2) % 4:
        gainer = {"kept": gainer, "opponents": (taker + 1) % 4, "nobody": None}[rules.team_double]
    return stake, gainer


def price(p, *added):
    cards = [*p.table, *added]
    return 15 * counts(p.deal.contract, "ltoosh") + sum(p.cost(c) + extra(p, c, p.seat)[0] for c in cards)


def pays(p, f, _):
    stake, gainer = extra(p, f.card, f.seat)
    return (f.count, f.gain) == (p.cost(f.card) + stake, stake if gainer == p.seat else None)


def winning(p, f, _):
    return (p.deal.trick.taker, p.deal.trick.top) == (f.seat, f.card)


def honour_out(p, f):
    return f.card in p.others and p.cost(f.card) >= 25 and f.seat == p.deal.doubled.get(f.card)


def beats(card, other):
    return card.suit == other.suit and card > other


def guards(p, f, _):
    return f.card in p.hand and p.guards(f.card) == f.count


def own_behind(p, f, better):
    between = set(p.waiting_for(better)) - set(p.waiting_for(f.card))
    theirs = [card for card in between if (card.rank < 11) == (f.card.rank < 11) and card in p.others]
    return f.card in p.hand and f.card in between and len(theirs) == f.count > 0


def opened(p, card):
    return Position(p.deal, card).opened()


def waits(p, card):
    return sum(card.rank < other.rank <= 11 for other in p.theirs(card.suit))


# The position's action is the worse one.
TRUTHS = {
    Clue.WINNING: winning,
    Clue.OVERTAKES: lambda p, f, b: winning(p, f, b) and not p.loses() and Position(p.deal, b).loses(),
    Clue.BOTH_DUCK: lambda p, f, b: winning(p, f, b) and beats(f.card, b) and beats(b, p.action),
    Clue.OURS_ANYWAY: lambda p, f, _: not p.loses() or p.deal.trick.taker == p.partner,
    Clue.DEAR_TRICK: lambda p, f, _: f.count == price(p, p.action) > 0,
    Clue.SAFE_TRICK: lambda p, f, b: (
        f.count == price(p, b) and not any(p.cost(card) for s in to_play(p) for card in p.deal.hands[s])
    ),
    Clue.WORTH_PAYING: lambda p, f, b: (
        f.seat in (p.seat, p.partner) and f.count == p.cost(b) + extra(p, b, f.seat)[0] > 0
    ),
    Clue.PAYS_NOW: lambda p, f, b: p.loses() and not ducks(p, b) and f.count == price(p, b) > 0,
    Clue.RISKS_CATCH: lambda p, f, b: (
        honour_out(p, f) and beats(b, f.card) and threatens(p, f.card, to_play(p))
    ),
    Clue.MUST_LOSE: lambda p, f, b: (
        not (p.table or lower(p, b))
        and higher(p, b) == f.count > 0
        and (p.partner is None or all(card.suit != b.suit for card in p.deal.hands[p.partner]))
    ),
    Clue.MAY_LOAD: lambda p, f, _: f.card and threatens(p, f.card, to_play(p)),
    Clue.MAY_COVER: lambda p, f, _: (
        p.deal.trick.taker == p.partner and f.seat in to_play(p) and higher(p, p.deal.trick.top)
    ),
    Clue.PARTNER_MAY_WIN: lambda p, f, _: f.seat == p.partner and higher(p, p.action) == f.count > 0,
    Clue.PAYS: pays,
    Clue.OWN_LEAD: lambda p, f, _: shown(p, p.seat, f.card) and f.count == p.cost(f.card),
    Clue.VOID: lambda p, f, _: (
        f.seat in to_play(p) and failed(p, f.seat, f.suit) and threatens(p, f.card, [f.seat])
    ),
    Clue.RUNNING_OUT: lambda p, f, _: len(p.theirs(f.suit)) == f.count and threatens(p, f.card, to_play(p)),
    Clue.FRESH_SUIT: lambda p, f, _: (
        len(p.theirs(f.suit)) == f.count and not any(failed(p, seat, f.suit) for seat in to_play(p))
    ),
    Clue.MAY_FALL: lambda p, f, _: (
        honour_out(p, f) and beats(p.action, f.card) and threatens(p, f.card, to_play(p))
    ),
    Clue.CATCHES: lambda p, f, b: honour_out(p, f) and beats(b, f.card),
    Clue.CANNOT_CATCH: lambda p, f, b: (
        f.card in p.others
        and p.cost(f.card) >= 25
        and any(beats(card, f.card) for card in p.hand)
        and not beats(b, f.card)
    ),
    Clue.HUNTED: lambda p, f, b: honour_out(p, f) and beats(f.card, b) and not p.table,
    Clue.PARTNER_HOLDS: lambda p, f, _: shown(p, p.partner, f.card) and f.card.suit == p.action.suit,
    Clue.DOUBLER_PLAYED: lambda p, f, _: shown(p, f.seat, f.card) and f.seat in dict(p.deal.trick.plays),
    Clue.HIGH: lambda p, f, _: higher(p, f.card) == f.count,
    Clue.NOT_LOW: lambda p, f, b: lower(p, f.card) == f.count > 0 and (ducks(p, b) or lower(p, b) < f.count),
    Clue.LOW: lambda p, f, _: lower(p, f.card) == f.count < 3 and higher(p, f.card),
    Clue.BEATABLE: lambda p, f, _: higher(p, f.card) == f.count > 0,
    Clue.UNDER: lambda p, f, b: 0 < f.count == lower(p, b) < lower(p, p.action),
    Clue.OUT_OF_REACH: lambda p, f, b: f.card == p.action and beats(b, f.card) and p.cost(f.card) > p.cost(b),
    Clue.LOWEST: lambda p, f, _: (
        f.card == p.action == min(p.mine(f.card.suit)) != max(p.mine(f.card.suit)) and higher(p, f.card)
    ),
    Clue.KEEPS_LOWER: lambda p, f, b: (
        f.card in p.hand and beats(b, f.card) and lower(p, f.card) < higher(p, f.card)
    ),
    Clue.CHEAPER: lambda p, f, b: (
        not Position(p.deal, b).loses()
        and (f.suit is None or len(p.theirs(b.suit)) > len(p.theirs(p.action.suit)))
    ),
    Clue.WINS_ANYWAY: lambda p, f, b: (
        f.card == b and lower(p, b) == f.count > 0 and not Position(p.deal, b).loses()
    ),
    Clue.NEED_NOT_WIN: lambda p, f, b: (
        f.card == p.action != b and (not p.table or (p.loses() and higher(p, f.card)))
    ),
    Clue.EXIT: lambda p, f, b: b != f.card in p.hand and lower(p, f.card) < min(3, higher(p, f.card)),
    Clue.LAST_COVER: lambda p, f, b: f.card == b and higher(p, b) == f.count > 0,
    Clue.IF_KEPT: lambda p, f, b: (
        lower(p, b) == f.count > 0
        and threatens(p, f.card, range(4))
        and (beats(b, f.card) if f.suit is not None else f.card is None or f.card.suit != b.suit)
    ),
    Clue.WAY_OUT: lambda p, f, _: f.card == p.action and lower(p, f.card) == f.count < higher(p, f.card),
    Clue.NO_EXIT: lambda p, f, b: (
        (f.card is None or (p.cost(f.card) and f.card in (*p.hand, *p.others)))
        and all(
            b != c in leads(p) and lower(p, c) < 3 and (not f.card or beats(f.card, c)) for c in f.cards or ()
        )
        and f.count == sum(c.suit != p.action.suit and lower(p, c) == 0 < higher(p, c) for c in leads(p))
    ),
    Clue.GUARDED: lambda p, f, b: (
        guards(p, f, b) and (not isinstance(b, Card) or f.card == b or f.count > p.guards(b))
    ),
    Clue.EXPOSED: guards,
    Clue.SPENDS_GUARD: lambda p, f, b: guards(p, f, b) and beats(f.card, p.action),
    Clue.EQUALS: lambda p, f, b: (
        f.suit == b.suit and [lower(p, c) for c in p.mine(f.suit)] == [lower(p, b)] * f.count and f.count > 1
    ),
    Clue.DEAD_SUIT: lambda p, f, _: not p.theirs(f.card.suit),
    Clue.SAFER_KEPT: lambda p, f, b: f.card == p.action and lower(p, f.card) == f.count < lower(p, b),
    Clue.SHORT_SUIT: lambda p, f, _: len(p.mine(f.suit)) == f.count <= 2 and f.card in (None, *p.hand),
    Clue.SHELTERED: lambda p, f, b: counts(p.deal.contract or b, "king") and not p.deal.rules.open_hearts,
    Clue.STAKE: lambda p, f, _: f.count == {12: 25, 13: 75}[f.card.rank],
    Clue.SECOND_DOUBLE: lambda p, f, b: b != Double(f.card) in p.legal and TRUTHS[Clue.STAKE](p, f, b),
    Clue.OWN_BEHIND: own_behind,
    Clue.TWO_BEHIND: lambda p, f, _: any(c.rank == 2 and shown(p, f.seat, c) for c in p.waiting_for(f.card)),
    Clue.OPENS_NOTHING: lambda p, f, _: opened(p, f.card) <= set(p.hand),
    Clue.OPENS: lambda p, f, _: (
        opened(p, f.card) & set(p.others) and len(set(p.waiting_for(f.card)) & set(p.others)) == f.count
    ),
    Clue.NEARLY_OUT: lambda p, f, _: (
        f.seat not in (p.seat, p.partner)
        and len(p.deal.hands[f.seat]) == f.count > 0
        and not any(0 < len(p.deal.hands[s]) < f.count for s in {0, 1, 2, 3} - {p.seat, p.partner})
    ),
    Clue.LESS_URGENT: lambda p, f, b: (
        f.card == b
        and TRUTHS[Clue.TWO_BEHIND](p, f, b)
        and len(p.deal.hands[f.seat])
        == f.count
        > len(p.deal.hands[p.deal.face_up[Card.of(2, p.action.suit)]])
    ),
    Clue.THROWS_IN: lambda p, f, b: p.deal.rules.redeals and hopeless_cards(b, p.hand),
    Clue.FORGIVING: lambda p, f, b: b in p.legal and set(b.parts).isdisjoint(p.action.parts),
    Clue.KEEPS_WELL: lambda p, f, _: p.deal.contract is None and p.action in p.legal,
    Clue.JACKS: lambda p, f, _: p.ranks([11]) == f.count != 1,
    Clue.FAR_CARDS: lambda p, f, _: (
        f.cards and all(card in p.hand and waits(p, card) > 5 for card in f.cards)
    ),
    Clue.NEAR_CARDS: lambda p, f, _: f.cards[0] in p.hand and not p.ranks(range(2, max(4, f.cards[0].rank))),
    Clue.TOP_CARDS: lambda p, f, _: (
        len(f.cards) == min(3, p.ranks([13, 14])) and all(c in p.hand and c.rank > 12 for c in f.cards)
    ),
    Clue.HIGH_SUIT: lambda p, f, _: set(f.cards) == set(p.mine(f.suit)) and p.ranks(range(2, 8), f.suit) < 3,
    Clue.LOW_SUIT: lambda p, f, _: (
        set(f.cards) == set(p.mine(f.suit)) and (not f.cards or min(f.cards).rank < 7)
    ),
    Clue.TOP_HEARTS: lambda p, f, _: KH not in p.hand and f.count == (AH in p.hand),
}


def ducks(p, card):
    return Position(p.deal, card).loses()


# What an idea's sentence takes for granted, of the position and of the better card.
PREMISES = {
    Idea.COUNTING: lambda p, b: not p.table and len(p.theirs(p.action.suit)) <= 4,
    Idea.LOW_LEAD: lambda p, b: not p.table and higher(p, b),
    Idea.STAYING_UNDER: lambda p, b: p.table and beats(p.action, b) and not p.loses(),
    Idea.DUCKING: lambda p, b: (
        ducks(p, b)
        and beats(b, p.action)
        and (b.rank > 9 or all(higher(p, c) >= higher(p, b) for c in p.mine(b.suit) if ducks(p, c)))
    ),
    Idea.HIGH_EARLY: lambda p, b: (
        lower(p, b) > higher(p, b)
        and (
            higher(p, b) == higher(p, max(p.mine(b.suit)))
            or any(p.cost(c) >= 25 and b < c < max(p.mine(b.suit)) for c in p.theirs(b.suit))
        )
    ),
    Idea.TAKING_HIGH: lambda p, b: (
        p.deal.trick.taker == p.partner or not any(ducks(p, card) for card in p.mine(b.suit))
    ),
    Idea.FREE_TRICK: lambda p, b: (
        price(p, b) == 0 and not ducks(p, b) and higher(p, b) == higher(p, max(p.mine(b.suit)))
    ),
    Idea.AWKWARD_CARD: lambda p, b: to_play(p) and higher(p, b) and not ducks(p, b),
    Idea.PARTNER: lambda p, b: p.deal.trick.taker == p.partner and ducks(p, b),
    Idea.GUARDS: lambda p, b: b.suit != p.action.suit and max(p.mine(p.action.suit)) != p.action,
    Idea.CATCHERS: lambda p, b: any(p.cost(card) >= 25 and beats(b, card) for card in p.others),
    Idea.GIVING_A_DOUBLE: lambda p, b: shown(p, p.seat, b) and (ducks(p, b) or higher(p, b)),
    Idea.PARTNERS_VOID: lambda p, b: not p.table and failed(p, p.partner, b.suit),
}


def premise_holds(idea, deal, worse, better):
    return idea not in PREMISES or bool(PREMISES[idea](Position(deal, worse), better))


def is_true(fact, deal, worse, better):
    return bool(TRUTHS[fact.code](Position(deal, worse), fact, better))
