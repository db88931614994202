import json
from collections import Counter
from datetime import date, timedelta

from tools.mine_puzzles import TEMPTING_LOSS, clear_answers, puzzle_at
from trix import loads
from trix.cli.main import main
from trix.engine import Analysis, analyse
from trix.engine.equivalence import representatives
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
        assert verdict.loss >= TEMPTING_LOSS
        assert theme_of(puzzle.match().view(0), verdict.best, verdict.action) is puzzle.theme


def test_a_puzzle_accepts_exactly_the_actions_that_the_engine_calls_sound():
    for puzzle in shipped()[::20]:
        analysis = analyse(puzzle.match().view(0))
        assert set(puzzle.answers) == {
            action for action in analysis.values if not analysis.is_mistake(action)
        }


def test_cards_with_nothing_between_them_are_accepted_together():
    twins = 0
    for puzzle in shipped()[::5]:
        same = representatives(puzzle.match().view(0))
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


def test_the_miner_leaves_out_a_position_with_a_borderline_action():
    def analysis(*costs):
        return Analysis(
            {name: -cost for name, cost in zip("abc", costs, strict=True)}, dict.fromkeys("abc", 1), "a"
        )

    assert clear_answers(analysis(0, 1, 20), analysis(0, 2, 15)) == {"a", "b"}
    assert clear_answers(analysis(0, 1, 20), analysis(0, 4, 15)) == set()
    assert clear_answers(analysis(0, 1, 20), analysis(0, 1, 7)) == set()


def test_the_miner_finds_a_shipped_puzzle_again():
    known = min(shipped(), key=lambda each: (len(each.match().view(0).hand), -each.reason().loss))
    found = puzzle_at(known.match())
    assert (found.id, found.answers, found.theme) == (known.id, known.answers, known.theme)
