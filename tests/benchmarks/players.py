"""The computer players' figures: ``python -m tests.benchmarks.players speed|sense|habits``."""

import argparse
import statistics
import time
from collections import Counter, defaultdict

from tests.trix.ai.blunders import KINDS, tempting_positions
from tests.trix.ai.quirks import habit_shares, positions
from trix.ai import CHARACTERS, Level, choose
from trix.ai.expert import evaluate
from trix.ai.habits import no_habit
from trix.ai.sense import sensible
from trix.match import Match
from trix.rules import Game, Rules


def speed():
    seconds = defaultdict(list)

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
                timed("Hard", choose, Level.HARD, view)
                action = timed("Expert", choose, Level.EXPERT, view)
                if view.seat == 0:
                    timed("evaluate", evaluate, view)
            match.apply(action)
            if match.to_move is None and not match.over:
                match.deal_next()
    print("Milliseconds of processor time, forced moves left out")
    for name, times in seconds.items():
        figures = {"median": statistics.median(times), "mean": statistics.fmean(times), "worst": max(times)}
        print(f"{name} ({len(times)}):", ", ".join(f"{k} {1000 * value:.1f}" for k, value in figures.items()))


def sense():
    """Every player picks from what is sensible, so that is checked everywhere, and each level in a sample."""
    samples = {Level.EASY: 5000, Level.MEDIUM: 5000, Level.HARD: 1000, Level.EXPERT: 30}
    met, made = Counter(), Counter()
    for kind, view, blunders in tempting_positions(deals=20_000, seed=2026):
        met[kind] += 1
        made[kind, "left open"] += not blunders.isdisjoint(sensible(view))
        for level, sample in samples.items():
            made[kind, level] += met[kind] <= sample and choose(level, view, met[kind]) in blunders
    for kind in KINDS:
        counts = ", ".join(f"{who} {made[kind, who]}" for who in ("left open", *samples))
        print(f"{kind.__name__}, in {met[kind]} positions: {counts}")


def habits():
    views = positions(matches=60)
    for name, preset in CHARACTERS.items():
        if preset.style.habit is not no_habit:
            with_it, without, chances = habit_shares(preset, views, most=300)
            print(f"{name}: {with_it:.0%} of {chances} chances; {without:.0%} without")


if __name__ == "__main__":
    measures = {measure.__name__: measure for measure in (speed, sense, habits)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", nargs="?", choices=measures, default="speed")
    measures[parser.parse_args().measure]()
