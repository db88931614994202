"""Measures the engine: ``python -m tests.benchmarks.engine accuracy|endings|speed``. See docs/engine.md."""

import argparse
import random
import time
from collections import Counter
from itertools import islice
from statistics import fmean, median

from tests.trix.engine.brute_force import dominated_cards, endings, sure_wins
from trix import Game, Match, Rules, View
from trix.ai import Level, choose
from trix.coach.advice import judge
from trix.coach.review import choices
from trix.engine import Limit, analyse, sharpen

REFERENCE = Limit(20 * Limit().deals)
LARGE_MISTAKE = 10


def played(rules, code, level):
    """A match with the level in seats 0 and 2, and Medium in the others."""
    match = Match.start(rules, code)
    while not match.over:
        if (seat := match.to_move) is None:
            match.deal_next()
        else:
            match.apply(choose(Level.MEDIUM if seat % 2 else level, match.view(seat), 1))
    return match


def accuracy(count):
    """The usual limit against one twenty times as large, with other seeds."""
    tables = (
        (Rules(), Level.MEDIUM),
        (Rules(), Level.EASY),
        (Rules(game=Game.COMPLEX, partnership=True), Level.MEDIUM),
    )
    matches = [played(rules, f"accuracy {n}", level) for n, (rules, level) in enumerate(tables)]
    views = [
        each.view
        for match in matches
        for seat in range(4)
        for each in choices(enumerate(match.deals[:-1]), seat)
    ]
    tally, regrets = Counter(), []
    for view in random.Random(0).sample(views, count or 150):
        usual, reference = analyse(view), analyse(view, REFERENCE, seed=1)
        regrets.append(max(reference.values.values()) - reference.values[usual.best])
        for action in view.legal:
            large, named = reference.cost(action) >= LARGE_MISTAKE, usual.is_mistake(action)
            tally.update({"large mistakes": large, "found": large and named, "named": named})
            won_back = reference.values[usual.best] - reference.values[action]
            tally.update({"points said": named * usual.cost(action), "points won back": named * won_back})
    print({name: round(figure) for name, figure in tally.items()}, f"regret {fmean(regrets):.2f} a decision")


def brute_force(count):
    tally = Counter()
    for deal in islice(endings(seed=2026), count or 3000):
        dominated = dominated_cards(deal)
        tally.update(
            {"traps": bool(dominated), "fallen into": analyse(View.of(deal, deal.to_move)).best in dominated}
        )
    for deal in islice(endings(seed=2027, last_deal=True), count or 3000):
        if len(sure := sure_wins(deal)) == 1:
            tally.update({"sure wins": 1, "passed up": analyse(View.of(deal, deal.to_move)).best not in sure})
    print(dict(tally))


def speed(_):
    """Seat 0's decisions in a classic match, in processor time."""
    first, whole, began = [], [], time.process_time()
    made = list(choices(enumerate(played(Rules(), "speed", Level.MEDIUM).deals)))
    for choice in made:
        start = time.process_time()
        judgement = judge(choice.view)
        whole.append(time.process_time() - start)
        judgement.verdict(choice.played)
    review = time.process_time() - began
    for choice in made:
        start = time.process_time()
        next(sharpen(choice.view))
        first.append(time.process_time() - start)
    print(f"A review of {len(made)} decisions: {review:.1f} s")
    for name, seconds in (("First values", first), ("An analysis", whole)):
        print(f"{name}: median {1000 * median(seconds):.0f} ms, at most {1000 * max(seconds):.0f} ms")


if __name__ == "__main__":
    parts = {"accuracy": accuracy, "endings": brute_force, "speed": speed}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--count", type=int, help="the number of positions")
    args = parser.parse_args()
    parts[args.part](args.count)
