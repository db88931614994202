"""``trix-cli puzzles``: the shipped puzzles."""

import argparse

from trix.cli.output import emit
from trix.coach.ideas import Idea
from trix.learning.puzzles import GRADES, shipped


def add_arguments(parser: argparse.ArgumentParser) -> None:
    ideas = [idea.value for idea in Idea]
    parser.add_argument("--idea", "--theme", choices=ideas, metavar="IDEA", help="only those on this idea")
    parser.add_argument("--grade", type=int, choices=GRADES, help="1 is the easiest")


def run(args: argparse.Namespace) -> int:
    for puzzle in shipped():
        if args.idea in (None, puzzle.idea) and args.grade in (None, puzzle.grade):
            emit(puzzle.written() | {"theme": puzzle.idea, "grade": puzzle.grade})
    return 0
