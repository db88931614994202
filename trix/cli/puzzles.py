"""``trix-cli puzzles``: the shipped puzzles."""

import argparse

from trix.cli.output import emit
from trix.learning.puzzles import Grade, shipped
from trix.learning.themes import Theme


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--theme", choices=[theme.value for theme in Theme], help="only those of this theme")
    parser.add_argument(
        "--grade", type=int, choices=[grade.value for grade in Grade], help="1 is the easiest"
    )


def run(args: argparse.Namespace) -> int:
    for puzzle in shipped():
        if args.theme in (None, puzzle.theme) and args.grade in (None, puzzle.grade):
            emit(puzzle.written())
    return 0
