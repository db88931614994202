"""How often each goal of the tour is reached: ``python -m tests.benchmarks.tour [PLAYER] [MATCHES]``.

The player sits in the person's seat, and is not told the goal. A house's three goals are judged on the same
matches. For speed, Hard plays for the characters who search.
"""

import argparse
from dataclasses import replace
from itertools import count
from math import sqrt

from trix import Record
from trix.ai import PLAYERS
from trix.ai.preset import Policy
from trix.cafes.fixture import Guest
from trix.cafes.tour import HOUSES
from trix.statistics import Summary


def played(house, player, number):
    fixture = house.fixture((f"{number}x{attempt}" for attempt in count()).__next__)
    quick = (Guest(key, "hard" if PLAYERS[key].policy is Policy.SEARCH else key) for key, _ in house.company)
    *_, match = replace(fixture, company=tuple(quick)).played_by(player)
    return Summary.of(Record(match), 0)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("player", nargs="?", default="medium")
    parser.add_argument("matches", nargs="?", type=int, default=60)
    options = parser.parse_args()
    for house in HOUSES:
        summaries = [played(house, options.player, number) for number in range(options.matches)]
        for goal in house.goals:
            share = sum(map(goal.is_reached, summaries)) / len(summaries)
            error = sqrt(share * (1 - share) / len(summaries))
            print(f"{house.key:9}{goal.aim.name:13}{goal.amount:4}  {share:4.0%} ± {error:.0%}", flush=True)


if __name__ == "__main__":
    main()
