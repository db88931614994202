"""``trix-cli review``: the expected points that each of a seat's decisions lost, and why."""

import argparse
from dataclasses import replace

from trix.cli.output import emit, emit_error
from trix.coach.advice import judge
from trix.coach.codes import written
from trix.coach.review import Choice, choices
from trix.coach.verdict import Verdict
from trix.game.rules import SEATS
from trix.record import PERSON, RecordError, load, require_known


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a record, finished or not")
    parser.add_argument(
        "--seat", type=int, choices=SEATS, default=PERSON, help="whose decisions (default: 0)"
    )
    parser.add_argument("--explain", action="store_true", help="give the reasons for sound decisions too")
    parser.add_argument("--seed", type=int, default=0, help="fixes the sampled deals (default: 0)")


def run(args: argparse.Namespace) -> int:
    try:
        match = load(args.file).match
        require_known(match, [args.seat])
    except RecordError as error:
        emit_error(error)
        return 1
    for choice in choices(enumerate(match.deals), args.seat):
        judgement, played = judge(choice.view, args.seed), choice.played
        verdict = judgement.verdict(played) if args.explain else judgement.mistake(played)
        emit(_line(choice, verdict or Verdict(played, judgement.best)))
    return 0


def _line(choice: Choice, verdict: Verdict) -> dict[str, object]:
    line: dict[str, object] = {
        "deal": choice.deal + 1,
        "action": choice.actions + 1 - choice.view.made_up,
        "played": str(choice.played),
        "best": str(verdict.best),
        "loss": verdict.loss,
    }
    if verdict.wins:
        line["wins"] = verdict.wins
    if verdict.idea or verdict.mistake:
        line["idea"] = verdict.idea
    if why := verdict.why:
        key = "why" if verdict.mistake else "praise" if verdict.praised else "because"
        line[key] = {**written(replace(why, example=None)), "thin": not why.causes}
    return line
