"""Mine resources/puzzles from the network's self-play: ``python -m tools.mine_puzzles --deals N``.

The seed fixes the deals and every search. Puzzles are written deal by deal, and a run goes on from the
last deal in the file: delete the file to start anew.
"""

import argparse
import json
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from trix import Action, Card, Contract, Game, Match, Rules, View
from trix.ai import Level, choose
from trix.ai.hard import Opinion
from trix.ai.rules_of_thumb import as_a_beginner
from trix.ai.sense import sensible
from trix.coach.causes.choice import why
from trix.coach.contrast import Contrast
from trix.coach.playouts import Playouts
from trix.coach.verdict import SMALLEST_MISTAKE, Verdict
from trix.engine.search.question import Question
from trix.engine.search.sampling import Dealer, Unseen
from trix.engine.simulator.bits import Reals
from trix.game.deal import Deal, Phase
from trix.game.rules import SEATS
from trix.game.shuffle import shuffled_hands
from trix.learning.puzzles import SHIPPED, Grade, Puzzle, is_one_decision
from trix.learning.themes import Theme, theme_of
from trix.locations import bundled

BLIND_DEALS = 48
WEIGHED_DEALS = (160, 96)
"""In the coach's search: how many deals are weighed against the others' play, and how many are played out."""
TEMPTING_LOSS = 10.0
_PER_KIND, _PER_SMALL_KIND = 26, 3
# A short hand is quick to search, and a person can reason it out.
_CARDS_IN_HAND = range(3, 8)
_UNLIKELY = -1.0
"""In the network's points: an action further behind its favourite is seldom the answer."""
_CLEAR_CONTRACT = -25.0
"""Contracts are dear to search, so the network must put the next best this many points behind."""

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

Losses = dict[Action, tuple[float, float]]
"""What each action loses against the best, and the standard error of that."""


class Quota:
    """So many for each theme and grade and, among contracts and doubles, for each sort of answer."""

    def __init__(self) -> None:
        self._found: Counter[tuple[object, ...]] = Counter()

    def has_room(self, theme: Theme | None, grade: Grade, answer: Action) -> bool:
        most = _PER_KIND if isinstance(answer, Card) else _PER_SMALL_KIND
        return theme is not None and self._found[_kind(theme, grade, answer)] < most

    def add(self, puzzle: Puzzle) -> None:
        self._found[_kind(puzzle.theme, puzzle.grade, puzzle.answers[0])] += 1


def _kind(theme: Theme | None, grade: Grade | None, answer: Action) -> tuple[object, ...]:
    return theme, grade, None if isinstance(answer, Card) else str(answer)[: len("double:Q")]


def self_play(deal: Deal, contract: Contract) -> Iterator[Opinion]:
    """The network plays the deal out. These are the decisions that could make a puzzle."""
    while (seat := deal.to_move) is not None:
        view = View.of(deal, seat)
        action = view.legal[0]
        if len(view.legal) > 1:
            opinion = Opinion(view)
            action = max(view.legal, key=opinion.hunches.__getitem__)
            if {
                Phase.CHOOSING: sorted(opinion.hunches.values())[-2] < _CLEAR_CONTRACT,
                Phase.DOUBLING: is_one_decision(view),
            }.get(view.phase, len(view.hand) in _CARDS_IN_HAND):
                yield opinion
        deal.apply(contract if deal.phase is Phase.CHOOSING else action)


class Habits(NamedTuple):
    """What two simple players do in a position."""

    regular: Action
    beginner: Action

    def tempting(self, opinion: Opinion, answers: Collection[Action]) -> tuple[Action, Grade] | None:
        """None where both find an answer, so that there is nothing to learn."""
        if self.regular in answers:
            return None if self.beginner in answers else (self.beginner, Grade.EASY)
        many = len(set(opinion.stand_ins.values())) > 2
        return self.regular, Grade.HARD if many and self.beginner not in answers else Grade.MEDIUM


def turned(deal: Deal, view: View) -> Match:
    """The deal as far as that view, with the table turned to put its seat in seat 0."""
    match = Match(deal.rules, (deal.owner - view.seat) % len(SEATS), "")
    match.deal_next(deal.dealt[view.seat :] + deal.dealt[: view.seat])
    for _, action in view.history:
        match.apply(action)
    return match


def blind_search(opinion: Opinion, rng: np.random.Generator) -> dict[Action, Reals]:
    """Points by deal, in deals that fit what the table has shown. Nothing is read into anyone's choices."""
    view, position, question = opinion.view, opinion.position, Question.of(opinion.view, opinion.position)
    unseen = Unseen.of(view, position.now.excluded[:, 0] if position else np.zeros(len(SEATS), np.int64))
    tried = list(dict.fromkeys(opinion.stand_ins.values()))
    hands = unseen.hands(Dealer(unseen).draw(BLIND_DEALS, rng))
    points = question.points(tried, hands, np.zeros_like(hands))
    return {a: points[tried.index(same)] + question.later[a] for a, same in opinion.stand_ins.items()}


def losses_against(best: Action, points: dict[Action, Reals]) -> Losses:
    gaps = {action: points[best] - own for action, own in points.items()}
    return {action: (gap.mean(), gap.std() / len(gap) ** 0.5) for action, gap in gaps.items()}


def clear_answers(losses: Losses) -> set[Action]:
    """The actions that are no mistake; none unless every other one is a mistake beyond the noise."""
    good = {action for action, (loss, _) in losses.items() if abs(loss) < SMALLEST_MISTAKE}
    clear = all(loss >= 2 * error for action, (loss, error) in losses.items() if action not in good)
    return good if clear else set()


def puzzle_at(deal: Deal, opinion: Opinion, quota: Quota, rng: np.random.Generator) -> Puzzle | None:
    """Two blind searches and then the coach's own must agree, and the coach must be able to say why."""
    view, same = opinion.view, opinion.stand_ins
    habits = Habits(choose(Level.MEDIUM, view), as_a_beginner(view, view.legal))

    def wanted(best: Action, answers: Collection[Action]) -> tuple[Action, Grade] | None:
        wrong = habits.tempting(opinion, answers)
        return wrong if wrong and quota.has_room(theme_of(view, best, wrong[0]), wrong[1], best) else None

    # Before any search: is there an action that the network fancies, and that would make a wanted puzzle?
    likely = (action for action in view.legal if opinion.hunches[action] > _UNLIKELY)
    if not any(wanted(best, [a for a in view.legal if same[a] == same[best]]) for best in likely):
        return None
    points = blind_search(opinion, rng)
    best = max(points, key=lambda action: (points[action].mean(), opinion.hunches[action]))
    answers = clear_answers(losses := losses_against(best, points))
    # The hint must be able to give an answer.
    if not answers <= sensible(view).keys():
        return None
    # A guess must not be likelier right than wrong.
    if not 0 < 2 * len({same[answer] for answer in answers}) <= len(set(same.values())):
        return None
    if not (wrong := wanted(best, answers)) or losses[wrong[0]][0] < TEMPTING_LOSS:
        return None
    if clear_answers(losses_against(best, blind_search(opinion, rng))) != answers:
        return None
    (tempting, grade), match = wrong, turned(deal, view)
    playouts = Playouts(match.view(0), int(rng.integers(2**32)), [WEIGHED_DEALS])
    contrasts = {action: Contrast.of(playouts, action, best, 1) for action in view.legal}
    if clear_answers({action: (c.points, c.error) for action, c in contrasts.items()}) != answers:
        return None
    reason = why(contrasts[tempting])
    if reason.points < TEMPTING_LOSS or not (reason.causes and reason.facts):
        return None
    verdict = Verdict(tempting, best, reason.points, why=replace(reason, example=None))
    others = [action for action in view.legal if action in answers - {best}]
    return Puzzle.of(match, (best, *others), theme_of(view, best, tempting), grade, verdict)


def puzzles_in(seed: int, number: int, quota: Quota) -> Iterator[Puzzle]:
    """At most one for each seat of that deal."""
    rules, contract = _TABLES[number % len(_TABLES)]
    deal = Deal(rules, shuffled_hands(f"puzzle {seed} {number}", 0), 0)
    seats, rng = set(SEATS), np.random.default_rng([seed, number])
    for opinion in self_play(deal, contract):
        if opinion.view.seat in seats and (puzzle := puzzle_at(deal, opinion, quota, rng)):
            seats.remove(opinion.view.seat)
            quota.add(puzzle)
            yield puzzle


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--deals", type=int, required=True, help="how many to play in all")
    parser.add_argument("--out", type=Path, default=bundled(*SHIPPED))
    args = parser.parse_args()
    quota, first = Quota(), 0
    with args.out.open("a+", encoding="utf-8", newline="\n") as file:
        file.seek(0)
        for line in map(json.loads, file):
            quota.add(Puzzle.read(line))
            first = line["deal"] + 1
        for number in tqdm(range(first, args.deals), initial=first, total=args.deals, mininterval=10):
            lines = [puzzle.written() | {"deal": number} for puzzle in puzzles_in(args.seed, number, quota)]
            file.writelines(json.dumps(line, separators=(",", ":")) + "\n" for line in lines)
            file.flush()


if __name__ == "__main__":
    main()
