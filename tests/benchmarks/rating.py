"""How well the rating tells players apart, and how little else moves it.

    python -m tests.benchmarks.rating LOG [--report]
    python -m tests.benchmarks.rating --naming

Every match is added to LOG as it is played, so a run can be stopped and resumed.
"""

import argparse
import json
import time
from collections import defaultdict
from itertools import combinations, product
from pathlib import Path
from statistics import NormalDist, correlation, fmean, linear_regression, stdev, variance

from trix import Match, Record, Rules, View
from trix.ai import PLAYERS, Level, move_seed
from trix.arena.games import ENTRANTS
from trix.arena.tally import Estimate
from trix.coach.rating.marking import marked
from trix.coach.rating.scale import PLACES, Mark, Rating
from trix.coach.rating.split import Split
from trix.engine import priors
from trix.game.contracts import KINGDOM_CONTRACTS, left_after
from trix.game.deal import Deal
from trix.game.scoring import side_points
from trix.game.shuffle import shuffled_hands
from trix.record import Player

USUAL = ("classic", "medium")
RULES = {
    "classic": Rules(),
    "partnership": Rules(partnership=True),
    "complex": Rules(game="complex", open_hearts=True),
    "free": Rules(game="free"),
    "no doubling": Rules(doubling=False),
}
STRANGERS = {"bookworm": -227, "gambler": -162}
"""From ``trix-cli arena NAME medium --matches --deals 40 --seed 18``, each ± 15."""
STRENGTHS = PLACES | {name: PLACES["medium"] + edge for name, edge in STRANGERS.items()}
SETTINGS = [*product(list(RULES)[1:], ["medium"]), ("classic", "easy"), ("classic", "hard")]
VISITORS = ("teta_salma", "bookworm")
MATCHES = {
    **{(name, *USUAL): 4 for name in PLAYERS if name != "widad"},
    **{(name, *USUAL): 10 for name in ("easy", "ziad", "teta_salma", "medium", "nadim", *STRANGERS)},
    **{(name, *setting): 4 for name in VISITORS for setting in SETTINGS},
    **{(name, *setting): 8 for name in VISITORS for setting in (("complex", "medium"), ("classic", "easy"))},
}
"""By player, rules and company."""
SPLIT = (("medium", *USUAL), ("bookworm", *USUAL), ("gambler", *USUAL))
KINGDOMS = 150


def played(name, rules, company, number):
    """No two matches share their cards."""
    match = Match.start(RULES[rules], f"rating {name} {rules} {company} {number}")
    table = [ENTRANTS[each] for each in (name, *[company] * 3)]
    while not match.over:
        if (seat := match.to_move) is None:
            match.deal_next()
        elif len(legal := match.legal()) == 1:
            match.apply(legal[0])
        else:
            match.apply(table[seat](view := match.view(seat), move_seed(view)))
    return Record(match, players=(Player(), *[Player(level=company)] * 3))


def measured(kind, number):
    record, began = played(*kind, number), time.process_time()
    match = record.match
    marks = {deal: marked(deal) for deal in match.deals}
    seconds = time.process_time() - began
    return {
        "kind": kind,
        "marks": list(marks.values()),
        "score": side_points(match.totals, match.rules, 0),
        "split": Split.of(record, marks.get) if kind in SPLIT else None,
        "seconds": seconds,
    }


def naming_loss(name, kingdom):
    """What a player's choice of contracts gives away in a match. The arena's fixed contracts leave it out."""
    left, lost = KINGDOM_CONTRACTS[Rules().game], 0
    while len(left) > 1:
        view = View.of(Deal(Rules(), shuffled_hands(f"naming {kingdom}", len(left)), 0, left), 0)
        named = ENTRANTS[name](view, kingdom)
        left, lost = left_after(left, named), lost - priors(view)[named]
    return lost


def rating(*matches):
    return Rating.of([Mark(*mark) for match in matches for mark in match["marks"]])


def in_twos(matches):
    return [rating(*two) for two in combinations(matches, 2)]


def report_players(usual):
    print("player, matches, rating, strength; over two matches the rating's scatter and the error shown")
    for name in sorted(usual, key=STRENGTHS.get):
        whole, twos = rating(*usual[name]), in_twos(usual[name])
        # Pairs drawn from few matches overlap, and so scatter less than fresh ones would.
        overlap = (len(usual[name]) / max(1, len(usual[name]) - 2)) ** 0.5
        scatter = overlap * stdev(two.value for two in twos) if len(twos) > 1 else float("nan")
        print(
            f"{name:12} {len(usual[name]):3} {whole.value:6} ± {whole.error:2} {STRENGTHS[name]:6}"
            f" {scatter:5.0f} {fmean(two.error for two in twos):5.0f}"
        )
    slope, _ = linear_regression(*zip(*((STRENGTHS[n], rating(*usual[n]).value) for n in usual), strict=True))
    if "expert" in usual:
        marks = [Mark(*mark) for match in usual["expert"] for mark in match["marks"]]
        print("Expert by the play-outs alone: {} ± {}".format(*Rating.of(marks, trust=1)))
    print(f"A point of strength is {slope:.2f} points of rating")


def report_order(usual):
    """The strengths come from the arena, which knows nothing of the rating. Expert's does not."""
    print("\nweaker, stronger, points a match between them, ordered rightly from two matches each")
    twos = {name: [two.value for two in in_twos(matches)] for name, matches in usual.items()}
    pairs = {}
    for weak, strong in combinations(sorted(usual.keys() - {"expert"}, key=STRENGTHS.get), 2):
        if 70 <= (gap := STRENGTHS[strong] - STRENGTHS[weak]) <= 130:
            right = fmean((a < b) + (a == b) / 2 for a, b in product(twos[weak], twos[strong]))
            pairs[weak, strong] = gap, right
            print(f"{weak:12} {strong:12} {gap:4} {right:5.0%}")
    with_stranger = [found for pair, found in pairs.items() if STRANGERS.keys() & pair]
    for title, some in (("pairs", pairs.values()), ("pairs with a stranger", with_stranger)):
        gap, right = map(fmean, zip(*some, strict=True))
        print(f"{len(some)} {title}, {gap:.0f} apart: {right:.0%}")
    scores = [[match["score"] for match in matches] for matches in usual.values()]
    scatter = fmean(map(variance, scores), [len(each) - 1 for each in scores])
    needed = 2 * scatter * (NormalDist().inv_cdf(0.9) / 100) ** 2
    print(f"The score scatters by {scatter**0.5:.0f} a match: it needs {needed:.0f} matches each for 9 in 10")


def report_moves(by_kind):
    print("\nrules, company, and how far the rating moves from the classic game against Medium")
    for setting in SETTINGS:
        moves = [
            (rating(*matches), rating(*by_kind[name, *USUAL]))
            for (name, *own), matches in by_kind.items()
            if tuple(own) == setting
        ]
        if moves:
            move = fmean(here.value - home.value for here, home in moves)
            error = sum(here.error**2 + home.error**2 for here, home in moves) ** 0.5 / len(moves)
            each = [here.value - home.value for here, home in moves]
            print(f"{setting[0]:12} {setting[1]:7} {move:+4.0f} ± {error:.0f}, by player {each}")


def report_split(by_kind):
    print("\nplayer, and the mean of its cards, play, rest and score")
    rows = []
    for kind in SPLIT:
        own = [(*each["split"], each["score"], rating(each).value) for each in by_kind[kind]]
        means = list(map(Estimate.of, zip(*own, strict=True)))
        rows += [[value - mean.mean for value, mean in zip(each, means, strict=True)] for each in own]
        print(f"{kind[0]:12}", *(f"{each.mean:+5.0f} ± {each.error:.0f}" for each in means[:4]))
    cards, play, rest, score, ratings = zip(*rows, strict=True)
    print("Scatter of cards, play, rest and score:", *(f"{stdev(x):.0f}" for x in (cards, play, rest, score)))
    for title, figures in (("score", score), ("rating", ratings)):
        slope, _ = linear_regression(cards, figures)
        print(
            f"Over {len(rows)} matches, 100 points in the cards move the {title} by {100 * slope:+.0f}"
            f" (correlation {correlation(cards, figures):.2f})"
        )


def read_or_play(path, play):
    by_kind = defaultdict(list)
    with path.open("a+") as log:
        log.seek(0)
        for match in map(json.loads, log):
            by_kind[tuple(match["kind"])].append(match)
        for kind, count in MATCHES.items():
            while play and len(by_kind[kind]) < count:
                by_kind[kind].append(measured(kind, len(by_kind[kind])))
                print(json.dumps(by_kind[kind][-1]), file=log, flush=True)
    return by_kind


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    task = parser.add_mutually_exclusive_group(required=True)
    task.add_argument("log", type=Path, nargs="?")
    task.add_argument("--naming", action="store_true", help="what each player's choice of contracts loses")
    parser.add_argument("--report", action="store_true", help="play no more matches")
    args = parser.parse_args()
    if args.naming:
        for name in (name for name, preset in PLAYERS.items() if preset.level is not Level.EXPERT):
            lost = Estimate.of([naming_loss(name, kingdom) for kingdom in range(KINGDOMS)])
            print(f"{name:12} {lost.mean:4.0f} ± {lost.error:.0f}")
        return
    by_kind = read_or_play(args.log, not args.report)
    usual = {name: matches for (name, *setting), matches in by_kind.items() if tuple(setting) == USUAL}
    report_players(usual)
    report_order(usual)
    report_moves(by_kind)
    report_split(by_kind)
    seconds = [match["seconds"] for matches in usual.values() for match in matches]
    print(f"\nA classic match takes {fmean(seconds):.1f} s of processor time, {max(seconds):.1f} at most")


if __name__ == "__main__":
    main()
