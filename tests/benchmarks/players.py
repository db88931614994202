"""How long Hard, Expert and an evaluation take: ``python -m tests.benchmarks.players``."""

import argparse
import statistics
import time
from collections import defaultdict

from trix.ai import Level, choose
from trix.ai.expert import evaluate
from trix.match import Match
from trix.rules import Game, Rules


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=5, help="of Classic; two of Complex follow")
    args = parser.parse_args()
    seconds = defaultdict(list)

    def timed(name, function, *arguments):
        began = time.process_time()
        result = function(*arguments)
        seconds[name].append(time.process_time() - began)
        return result

    for game, deals in ((Game.CLASSIC, args.deals), (Game.COMPLEX, 2)):
        match = Match.start(Rules(game=game), "benchmark")
        timed("Hard's first contract, with loading", choose, Level.HARD, match.view(match.to_move))
        while not match.over and len(match.deals) <= deals:
            view = match.view(match.to_move)
            action = view.legal[0]
            if len(view.legal) > 1:
                timed("Hard", choose, Level.HARD, view)
                action = timed("Expert", choose, Level.EXPERT, view)
                if view.seat == 0:
                    timed("evaluate", evaluate, view)
            match.apply(action)
            if match.to_move is None and not match.over:
                match.deal_next()
    print("Milliseconds of processor time, forced moves left out")
    for name, times in seconds.items():
        figures = {"median": statistics.median(times), "mean": statistics.fmean(times), "worst": max(times)}
        print(f"{name} ({len(times)}):", ", ".join(f"{k} {1000 * value:.1f}" for k, value in figures.items()))


if __name__ == "__main__":
    main()
