import random
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from tests.builders import random_rules
from trix.arena.strangers import gambler
from trix.arena.strangers.gambler import holder_odds
from trix.arena.strangers.play_outs import imagine, mean_points
from trix.game.actions import PASS, Double
from trix.game.cards import DECK, KING_OF_HEARTS, Card, Suit, parse_cards
from trix.game.contracts import TRICK_CONTRACTS, Contract
from trix.game.deal import Deal, Phase
from trix.game.rules import SEATS, Rules
from trix.game.scoring import side_points
from trix.game.shuffle import shuffled_hands
from trix.game.view import View


def random_play(contract, seed, rules=None):
    """Yields the deal before each action that follows the naming of the contract."""
    rng = random.Random(f"{contract} {seed}")
    deal = Deal(rules or random_rules(rng), shuffled_hands(f"{contract}", seed), 0, [contract])
    deal.apply(contract)
    while not deal.over:
        yield deal
        deal.apply(rng.choice(deal.legal()))


def king_view(hand, passes, trick=""):
    """The view of seat 3 in King, after so many doubling turns and the others' cards to the first trick."""
    hands = [list(parse_cards(trick)[seat : seat + 1]) for seat in range(3)] + [list(parse_cards(hand))]
    for card in set(DECK).difference(*hands):
        min(hands, key=len).append(card)
    deal = Deal(Rules(open_hearts=True), hands, 0)
    for action in (Contract.KING, *[PASS] * passes, *parse_cards(trick)):
        deal.apply(action)
    return View.of(deal, 3)


def bits(cards):
    return sum(1 << card for card in cards)


@pytest.mark.parametrize("contract", [*TRICK_CONTRACTS, Contract.TRIX])
def test_the_gambler_plays_legally_under_any_rules_and_repeats_itself(contract):
    for turn, deal in enumerate(random_play(contract, 0)):
        if turn % 3 == 0:
            view = View.of(deal, deal.to_move)
            action = gambler(view, turn)
            assert action in view.legal
            assert gambler(view, turn) == action


@pytest.mark.parametrize("contract", [Contract.COMPLEX, Contract.TRIX])
def test_imagined_deals_fit_all_that_the_seat_has_seen(contract):
    for seed in range(3):
        lacks = [0] * len(SEATS)
        for deal in random_play(contract, seed, Rules(show_twos=True)):
            view = View.of(deal, deal.to_move)
            hands = imagine(view, holder_odds(view), 20, seed)
            assert (hands.sum(axis=0) == bits((*view.hand, *view.outstanding))).all()
            assert (hands[view.seat] == bits(view.hand)).all()
            for seat in SEATS:
                voids = bits(card for card in DECK if card.suit in view.voids[seat])
                shown = bits(card for card, holder in view.face_up.items() if holder == seat)
                assert (np.bitwise_count(hands[seat]) == view.hand_sizes[seat]).all()
                assert (hands[seat] & (voids | lacks[seat] | shown) == shown).all()
            if view.phase is Phase.ROWS and view.legal == (PASS,):
                lacks[view.seat] |= bits(view.rows.open_ends())


@pytest.mark.parametrize("seed", range(12))
def test_a_play_out_of_the_last_trick_scores_as_the_game_does(seed):
    guesses = []
    for deal in random_play(Contract.COMPLEX, seed):
        if len(deal.tricks) == 12:
            view, hands = View.of(deal, deal.to_move), np.array([[bits(hand)] for hand in deal.hands])
            so_far = side_points(deal.points, deal.rules, view.seat)
            guesses.append((view.seat, so_far + mean_points(view, hands, view.legal)[0]))
    assert [guess for _, guess in guesses] == [side_points(deal.points, deal.rules, s) for s, _ in guesses]


def test_the_gambler_plays_on_when_no_deal_fits_the_stated_voids():
    view = king_view("2C 5C AC 3D 9D 2H 4H 9H 2S 3S 7S 9S KS", 4, "3C 4C 9C")
    view = replace(view, stated_voids=(frozenset(Suit),) * len(SEATS))
    hands = imagine(view, holder_odds(view), 20, 0)
    assert (view.hand_sizes == np.bitwise_count(hands).T).all()
    assert gambler(view) in view.legal


def test_the_gambler_ducks_a_trick_that_holds_the_king():
    view = king_view("2H AH 2C 3C 4C 5C 2D 3D 4D 5D 2S 3S 4S", 4, "5H KH 6H")
    assert gambler(view) == Card.parse("2H")


@pytest.mark.parametrize(
    ("hand", "action"),
    [
        ("KH 2H 3H 4H 5H 6H 2D 3D 4D 2S 3S 4S 5S", Double(KING_OF_HEARTS)),
        ("KH JC QC KC AC JD QD KD AD JS QS KS AS", PASS),
    ],
)
def test_the_gambler_doubles_only_a_king_that_it_can_shed(hand, action):
    assert gambler(king_view(hand, 3)) == action


def test_importing_the_strangers_leaves_numpy_unloaded():
    code = "import sys, trix.arena.strangers; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
