"""``trix-cli``: the entry point and its commands."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence

from trix import __version__
from trix.ai import PLAYERS
from trix.ai.preset import Policy
from trix.cli import analyse, arena, puzzles, rate, review
from trix.engine import DamagedWeightsError
from trix.processor import too_old_for_numpy

_COMMANDS = {
    "analyse": (analyse, "answer each record with its position and scores, as a line of JSON"),
    "arena": (arena, "measure one level of computer player against another"),
    "puzzles": (puzzles, "print the puzzles that come with the game, as lines of JSON"),
    "rate": (rate, "print the rating of seat 0 over some records, as a line of JSON"),
    "review": (review, "print the expected points lost at each decision of a seat, as lines of JSON"),
}
_INTERRUPTED = 130
# Windows reports a closed pipe as an invalid argument.
_READER_LEFT = (errno.EPIPE, errno.EINVAL)


def main(argv: Sequence[str] | None = None) -> int:
    # A closed stream is None, and print() would then send complaints among the answers.
    sys.stderr = sys.stderr or io.StringIO()
    parser = argparse.ArgumentParser(prog="trix-cli", description="Tools for Trix records and players.")
    parser.add_argument("--version", action="version", version=f"trix-cli {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, (module, summary) in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    args = parser.parse_args(argv)
    if obstacle := _obstacle(args):
        print(f"trix-cli: {obstacle}", file=sys.stderr)
        return 1
    try:
        status = int(args.run(args))
        print(end="", flush=True)
        return status
    except DamagedWeightsError as error:
        print(f"trix-cli: Hard and Expert cannot play; install the game again. {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # A reader that leaves early, as `head` does, is no fault to report.
        if error.errno not in _READER_LEFT:
            print(f"trix-cli: {error}", file=sys.stderr)
        # Python must not fail again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _obstacle(args: argparse.Namespace) -> str | None:
    """What keeps this command from running here, if anything."""
    analysing = args.run is analyse.run
    if sys.stdout is None:
        return "standard output is closed, so the answers have nowhere to go"
    if analysing and not args.files and sys.stdin is None:
        return "standard input is closed: name a FILE, or pipe records in"
    if _needs_networks(args) and too_old_for_numpy():
        return "this processor is too old for Hard, Expert and the coach, which need x86-64-v2 (SSE4.2)"
    return None


def _needs_networks(args: argparse.Namespace) -> bool:
    if args.run is analyse.run:
        return bool(args.values or (args.advise and PLAYERS[args.advise].policy >= Policy.NETWORK))
    return args.run is not puzzles.run
