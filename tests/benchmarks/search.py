"""What Expert gains over Hard in the same seat: ``python -m tests.benchmarks.search OTHERS``.

The arena needs hours for this. But a player's gain over Hard is the sum of what each of its own moves gains
over Hard's, with Hard playing on from there, and hindsight tells that with little noise.
"""

import argparse
import json
import random
import time
from collections import defaultdict
from pathlib import Path
from unittest.mock import patch

import trix.ai  # noqa: F401 - before NumPy, to hold it to one thread

# isort: split
import numpy as np

from tests.benchmarks.hindsight import HARD, Hindsight
from trix.ai import PLAYERS, Level
from trix.arena.games import ENTRANTS
from trix.arena.tally import Estimate
from trix.game.contracts import Contract
from trix.game.deal import Deal
from trix.game.rules import Rules
from trix.game.shuffle import shuffled_hands
from trix.game.view import View

# A round has more deals of the contracts that vary most for their cost.
ROUNDS = {
    "classic": {"king": 4, "queens": 3, "diamonds": 2, "ltoosh": 2, "trix": 2},
    "complex": {"complex": 4, "trix": 1},
}


def believing(*ways):
    """Expert, sure beforehand of how the others play."""

    def player(view, seed):
        with patch("trix.engine.search.belief._WAYS", np.array(ways) + 1e-300):
            return PLAYERS[Level.EXPERT](view, seed)

    return player


CANDIDATES = ENTRANTS | {"assumes-hard": believing(1, 0, 0, 0), "assumes-medium": believing(0, 1, 0, 0)}


def gains(args, contract, number):
    """In one deal, by player. The first makes the side's moves; the rest are asked in the same positions."""
    rules, name = Rules(game=args.game, partnership=args.partnership), f"{args.seed}/{contract}/{number}"
    deal = Deal(rules, shuffled_hands(f"search {name}", 0), 0, [Contract(contract)])
    side, seed, opponent = rules.side(number % 4), random.Random(name).getrandbits(32), ENTRANTS[args.others]
    hindsight, totals = Hindsight(opponent, side, seed, args.guesses), np.zeros(len(args.players))
    while (seat := deal.to_move) is not None:
        view = View.of(deal, seat)
        if seat in side:
            usual, chosen = HARD(view, seed), [CANDIDATES[player](view, seed) for player in args.players]
            if set(chosen) != {usual}:
                edges = hindsight.edges(deal, list(dict.fromkeys([usual, *chosen])))
                totals += [edges[action] - edges[usual] for action in chosen]
        deal.apply(chosen[0] if seat in side else opponent(view, seed))
    return totals.tolist()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("others", choices=ENTRANTS)
    parser.add_argument("--players", nargs="+", choices=CANDIDATES, default=["expert"])
    parser.add_argument("--game", choices=ROUNDS, default="classic")
    parser.add_argument("--partnership", action="store_true")
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--guesses", type=int, default=32, help="deals in which a move is tried")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--log", type=Path, required=True, help="the same arguments resume from it")
    args = parser.parse_args()
    args.log.touch()
    done = {(c, n): gain for c, n, gain, _ in map(json.loads, args.log.read_text().splitlines())}
    results = defaultdict(list)
    for turn in range(args.rounds):
        for contract, share in ROUNDS[args.game].items():
            for number in range(turn * share, (turn + 1) * share):
                if (contract, number) not in done:
                    began = time.process_time()
                    done[contract, number] = gains(args, contract, number)
                    with args.log.open("a") as log:
                        seconds = time.process_time() - began
                        print(json.dumps([contract, number, done[contract, number], seconds]), file=log)
                results[contract].append(done[contract, number])
    first, weights = args.players[0], np.eye(len(args.players))
    rows = {f"{player} over hard": row for player, row in zip(args.players, weights, strict=True)}
    rows |= {f"{first} over {p}": weights[0] - weights[n] for n, p in enumerate(args.players) if n}
    for name, row in rows.items():
        parts = {c: Estimate.of((np.array(each) @ row).tolist(), scale=4) for c, each in results.items()}
        parts["a match"] = Estimate.total(parts.values())
        print(f"{name}:", ", ".join(f"{c} {e.mean:+.0f} +/- {e.error:.0f}" for c, e in parts.items()))


if __name__ == "__main__":
    main()
