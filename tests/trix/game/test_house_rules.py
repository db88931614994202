"""The house rules. cases/house_rules.jsonl holds whole deals under them."""

import json
import pickle
import random

import pytest

from tests.builders import finished_match, hands_with, match_with, play_randomly
from trix import (
    PASS,
    Card,
    Contract,
    Double,
    Game,
    Match,
    Record,
    RecordError,
    Rules,
    dumps,
    loads,
    parse_action,
)
from trix.game.contracts import TRICK_CONTRACTS
from trix.game.events import DoublesShown, DoublingTurnEnded, TwosShown
from trix.game.refusals import Breach
from trix.game.rules import OPTIONS
from trix.game.terms import Settlement, Terms
from trix.record import Fault

QUEEN = Card.parse("QC")


def test_a_combination_is_a_contract_but_the_named_ones_stay_six():
    both = parse_action("Diamonds+KING")
    assert (str(both), both.parts) == ("king+diamonds", (Contract.KING, Contract.DIAMONDS))
    assert pickle.loads(pickle.dumps(both)) is both is Contract.of(both.parts)
    assert parse_action("king+queens+diamonds+ltoosh") is Contract.COMPLEX
    assert (len(Contract), len(set(TRICK_CONTRACTS))) == (6, 15)


@pytest.mark.parametrize("word", ["king+king", "king+trix", "king+", "complex+king", "+"])
def test_what_does_not_combine_is_no_action(word):
    with pytest.raises(ValueError, match="Contract"):
        parse_action(word)


def test_only_the_free_game_offers_combinations():
    assert Match.start().deal.refusal(Contract("king+queens")).why is Breach.CONTRACT_UNAVAILABLE
    view = match_with(hands_with(), "king+queens", game="free", kingdoms=2).view(0)
    assert view.left == ("diamonds", "ltoosh", "diamonds+ltoosh", "trix")
    assert (view.deal_count, view.most_deals_left, view.kingdom_number) == (None, 8, 1)


@pytest.mark.parametrize("key", OPTIONS)
def test_every_value_of_every_option_survives_a_save(key):
    for value in OPTIONS[key].values:
        text = dumps(Record(Match.start(Rules(**{key: value}))))
        assert getattr(loads(text).match.rules, key) is value
        assert json.loads(text)["rules"].keys() == OPTIONS.keys()


@pytest.mark.parametrize(
    ("rules", "fault"),
    [
        ({"kingdoms": 3}, Fault.BAD_VALUE),
        ({"kingdoms": True}, Fault.WRONG_TYPE),
        ({"kingdoms": 2.0}, Fault.WRONG_TYPE),
        ({"kingdoms": "2"}, Fault.WRONG_TYPE),
        ({"own_double": "thrice"}, Fault.BAD_VALUE),
        ({"team_double": False}, Fault.WRONG_TYPE),
        ({"closed_doubling": 1}, Fault.WRONG_TYPE),
    ],
)
def test_a_bad_value_is_refused_by_its_rules_name(rules, fault):
    with pytest.raises(RecordError) as caught:
        loads(json.dumps(json.loads(dumps(Record(Match.start()))) | {"rules": rules}))
    assert (caught.value.fault, caught.value.subject.split(":")[0]) == (fault, *rules)


def test_rules_take_a_choice_as_its_word_and_refuse_what_is_not_offered():
    assert Rules(game="free").game is Game.FREE
    with pytest.raises(ValueError, match="kingdoms is one of 4, 2, 1"):
        Rules(kingdoms=3)


def test_no_deal_follows_the_last_of_a_free_match():
    match = finished_match(0, Rules(game="free", kingdoms=1))
    document = json.loads(dumps(Record(match)))
    document["deals"].append(document["deals"][0])
    with pytest.raises(RecordError) as caught:
        loads(json.dumps(document))
    assert len(match.deals) < 5
    assert (caught.value.fault, caught.value.deal) == (Fault.TOO_MANY_DEALS, len(match.deals) + 1)


@pytest.mark.parametrize(
    ("rules", "doubler_taker_leader", "outcome"),
    [
        ({"own_double": "plain", "team_double": "opponents"}, (0, 0, 2), Settlement(False)),
        ({"own_double": "twice", "team_double": "opponents"}, (0, 0, 2), Settlement(True)),
        ({"team_double": "opponents"}, (1, 3, 0), Settlement(True, 0)),
        ({"team_double": "nobody"}, (1, 2, 0), Settlement(True, 1)),
        ({"team_double": "nobody", "partnership": False}, (0, 2, 1), Settlement(True, 0)),
    ],
)
def test_the_two_rules_about_doubles_together(rules, doubler_taker_leader, outcome):
    terms = Terms.of(Rules(**{"partnership": True} | rules), Contract.KING)
    assert terms.settle(*doubler_taker_leader) == outcome


def test_a_closed_double_shows_in_no_event_and_no_other_view_until_the_last_turn_is_over():
    doubled, plain = (match_with(hands_with(), "queens", closed_doubling=True) for _ in range(2))
    assert doubled.apply(Double(QUEEN)) == []
    assert doubled.view(0).doubled == {QUEEN: 0}
    for seat in range(4):
        assert [doubled.view(other) for other in (1, 2, 3)] == [plain.view(other) for other in (1, 2, 3)]
        assert (
            doubled.apply(PASS)
            == plain.apply(PASS)
            == [DoublingTurnEnded(seat), *[DoublesShown()] * (seat == 3)]
        )
    assert doubled.view(1).face_up == {QUEEN: 0}
    assert (0, Double(QUEEN)) in doubled.view(1).history


@pytest.mark.parametrize(
    ("second_hand", "partnership", "withheld"), [("", True, True), ("", False, False), ("2S", True, False)]
)
def test_no_two_is_shown_when_one_team_was_dealt_them_all(second_hand, partnership, withheld):
    hands = hands_with("2C 2D", second_hand, "2H" if second_hand else "2H 2S")
    match = match_with(hands, "trix", show_twos=True, hide_team_twos=True, partnership=partnership)
    for happened in play_randomly(match, random.Random(0)):
        if len(match.deal.history) == 5:
            assert TwosShown(withheld) in happened
            break
    assert (len(match.view(1).face_up), match.view(1).twos_withheld) == (0 if withheld else 4, withheld)


@pytest.mark.parametrize(
    ("actions", "rule", "legal", "why"),
    [
        ("queens 2S", "forced_discards", "QC", Breach.FORCED_DISCARD),
        ("king+queens 2S", "forced_discards", "QC KH", Breach.FORCED_DISCARD),
        ("king AH", "king_under_ace", "KH", Breach.KING_UNDER_ACE),
    ],
)
def test_a_forced_card_is_refused_in_its_rules_name(actions, rule, legal, why):
    hands = hands_with("2S AH", "QC KH 2H 2C 3C 4C 5C 6C 7C 8C 9C TC JC")
    match = match_with(hands, actions, game="free", doubling=False, open_hearts=True, **{rule: True})
    assert " ".join(map(str, match.legal())) == legal
    assert match.deal.refusal(Card.parse("2H")).why is why


@pytest.mark.parametrize(("before", "forced"), [("QH 3H", False), ("3H AH", True)])
def test_the_king_must_fall_under_the_ace_wherever_it_lies_and_under_nothing_else(before, forced):
    first, second = before.split()
    hands = hands_with(first, second, "KH 2H")
    match = match_with(hands, f"king {before}", doubling=False, open_hearts=True, king_under_ace=True)
    assert (Card.parse("2H") not in match.legal()) == forced
