"""Measures the engine: ``python -m tests.benchmarks.engine accuracy|endings|speed``. See docs/engine.md."""

import argparse
import random
import time
from collections import Counter
from itertools import cycle, islice
from statistics import fmean, median
from unittest.mock import patch

import numpy as np

from tests.trix.engine.brute_force import dominated_cards, endings, sure_wins
from trix import Contract, Game, Match, Rules, View
from trix.ai import Level, choose
from trix.arena.games import ENTRANTS
from trix.arena.tally import Estimate
from trix.coach.advice import judge
from trix.coach.review import choices
from trix.engine import Limit, analyse, sharpen
from trix.engine.equivalence import representatives
from trix.engine.networks.policy import STYLE_SHARES
from trix.game.deal import Deal
from trix.game.shuffle import shuffled_hands

REFERENCE = Limit(20 * Limit().deals)
LARGE_MISTAKE, SMALL_COST = 10, 2.5
LEFT_OUT = {
    "the critic": ("search.rounds._horizon", lambda limit: None),
    "the replay": (
        "search.replay.Replay.log_likelihood",
        lambda self, hands: np.zeros((*hands.shape, 1)) + np.log(STYLE_SHARES),
    ),
    "the other styles": ("search.replay.STYLE_SHARES", np.array([1, 1e-30, 1e-30, 1e-30])),
}


def played(rules, code, level):
    """A match with the level in seats 0 and 2, and Medium in the others."""
    match = Match.start(rules, code)
    while not match.over:
        if (seat := match.to_move) is None:
            match.deal_next()
        else:
            match.apply(choose(Level.MEDIUM if seat % 2 else level, match.view(seat), 1))
    return match


def positions():
    """Yields a tenth of the real choices in deals between the strangers and Medium, each with its table."""
    for number, contract in enumerate(cycle(Contract)):
        rng, complex_ = random.Random(number), contract is Contract.COMPLEX
        rules = Rules(game=Game.COMPLEX, partnership=True) if complex_ else Rules()
        table = [ENTRANTS[name] for name in rng.choices(["bookworm", "gambler", "medium"], k=4)]
        deal = Deal(rules, shuffled_hands("accuracy", number), number % 4, [contract])
        while (seat := deal.to_move) is not None:
            view = View.of(deal, seat)
            if len(set(representatives(view).values())) > 1 and rng.random() < 0.1:
                yield deal.rewound(len(deal.history)), table
            deal.apply(table[seat](view, number))


def really_brings(deal, table, action):
    """The points of the mover's side when the true deal goes on at that table."""
    side, deal = deal.rules.side(deal.to_move), deal.rewound(len(deal.history))
    deal.apply(action)
    while (seat := deal.to_move) is not None:
        deal.apply(table[seat](View.of(deal, seat), 0))
    return sum(deal.points[seat] for seat in side)


def compared(views, references):
    """Returns the usual analyses, and prints how they stand beside the references."""
    began, analyses = time.process_time(), list(map(analyse, views))
    seconds, tally = time.process_time() - began, Counter()
    for usual, reference in zip(analyses, references, strict=True):
        for action in usual.values:
            cost, named = reference.cost(action), usual.is_mistake(action)
            large = cost >= LARGE_MISTAKE
            tally.update(large=large, found=large and named, named=named, false=named and cost < SMALL_COST)
    regrets = [max(r.values.values()) - r.values[u.best] for u, r in zip(analyses, references, strict=True)]
    regret = Estimate.of(regrets)
    print(
        f"{1000 * seconds / len(views):.0f} ms, regret {regret.mean:.2f} ± {regret.error:.2f},", dict(tally)
    )
    return analyses


def accuracy(count):
    """The usual limit against one twenty times as large with other seeds, and then with parts left out."""
    boards = list(islice(positions(), count or 600))
    views = [View.of(deal, deal.to_move) for deal, _ in boards]
    references = [analyse(view, REFERENCE, seed=1) for view in views]
    said, won_back = [], []
    for (deal, table), analysis in zip(boards, compared(views, references), strict=True):
        kinds = set(representatives(View.of(deal, deal.to_move)).values())
        if mistakes := [action for action in kinds if analysis.is_mistake(action)]:
            said.append(fmean(map(analysis.cost, mistakes)))
            instead = fmean(really_brings(deal, table, action) for action in mistakes)
            won_back.append(really_brings(deal, table, analysis.best) - instead)
    print(f"In {len(said)} positions a mistake costs {fmean(said):.1f}. Won back: {Estimate.of(won_back)}")
    for part, (target, stand_in) in LEFT_OUT.items():
        print(f"Without {part}:", end=" ")
        with patch(f"trix.engine.{target}", stand_in):
            compared(views, references)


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
        judgement.verdict(choice.played, brief=True)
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
