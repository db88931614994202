import random

import pytest

from tests.builders import finished_match, hands_with, match_with, play_randomly
from trix import PASS, Card, Contract, Game, IllegalActionError, Match, Record, Rules, Suit, dumps, loads
from trix.game.actions import parse_action
from trix.game.cards import SEVEN_OF_HEARTS, parse_cards
from trix.game.contracts import hopeless_cards
from trix.game.events import DealStarted, DealThrownIn, TwosShown, WentOut
from trix.game.refusals import Breach, Refusal
from trix.game.scoring import places
from trix.game.shuffle import shuffled_hands

ONE_SUIT_EACH = hands_with()


def test_the_seven_of_hearts_owns_the_first_kingdom():
    for code in "abcdefgh":
        match = Match.start(code=code)
        assert SEVEN_OF_HEARTS in match.deal.hands[match.first_owner]
        assert match.to_move == match.first_owner


def test_a_pending_choice_offers_the_contracts_left_in_the_kingdom():
    match = finished_match(1)
    used = {deal.contract for deal in match.deals[5:8]}
    pending = match.rewound(8, 0)
    assert pending.to_move == (match.first_owner + 1) % 4
    assert set(pending.legal()) == set(Contract) - used - {Contract.COMPLEX}
    assert pending.deal.refusal(used.pop()) == Refusal(Breach.CONTRACT_UNAVAILABLE)
    assert Match.start(Rules(game=Game.COMPLEX)).legal() == (Contract.COMPLEX, Contract.TRIX)


def test_equal_totals_share_the_win():
    # Every owner plays the same cards the same way, so each seat ends on zero.
    kingdom = finished_match(2).deals[:5]
    first = kingdom[0].owner
    match = Match(Rules(), first, "tie")
    for turn in range(4):
        for deal in kingdom:
            match.deal_next([deal.dealt[(seat - turn) % 4] for seat in range(4)])
            for action in deal.actions:
                match.apply(action)
    assert (match.totals, match.winners) == ((0, 0, 0, 0), (0, 1, 2, 3))


def test_places_are_shared_by_equals_and_by_partners():
    assert places((50, 50, -10, -90), Rules()) == (1, 1, 3, 4)
    assert places((100, 30, -120, -10), Rules(partnership=True)) == (2, 1, 2, 1)


@pytest.mark.parametrize("show_twos", [False, True])
def test_twos_are_shown_after_four_turns(show_twos):
    match = match_with(hands_with("JC", "TC", "9C"), "trix JC TC 9C", show_twos=show_twos)
    assert match.view(0).face_up == {}
    happened = match.apply(match.legal()[0])
    twos = {card: seat for seat in range(4) for card in match.deal.hands[seat] if card.rank == 2}
    assert len(twos) == 4
    assert match.view(0).face_up == (twos if show_twos else {})
    assert (TwosShown() in happened) == show_twos


def test_trix_shows_the_twos_once_and_for_good_and_announces_each_place():
    match, seen = match_with(hands_with(), "trix", show_twos=True), []
    for happened in play_randomly(match, random.Random(0)):
        seen += happened
        held = {card for hand in match.deal.hands for card in hand if card.rank == 2}
        assert set(match.view(0).face_up) == (held if TwosShown() in seen else set())
        if match.deal.over:
            break
    assert seen.count(TwosShown()) == 1
    gone_out = [(event.place, event.points) for event in seen if isinstance(event, WentOut)]
    assert gone_out == [(1, 200), (2, 150), (3, 100), (4, 50)]


def test_a_pass_counts_as_a_turn_before_the_twos_show():
    match = match_with(hands_with("", "", "", "JC JD JH JS"), "trix pass pass pass JS", show_twos=True)
    assert len(match.view(0).face_up) == 4


@pytest.mark.parametrize(
    ("contract", "hand", "shown"),
    [
        ("king", "KH 2C", "KH"),
        ("complex", "KH AH 2C", "KH AH"),
        ("king", "KH QH", ""),
        ("king", "AH", ""),
        ("king", "KH AH 2H", ""),
        ("queens", "KH", ""),
        ("diamonds", "KH", ""),
        ("ltoosh", "KH", ""),
        ("trix", "2C 2D 2H 2S 3S", "2C 2D 2H 2S"),
        ("trix", "2C 2D 2H 3S", "2C 2D 2H 3S"),
        ("trix", "2C 2D 2H 3H", ""),
        ("trix", "2C 2D 3H 3S", ""),
    ],
)
def test_hopeless_hands(contract, hand, shown):
    assert hopeless_cards(Contract(contract), parse_cards(hand)) == parse_cards(shown)


def test_a_redeal_keeps_the_owner_and_the_contract():
    hands = hands_with("2H 3H 4H 5H 6H 7H 8H 9H TH JH QH AH", "KH")
    match = match_with(hands, owner=3, redeals=True)
    assert match.apply(Contract.KING) == [DealThrownIn(Contract.KING, 1, parse_cards("KH")), DealStarted(3)]
    assert (len(match.deals), match.to_move, match.deal.history) == (1, 3, [])
    assert Contract.KING in match.legal()
    assert match.deal.dealt == shuffled_hands("test", 0, 1)
    assert match_with(hands, "king", owner=3).deal.contract is Contract.KING


def test_a_contract_that_cannot_be_named_throws_nothing_in():
    match = match_with(hands_with("2H 3H 4H 5H 6H 7H 8H 9H TH JH QH AH", "KH"), redeals=True)
    with pytest.raises(IllegalActionError):
        match.apply(Contract.COMPLEX)


def test_a_later_deal_is_redealt_from_its_own_shuffle_with_the_same_contracts_left():
    match = match_with(ONE_SUIT_EACH, "ltoosh", redeals=True)
    while not match.deal.over:
        match.apply(match.legal()[0])
    match.deal_next(hands_with("2C 2D 2H 2S"))
    match.apply(Contract.TRIX)
    assert match.deal.dealt == shuffled_hands("test", 1, 1)
    assert match.legal() == (Contract.KING, Contract.QUEENS, Contract.DIAMONDS, Contract.TRIX)


def test_a_second_redeal_gives_new_cards_even_after_a_reload():
    def hopeless(code, attempt):
        return any(hopeless_cards(Contract.KING, hand) for hand in shuffled_hands(code, 0, attempt))

    code = next(c for c in map(str, range(100_000)) if hopeless(c, 0) and hopeless(c, 1))
    match = Match.start(Rules(redeals=True), code)
    match.apply(Contract.KING)
    reloaded = loads(dumps(Record(match))).match
    reloaded.apply(Contract.KING)
    assert reloaded.deal.dealt == shuffled_hands(code, 0, 2)


@pytest.mark.parametrize(
    ("actions", "rules", "attempt", "refusal"),
    [
        ("", {}, "2C", Refusal(Breach.CHOOSE_CONTRACT)),
        ("", {}, "complex", Refusal(Breach.CONTRACT_UNAVAILABLE)),
        ("queens", {}, "2C", Refusal(Breach.DOUBLE_OR_PASS)),
        ("queens", {}, "double:2C", Refusal(Breach.CANNOT_DOUBLE)),
        ("queens double:QC", {}, "double:QC", Refusal(Breach.CANNOT_DOUBLE)),
        ("ltoosh", {}, "pass", Refusal(Breach.PLAY_A_CARD)),
        ("ltoosh", {}, "3C", Refusal(Breach.NOT_IN_HAND)),
        ("ltoosh 2C", {}, "KH", Refusal(Breach.FOLLOW_SUIT, Suit.CLUBS)),
        ("king", {"doubling": False}, "2H", Refusal(Breach.HEART_LEAD)),
        ("king 2S", {"doubling": False, "forced_king": True}, "3C", Refusal(Breach.FORCED_KING)),
        ("trix", {}, "2S", Refusal(Breach.ROW_NOT_OPEN, Suit.SPADES)),
        ("trix", {}, "pass", Refusal(Breach.CANNOT_PASS)),
        ("trix JC", {}, "3C", Refusal(Breach.NOT_NEXT_IN_ROW, Suit.CLUBS)),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(actions, rules, attempt, refusal):
    match = match_with(hands_with("2C JC QC 2H 2S", "3C KH"), actions, **rules)
    before = match.view(match.to_move)
    with pytest.raises(IllegalActionError) as caught:
        match.apply(parse_action(attempt))
    assert caught.value.refusal == refusal
    assert match.view(match.to_move) == before


def test_text_is_not_an_action():
    with pytest.raises(TypeError):
        Match.start().apply("king")


def test_no_deal_starts_early_or_after_the_last():
    with pytest.raises(ValueError, match="not finished"):
        Match.start().deal_next()
    match = finished_match(3)
    with pytest.raises(ValueError, match="over"):
        match.deal_next()
    assert match.deal.refusal(PASS) == Refusal(Breach.DEAL_OVER)


def test_a_view_knows_the_voids_and_what_is_out():
    view = match_with(ONE_SUIT_EACH, "ltoosh 2C 2D").view(2)
    assert view.voids == (set(), {Suit.CLUBS}, set(), set())
    assert len(view.outstanding) == 37
    assert Card.parse("2D") not in view.outstanding


def test_a_doubled_card_is_face_up_for_everyone_until_it_is_played():
    queen = Card.parse("QC")
    match = match_with(ONE_SUIT_EACH, "queens double:QC pass pass pass pass")
    assert [match.view(seat).face_up for seat in range(4)] == [{queen: 0}] * 4
    match.apply(queen)
    assert (match.view(1).face_up, match.view(1).doubled) == ({}, {queen: 0})
