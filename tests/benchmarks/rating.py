"""Makes the rating's constants, and measures how well it tells players apart.

    python -m tests.benchmarks.rating POOL

The engine analyses one pool of positions, and prices every legal action in each. Any quick player can then be
rated by asking what it would do there. POOL is a file for the analyses, so a run can be stopped and resumed.
"""

import argparse
import pickle
import random
from collections import defaultdict
from itertools import combinations, cycle, product
from pathlib import Path
from statistics import fmean, linear_regression, stdev

from trix import Match, Rules
from trix.ai import CHARACTERS, Level, move_seed
from trix.arena.games import ENTRANTS
from trix.coach import rating
from trix.coach.advice import Judgement
from trix.coach.rating import LEVEL_RATINGS, Gain, Rating
from trix.coach.review import choices
from trix.coach.verdict import Verdict
from trix.engine import analyse

CLASSIC, COMPLEX = Rules(), Rules(game="complex", partnership=True)
POOL = [CLASSIC, CLASSIC, COMPLEX] * 5
"""The rules of each match whose positions are analysed."""
HOSTS = ("medium", "hard", "ziad", "bookworm", "layla")
"""These players take turns to lead the pool's matches to their positions."""
MEDIUM = LEVEL_RATINGS[Level.MEDIUM]
STRANGERS = {"bookworm": MEDIUM - 227, "gambler": MEDIUM - 162}
"""From ``trix-cli arena NAME medium --matches --deals 40 --seed 18``, each ± 15."""
LADDER = {key: character.rating for key, character in CHARACTERS.items() if key != "widad"}
LADDER |= {str(level): LEVEL_RATINGS[level] for level in (Level.EASY, Level.MEDIUM, Level.HARD)}
STRENGTHS = LADDER | STRANGERS
SEEDS = 4
"""A player has lapses, so each is asked this many times."""
SITTINGS = 400


def played(rules, host, code):
    match = Match.start(rules, code)
    while not match.over:
        if (seat := match.to_move) is None:
            match.deal_next()
        else:
            match.apply(ENTRANTS["medium" if seat else host](view := match.view(seat), move_seed(view)))
    return match


def analysed_pool(path):
    """Returns, by the rules, a list of deals, each a list of its choices with their analyses."""
    analyses = pickle.loads(path.read_bytes()) if path.exists() else {}
    pool = defaultdict(list)
    for number, (rules, host) in enumerate(zip(POOL, cycle(HOSTS))):
        for numbered in enumerate(played(rules, host, f"rating {number}").deals):
            made, key = list(choices([numbered])), (number, numbered[0])
            if key not in analyses:
                analyses[key] = [analyse(choice.view) for choice in made]
                path.write_bytes(pickle.dumps(analyses))
            pool[rules].append(list(zip(made, analyses[key], strict=True)))
    return pool


def gain(name, choice, analysis, seed):
    judgement, action = Judgement(choice.view, analysis), ENTRANTS[name](choice.view, seed)
    costs = {"cost": judgement.given_away(action), "medium_cost": judgement.medium_cost}
    return Gain.of(Verdict(action, analysis.best, **costs), choice.contract)


def answers(name, deals):
    """Returns each deal's contract and the player's gains in it, once for every seed."""
    # Umm Khaled searches, and so takes too long to ask again.
    seeds = range(1 if name == "umm_khaled" else SEEDS)
    return [
        (deal[0][0].contract, [gain(name, *each, 1000 * seed + place) for place, each in enumerate(deal)])
        for seed, deal in product(seeds, filter(None, deals))
    ]


def mean_gain(deals, keep=lambda contract: True):
    return fmean(each.points for contract, gains in deals if keep(contract) for each in gains)


def resampled(deals, matches, rng):
    """Returns the rating over some fresh matches, whose deals are drawn from those of the same contract."""
    by_contract = defaultdict(list)
    for contract, gains in deals:
        by_contract[contract].append(gains)
    drawn = [rng.choice(some) for _ in range(4 * matches) for some in by_contract.values()]
    return Rating.of((matches / len(drawn), gains) for gains in drawn)


def fit_constants(classic, complex_):
    """Prints the constants that fit this pool."""
    means = [mean_gain(classic[name]) for name in LADDER]
    edges = [strength - MEDIUM for strength in LADDER.values()]
    in_complex = [mean_gain(complex_[name], lambda contract: len(contract.parts) > 1) for name in LADDER]
    constants = {
        "RATING_PER_POINT": linear_regression(means, edges, proportional=True).slope,
        "COMPLEX_STAKES": linear_regression(means, in_complex, proportional=True).slope,
        "USUAL_SCATTER": stdev(
            each.points for name in LADDER for _, gains in classic[name] for each in gains
        ),
    }
    for name, value in constants.items():
        print(f"{name} = {value:.3g}    # now {getattr(rating, name)}")


def report(title, answered):
    rng = random.Random(0)
    twos = {name: [resampled(deals, 2, rng) for _ in range(SITTINGS)] for name, deals in answered.items()}
    values = {name: [each.value for each in ratings] for name, ratings in twos.items()}
    print(f"\n{title}: player, strength, rating; over two matches its scatter and the error that it reports")
    for name in sorted(values, key=STRENGTHS.get):
        own, error = values[name], fmean(each.error for each in twos[name])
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


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("pool", type=Path)
    pool = analysed_pool(parser.parse_args().pool)
    print("Positions:", *(sum(map(len, deals)) for deals in pool.values()))
    classic, complex_ = (
        {name: answers(name, pool[rules]) for name in STRENGTHS} for rules in (CLASSIC, COMPLEX)
    )
    report("Classic solo", classic)
    report("Complex partnership", complex_)
    print()
    fit_constants(classic, complex_)


if __name__ == "__main__":
    main()
