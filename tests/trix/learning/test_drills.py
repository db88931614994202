import json
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import msgspec
import pytest

from trix import Record
from trix.coach.diagnosis import HabitExample, Mark
from trix.coach.ideas import Idea
from trix.facts import DrillKept
from trix.learning.drills import Drill, drills_in, due, new_drills
from trix.learning.puzzles import shipped
from trix.record import Player

TODAY = date(2026, 12, 26)
COMPANY = (Player(), *(Player(character=key) for key in ("karim", "rima", "ziad")))
OLD = json.loads(Path(__file__).with_name("drill-2.0.json").read_text())


@pytest.fixture
def drill():
    return Drill(shipped()[0], 20)


def old_fact():
    return msgspec.convert(OLD | {"id": OLD["puzzle"]["id"]}, DrillKept)


def old_match():
    return drills_in([old_fact()], TODAY)[0].puzzle.position().match


def found(known, *mistakes):
    """Each mistake is a match's id, a place among seat 0's latest turns, a loss and an idea."""
    match = old_match()
    turns = [index for index, (seat, _) in enumerate(match.deal.history) if seat == 0]
    turns = [len(match.deal.history), *reversed(turns)]
    best = [*match.deal.actions, OLD["puzzle"]["answers"][0]]
    examples = [
        HabitExample(match_id, 0, None, Mark(turns[back], "", str(best[turns[back]]), loss, idea, None))
        for match_id, back, loss, idea in mistakes
    ]
    return list(new_drills(known, examples, {"a": Record(match, players=COMPANY)}.get))


def test_a_mistake_that_is_repeated_in_a_deal_is_one_drill_in_the_same_company():
    mistakes = ("a", 0, 20, Idea.SHEDDING), ("a", 1, 30, Idea.SHEDDING), ("a", 2, 15, Idea.VOID)
    drills = found([], *mistakes, ("deleted", 0, 90, Idea.COUNTING))
    assert [(each.loss, each.puzzle.idea) for each in drills] == [(30, Idea.SHEDDING), (15, Idea.VOID)]
    assert drills[0].puzzle.position().players == COMPANY and "match_code" not in drills[0].puzzle.record
    assert found(drills, *mistakes) == []
    assert len(found([], ("a", 0, 20, Idea.SHEDDING), ("a", 0, 20, Idea.VOID))) == 1


def test_a_drill_from_2_0_stays_due_and_gains_its_company_without_losing_its_streak():
    [old] = due(drills_in([old_fact()], TODAY), TODAY)
    assert (old.puzzle.idea, old.loss, old.streak) == (Idea.SHEDDING, OLD["puzzle"]["verdict"]["loss"], 1)
    [new] = found([old], ("a", 0, 20, Idea.SHEDDING))
    [both] = drills_in([new.kept(), old_fact()], TODAY)
    assert (both.streak, both.day, both.puzzle.position().players) == (1, old.day, COMPANY)


def test_the_waits_grow_until_it_is_solved_and_a_miss_starts_them_again(drill):
    today, waits = TODAY, []
    for right in (True, False, True, True):
        drill = drill.answered(right, today)
        waits.append(drill.days_to_go(today))
        today += timedelta(waits[-1])
    assert waits == [3, 1, 3, 7]
    assert not drill.solved and drill.answered(True, today).solved


def test_an_early_answer_earns_nothing(drill):
    once = drill.answered(True, TODAY)
    assert [once.answered(True, TODAY + timedelta(days)).streak for days in (0, 2, 3)] == [1, 1, 2]


@pytest.mark.parametrize("wrong", [date(1970, 1, 1), date(2099, 1, 1)])
def test_a_wrong_clock_neither_locks_a_drill_away_nor_solves_it(drill, wrong):
    drill = drill.answered(False, TODAY).answered(True, wrong)
    assert drill.days_to_go(TODAY) == 0
    assert drill.answered(True, TODAY).streak == 1


def test_the_latest_answer_stands_in_any_order_of_facts(drill):
    right = drill.answered(True, TODAY)
    missed = right.answered(False, TODAY)
    facts = [each.kept() for each in (drill, right, missed, replace(right, day=date(2099, 1, 1)))]
    assert drills_in(facts, TODAY) == drills_in(facts[::-1], TODAY) == [missed]


@pytest.mark.parametrize(
    "damage", [{"answers": []}, {"answers": ["complex"]}, {"record": {}}, {"idea": "luck"}, {"loss": None}]
)
def test_a_damaged_fact_loses_nothing_beyond_itself(drill, damage):
    hurt = DrillKept(drill.puzzle.id, 1, TODAY, drill.kept().puzzle | damage)
    assert drills_in([drill.kept(), hurt], TODAY) == [drill]
