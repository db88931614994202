"""``trix-cli analyse``: whose turn it is, what is legal, and the scores."""

import argparse
import codecs
import io
import sys
from collections.abc import Callable, Iterator, Mapping
from functools import partial

from trix.ai import PLAYERS, choose
from trix.cli.output import emit, emit_error
from trix.engine import analyse
from trix.game.actions import Action
from trix.game.match import Match
from trix.record import MAX_BYTES, Record, RecordError, load, loads, require_known


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="*", metavar="FILE", help="records; without any, one per line of standard input"
    )
    parser.add_argument(
        "--advise",
        choices=PLAYERS,
        metavar="PLAYER",
        help=f"add what one of these would do: {', '.join(PLAYERS)}",
    )
    parser.add_argument(
        "--values", action="store_true", help="add the engine's best action, and each one's expected points"
    )
    parser.add_argument("--seed", type=int, default=0, help="fixes the advice and the values (default: 0)")


def run(args: argparse.Namespace) -> int:
    readers: Iterator[Callable[[], Record]]
    if args.files:
        readers = (partial(load, path) for path in args.files)
    else:
        readers = (partial(loads, line) for line in _input_lines())
    status = 0
    for read in readers:
        try:
            emit(answer(read().match, args.advise, args.seed, args.values))
        except RecordError as error:
            emit_error(error)
            status = 1
    return status


def answer(match: Match, level: str | None = None, seed: int = 0, values: bool = False) -> dict[str, object]:
    result: dict[str, object] = {
        "to_move": match.to_move,
        "legal": [str(action) for action in match.legal()],
        "deal_scores": [list(deal.points) for deal in match.deals],
        "totals": list(match.totals),
        "over": match.over,
        "winners": list(match.winners),
    }
    if (level or values) and match.to_move is not None:
        require_known(match, [match.to_move], first_deal=len(match.deals) - 1)
    if level and match.to_move is not None:
        result["advice"] = str(choose(level, match.view(match.to_move), seed))
    if values and match.to_move is not None:
        analysis = analyse(match.view(match.to_move), seed=seed)
        result["values"], result["errors"] = _figures(analysis.values, 2), _figures(analysis.errors, 2)
        result["best"] = str(analysis.best)
        if analysis.wins:
            result["wins"] = _figures(analysis.wins, 4)
    return result


def _figures(by_action: Mapping[Action, float], digits: int) -> dict[str, float]:
    # Adding zero turns a rounded -0.0 into 0.0.
    return {str(action): round(figure, digits) + 0.0 for action, figure in by_action.items()}


def _input_lines() -> Iterator[str]:
    """The lines that are not blank. Of one that is too long, only enough is kept to refuse it."""
    raw = sys.stdin.buffer
    assert isinstance(raw, io.BufferedReader)
    # Windows PowerShell pipes and redirects as UTF-16.
    utf16 = raw.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    errors = "replace" if utf16 else "surrogateescape"
    stream = io.TextIOWrapper(raw, "utf-16" if utf16 else "utf-8-sig", errors, newline="\n")
    while line := stream.readline(MAX_BYTES + 1):
        rest = line
        while len(rest) > MAX_BYTES and not rest.endswith("\n"):
            rest = stream.readline(MAX_BYTES + 1)
        if line.strip():
            yield line
