from dataclasses import replace

from tests.builders import hands_with, match_with
from tests.occasions import cut_short, played, summary
from trix import Card, Contract, Rules
from trix.cafes.fixture import Fixture, in_character
from trix.cafes.side_by_side import DealPair, Divergence, own_match, side_by_side

FIXTURE = Fixture("thursday", Rules(kingdoms=1), in_character("layla", "hala", "widad"))
HANDS = hands_with("2C QC", "3C 5C", "4C", "7C")


def divergence(one, other, hands=HANDS):
    return DealPair((match_with(HANDS, one).deal, match_with(hands, other).deal)).divergence


def test_two_part_at_the_first_action_that_differs():
    two, queen, three, five = map(Card.parse, ("2C", "QC", "3C", "5C"))
    assert divergence("ltoosh 2C 3C", "ltoosh QC 5C") == Divergence(1, 0, (two, queen))
    assert divergence("ltoosh 2C 3C", "ltoosh 2C 5C") == Divergence(2, 1, (three, five))
    assert divergence("ltoosh", "trix") == Divergence(0, 0, (Contract.LTOOSH, Contract.TRIX))
    assert divergence("ltoosh 2C", "ltoosh 2C") is None


def test_the_order_of_two_doubles_is_no_parting():
    hands = hands_with("QC QD")
    orders = ("queens double:QC double:QD", "queens double:QD double:QC")
    assert DealPair(tuple(match_with(hands, order).deal for order in orders)).divergence is None


def test_deals_of_other_cards_are_not_compared():
    assert divergence("ltoosh", "trix", hands_with("AS")) is None


def test_a_deal_in_play_is_left_out():
    whole = played(FIXTURE)
    pairs = side_by_side(whole.match, cut_short(whole, 2).match)
    assert [pair.alike for pair in pairs] == [True, True, False, False, False]
    assert pairs[2].deals == (whole.match.deals[2], None)


def test_a_friend_meets_ones_own_first_finished_match_on_the_same_terms():
    friends = played(FIXTURE, 1)
    best = [
        played(FIXTURE, hours=9),
        played(FIXTURE, repeat=True),
        played(replace(FIXTURE, rules=Rules(kingdoms=1, doubling=False))),
        cut_short(played(FIXTURE)),
    ]
    never = [friends, played(FIXTURE, imported=True), played(replace(FIXTURE, code="friday"))]
    for skipped in range(len(best)):
        found = own_match(map(summary, [*never, *reversed(best[skipped:])]), summary(friends))
        assert found.id == best[skipped].id
    assert own_match(map(summary, never), summary(friends)) is None
