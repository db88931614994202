"""Mines resources/puzzles: ``python -m tools.mine_puzzles [--at-least N] [--relabel]``.

Every position found is kept in a pool, which starts with the shipped puzzles that still stand. A run goes on
from the pool's last deal until every idea is covered, and ends by shipping a choice from it.
Delete the pool when the engine changes.
"""

import argparse
import json
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import count, islice
from math import log10
from pathlib import Path
from statistics import fmean
from typing import Any, TypeAlias

from tqdm import tqdm

from trix import Action, Card, Contract, Game, Match, Record, Rules, View, loads
from trix.ai import CHARACTERS, Level, choose
from trix.ai.preset import Policy, Preset
from trix.coach.advice import Judgement, judge
from trix.coach.contrast import FINDERS
from trix.coach.ideas import Idea
from trix.coach.sight import Sight
from trix.coach.trick_ideas import trick_ideas
from trix.coach.why import Candidate, Odds
from trix.engine import Analysis, analyse, priors, sharpen
from trix.engine.analysis import SMALLEST_MISTAKE
from trix.engine.equivalence import representatives
from trix.game.deal import Phase
from trix.game.rules import SEATS
from trix.learning.puzzles import SHIPPED, Puzzle, is_one_decision
from trix.locations import bundled

Line: TypeAlias = dict[str, Any]

PER_IDEA = 60
# An answer costs less than the first of these, any other action more than the second, and one the third.
_SOUND, _UNSOUND, _COSTLY = 3.5, 7.0, 10.0
# These are the same margins in the chance of first place, for a match's last deal.
_SAFE, _RISKY = 0.02, 0.1
# A position is worth a search only if the network frowns this much on half of the choices.
_FROWN = 6.0
_CARDS_IN_HAND = range(3, 12)
_LIKELY_IDEAS = 3

_SOLO, _TEAMS = Rules(), Rules(partnership=True)
_CLASSIC = (Contract.KING, Contract.QUEENS, Contract.DIAMONDS, Contract.LTOOSH, Contract.TRIX)
_TABLES: tuple[tuple[Rules, Contract | None], ...] = (
    *((rules, contract) for rules in (_SOLO, _SOLO, _TEAMS) for contract in _CLASSIC),
    (Rules(game=Game.COMPLEX, open_hearts=True), Contract.COMPLEX),
    (Rules(game=Game.COMPLEX, open_hearts=True, partnership=True), Contract.COMPLEX),
    (Rules(partnership=True, show_twos=True), Contract.TRIX),
    (_SOLO, Contract.KING),
    (_TEAMS, Contract.QUEENS),
    # With no contract, the table plays a short match and asks in its last deal.
    (Rules(kingdoms=1), None),
)
# Rima never doubles and Ziad always does, which some ideas need.
_COMPANY = (Level.MEDIUM, "rima", "ziad")


def clear_answers(analysis: Analysis, slack: float = 0) -> set[Action]:
    """Return the sound actions, or none if any action is borderline or none is costly."""
    costs, wins = {action: analysis.cost(action) for action in analysis.values}, analysis.wins or {}
    risks = {action: wins[analysis.best] - wins[action] if wins else 0 for action in costs}
    sound = {action for action in costs if not analysis.is_mistake(action) and risks[action] < _SAFE}
    clear = all(
        costs[action] < _SOUND + slack or analysis.plays_for_the_match(action)
        if action in sound
        else costs[action] > _UNSOUND - slack or risks[action] > _RISKY
        for action in costs
    )
    costly = any(
        costs[action] >= _COSTLY - slack or risks[action] > _RISKY for action in costs.keys() - sound
    )
    return sound if clear and costly else set()


def rating(view: View, answers: Collection[Action]) -> int:
    """Return the position's rating against the characters that do not search, and a blind guess."""

    def solves(player: Preset) -> float:
        shares = {0: 1 - player.style.lapses, 1: player.style.lapses}
        return sum(
            share
            for lapses, share in shares.items()
            if share and replace(player, style=replace(player.style, lapses=lapses))(view) in answers
        )

    ladder = [row for row in CHARACTERS.values() if row.preset.policy < Policy.SEARCH]
    share = fmean([*(solves(row.preset) for row in ladder), len(answers) / len(view.legal)])
    return round(fmean(row.rating for row in ladder) + 400 * log10((1 - share) / share))


def puzzle_at(match: Match, wanted: Collection[Idea] = ()) -> Line | None:
    """Return the puzzle for seat 0, if the position is clear. It may have no idea, or one not ``wanted``."""
    view = match.view(0)
    for number, analysis in enumerate(sharpen(view, lines=True)):
        # The first round of a search is enough to turn most positions down.
        if wanted and not number:
            promising = _is_no_guess(view, clear_answers(analysis, slack=1))
            if not promising or Judgement(view, analysis).hint().idea not in wanted:
                return None
    if not _is_no_guess(view, answers := clear_answers(analysis)):
        return None
    if _is_narrow(analysis) and answers != clear_answers(analyse(view, seed=1)):
        return None
    in_order = sorted(answers, key=lambda action: (action != analysis.best, view.legal.index(action)))
    idea = Judgement(view, analysis).hint().idea
    return Puzzle.of(Record(match), idea, rating(view, answers), in_order).written()


def is_candidate(view: View, wanted: Collection[Idea]) -> bool:
    """Return True if the network frowns on half of the choices, for what may be a wanted reason."""
    kinds = set(representatives(view).values())
    in_play = view.phase in (Phase.TRICKS, Phase.ROWS)
    if len(kinds) < 2 or not (len(view.hand) in _CARDS_IN_HAND if in_play else is_one_decision(view)):
        return False
    if view.is_last_deal:
        return not in_play and Idea.MATCH_SCORE in wanted
    [points] = priors(view)
    best, poor = max(view.legal, key=points.__getitem__), [kind for kind in kinds if points[kind] < -_FROWN]
    likely = (each.idea for kind in poor for each in islice(_candidates(view, kind, best), _LIKELY_IDEAS))
    undecided = any(-_FROWN <= points[kind] < -_SOUND for kind in kinds)
    return 2 * len(poor) >= len(kinds) and not undecided and any(idea in wanted for idea in likely)


def positions_in(number: int) -> Iterator[Match]:
    """Play a numbered deal out, and yield the match before each action that may make a puzzle."""
    rules, contract = _TABLES[number % len(_TABLES)]
    match, player = Match.start(rules, f"puzzle {number}"), _COMPANY[number // len(_TABLES) % len(_COMPANY)]
    if contract is None:
        # The doubling turn of a last deal is where the score most often overrules the points.
        last = (Contract.KING, Contract.QUEENS)[number // len(_TABLES) % 2]
        for earlier in (each for each in _CLASSIC if each is not last):
            match.apply(earlier)
            while (seat := match.to_move) is not None:
                match.apply(choose(Level.MEDIUM, match.view(seat)))
            match.deal_next()
        contract, player = last, Level.MEDIUM
    elif number % 17 == 0:
        yield match
    match.apply(contract)
    while (seat := match.to_move) is not None:
        yield match
        match.apply(choose(player, match.view(seat)))


def found_in(number: int, wanted: Collection[Idea]) -> Iterator[Line]:
    """Yield at most one puzzle for each seat, since one seat's questions in a deal are much alike."""
    asked = set()
    for match in positions_in(number):
        seat = match.to_move
        assert seat is not None
        view = match.view(seat)
        # Each seat is asked from a different trick on, or the early tricks would use them all up.
        in_turn = (
            view.phase is not Phase.TRICKS or len(view.hand) <= max(_CARDS_IN_HAND) - (number + seat) % 5
        )
        worth_a_search = seat not in asked and in_turn and is_candidate(view, wanted)
        if worth_a_search and (line := puzzle_at(_turned(match, seat), wanted)):
            asked.add(seat)
            yield line | {"deal": number}


def chosen(pool: Iterable[Line]) -> Iterator[Line]:
    """Yield the first so many puzzles of each idea."""
    counts: Counter[Idea] = Counter()
    for line in pool:
        if line["idea"] and counts[line["idea"]] < PER_IDEA:
            counts[line["idea"]] += 1
            yield line


def _candidates(view: View, worse: Action, better: Action) -> Iterator[Candidate]:
    """Yield the ideas that may fit. Before a search, a count of cards must stand in for the odds."""
    if view.phase is not Phase.TRICKS:
        return FINDERS[view.phase](view, worse, better)
    sight = Sight(view)

    def odds(card: Action) -> Odds:
        assert isinstance(card, Card)
        higher, lower = sight.higher(card), sight.lower(card)
        own = sight.on_top(card) * (1 - higher / max(higher + lower, 1)) ** len(sight.to_play)
        return Odds(own, max(own, sight.partner_winning), 0)

    return trick_ideas(view, worse, better, odds(worse), odds(better))


def _is_narrow(analysis: Analysis) -> bool:
    """Return True if another sample of deals might put an action on the other side of a mistake."""
    return bool(analysis.wins) or any(
        abs(analysis.cost(action) - SMALLEST_MISTAKE) < 1.5 + 3 * error
        for action, error in analysis.errors.items()
    )


def _is_no_guess(view: View, answers: Collection[Action]) -> bool:
    same = representatives(view)
    return 0 < 2 * len({same[answer] for answer in answers}) <= len(set(same.values()))


def _turned(match: Match, seat: int) -> Match:
    """Return a copy in which that seat is seat 0."""
    turned = Match(match.rules, (match.first_owner - seat) % len(SEATS), "")
    for deal in match.deals:
        turned.deal_next(deal.dealt[seat:] + deal.dealt[:seat])
        for action in deal.actions:
            turned.apply(action)
    return turned


def _match(line: Line) -> Match:
    return loads(json.dumps(line["record"])).match


def _read(path: Path) -> list[Line]:
    return list(map(json.loads, path.read_text(encoding="utf-8").splitlines()))


def _write(path: Path, lines: list[Line], mode: str = "w") -> None:
    path.parent.mkdir(exist_ok=True)
    with path.open(mode, encoding="utf-8", newline="\n") as file:
        file.writelines(json.dumps(line, separators=(",", ":")) + "\n" for line in lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--at-least", type=int, default=1000, help="mine until there are so many puzzles")
    parser.add_argument("--relabel", action="store_true", help="ask the coach again for each position's idea")
    parser.add_argument("--pool", type=Path, default=Path("build", "puzzles.jsonl"))
    parser.add_argument("--out", type=Path, default=bundled(*SHIPPED))
    args = parser.parse_args()
    if args.pool.exists():
        pool = _read(args.pool)
    else:
        shipped = tqdm(_read(bundled(*SHIPPED)), mininterval=10)
        pool = [line | {"deal": old["deal"]} for old in shipped if (line := puzzle_at(_match(old)))]
    for line in tqdm(pool if args.relabel else (), mininterval=10):
        line["idea"] = judge(_match(line).view(0)).hint().idea
    _write(args.pool, pool)
    for number in tqdm(count(max(line["deal"] for line in pool) + 1), mininterval=10, unit="deal"):
        counts = Counter(line["idea"] for line in chosen(pool))
        enough = 1 if counts.total() >= args.at_least else PER_IDEA
        if not (wanted := [idea for idea in Idea if counts[idea] < enough]):
            break
        pool += (found := list(found_in(number, wanted)))
        _write(args.pool, found, "a")
    _write(args.out, lines := sorted(chosen(pool), key=lambda line: line["id"]))
    print(dict(Counter(line["idea"] for line in lines).most_common()))


if __name__ == "__main__":
    main()
