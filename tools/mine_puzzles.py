"""Mines resources/puzzles from Hard's self-play: ``python -m tools.mine_puzzles --deals N``.

The puzzles already in the file are judged again first, and those that still stand keep their ids. The run
then goes on from the last deal in the file. Delete the file to start anew.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from tqdm import tqdm

from trix import Action, Card, Contract, Game, Match, Rules, View
from trix.ai import Level, choose
from trix.ai.rules_of_thumb import as_a_beginner
from trix.coach.advice import judge
from trix.engine import Analysis, Limit, analyse, priors
from trix.engine.equivalence import representatives
from trix.game.deal import Deal, Phase
from trix.game.rules import SEATS
from trix.game.shuffle import shuffled_hands
from trix.learning.puzzles import SHIPPED, Grade, Puzzle, is_one_decision
from trix.learning.themes import theme_of
from trix.locations import bundled

TEMPTING_LOSS = 10.0
# In a second opinion, every action must cost less than the first of these or more than the second.
_BORDERLINE = (3.0, 8.0)
_SECOND_OPINION = Limit(1000)
_PER_KIND, _PER_SMALL_KIND = 26, 3
# A person can reason a short hand out.
_CARDS_IN_HAND = range(3, 8)
# Only where the network frowns this much on a simple player's choice is a position worth analysing.
_SUSPECT = -1.0

_SOLO, _TEAMS = Rules(), Rules(partnership=True, show_twos=True)
_TABLES = (
    *((_SOLO, contract) for contract in Contract if contract is not Contract.COMPLEX),
    (Rules(game=Game.COMPLEX, open_hearts=True), Contract.COMPLEX),
    (_SOLO, Contract.QUEENS),
    (_TEAMS, Contract.QUEENS),
    (_SOLO, Contract.TRIX),
    (_TEAMS, Contract.TRIX),
    (_TEAMS, Contract.DIAMONDS),
)


def clear_answers(first: Analysis, second: Analysis) -> set[Action]:
    """The actions that the first analysis calls sound; none unless the second clearly agrees."""
    sound = {action for action in first.values if not first.is_mistake(action)}
    low, high = _BORDERLINE
    clear = (
        second.cost(action) < low if action in sound else second.cost(action) > high
        for action in first.values
    )
    return sound if all(clear) else set()


def puzzle_at(match: Match) -> Puzzle | None:
    """The puzzle for seat 0, if a simple player goes clearly wrong here and the coach can say why."""
    view = match.view(0)
    judgement, same = judge(view), representatives(view)
    regular, beginner = map(judgement.mistake, _simple_choices(view))
    if not (verdict := regular or beginner) or verdict.loss < TEMPTING_LOSS or not verdict.why:
        return None
    if not (
        verdict.why.causes and verdict.why.facts and (theme := theme_of(view, verdict.best, verdict.action))
    ):
        return None
    answers = clear_answers(judgement.analysis, analyse(view, _SECOND_OPINION, seed=1))
    # A guess must not be likelier right than wrong.
    kinds = len(set(same.values()))
    if not 0 < 2 * len({same[answer] for answer in answers}) <= kinds:
        return None
    grade = Grade.EASY if not regular else Grade.HARD if beginner and kinds > 2 else Grade.MEDIUM
    others = [action for action in view.legal if action in answers - {verdict.best}]
    verdict = replace(verdict, why=replace(verdict.why, example=None))
    return Puzzle.of(match, (verdict.best, *others), theme, grade, verdict)


def questions_in(seed: int, number: int) -> Iterator[Match]:
    """Hard plays a deal out. These are the positions that may make a puzzle, each turned to seat 0."""
    rules, contract = _TABLES[number % len(_TABLES)]
    deal = Deal(rules, shuffled_hands(f"puzzle {seed} {number}", 0), 0)
    while (seat := deal.to_move) is not None:
        view = View.of(deal, seat)
        fits = (
            is_one_decision(view)
            if view.phase in (Phase.CHOOSING, Phase.DOUBLING)
            else len(view.hand) in _CARDS_IN_HAND
        )
        if (
            fits
            and len(view.legal) > 1
            and min(map(priors(view).__getitem__, _simple_choices(view))) < _SUSPECT
        ):
            match = Match(rules, (deal.owner - seat) % len(SEATS), "")
            match.deal_next(deal.dealt[seat:] + deal.dealt[:seat])
            for action in deal.actions:
                match.apply(action)
            yield match
        deal.apply(contract if view.phase is Phase.CHOOSING else choose(Level.HARD, view))


def _simple_choices(view: View) -> tuple[Action, Action]:
    """What a regular does here, and what a beginner does."""
    return choose(Level.MEDIUM, view), as_a_beginner(view, view.legal)


def _kind(puzzle: Puzzle) -> tuple[object, ...]:
    """Contracts and doubles are also told apart by their answer, so that no one answer is always right."""
    answer = puzzle.answers[0]
    return puzzle.theme, puzzle.grade, None if isinstance(answer, Card) else str(answer)[: len("double:Q")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--deals", type=int, default=0, help="how many to play in all")
    parser.add_argument("--out", type=Path, default=bundled(*SHIPPED))
    args = parser.parse_args()
    old = (
        list(map(json.loads, args.out.read_text(encoding="utf-8").splitlines())) if args.out.exists() else []
    )
    kept = [(line["deal"], puzzle) for line in tqdm(old) if (puzzle := puzzle_at(Puzzle.read(line).match()))]
    found = Counter(_kind(puzzle) for _, puzzle in kept)
    with args.out.open("w", encoding="utf-8", newline="\n") as file:

        def write(number: int, puzzle: Puzzle) -> None:
            print(
                json.dumps(puzzle.written() | {"deal": number}, separators=(",", ":")), file=file, flush=True
            )

        for number, puzzle in kept:
            write(number, puzzle)
        for number in tqdm(range(old[-1]["deal"] + 1 if old else 0, args.deals), mininterval=10):
            puzzle = next(filter(None, map(puzzle_at, questions_in(args.seed, number))), None)
            if puzzle and found[_kind(puzzle)] < (
                _PER_KIND if isinstance(puzzle.answers[0], Card) else _PER_SMALL_KIND
            ):
                found[_kind(puzzle)] += 1
                write(number, puzzle)


if __name__ == "__main__":
    main()
