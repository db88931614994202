"""Fits the rating's constants, and measures how well it tells players apart.

    python -m tests.benchmarks.rating POOL [--matches N] [--deals N]

The engine prices every legal action in one pool of positions, and each player is rated by what it would do
there. POOL is a file for those prices, so that a run can be stopped, resumed and extended.
"""

import argparse
import pickle
import random
from collections import defaultdict
from itertools import chain, combinations, cycle, product
from pathlib import Path
from statistics import fmean, linear_regression, stdev

from trix import Match, Rules
from trix.ai import CHARACTERS, move_seed
from trix.arena.games import ENTRANTS
from trix.coach import rating
from trix.coach.advice import Judgement
from trix.coach.rating import MEDIUM_RATING, Rating, gain
from trix.coach.review import choices
from trix.coach.verdict import Verdict
from trix.engine import Limit, analyse, digest

CLASSIC, COMPLEX = Rules(), Rules(game="complex", partnership=True)
GAMES = (CLASSIC, CLASSIC, COMPLEX)
HOSTS = ("medium", "hard", "ziad", "bookworm", "layla")
"""These players take turns to lead the pool's matches to their positions."""
STRANGERS = {"bookworm": MEDIUM_RATING - 150, "gambler": MEDIUM_RATING + 103}
"""From ``trix-cli arena NAME medium --seed 2027``, to within 15."""
SLOW = ("umm_khaled", "widad")
LADDER = {key: character.rating for key, character in CHARACTERS.items() if key not in SLOW}
LADDER |= {"medium": MEDIUM_RATING}
STRENGTHS = LADDER | STRANGERS
SEEDS = 4
"""A player up to Medium's strength has lapses, and so is asked this many times."""
SITTINGS = 400


def played(rules, host, code):
    match = Match.start(rules, code)
    while not match.over:
        if (seat := match.to_move) is None:
            match.deal_next()
        else:
            match.apply(ENTRANTS["medium" if seat else host](view := match.view(seat), move_seed(view)))
    return match


def priced(deal, limit):
    """Returns the contract and, by player and seed, each answer's cost beside Medium's."""
    judgements = [Judgement(each.view, analyse(each.view, limit)) for each in choices([(0, deal)])]
    costs = defaultdict(list)
    for name, seed in product(STRENGTHS, range(SEEDS)):
        if not seed or STRENGTHS[name] <= MEDIUM_RATING:
            answers = ((each, ENTRANTS[name](each.view, move_seed(each.view) + seed)) for each in judgements)
            costs[name].append([(each.given_away(action), each.medium_cost) for each, action in answers])
    return deal.contract, costs


def answered(path, matches, limit):
    """Returns, by the rules and the player, each deal's contract with the player's gains in it."""
    pool = pickle.loads(path.read_bytes()) if path.exists() else {}
    answers = {rules: defaultdict(list) for rules in GAMES}
    for number, rules, host in zip(range(matches), cycle(GAMES), cycle(HOSTS)):
        if (key := (digest(), limit.deals, number)) not in pool:
            pool[key] = [priced(deal, limit) for deal in played(rules, host, f"rating {number}").deals]
            path.write_bytes(pickle.dumps(pool))
        for (contract, costs), name in product(pool[key], STRENGTHS):
            for pairs in costs[name]:
                verdicts = (Verdict(None, None, cost=own, medium_cost=mediums) for own, mediums in pairs)
                answers[rules][name].append((contract, list(map(gain, verdicts))))
    return answers


def resampled(deals, matches, rng):
    """Returns the rating over some fresh matches, whose deals are drawn from those of the same contract."""
    by_contract = defaultdict(list)
    for contract, gains in deals:
        by_contract[contract].append(gains)
    drawn = [rng.choice(some) for _ in range(4 * matches) for some in by_contract.values()]
    return Rating.of((matches / len(drawn), gains) for gains in drawn)


def fit_constants(answers):
    """Prints the constants that fit these answers. The strangers have no part in them."""
    gains = [[each for _, some in answers[name] for each in some] for name in LADDER]
    edges = [strength - MEDIUM_RATING for strength in LADDER.values()]
    slope = linear_regression(list(map(fmean, gains)), edges, proportional=True).slope
    print(f"RATING_PER_POINT = {slope:.0f}    # now {rating.RATING_PER_POINT}")
    print(f"USUAL_SCATTER = {stdev(chain(*gains)):.1f}    # now {rating.USUAL_SCATTER}")


def report(title, answers, matches):
    rng = random.Random(0)
    rated = {name: [resampled(each, matches, rng) for _ in range(SITTINGS)] for name, each in answers.items()}
    values = {name: [each.value for each in ratings] for name, ratings in rated.items()}
    print(
        f"\n{title}, {matches} matches: player, strength, rating, its scatter and the error that it reports"
    )
    for name in sorted(values, key=STRENGTHS.get):
        own, error = values[name], fmean(each.error for each in rated[name])
        print(f"{name:12} {STRENGTHS[name]:5} {fmean(own):5.0f} {stdev(own):4.0f} {error:4.0f}")
    ordered = {
        (weak, strong): fmean(low < high for low, high in zip(values[weak], values[strong], strict=True))
        for weak, strong in combinations(sorted(values, key=STRENGTHS.get), 2)
        if 70 <= STRENGTHS[strong] - STRENGTHS[weak] <= 130
    }
    gap = fmean(STRENGTHS[strong] - STRENGTHS[weak] for weak, strong in ordered)
    print(f"{len(ordered)} pairs, {gap:.0f} apart on average, in order: {fmean(ordered.values()):.0%}")
    with_stranger = [share for pair, share in ordered.items() if STRANGERS.keys() & pair]
    print(f"The {len(with_stranger)} with a stranger: {fmean(with_stranger):.0%}")
    print("The worst:", *(f"{pair} {ordered[pair]:.0%}" for pair in sorted(ordered, key=ordered.get)[:3]))
    fit_constants(answers)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("pool", type=Path)
    parser.add_argument("--matches", type=int, default=30, help="the pool's size, at least 3")
    parser.add_argument("--deals", type=int, default=Limit().deals, help="the engine's limit")
    args = parser.parse_args()
    answers = answered(args.pool, args.matches, Limit(args.deals))
    print("Positions:", *(sum(len(gains) for _, gains in each["abu_george"]) for each in answers.values()))
    report("Classic solo", answers[CLASSIC], 2)
    for matches in (2, 4):
        report("Complex partnership", answers[COMPLEX], matches)


if __name__ == "__main__":
    main()
