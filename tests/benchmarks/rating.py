"""How well the rating tells players apart, and how little else moves it.

    python -m tests.benchmarks.rating LOG [--only NAME ...] [--scale 0.5]

Every match is added to LOG as it is played, so a run can be stopped and resumed.
"""

import argparse
import json
import time
from collections import defaultdict
from itertools import combinations, product
from pathlib import Path
from statistics import NormalDist, correlation, fmean, stdev, variance

from trix import Match, Record, Rules
from trix.ai import CHARACTERS, move_seed
from trix.ai.arena.games import ENTRANTS
from trix.ai.arena.tally import Estimate
from trix.rating.marking import marked
from trix.rating.scale import PLACES, Mark, Rating
from trix.rating.split import Split
from trix.record import Player
from trix.scoring import side_points

USUAL = ("classic", "medium")
RULES = {
    "classic": Rules(),
    "partnership": Rules(partnership=True),
    "complex": Rules(game="complex", open_hearts=True),
    "free": Rules(game="free"),
    "no doubling": Rules(doubling=False),
}
STRANGERS = ("bookworm", "gambler")
MATCHES = {
    **{(name, *USUAL): 16 for name in CHARACTERS if name != "widad"},
    **{(name, *USUAL): 24 for name in ("easy", "medium", *STRANGERS)},
    ("hard", *USUAL): 4,
    ("expert", *USUAL): 4,
    **{(name, rules, "medium"): 8 for name in ("easy", "bookworm") for rules in RULES if rules != "classic"},
    **{(name, "classic", company): 8 for name in ("easy", "bookworm") for company in ("easy", "hard")},
}
"""By player, rules and company."""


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
        "split": Split.of(record, marks.get) if kind in (("medium", *USUAL), ("bookworm", *USUAL)) else None,
        "seconds": seconds,
    }


def rating(*matches):
    return Rating.of([Mark(*mark) for match in matches for mark in match["marks"]])


def in_twos(matches):
    return [rating(*two).value for two in combinations(matches, 2)]


def report_players(usual):
    print("player       matches  rating  place  its spread over two matches, and the error shown  score")
    for name, matches in sorted(usual.items(), key=lambda each: rating(*each[1])):
        whole, score = rating(*matches), Estimate.of([match["score"] for match in matches])
        spread = stdev(rating(match).value for match in matches) / 2**0.5
        shown = fmean(rating(*two).error for two in combinations(matches, 2))
        print(
            f"{name:12} {len(matches):3} {whole.value:6} ± {whole.error:2} {PLACES.get(name, ''):6}"
            f" {spread:5.0f} {shown:5.0f} {score.mean:+6.0f} ± {score.error:.0f}"
        )


def report_order(usual, edges):
    """``edges`` are true strengths from the arena, which knows nothing of the rating."""
    print("\nweaker, stronger, points a match between them, ordered rightly from two matches each")
    for weak, strong in combinations(sorted(usual.keys() & edges.keys(), key=edges.get), 2):
        gap = edges[strong] - edges[weak]
        if 70 <= gap <= 130:
            pairs = product(in_twos(usual[weak]), in_twos(usual[strong]))
            print(f"{weak:12} {strong:12} {gap:4.0f} {fmean((a < b) + (a == b) / 2 for a, b in pairs):5.0%}")
    scatter = fmean(variance(match["score"] for match in each) for each in usual.values() if len(each) > 8)
    needed = 2 * scatter * (NormalDist().inv_cdf(0.9) / 100) ** 2
    print(f"The score scatters by {scatter**0.5:.0f} a match: it needs {needed:.0f} matches each for 9 in 10")


def report_moves(by_kind):
    print("\nplayer, rules, company, rating, and its distance from the classic game against Medium")
    for (name, *setting), matches in by_kind.items():
        if tuple(setting) != USUAL:
            here, home = rating(*matches), rating(*by_kind[name, *USUAL])
            error = (here.error**2 + home.error**2) ** 0.5
            moved = here.value - home.value
            print(f"{name:10} {setting[0]:12} {setting[1]:7} {here.value} {moved:+4} ± {error:.0f}")


def report_split(by_kind):
    rows = []
    for matches in by_kind.values():
        own = [(*each["split"], each["score"], rating(each).value) for each in matches if each["split"]]
        means = list(map(fmean, zip(*own, strict=True)))
        rows += [[value - mean for value, mean in zip(each, means, strict=True)] for each in own]
        if own:
            print(
                matches[0]["kind"][0], "mean cards, play, rest and score:", *(f"{m:+.0f}" for m in means[:4])
            )
    cards, play, rest, score, ratings = zip(*rows, strict=True)
    print("Scatter of cards, play, rest and score:", *(f"{stdev(x):.0f}" for x in (cards, play, rest, score)))
    print(
        f"Over {len(rows)} matches, the cards' correlation with the score is {correlation(cards, score):.2f}"
    )
    print(f"and with the rating {correlation(cards, ratings):.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("log", type=Path)
    parser.add_argument("--only", nargs="*", help="play for these players alone; for none, only report")
    parser.add_argument("--scale", type=float, default=1, help="play this share of the matches")
    args = parser.parse_args()
    by_kind = defaultdict(list)
    with args.log.open("a+") as log:
        log.seek(0)
        for match in map(json.loads, log):
            by_kind[tuple(match["kind"])].append(match)
        for kind, count in MATCHES.items():
            while (args.only is None or kind[0] in args.only) and len(by_kind[kind]) < count * args.scale:
                by_kind[kind].append(measured(kind, len(by_kind[kind])))
                print(json.dumps(by_kind[kind][-1]), file=log, flush=True)
    usual = {name: matches for (name, *setting), matches in by_kind.items() if tuple(setting) == USUAL}
    report_players(usual)
    report_order(usual, EDGES)
    report_moves(by_kind)
    report_split(by_kind)
    seconds = [match["seconds"] for name in ("easy", "medium") for match in usual[name]]
    print(
        f"Rating a classic match takes {fmean(seconds):.1f} s of processor time, {max(seconds):.1f} at most"
    )


EDGES = {}

if __name__ == "__main__":
    main()
