import hashlib
import itertools
import random
import subprocess
import sys

import pytest

from tests.builders import hands_with, match_with, random_rules
from trix import Contract, Match, Rules, View
from trix.ai.rules_of_thumb import easy, medium
from trix.ai.rules_of_thumb.danger import holds_chance
from trix.deal import Deal
from trix.shuffle import shuffled_hands


def advice(hands, actions, owner=0, **rules):
    match = match_with(hands_with(*hands), actions, owner, **rules)
    assert match.to_move == 0
    return str(medium(match.view(0), 0))


def play(player, match, seed=0):
    while not match.over:
        if match.to_move is None:
            match.deal_next()
        match.apply(player(match.view(match.to_move), seed))
    return [str(action) for deal in match.deals for action in deal.actions]


@pytest.mark.parametrize("player", [easy, medium])
def test_every_decision_is_legal_under_any_house_rules(player):
    rng = random.Random(1)
    for number in range(8):
        match = Match.start(random_rules(rng), f"legal {number}")
        play(player, match, seed=-number)
        assert match.winners


@pytest.mark.parametrize(("player", "digest"), [(easy, "6aab7e4d9564"), (medium, "6d397cdbc0c1")])
def test_the_same_match_is_played_on_every_platform(player, digest):
    actions = play(player, Match.start(Rules(), "pinned"), seed=3)
    assert hashlib.sha256(" ".join(actions).encode()).hexdigest()[:12] == digest


def test_easy_does_not_slip_at_the_same_moments_of_every_match():
    openings = [View.of(Deal(Rules(), shuffled_hands("slips", number), 0), 0) for number in range(50)]
    openings = [view for view in openings if medium(view) is not Contract.TRIX]
    for seed in (1000, 2000, 3000):
        assert {easy(view, seed) is Contract.TRIX for view in openings} == {True, False}


def test_numpy_is_not_needed():
    code = "import sys, trix.ai.rules_of_thumb; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def at_random(view, seed):
    return random.Random(seed * 256 + len(view.history)).choice(view.legal)


@pytest.mark.parametrize(("better", "worse"), [(easy, at_random), (medium, easy)])
def test_each_level_beats_the_one_below(better, worse):
    points = 0
    for number, seat in itertools.product(range(15), range(4)):
        deal = Deal(Rules(), shuffled_hands("ladder", number), 0, [Contract.COMPLEX])
        while not deal.over:
            player = better if deal.to_move == seat else worse
            deal.apply(player(View.of(deal, deal.to_move), number))
        points += deal.points[seat]
    assert points / 60 > -125 + 15


@pytest.mark.parametrize(
    ("lower", "higher", "later"), [(0, 3, 3), (2, 3, 3), (3, 2, 1), (4, 0, 2), (1, 4, 2)]
)
def test_the_chance_of_staying_on_top_agrees_with_counting(lower, higher, later):
    deals = list(itertools.product(range(3), repeat=lower + higher))
    held = sum(all(seat in d[:lower] or seat not in d[lower:] for seat in range(later)) for d in deals)
    assert holds_chance(lower, higher, later, 3) == pytest.approx(held / len(deals))


NO_SPADES = "KH 2H 3H QC 2C 3C 4C AC 2D 3D 4D 5D AD"


@pytest.mark.parametrize(
    ("hands", "actions", "expected"),
    [
        (("AS 4S", "5S", "QS", "6S"), "queens 5S QS 6S", "4S"),
        (("AH 4H", "5H", "KH", "6H"), "king 5H KH 6H", "4H"),
        (("AS QS 4S", "5S", "KS", "6S"), "queens 5S KS 6S", "QS"),
    ],
)
def test_last_to_play_it_ducks(hands, actions, expected):
    assert advice(hands, actions, owner=1, doubling=False, open_hearts=True) == expected


@pytest.mark.parametrize(("contract", "expected"), [("king", "KH"), ("queens", "QC"), ("complex", "KH")])
@pytest.mark.parametrize("partnership", [False, True])
def test_void_it_sheds_on_an_opponent(contract, expected, partnership):
    game = "complex" if contract == "complex" else "classic"
    rules = {"doubling": False, "partnership": partnership, "game": game}
    assert advice((NO_SPADES, "9S", "5S", "6S"), f"{contract} 9S 5S 6S", 1, **rules) == expected


@pytest.mark.parametrize(("contract", "costly"), [("king", "KH"), ("queens", "QC"), ("diamonds", "D")])
def test_void_it_spares_its_partner(contract, costly):
    hands = (NO_SPADES, "5S", "9S", "6S")
    assert not advice(hands, f"{contract} 5S 9S 6S", 1, doubling=False, partnership=True).endswith(costly)


def test_it_does_not_lead_a_suit_that_only_it_holds():
    hands = ("2C 3C 4C 5C 6C 7C 8C 9C TC AC 9D 9H 9S", "JC", "QC", "KC")
    assert not advice(hands, "ltoosh AC JC QC KC").endswith("C")


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("QS 5C 6C 7C 2C 3C 4C 2D 3D 4D 2H 3H 4H", "pass"),
        ("QS 2S 3S 4S 5S 3C 4C 2D 3D 4D 2H 3H 4H", "double:QS"),
    ],
)
def test_it_doubles_a_queen_only_with_low_cards_behind_her(hand, expected):
    assert advice([hand], "queens") == expected


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("JC JD JH JS TC TD 9H QS QH 9S 8C KD TS", "trix"),
        ("2C 3C 4C 2D 3D 5D 2H 3H 4H 2S 3S 4S 5S", "ltoosh"),
    ],
)
def test_it_names_the_contract_that_suits_the_hand(hand, expected):
    assert advice([hand], "") == expected


def test_in_trix_it_opens_the_way_to_its_own_far_cards_and_holds_back_the_rest():
    assert advice(["JS 2S JD 7C 2C 3C 4C 5C 6C 5H 2H 3H 4H"], "trix") == "JS"


@pytest.mark.parametrize(("partners", "opponents"), ["SD", "DS"])
def test_in_trix_it_opens_the_way_to_its_partners_two(partners, opponents):
    hands = ("JC TS TD 2C 3C 4C 5C 6C 2H 3H 4H 5H 6H", f"JS 2{opponents}", f"JD 2{partners}", "JH")
    chosen = advice(hands, "trix JC JS JD JH", partnership=True, show_twos=True)
    assert chosen == f"T{partners}"
