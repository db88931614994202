"""``trix-cli review``: the expected points that each of seat 0's decisions lost."""

import argparse

from trix.cli.output import emit, emit_error
from trix.coach.review import review
from trix.record import RecordError, load


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a record, finished or not")
    parser.add_argument("--seed", type=int, default=0, help="fixes the sampled deals (default: 0)")


def run(args: argparse.Namespace) -> int:
    try:
        match = load(args.file).match
    except RecordError as error:
        emit_error(error)
        return 1
    for decision in review(enumerate(match.deals), args.seed):
        emit(
            {
                "deal": decision.deal + 1,
                "action": decision.actions + 1,
                "played": str(decision.played),
                "best": str(decision.best),
                "loss": decision.loss,
            }
        )
    return 0
