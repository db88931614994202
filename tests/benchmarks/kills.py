"""Kills the real game again and again: ``python -m tests.benchmarks.kills``. It stops at the first loss."""

import argparse
import tempfile
from collections import Counter
from pathlib import Path

from tqdm import trange

from tests.processes import KillRounds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        rounds, moments = KillRounds(Path(folder), options.seed), Counter()
        for _ in trange(options.kills, mininterval=10):
            [moment] = rounds.rng.choices(rounds.MOMENTS, weights=(15, 60, 25))
            moments[moment] += 1
            rounds.kill_while(moment)
        print(f"{options.kills} kills over {len(rounds.confirmed)} matches; nothing lost or repeated")
        print("while:", dict(moments))
        print("left behind:", dict(rounds.found))


if __name__ == "__main__":
    main()
