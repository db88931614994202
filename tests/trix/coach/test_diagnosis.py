import json
import random
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from tests.builders import hands_with, match_with
from tests.marks import quick_verdict
from tests.stored import START, finished_record, put
from trix import Contract, Match, Record, RecordError, Rules, dumps, loads
from trix.cli.main import main
from trix.coach.counting import counted_deals, recent
from trix.coach.diagnosis import Mark, Trend, diagnose
from trix.coach.ideas import Idea
from trix.coach.review import choices
from trix.game.tree import Cursor, GameTree

SHORT = Rules(game="complex", kingdoms=1)


def played(way=0, code="same cards", year=2025, rules=SHORT, **info):
    """Each way of playing is a match of its own."""
    match, rng = Match.start(rules, code), random.Random(way)
    while not match.over:
        match.deal_next() if match.to_move is None else match.apply(rng.choice(match.legal()))
    return Record(match, f"{way + 1:x}", started=START.replace(year=year), **info)


def rated(*records):
    return list(Counter(deal.match_id for deal in counted_deals(records)).items())


def diagnosis_of(*records):
    def marks(deal):
        made = choices([(deal.number, deal.unaided)])
        return [Mark.of(choice, quick_verdict(choice.view, choice.played)) for choice in made]

    deals = counted_deals(records)
    return diagnose(deals, {deal.key: marks(deal) for deal in deals})


def undo(record, actions):
    """Takes the last deal back to so many actions, as the table does."""
    cursor = Cursor(GameTree(record.match))
    record.note_help()
    cursor.go_to(cursor.node.path()[actions])
    record.variations = cursor.tree.variations()
    return loads(dumps(record))


@cache
def twelve_matches():
    return counted_deals(finished_record(number) for number in range(12))


def with_mistakes(*places):
    """Diagnoses twelve matches with one mistake in each of these deals, numbered from the newest."""
    deals, mistake = twelve_matches(), Mark(0, "2C", "3C", 30.0, Idea.VOID, -15.0)
    sound = mistake._replace(loss=0.0, gain=0.0)
    return diagnose(deals, {deal.key: [sound, *[mistake] * places.count(n)] for n, deal in enumerate(deals)})


def test_a_match_played_twice_counts_the_first_time_whatever_the_clock_says():
    first, again = played(0, year=2099), played(1, year=1980, repeat=True)
    assert rated(first, again) == rated(again, first) == [("1", 2)]
    assert rated(played(0, year=2026), played(1, rules=replace(SHORT, partnership=True))) == [("2", 2)]


def test_a_repeat_does_not_count_once_the_first_match_is_deleted():
    assert rated(again := played(repeat=True)) == []
    left = replace(first := played(1), match=first.match.rewound(0, 30))
    assert rated(left, again) == [("1", 1), ("2", 1)]


def test_copies_of_a_match_count_as_the_longest():
    whole = played()
    assert diagnosis_of(replace(whole, match=whole.match.rewound(0, 30)), whole, whole) == diagnosis_of(whole)


def test_the_same_hands_in_other_seats_have_been_seen():
    first, turned = played(), Match(SHORT, 0, "other")
    turned.deal_next([*first.match.deals[0].dealt[1:], first.match.deals[0].dealt[0]])
    while turned.legal():
        turned.apply(turned.legal()[0])
    assert rated(first, Record(turned, "f", started=START.replace(year=2026))) == [("1", 2)]


def test_a_friends_record_neither_counts_nor_displaces_the_persons():
    friends = played(1, year=2000, imported=True)
    assert rated(friends) == rated(played(entered=True)) == rated(friends, played(repeat=True)) == []
    assert rated(friends, played()) == [("1", 2)]


def test_a_record_that_does_not_say_when_help_came_leaves_out_the_deal_or_the_match():
    record = played()
    record.assisted, record.assisted_deals = True, frozenset({1})
    assert (rated(loads(dumps(record))), rated(played(assisted=True))) == ([("1", 1)], [])


@pytest.mark.parametrize("actions", [30, 999])
def test_an_undo_changes_neither_the_rating_nor_the_habits(actions):
    record = replace(whole := played(), match=whole.match.rewound(0, actions))
    before = diagnosis_of(record)
    after = diagnosis_of(undone := undo(record, 8))
    assert after.rating == before.rating and before.habits
    assert [habit[:3] for habit in after.habits] == [habit[:3] for habit in before.habits]

    while undone.match.legal():
        undone.match.apply(undone.match.legal()[0])
    assert diagnosis_of(undone).rating == before.rating


def test_an_undo_to_the_contract_and_a_redeal_do_not_wipe_out_a_bad_deal():
    matches = (Match.start(Rules(redeals=True), str(code)) for code in range(9999))
    match = next(each for each in matches if each.to_move == 0 and each.throws_in(Contract.KING))
    match.apply(Contract.LTOOSH)
    while match.legal():
        match.apply(match.legal()[-1])
    before = diagnosis_of(record := Record(match, "a"))
    record = undo(record, 0)
    record.match.apply(Contract.KING)
    record.variations = ()
    while record.match.legal():
        record.match.apply(record.match.legal()[0])
    after = diagnosis_of(loads(dumps(record)))
    assert after.rating == before.rating and after.rating.deals == 1
    assert after.habits and not any(habit.examples for habit in after.habits)


@pytest.mark.parametrize("damage", [{"actions": "2C"}, {"hands": ["2C", "", "", ""]}, {"hands": 4}])
def test_a_wrong_deal_before_help_is_named(damage):
    (record := played()).note_help()
    document = json.loads(dumps(record))
    document["deals"][1]["before_help"] |= damage
    with pytest.raises(RecordError, match="before_help"):
        loads(json.dumps(document))


def test_a_deal_that_was_left_counts_but_gives_no_example_that_would_show_its_hands():
    whole = played()
    left = diagnosis_of(replace(whole, match=whole.match.rewound(0, 40)))
    assert left.habits and not any(habit.examples for habit in left.habits)
    assert all(habit.examples for habit in diagnosis_of(whole).habits)


def test_only_the_last_ten_matches_are_judged_and_counted():
    assert len(recent(twelve_matches())) == 80
    old = with_mistakes(80, 90)
    assert (old.habits, old.rating.value) == ((), 1370)
    assert old.course[0].rating < old.course[-1].rating == 1370


def test_one_mistake_or_one_deal_names_no_weakness():
    assert with_mistakes(3).worst_habit is with_mistakes(3, 3).worst_habit is None
    habit = with_mistakes(3, 3, 9).worst_habit
    assert (habit.mistakes, habit.loss, habit.loss_per_match) == (3, 90, pytest.approx(9))
    assert len(habit.examples) == 2


def test_a_trend_is_named_only_when_it_is_clear():
    lately, earlier = (1, 5, 9, 30), (45, 50, 60, 70)
    trends = [
        with_mistakes(*places).worst_habit.trend for places in (lately, earlier, (*lately, *earlier[:2]))
    ]
    assert trends == [Trend.COMMONER, Trend.RARER, Trend.STEADY]
    assert diagnosis_of(played()).habits[0].trend is None


def test_a_matchs_change_is_the_difference_that_it_made():
    records = [played(way, str(way), 2020 + way) for way in range(3)]
    before, after = diagnosis_of(*records[:2]), diagnosis_of(*records)
    assert after.after("3") == (after.rating.value, after.rating.value - before.rating.value)
    assert after.after("1") == (diagnosis_of(records[0]).rating.value, None)


def test_the_commands_habits_are_the_sums_of_the_review(tmp_path, capsys):
    hands = hands_with("AH 2H", "3H", "KH", "4H")
    record = Record(match_with(hands, "king 3H KH 4H AH", owner=1, doubling=False, open_hearts=True))
    good, bad = str(put(tmp_path / "a.trix", record)), str(tmp_path / "gone.trix")
    helped = str(put(tmp_path / "b.trix", replace(record, assisted=True)))
    commands = ["review", good], ["rate", good, bad, good], ["rate", helped]
    assert list(map(main, commands)) == [0, 1, 0]
    mistake, refusal, answer, nothing = map(json.loads, capsys.readouterr().out.splitlines())
    assert (refusal["error"]["code"], refusal["error"]["file"]) == ("unreadable", bad)
    assert answer["habits"] == [{"idea": mistake["idea"], "count": 1, "loss": mistake["loss"]}]
    assert (answer["deals"], answer["rating"] < 1370) == (1, True)
    assert nothing == {"rating": None, "error": None, "deals": 0, "habits": []}
