import itertools
from collections import Counter

import numpy as np
import pytest

from tests.builders import hands_with, match_with
from tests.trix.ai.positions import deal_in_progress, replayed_with
from trix.ai import PLAYERS
from trix.engine.networks.features import observe
from trix.engine.networks.simulated_view import SimulatedView
from trix.engine.search.belief import Belief, _thinned, thrown_in
from trix.engine.search.sampling import Dealer, Unseen
from trix.engine.simulator import bits
from trix.engine.simulator.bits import card_set
from trix.game.cards import DECK, KING_OF_HEARTS, Card, parse_cards
from trix.game.contracts import Contract, hopeless_cards
from trix.game.deal import Deal
from trix.game.rules import OPTIONS, Rules
from trix.game.shuffle import shuffled_hands
from trix.game.view import View
from trix.training.regulars import REGULARS, brisk

STRICT = Rules(**{key: True for key, option in OPTIONS.items() if option.default is False})


def deals_of(view, deals=45):
    """The second draw, which has learnt from the first."""
    belief, rng = Belief(SimulatedView(view)), np.random.default_rng(0)
    belief.draw(deals // 2, rng)
    return belief.draw(deals // 2, rng)


def cards_in(hand):
    return [card for card, move in zip(DECK, bits.MOVE_OF_CARD.tolist(), strict=True) if hand >> move & 1]


@pytest.mark.parametrize(("contract", "actions"), [*zip([*Contract] * 2, [6, 22, 34, 44] * 3, strict=True)])
def test_every_sampled_deal_would_look_the_same_from_the_seat(contract, actions):
    deal = deal_in_progress(f"{contract}{actions}", contract, actions, STRICT)
    view = View.of(deal, deal.to_move)
    hands = deals_of(view).hands
    for guess in hands.T.tolist()[:10]:
        other = replayed_with(deal, [cards_in(hand) for hand in guess])
        assert View.of(other, view.seat) == view
        assert not any(hopeless_cards(contract, hand) for hand in other.dealt)
    seen = observe(SimulatedView(view).supposing(hands))
    assert (seen.planes == seen.planes[:, :1]).all()
    assert (seen.table == seen.table[0]).all()


@pytest.mark.parametrize("contract", [Contract.KING, Contract.COMPLEX, Contract("queens+diamonds")])
def test_whole_tricks_played_side_by_side_lead_to_the_same_position(contract):
    deal = deal_in_progress(contract, contract, 30)
    position = SimulatedView(View.of(deal, deal.to_move))
    stepwise = position.opening(position.now.hands)
    for _, move in position.moves:
        stepwise.play(np.array([move]))
    np.testing.assert_equal(vars(position.now), vars(stepwise))


def test_a_heart_led_under_the_ban_shows_a_hand_of_hearts():
    hands = [parse_cards(" ".join(rank + suit for rank in "23456789TJQKA")) for suit in "CHDS"]
    view = match_with(hands, "king 2H 2D 2S", owner=1, doubling=False).view(0)
    assert deals_of(view).hands[1].tolist() == [card_set(hands[1][1:])] * len(deals_of(view).weights)


@pytest.mark.parametrize("forced_king", [False, True])
def test_a_forced_king_that_did_not_fall_is_elsewhere(forced_king):
    hands = hands_with("2C 3C 4C 5C 6C 7C 8C 9C TC JC 2H 3H 4H", "2D", "AC KH", "KC QC")
    view = match_with(hands, "king 2C 2D AC KC", doubling=False, forced_king=forced_king).view(0)
    assert (deals_of(view).hands[1] & card_set([KING_OF_HEARTS])).any() != forced_king


def test_a_seat_that_discards_a_free_card_under_forced_discards_has_no_counted_one():
    hands = hands_with("2C 3C 4C 5C 6C 7C 8C 9C TC JC 2H 3H 4H", "2D", "AC QS QH QD", "KC QC")
    view = match_with(hands, "queens 2C 2D AC KC", doubling=False, forced_discards=True).view(0)
    assert not (deals_of(view).hands[1] & bits.QUEENS).any()


def test_a_king_that_did_not_fall_under_the_ace_is_elsewhere():
    rules = {"doubling": False, "open_hearts": True, "king_under_ace": True}
    view = match_with(hands_with("2H 3H", "5H KH", "AH", "6H"), "king 5H AH 6H", 1, **rules).view(0)
    holds_king = (deals_of(view).hands & bits.KING_OF_HEARTS).any(axis=1)
    assert holds_king.tolist() == [False, True, True, False]


@pytest.mark.parametrize(
    ("known", "teams"),
    [
        (("JC 2C", "JD", "JH 2D 2H 2S", "JS"), {(0, 2)}),
        (("JC", "JD 2C 2D", "JH", "JS 2H 2S"), {(0, 2), (1, 3)}),
    ],
)
def test_twos_that_were_not_shown_lie_in_one_team(known, teams):
    rules = {"partnership": True, "show_twos": True, "hide_team_twos": True}
    view = match_with(hands_with(*known), "trix JC JD JH JS", **rules).view(0)
    twos = bits.count(deals_of(view, 400).hands & bits.TWOS)
    assert {(0, 2) if ours else (1, 3) for ours in twos[0] + twos[2]} == teams
    assert set((twos[0] + twos[2]).tolist()) <= {0, 4}


def test_under_closed_doubling_earlier_seats_are_supposed_to_have_doubled_their_own_cards():
    view = match_with(hands_with("QS 2S 3S"), "queens pass pass", 2, closed_doubling=True).view(0)
    supposed = SimulatedView(view).supposing(deals_of(view).hands)
    assert (supposed.doubled != 0).any(axis=1).tolist() == [False, False, True, True]
    assert not (supposed.doubled & ~supposed.hands).any()
    seen = observe(supposed)
    assert (seen.planes == seen.planes[:, :1]).all()


def test_deals_are_drawn_exactly_as_often_as_their_odds_say():
    rng = np.random.default_rng(1)
    allowed = np.array([[1, 1, 1], [1, 0, 1], [0, 1, 1], [1, 1, 1], [1, 1, 0]], dtype=bool)
    log_odds = rng.normal(size=allowed.shape)
    dealer = Dealer(Unseen(0, 0, bits.BIT[:5], [2, 2, 1], allowed[None]), log_odds)
    fitting = [d for d in set(itertools.permutations([0, 0, 1, 1, 2])) if allowed[range(5), d].all()]
    odds = np.array([np.exp(log_odds[range(5), deal].sum()) for deal in fitting])
    drawn = Counter(map(tuple, dealer.draw(20_000, rng).argmax(axis=2).tolist()))
    assert set(drawn) <= set(fitting)
    assert [drawn[deal] / 20_000 for deal in fitting] == pytest.approx(odds / odds.sum(), abs=0.012)
    assert np.exp(dealer.log_chance(np.eye(3, dtype=bool)[fitting])) == pytest.approx(odds / odds.sum())


def test_the_one_deal_that_fits_among_trillions_is_found_at_once():
    allowed = np.repeat(np.array([[1, 0, 0], [1, 1, 0], [1, 1, 1]], dtype=bool), 13, axis=0)
    dealer = Dealer(Unseen(0, 0, bits.BIT[:39], [13, 13, 13], allowed[None]))
    assert (dealer.draw(50, np.random.default_rng(0)).argmax(axis=2) == np.repeat([0, 1, 2], 13)).all()


def test_the_deals_that_are_kept_stand_for_them_all():
    rng = np.random.default_rng(2)
    hands, weights = np.tile(np.arange(400), (4, 1)), np.linspace(0.01, 1, 400) ** 3
    means, errors = [], []
    for _ in range(200):
        deals = _thinned(hands, np.zeros_like(hands), weights, 40, rng)
        shares, variances = deals.weights / deals.weights.sum(), deals.variances / deals.weights.sum() ** 2
        means.append(deals.hands[0, :40] @ shares)
        errors.append(np.sqrt((deals.hands[0, :40] - means[-1]) ** 2 @ variances))
    assert np.mean(means) == pytest.approx(np.average(hands[0], weights=weights), abs=3)
    assert np.std(means) <= np.mean(errors) <= 1.4 * np.std(means)


def test_a_seats_style_of_playing_is_inferred_from_its_play():
    def share_taken_for_brisk(player):
        shares = []
        for number in range(4):
            deal = Deal(Rules(), shuffled_hands("ways", number), 0, [Contract.LTOOSH])
            deal.apply(Contract.LTOOSH)
            while len(deal.history) < 36 or deal.to_move:
                deal.apply(player(View.of(deal, deal.to_move)))
            deals = deals_of(View.of(deal, 0), 80)
            assert not deals.styles[0].any()
            shares.append(
                (deals.styles[1:] == 1 + REGULARS.index(brisk)) @ deals.weights / deals.weights.sum()
            )
        return np.mean(shares)

    assert share_taken_for_brisk(brisk) > 2 * share_taken_for_brisk(PLAYERS["hard"])


@pytest.mark.parametrize("contract", [Contract.KING, Contract.COMPLEX, Contract.TRIX, Contract.QUEENS])
def test_search_knows_the_deals_that_the_core_would_throw_in(contract):
    deals = [shuffled_hands("hopeless", number) for number in range(300)]
    expected = [any(hopeless_cards(contract, hand) for hand in hands) for hands in deals]
    assert any(expected) == (contract is not Contract.QUEENS)
    assert (
        thrown_in(contract, np.array([list(map(card_set, hands)) for hands in deals]).T).tolist() == expected
    )


@pytest.mark.parametrize("redeals", [False, True])
def test_a_deal_that_was_not_thrown_in_holds_no_bare_king(redeals):
    hands = hands_with("2H 3H 4H 5H 6H 7H 8H 9H TH JH 2S 3S 4S", "KH QH")
    deals = deals_of(match_with(hands, "king", doubling=False, redeals=redeals).view(0))
    bare = any(hopeless_cards(Contract.KING, cards_in(hand)) for hand in deals.hands.ravel().tolist())
    assert bare != redeals


def test_a_void_seat_that_sheds_no_queen_probably_has_none():
    hands = hands_with("2C 3C 4C 5C 6C 7C 8C 9C TC QC 2H 3H 4H", "AD", "AC", "KC JC")
    deals = deals_of(match_with(hands, "queens pass pass pass pass 2C AD AC KC").view(0), 300)
    holds_queen = deals.hands[1] & card_set([Card.parse("QS")]) != 0
    # By the count of cards alone it would be one time in three.
    assert holds_queen @ deals.weights / deals.weights.sum() < 0.2
