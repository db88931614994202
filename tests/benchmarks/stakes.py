"""Whether playing the last deal for the match wins more matches: ``python -m tests.benchmarks.stakes``.

Medium plays each match up to its last deal. Expert then takes a seat that is close to the lead, and
wherever it would play otherwise for points alone, hindsight weighs the two moves.
"""

import argparse
import json
from dataclasses import replace
from pathlib import Path

import trix.ai  # noqa: F401 - before NumPy, to hold it to one thread

# isort: split
import numpy as np

from tests.benchmarks.hindsight import Hindsight
from trix.ai import PLAYERS, Level
from trix.ai.arena.tally import Estimate
from trix.match import Match
from trix.rules import SEATS, Rules

MEDIUM, EXPERT = PLAYERS[Level.MEDIUM], PLAYERS[Level.EXPERT]
CLOSE = 120


def before_the_last_deal(code):
    match = Match.start(Rules(), code)
    while (view := match.view(match.to_move)).most_deals_left:
        match.apply(MEDIUM(view))
        if match.deal.over:
            match.deal_next()
    return match


def gain(match, seat, seed):
    """In the chance of winning the match, and in points."""
    hindsight, before, total = Hindsight(MEDIUM, (seat,), seed, 32), np.array(match.totals), np.zeros(2)
    while not match.over:
        view = match.view(match.to_move)
        action = (EXPERT if view.seat == seat else MEDIUM)(view, seed)
        if view.seat == seat and action != (for_points := EXPERT(replace(view, earlier=()), seed)):
            totals = before + hindsight.points(match.deal, [action, for_points])
            own = totals[:, :, seat]
            total += np.array([own == totals.max(axis=2), own]).mean(axis=2) @ (1, -1)
        match.apply(action)
    return total.tolist()


def gains(seed, number):
    code = f"stakes {seed}/{number}"
    totals = before_the_last_deal(code).totals
    close = [s for s in SEATS if abs(totals[s] - max(totals[:s] + totals[s + 1 :])) <= CLOSE]
    return [gain(before_the_last_deal(code), seat, number) for seat in close]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--log", type=Path, required=True, help="the same arguments resume from it")
    args = parser.parse_args()
    args.log.touch()
    done = list(map(json.loads, args.log.read_text().splitlines()))[: args.matches]
    for number in range(len(done), args.matches):
        done.append(gains(args.seed, number))
        with args.log.open("a") as log:
            print(json.dumps(done[-1]), file=log)
    close = sum(map(len, done))
    print(f"{close} of {len(SEATS) * len(done)} seats began the last deal within {CLOSE} points of the lead")
    for column, (name, scale) in enumerate((("matches won in a hundred", 100), ("points", 1))):
        each = Estimate.of([sum(seat[column] for seat in match) for match in done], scale * len(done) / close)
        print(f"{name}, for such a seat: {each.mean:+.1f} +/- {each.error:.1f}")


if __name__ == "__main__":
    main()
