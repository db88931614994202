import json
import random
import subprocess
import sys
from dataclasses import replace
from types import SimpleNamespace

import pytest
from trix.coach.hints import hint

from tests.builders import hands_with, match_with
from trix import PASS, Card, Contract, Double, Record, dumps
from trix.ai import Level, choose, expert
from trix.cli.main import main
from trix.coach import hints
from trix.coach.reasons import Idea
from trix.coach.review import Decision, judge, review
from trix.coach.summary import Skill, costliest, loss_by_topic, thing_to_practise
from trix.view import DealResult

ACE, FIVE, FOUR = map(Card.parse, ("AH", "5H", "4H"))
HANDS = hands_with("AH 5H 4H", "7H", "KH", "6H")


def king_on_the_table(then="", hands=HANDS, doubles="pass pass pass pass"):
    return match_with(hands, f"king {doubles} 7H KH 6H {then}", owner=1, open_hearts=True)


@pytest.mark.parametrize(("doubles", "price"), [("", 75), ("double:KH", 150)])
def test_taking_the_king_needlessly_is_found_and_priced(doubles, price):
    match = king_on_the_table("AH", doubles=f"pass {doubles} pass pass pass")
    [decision] = review(enumerate(match.deals))
    assert (decision.played, decision.loss) == (ACE, price)
    assert decision.best in (FOUR, FIVE)
    assert decision.reason.idea in (Idea.DUCK, Idea.DUCK_AND_KEEP)


@pytest.mark.parametrize("card", [FOUR, FIVE])
def test_a_good_card_is_its_own_best(card):
    assert judge(king_on_the_table().view(0), card) == (card, 0)


def test_the_hidden_cards_make_no_difference():
    known = ("AS 9S 4S KC 8C 2C QD 7D 3D AH 9H 5H 2H", "5S", "QS", "6S")
    hands = hands_with(*known)
    moved = [hands[0], *([hands[seat][0], *hands[seat % 3 + 1][1:]] for seat in (1, 2, 3))]
    matches = [match_with(each, "queens 5S QS 6S AS", owner=1, doubling=False) for each in (hands, moved)]
    first, second = (list(review(enumerate(match.deals))) for match in matches)
    assert first == second
    assert first[0].mistake


def stub_search(monkeypatch, *gains, error):
    """Each evaluation in turn finds the four of hearts better than the others by the next gain."""
    seeds, left = [], list(gains)

    def evaluate(view, seed, **_):
        seeds.append(seed)
        values = {ACE: 0, FIVE: 0, FOUR: left.pop(0)}
        return SimpleNamespace(values=values, best=FOUR, error=lambda a, b: error)

    monkeypatch.setattr(expert, "evaluate", evaluate)
    return seeds


@pytest.mark.parametrize(
    ("checks", "error", "verdict"),
    [
        ([12], 0.5, (FOUR, 12)),
        ([12, 14], 1, (FOUR, 13)),
        ([90, 40, 42], 3, (FOUR, 42)),
        ([10, 14, 18], 6, (FOUR, 14)),
        ([12, 12, 12], 10, (ACE, 0)),
        ([-2], 3, (ACE, 0)),
        ([1], 0, (ACE, 0)),
    ],
)
def test_the_price_comes_from_fresh_samples_and_must_stand_out(monkeypatch, checks, error, verdict):
    seeds = stub_search(monkeypatch, 30, *checks, error=error)
    assert judge(king_on_the_table().view(0), ACE) == verdict
    assert len(set(seeds)) == 1 + len(checks)


def test_an_equivalent_card_is_no_mistake_whatever_the_samples_say(monkeypatch):
    stub_search(monkeypatch, 30, 30, error=0)
    assert judge(king_on_the_table().view(0), FIVE) == (FIVE, 0)


def test_a_hint_is_experts_choice_with_a_reason():
    view = king_on_the_table().view(0)
    advice = hint(view, 3)
    assert advice.action == choose(Level.EXPERT, view, 3) != ACE
    assert advice.reason.card == Card.parse("KH")


def test_a_hint_counts_points_as_the_review_does_even_when_the_match_is_at_stake(monkeypatch):
    asked = []
    monkeypatch.setattr(hints, "choose", lambda _level, view, _seed: asked.append(view) or FOUR)
    view = king_on_the_table().view(0)
    hint(replace(view, earlier=(DealResult(0, Contract.TRIX, (200, 150, 100, 50)),) * 19))
    assert asked == [view]


def test_without_a_simple_reason_a_hint_gives_the_expected_points(monkeypatch):
    monkeypatch.setattr(hints, "explain", lambda view, action: None)
    match = match_with(hands_with("KH 4H", "7H", "AH", "6H"), "king", owner=1, open_hearts=True)
    for action in (PASS, PASS, PASS, Double(Card.parse("KH")), PASS, *map(Card.parse, ("7H", "AH", "6H"))):
        match.apply(action)
    advice = hint(match.view(0))
    assert (str(advice.action), advice.reason.idea, advice.reason.points) == ("KH", Idea.EXPECTED_POINTS, 75)


def test_the_summary_keeps_the_choice_of_contract_apart():
    decisions = [
        Decision(0, 0, Contract.TRIX, Contract.TRIX, Contract.KING, 30),
        Decision(0, 5, Contract.TRIX, ACE, FOUR, 10),
        Decision(1, 5, Contract.KING, ACE, FOUR, 20),
        Decision(1, 9, Contract.KING, ACE, FOUR, 15),
        Decision(2, 9, Contract.QUEENS, ACE, ACE),
    ]
    random.Random(0).shuffle(decisions)
    expected = [(Contract.KING, 35), (Contract.QUEENS, 0), (Contract.TRIX, 10), (Skill.CHOOSING, 30)]
    assert list(loss_by_topic(decisions).items()) == expected
    assert thing_to_practise(decisions) is Contract.KING
    assert [decision.loss for decision in costliest(decisions)] == [30, 20, 15, 10]
    assert thing_to_practise([decision for decision in decisions if not decision.mistake]) is None


def test_the_command_prints_a_line_for_each_real_choice(tmp_path, capsys):
    path = tmp_path / "deal.trix"
    path.write_text(dumps(Record(king_on_the_table("AH"))), encoding="utf-8")
    assert main(["review", str(path)]) == 0
    line = json.loads(capsys.readouterr().out)
    assert line.pop("best") in ("4H", "5H")
    assert line == {"deal": 1, "action": 9, "played": "AH", "loss": 75.0}


def test_the_command_names_what_is_wrong_with_a_file(tmp_path, capsys):
    assert main(["review", str(tmp_path / "absent.trix")]) == 1
    assert "cannot be read" in json.loads(capsys.readouterr().out)["error"]["message"]


def test_the_window_can_import_the_coach_without_numpy():
    modules = "trix.coach.hints, trix.coach.summary, trix.coach.comparison"
    code = f"import sys, {modules}; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
