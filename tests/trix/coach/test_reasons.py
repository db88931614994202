"""Every reason is checked against the whole deal, by predicates that share no code with the coach."""

import random
from collections import Counter

import pytest

from tests.builders import hands_with, match_with, random_rules
from tests.trix.coach.open_hands import AH, KH, Position, counts
from trix import PASS, Card, Contract, Double, Match, Suit, parse_action
from trix.coach.explain import explain
from trix.coach.reasons import Idea
from trix.engine.equivalence import representatives


def all_equal(p, _):
    if p.deal.contract == "trix":
        return not any(set(p.waiting_for(card)) & set(p.others) for card in p.legal)
    in_play = [*p.others, *([p.deal.trick.top] if p.table else [])]
    return len({(c.suit, p.cost(c), sum(other < c for other in in_play)) for c in p.legal}) == 1


def is_hopeless(p):
    if p.action == "trix":
        return p.ranks([2]) > 2 and all(p.ranks([2, 3], suit) for suit in Suit)
    return counts(p.action, "king") and p.mine(Suit.HEARTS) in ([KH], [KH, AH])


def open_own_way(p, r):
    between = set(p.waiting_for(p.action)) - set(p.waiting_for(r.card))
    same_side = [card for card in between if (card.rank < 11) == (r.card.rank < 11)]
    return r.card in p.hand and r.card in between and any(card in p.others for card in same_side)


TRUTHS = {
    Idea.ONLY_MOVE: lambda p, r: p.legal == (p.action,),
    Idea.ALL_EQUAL: all_equal,
    Idea.THROW_IN: lambda p, r: p.deal.rules.redeals and is_hopeless(p),
    Idea.MANY_JACKS: lambda p, r: p.action == "trix" and p.ranks([11]) == r.count > 1,
    Idea.NEAR_JACKS: lambda p, r: p.action == "trix" and p.ranks(range(9, 14)) == r.count > 6,
    Idea.LOW_HAND: lambda p, r: counts(p.action, "ltoosh") and p.ranks(range(7)) == r.count > 5,
    Idea.NO_TOP_HEARTS: lambda p, r: p.action == "king" and KH in p.others and AH in p.others,
    Idea.GUARDED_KING: lambda p, r: p.action == "king" and KH in p.hand and p.guards(KH) == r.count > 2,
    Idea.FEW_QUEEN_TAKERS: lambda p, r: p.action == "queens" and p.ranks([12, 13, 14]) == r.count < 3,
    Idea.NO_HIGH_DIAMONDS: lambda p, r: all(card.rank <= 9 for card in p.mine(Suit.DIAMONDS)),
    Idea.LOW_DIAMONDS: lambda p, r: p.ranks(range(7), Suit.DIAMONDS) == r.count > 2,
    Idea.SAVE_LTOOSH: lambda p, r: (
        Contract.LTOOSH in p.legal
        and not counts(p.action, "ltoosh")
        and p.ranks(range(11, 15)) == r.count > 5
    ),
    Idea.DOUBLE_GUARDED: lambda p, r: p.guards(p.action.card) == r.count > 2,
    Idea.DOUBLE_WITH_VOID: lambda p, r: (
        isinstance(p.action, Double)
        and len(p.theirs(r.suit)) == 13
        and (r.suit != Suit.HEARTS or not counts(p.deal.contract, "king") or p.deal.rules.open_hearts)
    ),
    Idea.DOUBLE_SHELTERED_KING: lambda p, r: p.action == Double(KH) and not p.deal.rules.open_hearts,
    Idea.TOO_FEW_GUARDS: lambda p, r: (
        p.action == PASS
        and Double(r.card) in p.legal
        and p.guards(r.card) == r.count == max(p.guards(double.card) for double in p.legal[:-1]) < 3
    ),
    Idea.SHED: lambda p, r: p.cost(p.action) and p.loses() and p.deal.trick.taker != p.partner,
    Idea.SPARE_PARTNER: lambda p, r: (
        p.deal.trick.taker == p.partner and r.card in p.legal and p.cost(r.card) > p.cost(p.action) == 0
    ),
    Idea.EMPTY_FOR_KING: lambda p, r: (
        p.cost(KH) == 75
        and KH in p.hand
        and r.suit == p.action.suit != Suit.HEARTS
        and len(p.mine(r.suit)) - 1 == r.count < 2
        and p.theirs(r.suit)
    ),
    Idea.EMPTY_SUIT: lambda p, r: p.mine(r.suit) == [p.action] and p.theirs(r.suit),
    Idea.DISCARD_HIGH: lambda p, r: (
        not p.mine(p.table[0].suit)
        and p.action.rank > 9
        and min(p.theirs(p.action.suit)) < p.action == max(p.mine(p.action.suit))
    ),
    Idea.DUCK: lambda p, r: p.ducks_under(r.card),
    Idea.DUCK_AND_KEEP: lambda p, r: p.ducks_under(r.card) and r.kept in p.legal and r.kept < p.action,
    Idea.FREE_TRICK: lambda p, r: (
        len(p.table) == 3
        and p.takes(p.action)
        and p.after().points == p.deal.points
        and min(p.legal) < p.action
    ),
    Idea.TAKE_HIGH: lambda p, r: (
        len(p.table) == 3 and all(map(p.takes, p.legal)) and p.action == max(p.legal)
    ),
    Idea.STAY_LOW: lambda p, r: (
        0 < len(p.table) < 3
        and not p.loses()
        and p.action == min(p.legal)
        and any(
            card > p.action and p.could_hold((p.deal.trick.leader + turn) % 4, card)
            for card in p.theirs(p.action.suit)
            for turn in range(len(p.table) + 1, 4)
        )
    ),
    Idea.HIGH_WHILE_FRESH: lambda p, r: (
        p.action == max(p.mine(r.suit))
        and p.action.rank > 9
        and {card.suit for card in (*p.table, p.action)} == {r.suit}
        and len(p.theirs(r.suit)) + len(p.table) >= 3
        and r.suit not in [trick.cards[0].suit for trick in p.deal.tricks]
    ),
    Idea.SAFE_LEAD: lambda p, r: (
        not p.table and min(p.theirs(p.action.suit)) > p.action == min(p.mine(p.action.suit))
    ),
    Idea.FLUSH_OUT: lambda p, r: (
        not p.table
        and r.card in p.theirs(p.action.suit)
        and p.cost(r.card) >= 25
        and r.card > p.action
        and p.deal.doubled.get(r.card, -1) != p.partner
    ),
    Idea.LOW_LEAD: lambda p, r: (
        not p.table
        and 0 < sum(card < p.action for card in p.theirs(p.action.suit)) == r.count
        and sum(card > p.action for card in p.theirs(p.action.suit)) > r.count
    ),
    Idea.OPEN_FOR_PARTNER: lambda p, r: (
        r.card in p.deal.hands[p.partner] and r.card in p.deal.face_up and r.card in p.waiting_for(p.action)
    ),
    Idea.OPEN_OWN_WAY: open_own_way,
    Idea.HOLD_BACK: lambda p, r: (
        r.card in p.legal
        and r.card != p.action
        and len(p.waiting_for(r.card)) == r.count > 0
        and set(p.waiting_for(r.card)) <= set(p.others)
    ),
    Idea.KEEP_CONTROL: lambda p, r: p.opened() and p.opened() <= set(p.hand),
    Idea.END_OF_ROW: lambda p, r: not p.opened(),
}


def positions(matches):
    """Each position of some random matches, and then many more choices of contract and of doubles."""
    rng = random.Random(7)
    for number in range(matches * 30):
        match = Match.start(random_rules(rng), f"reasons {number}")
        while not match.over and (number < matches or match.deal.phase in ("choosing", "doubling")):
            if match.to_move is None:
                match.deal_next()
            yield match
            match.apply(rng.choice(match.legal()))


def test_every_reason_is_true_of_thousands_of_positions():
    given = Counter()
    for match in positions(10):
        view = match.view(match.to_move)
        for action in view.legal:
            if reason := explain(view, action):
                assert TRUTHS[reason.idea](Position(match.deal, action), reason), (reason, action, view)
                given[reason.idea] += 1
            thrown_in = match.throws_in(action)
            if thrown_in and thrown_in.seat == view.seat and len(view.legal) > 1:
                assert reason.idea is Idea.THROW_IN
    assert set(given) == set(Idea)
    assert given.total() > 10_000


@pytest.mark.parametrize(
    ("hand", "actions", "action", "idea"),
    [
        ("JC JD JH 2C 3C 4C 2D 3D 4D 2H 3H 4H 2S", "", "trix", Idea.MANY_JACKS),
        ("2C 3C 4C 2D 3D 4D 2H 3H 4H 2S 3S 9S TS", "", "ltoosh", Idea.LOW_HAND),
        ("AC KC QC AD KD QD AH KH 4H 2S 3S 9S TS", "", "diamonds", Idea.SAVE_LTOOSH),
        ("KH 2H 9C 2D 3D 4D 5D 6D 2S 3S 4S 5S 6S", "king pass pass pass pass", "9C", Idea.EMPTY_FOR_KING),
        ("QS 2S 3S 4S 2C 3C 4C 2D 3D 4D 2H 3H 4H", "queens", "double:QS", Idea.DOUBLE_GUARDED),
        ("QS 5C 6C 7C 2C 3C 4C 2D 3D 4D 2H 3H 4H", "queens", "pass", Idea.TOO_FEW_GUARDS),
        ("JS 2S JD 7C 2C 3C 4C 5C 6C 5H 2H 3H 4H", "trix", "JS", Idea.OPEN_OWN_WAY),
        ("JS QS KS AS TS 9S 8S 7S 6S 5S JD 2H 3H", "trix", "JS", Idea.HOLD_BACK),
    ],
)
def test_the_advice_that_players_pass_on_is_covered(hand, actions, action, idea):
    view = match_with(hands_with(hand), actions).view(0)
    assert explain(view, parse_action(action)).idea is idea


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [("5C", "6C", True), ("6C", "8C", False), ("JC", "QC", False), ("8C", "TC", False)],
)
def test_cards_are_equivalent_only_with_one_cost_and_nothing_between(first, second, expected):
    hands = hands_with("5C 6C 8C TC JC QC AC 2D", "7C", "", "9C")
    view = match_with(hands, "queens 9C", owner=3, doubling=False).view(0)
    same = representatives(view)
    assert (same[Card.parse(first)] == same[Card.parse(second)]) is expected
