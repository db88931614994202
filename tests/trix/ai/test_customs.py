"""Positions where anyone at the table would notice a silly move."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from tests.builders import hands_with, match_with
from tests.trix.ai.blunders import KINDS, tempting_positions
from trix import load, parse_action
from trix.ai import PLAYERS, Level, choose
from trix.engine import Limit, analyse
from trix.engine.customs import biases

NO_SPADES = "KH 2H 3H QC 2C 3C 4C AC 2D 3D 4D 5D AD"


CASES = {
    "keeps-king-solo": lambda card: card == "KH",
    "keeps-king-partnership": lambda card: card == "KH",
    "king-on-partner": lambda card: card.endswith("C"),
    "easy-king-on-partner": lambda card: card != "KH",
    "queen-on-partner-discard": lambda card: card == "7S",
    "queen-on-partner-follow": lambda card: card == "2D",
    "easy-dead-suit": lambda card: card != "3C",
}


@pytest.mark.parametrize("name", CASES)
def test_every_player_and_the_coach_find_the_plain_play(name):
    match = load(Path(__file__).with_name("sense") / f"{name}.trix").match
    view = match.view(match.to_move)
    chosen = {p(view, seed) for p in set(PLAYERS.values()) for seed in range(4 if p.style.lapses else 1)}
    assert all(CASES[name](str(card)) for card in (*chosen, analyse(view).best))


def test_no_level_shocks_the_table_unless_the_engine_finds_that_it_gains():
    met, hard = Counter(), PLAYERS[Level.HARD]
    for kind, view, blunders in tempting_positions(deals=150, seed=0):
        met[kind] += 1
        assert blunders.isdisjoint(choose(level, view, met[kind]) for level in (Level.EASY, Level.MEDIUM)), (
            kind
        )
        if met[kind] <= 6:
            analysis = analyse(view, hard.limit)
            gains = (
                max(value for action, value in analysis.values.items() if action not in blunders)
                < analysis.values[analysis.best]
            )
            assert gains or blunders.isdisjoint([analysis.best, hard(view)]), kind
    assert set(met) == set(KINDS)
    assert met.total() > 250


@pytest.mark.parametrize("player", ["easy", "medium", "karim"])
def test_trix_is_not_named_without_a_jack_while_other_contracts_remain(player):
    view = match_with(hands_with("TC 9C 8C QC TD 9D QD TH 9H QH TS 9S QS")).view(0)
    assert all(str(choose(player, view, seed)) != "trix" for seed in range(10))


@pytest.mark.parametrize(
    ("hands", "owner", "actions", "odd"),
    [
        (("AS 4S", "QS 2S", "6S", "5S"), 3, "queens pass pass double:QS pass pass 5S", "AS"),
        (("4S 5S", "7S", "QS 2S", "6S"), 0, "queens pass pass double:QS pass pass", "4S"),
        ((NO_SPADES, "5S", "9S", "6S"), 2, "diamonds 9S 6S", "AD"),
        ((NO_SPADES, "9S", "5S", "6S"), 1, "queens pass pass pass pass 9S 5S 6S", "AC"),
        (("JC TS TD 2C 3C 4C 5C 6C 2H 3H 4H 5H 6H", "JS 2D", "JD 2S", "JH"), 0, "trix JC JS JD JH", "TD"),
    ],
    ids=[
        "rises over a double",
        "leads at the partner",
        "burdens the partner",
        "keeps a queen",
        "blocks a two",
    ],
)
def test_an_odd_play_must_show_a_gain_so_easy_and_medium_never_make_it(hands, owner, actions, odd):
    view = match_with(hands_with(*hands), actions, owner, partnership=True, show_twos=True).view(0)
    assert biases(view)[parse_action(odd)] > 0
    assert all(str(choose(level, view, seed)) != odd for level in ("easy", "medium") for seed in range(6))


@pytest.fixture(params=[Level.MEDIUM, Level.HARD, Level.EXPERT])
def advice(request, monkeypatch):
    monkeypatch.setitem(PLAYERS, request.param, replace(PLAYERS[request.param], limit=Limit(60)))

    def advise(hands, actions, owner=0, **rules):
        match = match_with(hands_with(*hands), actions, owner, **rules)
        return str(choose(request.param, match.view(0), 0))

    return advise


@pytest.mark.parametrize(
    ("hands", "actions", "expected"),
    [
        (("AS 4S", "5S", "QS", "6S"), "queens 5S QS 6S", "4S"),
        (("AH 4H", "5H", "KH", "6H"), "king 5H KH 6H", "4H"),
        (("AS QS 4S", "5S", "KS", "6S"), "queens 5S KS 6S", "QS"),
    ],
)
def test_last_to_play_it_ducks(advice, hands, actions, expected):
    assert advice(hands, actions, owner=1, doubling=False, open_hearts=True) == expected


@pytest.mark.parametrize("partnership", [False, True])
@pytest.mark.parametrize(("contract", "expected"), [("king", "KH"), ("queens", "QH")])
def test_void_it_sheds_on_an_opponent(advice, contract, expected, partnership):
    hands = ("KH QH 3H 8C 2C 3C 4C 9C 2D 3D 4D 5D 9D", "9S", "5S", "6S")
    assert advice(hands, f"{contract} 9S 5S 6S", 1, doubling=False, partnership=partnership) == expected


@pytest.mark.parametrize(("contract", "costly"), [("king", "KH"), ("queens", "QC"), ("diamonds", "D")])
def test_void_it_spares_its_partner(advice, contract, costly):
    hands = (NO_SPADES, "5S", "9S", "6S")
    assert not advice(hands, f"{contract} 5S 9S 6S", 1, doubling=False, partnership=True).endswith(costly)


@pytest.mark.parametrize("contract", ["ltoosh", "diamonds", "queens"])
def test_it_does_not_lead_a_suit_that_only_it_holds(advice, contract):
    hands = ("2C 3C 4C 5C 6C 7C 8C 9C TC AC 3D 4H 3S", "JC", "QC", "KC")
    assert not advice(hands, f"{contract} AC JC QC KC", doubling=False).endswith("C")


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("QS 5C 6C 7C 2C 3C 4C 2D 3D 4D 2H 3H 4H", "pass"),
        ("QS 5C 8C KC 2C 9D JD AD 4D 7H 9H 3H KH", "pass"),
        ("QS 2S 3S 4S 5S 3C 4C 2D 3D 4D 2H 3H 4H", "double:QS"),
    ],
)
def test_it_doubles_a_guarded_queen_and_never_a_bare_one(advice, hand, expected):
    assert advice([hand], "queens") == expected


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("JC JD JH JS TC TD 9H QS QH 9S 8C KD TS", "trix"),
        ("2C 3C 4C 2D 3D 5D 2H 3H 4H 2S 3S 4S 5S", "ltoosh"),
    ],
)
def test_it_names_the_contract_that_suits_the_hand(advice, hand, expected):
    assert advice([hand], "") == expected


def test_in_trix_it_opens_the_way_to_its_own_far_cards_and_holds_back_the_rest(advice):
    assert advice(["JS 2S 4S JD 7C 8C 9C QC KC 8H 9H TH QH"], "trix") == "JS"


@pytest.mark.parametrize(("partners", "opponents"), ["SD", "DS"])
def test_in_trix_it_opens_the_way_to_its_partners_two(advice, partners, opponents):
    hands = ("JC TS TD 9C 8C 7C KC AC 9H 8H 7H KH AH", f"JS 2{opponents}", f"JD 2{partners}", "JH")
    assert advice(hands, "trix JC JS JD JH", partnership=True, show_twos=True) == f"T{partners}"
