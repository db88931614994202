"""The computer players' figures: ``python -m tests.benchmarks.players speed|sense|habits``."""

import argparse
import statistics
import time
from collections import Counter, defaultdict

from tests.trix.ai.blunders import KINDS, tempting_positions
from tests.trix.ai.quirks import chances, positions, share_taken
from trix.ai import CHARACTERS, PLAYERS, Level, choose
from trix.ai.habits import no_habit
from trix.arena.games import at_random
from trix.game.match import Match
from trix.game.rules import OPTIONS, Game, Rules


def speed():
    seconds, departures = defaultdict(list), []

    def timed(name, function, *arguments):
        began = time.process_time()
        result = function(*arguments)
        seconds[name].append(time.process_time() - began)
        return result

    for game, deals in ((Game.CLASSIC, 5), (Game.COMPLEX, 2), (Game.FREE, 1)):
        match = Match.start(Rules(game=game), "benchmark")
        timed("Hard's first contract under new rules", choose, Level.HARD, match.view(match.to_move))
        while not match.over and len(match.deals) <= deals:
            view = match.view(match.to_move)
            action = view.legal[0]
            if len(view.legal) > 1:
                usual = timed("Hard", choose, Level.HARD, view)
                action = timed("Expert", choose, Level.EXPERT, view)
                departures.append(action != usual)
            match.apply(action)
            if match.to_move is None and not match.over:
                match.deal_next()
    print("Milliseconds of processor time, forced moves left out")
    for name, times in seconds.items():
        figures = {"median": statistics.median(times), "mean": statistics.fmean(times), "worst": max(times)}
        print(f"{name} ({len(times)}):", ", ".join(f"{k} {1000 * value:.1f}" for k, value in figures.items()))
    print(f"Expert departs from Hard's choice in {statistics.fmean(departures):.0%} of them")


def sense():
    """How often each level makes a play that the table would shout at."""
    players = {
        "easy": (PLAYERS[Level.EASY], 2000),
        "medium": (PLAYERS[Level.MEDIUM], 2000),
        "hard": (PLAYERS[Level.HARD], 500),
        "expert": (PLAYERS[Level.EXPERT], 50),
        "random": (at_random, 2000),
    }
    met, made, under = Counter(), Counter(), Counter()
    for kind, view, blunders in tempting_positions(deals=12_000, seed=2026):
        met[kind] += 1
        under.update((key, getattr(view.rules, key)) for key in OPTIONS)
        for name, (player, sample) in players.items():
            made[kind, name] += met[kind] <= sample and player(view, met[kind]) in blunders
    for kind in KINDS:
        counts = (f"{name} {made[kind, name]} of {min(n, met[kind])}" for name, (_, n) in players.items())
        print(f"{kind.__name__}: {met[kind]} positions;", "; ".join(counts))
    print(f"Every value of every option: at least {min(under.values())} positions")


def habits():
    views = positions(matches=50)
    habitual = {name: PLAYERS[name] for name in CHARACTERS if PLAYERS[name].style.habit is not no_habit}
    for name, preset in habitual.items():
        offered = chances(preset.style.habit, views, most=200)
        shares = {other: share_taken(player, offered) for other, player in habitual.items()}
        own, nearest = shares.pop(name), max(shares, key=shares.get)
        print(
            f"{name}: {own:.0%} of {len(offered)} chances;",
            f"the others {statistics.fmean(shares.values()):.0%}, at most {shares[nearest]:.0%} ({nearest})",
        )


if __name__ == "__main__":
    measures = {measure.__name__: measure for measure in (speed, sense, habits)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", nargs="?", choices=measures, default="speed")
    measures[parser.parse_args().measure]()
