import json
from collections import Counter
from datetime import date, timedelta

from tools.mine_puzzles import clear_answers, found_in
from trix import loads
from trix.cli.main import main
from trix.coach.advice import judge
from trix.coach.ideas import Idea
from trix.engine import Analysis
from trix.engine.equivalence import representatives
from trix.learning.puzzles import GRADES, Puzzle, puzzle_of, shipped


def test_there_are_enough_of_every_idea_and_grade():
    grades = Counter(each.grade for each in shipped())
    assert len({each.id for each in shipped()}) == len(shipped()) >= 1000
    assert min(grades[grade] for grade in GRADES) >= 100
    assert {each.idea for each in shipped()} == set(Idea)


def test_a_puzzle_accepts_exactly_the_sound_actions():
    for puzzle in shipped()[::200]:
        judgement = judge(view := puzzle.position().match.view(0))
        verdicts = map(judgement.verdict, view.legal)
        risky = [
            each.action for each in verdicts if each.mistake or (each.wins and each.wins[0] < each.wins[1])
        ]
        assert set(puzzle.answers) == set(view.legal) - set(risky), puzzle.id
        assert judgement.best == puzzle.answers[0], puzzle.id


def test_each_asks_seat_0_a_real_question_and_accepts_equivalent_cards_together():
    for puzzle in shipped()[::8]:
        same = representatives(puzzle.position().match.view(0))
        kinds = {same[answer] for answer in puzzle.answers}
        assert {action for action in same if same[action] in kinds} == set(puzzle.answers) != set(same)


def test_the_day_picks_every_puzzle_once_before_any_comes_again():
    days = (date(2026, 12, 26) + timedelta(n) for n in range(len(shipped())))
    assert len({puzzle_of(day).id for day in days}) == len(shipped())


def test_the_command_prints_records_that_end_at_the_question(capsys):
    assert main(["puzzles"]) == 0
    lines = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert len(lines) == len(shipped())
    for line in lines[::80]:
        match = loads(json.dumps(line["record"])).match
        assert match.to_move == 0 and set(line["answers"]) < set(map(str, match.legal()))
    main(["puzzles", "--theme", "ducking", "--grade", "1"])
    chosen = map(json.loads, capsys.readouterr().out.splitlines())
    assert {(line["idea"], line["theme"], line["grade"]) for line in chosen} == {("ducking", "ducking", 1)}


def test_the_miner_leaves_out_a_position_with_a_borderline_action():
    def answers(*costs, wins=None):
        values = {name: -cost for name, cost in zip("abc", costs, strict=True)}
        chances = wins and dict(zip("abc", wins, strict=True))
        return clear_answers(Analysis(values, dict.fromkeys("abc", 1), "a", chances))

    assert answers(0, 2, 15) == {"a", "b"}
    assert answers(0, 4, 15) == answers(0, 6, 15) == answers(0, 1, 8) == set()
    assert answers(0, -20, 15, wins=(0.9, 0.6, 0.5)) == {"a"}
    assert answers(0, -20, 15, wins=(0.9, 0.85, 0.5)) == set()


def test_the_miner_finds_a_shipped_puzzle_again():
    [line] = found_in(97498, [Idea.SHEDDING])
    assert Puzzle.read(line) in shipped()
