import json
from collections import Counter
from datetime import date, timedelta

import numpy as np

from tools.mine_puzzles import TEMPTING_LOSS, Quota, clear_answers, puzzle_at
from trix import loads
from trix.ai.hard import Opinion
from trix.ai.sense import sensible
from trix.cli.main import main
from trix.learning.lessons import LESSONS, load_lesson
from trix.learning.puzzles import Grade, puzzle_of, shipped
from trix.learning.themes import LESSON_OF, Theme, theme_of


def asked_in(key):
    step = next(step for lesson in LESSONS for step in load_lesson(lesson) if step.key == key)
    match = step.position.match()
    for action in step.before:
        match.apply(action)
    return match, step


def test_there_are_enough_of_every_theme_and_grade():
    themes, grades = (Counter(getattr(each, kind) for each in shipped()) for kind in ("theme", "grade"))
    assert len({each.id for each in shipped()}) == len(shipped()) >= 300
    assert min(themes[theme] for theme in Theme) >= 10
    assert min(grades[grade] for grade in Grade) >= 25


def test_each_asks_seat_0_a_question_of_its_theme_and_has_a_reason():
    for puzzle in shipped():
        verdict = puzzle.reason()
        assert puzzle.is_sound(), puzzle.id
        assert verdict.loss >= TEMPTING_LOSS and verdict.why.causes and verdict.why.facts
        assert theme_of(puzzle.match().view(0), verdict.best, verdict.action) is puzzle.theme


def test_no_answer_is_barred_to_the_hint():
    barred = [each.id for each in shipped() if set(each.answers) - sensible(each.match().view(0)).keys()]
    assert barred == []


def test_cards_with_nothing_between_them_are_accepted_together():
    twins = 0
    for puzzle in shipped()[::5]:
        same = Opinion(puzzle.match().view(0)).stand_ins
        alike = {action for action in same if same[action] == same[puzzle.answers[0]]}
        assert alike <= set(puzzle.answers)
        twins += len(alike) > 1
    assert twins


def test_a_theme_points_to_the_lesson_whose_own_positions_have_it():
    themes = {
        **{"one_left": Theme.COUNTING, "dead_suit": Theme.COUNTING, "lone_discard": Theme.VOID},
        **{"stay_off": Theme.WAY_OUT, "keep_exit": Theme.WAY_OUT, "cheap_now": Theme.TAKING},
        **{"doubler_past": Theme.READING_DOUBLES, "hunt": Theme.HUNTING, "narrow_gate": Theme.HOLDING_BACK},
        **{"overtake": Theme.PARTNER, "open_for_him": Theme.PARTNER, "bad_hand": Theme.CONTRACT},
    }
    for key, theme in themes.items():
        match, step = asked_in(key)
        assert theme_of(match.view(0), step.accepted[0], next(iter(step.mistakes))) is theme, key
        assert step in load_lesson(LESSON_OF[theme])
    assert set(LESSON_OF) == set(Theme) and set(LESSON_OF.values()) <= set(LESSONS)


def test_the_day_picks_every_puzzle_once_before_any_comes_again():
    for first in (date(1970, 1, 1), date(2026, 12, 26)):
        assert len({puzzle_of(first + timedelta(n)).id for n in range(len(shipped()))}) == len(shipped())


def test_the_command_prints_records_that_end_at_the_question(capsys):
    assert main(["puzzles"]) == 0
    lines = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert len(lines) == len(shipped())
    for line in lines[::25]:
        match = loads(json.dumps(line["record"])).match
        assert match.to_move == 0 and set(line["answers"]) < set(map(str, match.legal()))
    main(["puzzles", "--theme", "way_out", "--grade", "1"])
    chosen = map(json.loads, capsys.readouterr().out.splitlines())
    assert {(line["theme"], line["grade"]) for line in chosen} == {("way_out", 1)}


def test_the_miner_refuses_an_answer_that_is_within_the_noise():
    assert clear_answers({"a": (0, 0), "b": (1, 3), "c": (20, 4)}) == {"a", "b"}
    assert clear_answers({"a": (0, 0), "b": (8, 5), "c": (20, 4)}) == set()
    assert clear_answers({"a": (0, 0), "b": (-30, 2)}) == set()


def test_the_miner_finds_the_same_puzzle_from_the_same_seed():
    endings = [each for each in shipped() if each.theme is Theme.READING_DOUBLES]
    known = min(endings, key=lambda each: (len(each.match().view(0).hand), -each.reason().loss))
    match = known.match()
    first, second = (
        puzzle_at(match.deal, Opinion(match.view(0)), Quota(), np.random.default_rng(1)) for _ in range(2)
    )
    assert first == second
    assert (first.id, set(first.answers)) == (known.id, set(known.answers))
