import random
from datetime import date, timedelta

import pytest

from trix import Contract
from trix.coach.ideas import Idea
from trix.facts import PuzzleTried
from trix.learning.ladder import BEGINNERS_PUZZLES, FIRST_RATING, RULE_OF, Ladder
from trix.learning.puzzles import puzzle_of, shipped

TODAY = date(2026, 12, 26)


def climb(count, solves, met=tuple(Contract), idea=None):
    """Return the puzzles that are offered in turn, and the ladder after them."""
    tries, offered = [], []
    for time in range(count):
        offered.append(puzzle := Ladder(tries).next_puzzle(met, idea))
        tries.append(PuzzleTried(puzzle.id, TODAY, solves(puzzle), time, puzzle.rating))
    return offered, Ladder(reversed(tries))


@pytest.mark.parametrize("met", [(), ("trix",), ("king", "queens")])
def test_a_beginner_gets_plain_solo_positions_in_the_contracts_that_they_have_met(met):
    for puzzle in climb(BEGINNERS_PUZZLES, lambda _: True, met)[0]:
        view = puzzle.position().match.view(0)
        assert view.contract in (met or ["ltoosh"])
        assert not (view.rules.partnership or view.doubled or view.earlier)


def test_an_exception_comes_only_after_its_rule():
    ideas = [puzzle.idea for puzzle in climb(40, lambda _: True)[0]]
    exceptions = [(place, idea) for place, idea in enumerate(ideas) if idea in RULE_OF]
    assert exceptions and all(RULE_OF[idea] in ideas[:place] for place, idea in exceptions)


@pytest.mark.parametrize("strength", [900, 1400])
def test_the_rating_and_the_puzzles_settle_at_the_persons_strength(strength):
    chance = random.Random(1).random
    offered, ladder = climb(60, lambda puzzle: chance() < 1 / (1 + 10 ** ((puzzle.rating - strength) / 400)))
    assert abs(ladder.rating - strength) < 150 and len({puzzle.id for puzzle in offered}) == 60
    assert all(abs(puzzle.rating - strength) < 350 for puzzle in offered[-10:])


def test_only_the_first_try_moves_the_rating():
    missed, solved = (PuzzleTried("gone", TODAY, right, right, 1000) for right in (False, True))
    assert Ladder([solved, missed]).rating == Ladder([missed]).rating < FIRST_RATING < Ladder([solved]).rating


def test_puzzles_solved_in_2_0_count_also_if_they_no_longer_ship():
    ladder = Ladder(PuzzleTried(id, TODAY, True) for id in (shipped()[0].id, "gone"))
    assert len(ladder.solved) == 2 and ladder.solved_of(shipped()[0].idea) == 1
    assert ladder.rating > FIRST_RATING


def test_a_missed_puzzle_comes_back_after_the_new_ones_of_its_idea():
    count, answers = sum(each.idea is Idea.DUCKING for each in shipped()), iter(range(99))
    *first_round, again = climb(count + 1, lambda _: next(answers) != 1, idea=Idea.DUCKING)[0]
    assert len({each.id for each in first_round}) == count and again == first_round[1]


@pytest.mark.parametrize("days_ago", [0, 1])
def test_the_days_puzzle_is_done_only_if_it_was_tried_that_day(days_ago):
    ladder = Ladder([PuzzleTried(puzzle_of(TODAY).id, TODAY - timedelta(days_ago), True)])
    assert ladder.did_the_daily(TODAY) == (days_ago == 0)
    assert not ladder.did_the_daily(TODAY + timedelta(1))
