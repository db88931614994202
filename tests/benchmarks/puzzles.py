"""The shipped puzzles against the coach and the players: ``python -m tests.benchmarks.puzzles [EVERY]``."""

import sys
from collections import Counter

from trix.ai import choose
from trix.coach.advice import judge
from trix.learning.puzzles import Grade, shipped


def main(every=1):
    puzzles = [(puzzle, puzzle.match().view(0)) for puzzle in shipped()]
    for grade in Grade:
        own = [(puzzle, view) for puzzle, view in puzzles if puzzle.grade is grade]
        levels = ("easy", "medium", "hard")
        solved = {level: sum(choose(level, view) in each.answers for each, view in own) for level in levels}
        print(f"grade {grade}: {len(own)} puzzles, solved by {solved}", flush=True)
    agreed = Counter()
    for puzzle, view in puzzles[::every]:
        coach = judge(view)
        marks = {
            "checked": True,
            "the hint is an answer": coach.best in puzzle.answers,
            "the tempting action is a mistake": bool(coach.mistake(puzzle.reason().action)),
        }
        agreed.update(name for name, holds in marks.items() if holds)
        if not all(marks.values()):
            print(puzzle.id, puzzle.theme, marks, flush=True)
    print(dict(agreed))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
