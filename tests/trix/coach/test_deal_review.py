import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.builders import hands_with, match_with
from tests.trix.ai.positions import deal_in_progress
from trix import PASS, Card, Contract, Double, Record, View, dumps, load
from trix.cli.main import main
from trix.coach import advice
from trix.coach.advice import judge
from trix.coach.ideas import Idea
from trix.coach.review import choices
from trix.engine import Analysis, analyse
from trix.game.contracts import TRICK_CONTRACTS
from ui.storage.verdicts import first_mistake

ACE, FIVE, FOUR = map(Card.parse, ("AH", "5H", "4H"))
HANDS = hands_with("AH 5H 4H", "7H", "KH", "6H")
PARTNERSHIP_MATCH = Path(__file__).parent / "cases" / "partnership-match.trix"


def king_on_the_table(then="", doubles="pass pass pass pass", **rules):
    return match_with(HANDS, f"king {doubles} 7H KH 6H {then}", owner=1, open_hearts=True, **rules)


def printed(capsys, tmp_path, match, *command):
    path = tmp_path / "match.trix"
    path.write_text(dumps(Record(match)), encoding="utf-8")
    assert main([*command, str(path)]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


@pytest.mark.parametrize(("doubles", "price"), [("", 75), ("double:KH", 150)])
def test_taking_the_king_needlessly_is_found_and_priced(doubles, price):
    verdict = judge(king_on_the_table(doubles=f"pass {doubles} pass pass pass").view(0)).verdict(ACE)
    assert (verdict.loss, verdict.why.points) == (price, price)
    assert verdict.best in (FOUR, FIVE)


@pytest.mark.parametrize("card", [FOUR, FIVE])
def test_equal_cards_are_equally_good(card):
    found = judge(king_on_the_table().view(0))
    assert (found.cost(card), found.verdict(card).mistake) == (0, False)
    assert found.verdict(card).idea is Idea.STAYING_UNDER


@pytest.mark.parametrize(
    ("habits", "praised"), [((ACE, ACE), True), ((ACE, FOUR), False), ((FOUR, ACE), False)]
)
def test_a_card_is_praised_only_where_habit_would_not_find_it_and_never_in_a_hint(
    monkeypatch, habits, praised
):
    monkeypatch.setattr(advice, "choose", lambda *_: habits[0])
    monkeypatch.setattr(advice, "as_a_beginner", lambda *_: habits[1])
    view = king_on_the_table().view(0)
    judgement = advice.Judgement(view, analyse(view, lines=True))
    verdict = judgement.verdict(FIVE)
    assert (verdict.praised, verdict.loss, verdict.why.worse, verdict.why.points) == (praised, 0, ACE, 75)
    assert not judgement.hint().praised
    brief = judgement.verdict(FIVE, brief=True)
    assert (brief == verdict, brief.why is None) == (praised, not praised)
    assert judgement.verdict(ACE, brief=True) == judgement.verdict(ACE)


def test_the_hidden_cards_make_no_difference():
    hands = hands_with("AS 9S 4S KC 8C 2C QD 7D 3D AH 9H 5H 2H", "5S", "QS", "6S")
    moved = [hands[0], *([hands[seat][0], *hands[seat % 3 + 1][1:]] for seat in (1, 2, 3))]
    matches = [match_with(each, "queens 5S QS 6S AS", owner=1, doubling=False) for each in (hands, moved)]
    first, second = (list(choices(enumerate(match.deals))) for match in matches)
    assert first == second != []


def test_a_closed_double_is_in_no_choice_but_counts_in_its_place():
    hands = hands_with("QS 2S", "QC", "QD")
    actions = "queens double:QC pass double:QD pass pass double:QS pass"
    [choice] = choices(enumerate(match_with(hands, actions, 1, closed_doubling=True).deals))
    assert (choice.actions, choice.view.doubled, choice.view.face_up) == (6, {}, {})
    assert not any(isinstance(action, Double) for _, action in choice.view.history)


def test_a_forced_card_is_no_choice():
    hands = hands_with("QS 2S 3S 4S 5S 6S 7S 2H 3H 4H 2D 3D 4D", "2C", "AC", "3C")
    for forced, count in ((False, 1), (True, 0)):
        match = match_with(hands, "queens 2C AC 3C QS", 1, doubling=False, forced_discards=forced)
        assert len(list(choices(enumerate(match.deals)))) == count


@pytest.mark.parametrize("closed", [False, True])
def test_a_hint_covers_the_whole_doubling_turn_and_none_of_it_is_a_mistake(closed, tmp_path):
    hands = hands_with("QS 2S 3S 4S 5S 6S QC 2C 3C 4C 5C 6C 2D", "QD")
    match = match_with(hands, "queens double:QD pass pass pass", 1, closed_doubling=closed)
    hinted = [hint.action for hint in advice.hints(match.view(0))]
    assert sorted(map(str, hinted)) == ["double:QC", "double:QS"]
    assert first_mistake(tmp_path, match.view(0), [*hinted, PASS]) is None
    expected = match.view(0).after(hinted[0])
    assert first_mistake(tmp_path, match.view(0), [hinted[0], PASS])[0] == expected
    match.apply(hinted[0])
    assert match.view(0) == expected


@pytest.mark.parametrize("number", range(4))
def test_the_hint_the_costs_and_the_review_are_one_opinion_in_any_order(number):
    deal = deal_in_progress(number, [Contract.TRIX, *TRICK_CONTRACTS[6::4]][number], 43)
    view = View.of(deal, deal.to_move)
    [hint], costs = advice.hints(view), dict(advice.costs(view))
    fresh = advice.Judgement(view, analyse(view, lines=True))
    for action in reversed(view.legal):
        verdict = fresh.verdict(action)
        assert verdict.best == hint.action
        assert verdict.loss in (0, costs[action])
        assert not verdict.mistake or (verdict.why.worse, verdict.why.better) == (action, hint.action)
    values = analyse(view).values
    assert {action: round(values[hint.action] - value, 1) for action, value in values.items()} == costs
    assert min(costs.values()) > -1 and costs[hint.action] == 0


def test_the_two_commands_agree_on_the_trick_that_the_hint_and_the_review_once_disputed(capsys, tmp_path):
    match = load(PARTNERSHIP_MATCH).match
    [answer] = printed(capsys, tmp_path, match.rewound(2, 25), "analyse", "--values")
    [choice] = [each for each in choices([(2, match.deals[2])]) if each.actions == 25]
    assert answer["best"] == str(judge(choice.view).best)
    assert answer["best"] == str(advice.hints(match.rewound(2, 25).view(0))[0].action)
    assert answer["values"].keys() == set(answer["legal"])


@pytest.mark.parametrize(
    ("cost", "error", "wins", "mistake"),
    [
        (20, 9, None, True),
        (20, 11, None, False),
        (4.9, 0, None, False),
        (5, 0, None, True),
        (75, 0, {ACE: 0.6, FOUR: 0.6, FIVE: 0.1}, False),
        (75, 0, {ACE: 0.5, FOUR: 0.6, FIVE: 0.1}, True),
        (75, 0, {ACE: 0, FOUR: 0, FIVE: 0}, True),
    ],
)
def test_a_mistake_is_large_and_clear_and_does_not_help_to_win_the_match(cost, error, wins, mistake):
    assert Analysis({ACE: -cost, FOUR: 0}, {ACE: error, FOUR: 0}, FOUR, wins).is_mistake(ACE) is mistake


def test_the_command_prints_a_line_for_each_real_choice_and_why_a_mistake_is_one(tmp_path, capsys):
    [line] = printed(capsys, tmp_path, king_on_the_table("AH"), "review")
    why = line.pop("why")
    assert line.pop("best") == why["better"] in ("4H", "5H")
    assert line == {"deal": 1, "action": 9, "played": "AH", "loss": 75.0, "idea": "staying_under"}
    assert why["causes"] == [{"code": "honour", "card": "KH", "worse": 1, "better": 0, "points": 75}]
    assert {"code": "overtakes", "card": "KH", "seat": 2} in why["facts"] and not why["thin"]


def test_the_command_reviews_any_seat_and_explains_on_request(tmp_path, capsys):
    lines = printed(capsys, tmp_path, king_on_the_table("4H"), "review", "--seat", "2", "--explain")
    assert [(line["action"], line["played"]) for line in lines] == [(3, "pass"), (7, "KH")]
    [line] = printed(capsys, tmp_path, king_on_the_table("4H"), "review", "--explain")
    assert (line["loss"], line["idea"], "why" in line) == (0, "staying_under", False)


def test_the_values_are_the_sides_points(tmp_path, capsys):
    [answer] = printed(capsys, tmp_path, king_on_the_table(), "analyse", "--values")
    assert answer["values"] == {"4H": 0, "5H": 0, "AH": -75}
    [answer] = printed(capsys, tmp_path, king_on_the_table("AH"), "analyse", "--values")
    assert not {"values", "best"} & answer.keys()


def test_the_command_names_what_is_wrong_with_a_file(tmp_path, capsys):
    assert main(["review", str(tmp_path / "absent.trix")]) == 1
    assert "cannot be read" in json.loads(capsys.readouterr().out)["error"]["message"]


def test_the_window_can_import_the_coach_without_numpy():
    modules = ", ".join(f"trix.coach.{name}" for name in ("advice", "codes", "diagnosis", "luck", "story"))
    code = f"import sys, {modules}; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
