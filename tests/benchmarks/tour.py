"""How often each goal of the tour is reached: ``python -m tests.benchmarks.tour [PLAYER] [MATCHES]``.

The player sits in the person's seat, and is not told the goal.
A house's three goals are judged on the same matches.
"""

import argparse
from dataclasses import replace
from itertools import count
from math import sqrt
from pathlib import Path

from trix import Record, dumps, load
from trix.ai import PLAYERS
from trix.ai.preset import Policy
from trix.cafes.fixture import Guest
from trix.cafes.tour import HOUSES
from trix.record import Player
from trix.statistics import Summary


def played(house, player, number, keep):
    path = keep and keep / f"{house.key}-{player}-{house.company[1].level}-{number}.trix"
    if path and path.exists():
        return Summary.of(load(path), 0)
    codes = (f"{number}x{attempt}" for attempt in count())
    *_, match = house.stops[0].fixture(codes.__next__).played_by(player)
    record = Record(match, players=(Player(), *(Player(character=c, level=v) for c, v in house.company)))
    if path:
        path.write_text(dumps(record), encoding="utf-8")
    return Summary.of(record, 0)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("player", nargs="?", default="medium")
    parser.add_argument("matches", nargs="?", type=int, default=300)
    parser.add_argument("--houses", nargs="+", default=[house.key for house in HOUSES])
    parser.add_argument("--first", type=int, default=0, help="the number of the first match's cards")
    parser.add_argument("--keep", type=Path, help="a folder for the records, from which a later run goes on")
    parser.add_argument("--no-search", action="store_true", help="Hard plays for those who search")
    parser.add_argument("--until-reached", action="store_true", help="leave a house once each goal is met")
    options = parser.parse_args()
    numbers = range(options.first, options.first + options.matches)
    for house in (house for house in HOUSES if house.key in options.houses):
        if options.no_search:
            company = tuple(
                Guest(key, "hard" if PLAYERS[level].policy is Policy.SEARCH else level)
                for key, level in house.company
            )
            house = replace(house, company=company)
        summaries = []
        for number in numbers:
            summaries.append(played(house, options.player, number, options.keep))
            if options.until_reached and all(any(map(goal.is_reached, summaries)) for goal in house.goals):
                break
        for goal in house.goals:
            reached = sum(map(goal.is_reached, summaries))
            share = reached / len(summaries)
            error = sqrt(share * (1 - share) / len(summaries))
            print(
                f"{house.key:7}{goal.aim.name:9}{goal.amount:5}  {reached:4} of {len(summaries)}"
                f"  {share:4.0%} ± {error:.0%}",
                flush=True,
            )


if __name__ == "__main__":
    main()
