import json
from dataclasses import replace
from datetime import date, timedelta

import pytest

from tests.builders import hands_with, match_with
from trix import Card
from trix.coach.review import choices
from trix.coach.verdict import Verdict
from trix.learning.drills import MOST_UNSOLVED, Drill, admitted, drill_of, weakest_theme
from trix.learning.puzzles import shipped
from trix.learning.themes import Theme

TODAY = date(2026, 12, 26)


@pytest.fixture
def drill():
    return Drill(shipped()[0])


def test_only_a_costly_mistake_becomes_a_drill_whose_answer_is_the_better_card():
    hands = hands_with("AH 5H 4H", "7H", "KH", "6H")
    match = match_with(hands, "king 7H KH 6H AH", owner=1, open_hearts=True, doubling=False)
    [choice], five = choices([(0, match.deal)]), Card.parse("5H")
    slight, costly = (drill_of(match, choice, Verdict(choice.played, five, loss)) for loss in (9.9, 10))
    assert slight is None
    assert (costly.puzzle.answers, costly.puzzle.reason().action) == ((five,), choice.played)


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


def test_it_reads_back_what_it_wrote_and_refuses_answers_that_do_not_fit(drill):
    drill = drill.answered(True, TODAY)
    data = json.loads(json.dumps(drill.written()))
    assert Drill.read(data) == drill
    data["puzzle"]["answers"] = [data["puzzle"]["verdict"]["action"]]
    with pytest.raises(ValueError, match="do not fit"):
        Drill.read(data)


def test_the_costliest_new_mistakes_fill_the_room_and_solved_ones_stay_away():
    found = [Drill(puzzle) for puzzle in shipped()[:40]]
    known = [replace(found[0], streak=3), found[1]]
    taken = admitted(known, found + found)
    losses = sorted((each.puzzle.reason().loss for each in found[2:]), reverse=True)
    assert [each.puzzle.reason().loss for each in taken] == losses[: MOST_UNSOLVED - 1]
    assert admitted(known + taken, found) == []


def test_the_weakest_theme_is_the_costliest_among_the_unsolved():
    def costing(theme, loss, streak=0):
        puzzle = shipped()[0]
        return Drill(replace(puzzle, theme=theme, verdict=puzzle.verdict | {"loss": loss}), streak)

    drills = [costing(Theme.VOID, 20), costing(Theme.VOID, 20), costing(Theme.HUNTING, 30), costing(None, 90)]
    assert weakest_theme([*drills, costing(Theme.HUNTING, 90, streak=3)]) is Theme.VOID
    assert weakest_theme([]) is None
