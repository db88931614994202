"""``trix-cli arena``: measure one player against another on duplicate deals."""

import argparse
import json
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from itertools import chain
from multiprocessing import get_context
from pathlib import Path

from trix.arena.games import ENTRANTS, Contest
from trix.arena.tally import Estimate
from trix.engine import digest
from trix.game.contracts import KINGDOM_CONTRACTS, Contract, smallest
from trix.game.rules import OPTIONS, Rules

_CHOICE, _MATCH = "choice", "match"

# A row of the table (a contract, the choice of contracts or a whole match) and the number of a deal in it.
Job = tuple[str, int]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("first", metavar="A", choices=ENTRANTS, help=f"one of {', '.join(ENTRANTS)}")
    parser.add_argument("second", metavar="B", choices=ENTRANTS, help="the player in the other seats")
    parser.add_argument("--deals", type=_at_least(2), default=100, help="for each contract (default: 100)")
    parser.add_argument("--seed", type=int, default=0, help="fixes the deals and the play (default: 0)")
    _add_rules(parser)
    only = parser.add_mutually_exclusive_group()
    only.add_argument(
        "--contract", type=Contract, help="measure this one alone, such as king or king+diamonds"
    )
    only.add_argument(
        "--matches", action="store_true", help="play DEALS whole matches, contracts chosen freely"
    )
    only.add_argument(
        "--choice",
        action="store_true",
        help="measure A's choice of contracts against a random order, over DEALS kingdoms played by B",
    )
    parser.add_argument(
        "--jobs", type=_at_least(1), default=os.cpu_count(), help="processes (default: all cores)"
    )
    parser.add_argument(
        "--log", type=Path, help="keep each result in this file, and resume from what it holds"
    )


def _add_rules(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("house rules", "A deal is thrown in only with --matches.")
    for key, option in OPTIONS.items():
        flag = key.replace("_", "-")
        if option.default is True:
            group.add_argument(f"--no-{flag}", dest=key, action="store_false")
        elif option.default is False:
            group.add_argument(f"--{flag}", action="store_true")
        else:
            kind = str if isinstance(option.default, str) else int
            group.add_argument(
                f"--{flag}", type=kind, choices=[*map(kind, option.values)], default=option.default
            )


def run(args: argparse.Namespace) -> int:
    rules = Rules(**{key: getattr(args, key) for key in OPTIONS})
    contest = Contest(args.first, args.second, rules, args.seed)
    only = _CHOICE if args.choice else _MATCH if args.matches else args.contract
    rows = [only] if only else smallest(KINGDOM_CONTRACTS[rules.game])
    jobs = [(str(row), number) for number in range(args.deals) for row in rows]
    try:
        results = _results(contest, jobs, args.jobs or 1, args.log)
    except (OSError, _ArenaError) as error:
        print(f"trix-cli arena: {error}", file=sys.stderr)
        return 1
    samples = {row: [results[row, number] for number in range(args.deals)] for row in rows}
    if args.choice:
        print(f"{args.first}'s choice of contracts against a random order, over {args.deals} kingdoms")
        print(_line("a kingdom", Estimate.of(samples[_CHOICE])))
        return 0
    if args.matches:
        print(f"{args.first} against {args.second}: edge in points, over {args.deals} matches in every seat")
        print(_line("a match", Estimate.of(samples[_MATCH])))
        return 0
    print(f"{args.first} against {args.second}: edge in points per match, over {args.deals} deals a contract")
    # Every contract is played once in each kingdom.
    edges = {row: Estimate.of(values, scale=rules.kingdoms) for row, values in samples.items()}
    for row, edge in (*edges.items(), ("total", Estimate.total(edges.values()))):
        print(_line(row, edge))
    return 0


class _ArenaError(Exception):
    pass


def _line(name: str, estimate: Estimate) -> str:
    return f"{name:<10}{estimate.mean:+8.1f} +/- {estimate.error:.1f}"


def _at_least(least: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if int(text) < least:
            raise argparse.ArgumentTypeError(f"must be at least {least}")
        return int(text)

    return whole_number


def _results(contest: Contest, jobs: list[Job], processes: int, log: Path | None) -> dict[Job, float]:
    from tqdm import tqdm

    heading = json.dumps(vars(contest) | {"rules": contest.rules.written(), "engine": digest()})
    results = _read_log(log, heading) if log else {}
    left = [job for job in jobs if job not in results]
    with ExitStack() as stack:
        file = stack.enter_context(log.open("a", encoding="utf-8")) if log else None
        if file and not file.tell():
            print(heading, file=file, flush=True)
        for job, result in tqdm(
            _measure_all(contest, left, processes),
            initial=len(jobs) - len(left),
            total=len(jobs),
            unit="deal",
        ):
            results[job] = result
            if file:
                print(json.dumps([*job, result]), file=file, flush=True)
    return results


def _read_log(log: Path, heading: str) -> dict[Job, float]:
    """A last line that was cut off is taken out of the file, to be measured again."""
    data = log.read_bytes() if log.exists() else b""
    whole = data[: data.rfind(b"\n") + 1]
    lines = whole.splitlines()
    if not (lines[0] == heading.encode() if lines else heading.encode().startswith(data)):
        raise _ArenaError(f"{log} is not a log of these players, rules and seed with this engine")
    try:
        results = {(row, number): float(result) for row, number, result in map(json.loads, lines[1:])}
    except (ValueError, TypeError) as error:
        raise _ArenaError(f"{log} has a damaged line: {error}") from error
    if whole != data:
        os.truncate(log, len(whole))
    return results


def _measure_all(contest: Contest, jobs: list[Job], processes: int) -> Iterator[tuple[Job, float]]:
    batches: dict[tuple[str, int], list[Job]] = {}
    for row, number in jobs:
        size = 1 if row in (_CHOICE, _MATCH) else contest.deals_at_once
        batches.setdefault((row, number // size), []).append((row, number))
    measure = partial(_measure, contest)
    if processes == 1 or not jobs:
        yield from chain.from_iterable(map(measure, batches.values()))
        return
    with get_context("spawn").Pool(min(processes, len(batches)), _start_worker) as pool:
        yield from chain.from_iterable(pool.imap_unordered(measure, batches.values()))


def _start_worker() -> None:
    # Ctrl+C is the parent's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _measure(contest: Contest, jobs: list[Job]) -> list[tuple[Job, float]]:
    """Measures a batch of jobs, which are all of one row, and pairs each with its result."""
    row, numbers = jobs[0][0], [number for _, number in jobs]
    whole = {_CHOICE: contest.kingdom, _MATCH: contest.match}
    results = map(whole[row], numbers) if row in whole else contest.duplicates(Contract(row), numbers)
    return list(zip(jobs, results, strict=True))
