"""How a person plays: their rating, its course and their habits. Every screen and command reads this one."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import StrEnum, auto
from itertools import groupby
from math import sqrt
from typing import NamedTuple

from trix.coach.counting import CountedDeal, recent
from trix.coach.ideas import Idea
from trix.coach.rating import Rating, gain
from trix.coach.review import Choice
from trix.coach.verdict import Verdict
from trix.game.contracts import Contract

_EXAMPLES = 10
_MATCHES_FOR_A_TREND = 3.9
# Chance alone moves a count by this many standard deviations about one time in seven.
_CLEAR_CHANGE = 1.5


class Mark(NamedTuple):
    """What the diagnosis needs of one verdict. Actions are spelled as in a record."""

    actions: int
    """How many actions of the deal came before the decision."""
    played: str
    best: str
    loss: float
    idea: Idea | None
    gain: float

    @staticmethod
    def of(choice: Choice, verdict: Verdict) -> Mark:
        played, best = str(choice.played), str(verdict.best)
        return Mark(choice.actions, played, best, verdict.loss, verdict.idea, gain(verdict))


class HabitExample(NamedTuple):
    match_id: str
    deal: int
    contract: Contract
    mark: Mark


class Trend(StrEnum):
    RARER = auto()
    STEADY = auto()
    COMMONER = auto()


class Habit(NamedTuple):
    """The mistakes that missed one idea."""

    idea: Idea
    mistakes: int
    loss: float
    loss_per_match: float
    recurs: bool
    """True if it happened in more than one deal. Only then may it be called a weakness."""
    trend: Trend | None
    """The later half of the recent play against the earlier; None while there is too little of it."""
    examples: tuple[HabitExample, ...]


class RatingPoint(NamedTuple):
    """The rating as one match left it."""

    match_id: str
    time: float
    over: bool
    rating: int


class Diagnosis(NamedTuple):
    rating: Rating | None = None
    """None until a decision has counted."""
    course: tuple[RatingPoint, ...] = ()
    habits: tuple[Habit, ...] = ()
    """The costliest first."""
    waiting: int = 0
    """How many deals count but have not been judged yet."""

    @property
    def weaknesses(self) -> list[Habit]:
        return [habit for habit in self.habits if habit.recurs]

    @property
    def worst_habit(self) -> Habit | None:
        return next(iter(self.weaknesses), None)

    def after(self, match_id: str) -> tuple[int, int | None] | None:
        """The rating after a finished match and the change that it made, which the first match has not."""
        before = None
        for step in () if self.waiting else self.course:
            if step.match_id == match_id and step.over:
                return step.rating, None if before is None else step.rating - before
            before = step.rating
        return None


Marks = Mapping[str, Sequence[Mark]]
"""The marks of each deal that has been judged, by the deal's key."""


def diagnose(deals: Sequence[CountedDeal], marks: Marks) -> Diagnosis:
    """Diagnoses some deals, the newest first. Only the ``recent`` need marks: others lengthen the course."""
    judged = [deal for deal in recent(deals) if deal.key in marks]
    course = tuple(_course(deals, marks))[::-1]
    return Diagnosis(_rating(deals, marks), course, _habits(judged, marks), len(recent(deals)) - len(judged))


def _rating(deals: Sequence[CountedDeal], marks: Marks) -> Rating | None:
    judged = (deal for deal in recent(deals) if deal.key in marks)
    return Rating.of((deal.length, [mark.gain for mark in marks[deal.key]]) for deal in judged)


def _course(deals: Sequence[CountedDeal], marks: Marks) -> Iterator[RatingPoint]:
    """Yields a step for each match, from the newest back to the first that has not been judged."""
    start = 0
    for match_id, group in groupby(deals, key=lambda deal: deal.match_id):
        last, *others = group
        if last.key not in marks or not (rating := _rating(deals[start:], marks)):
            return
        yield RatingPoint(match_id, last.time, last.record.match.over, rating.value)
        start += 1 + len(others)


class _Mistake(NamedTuple):
    deal: CountedDeal
    mark: Mark
    lately: bool
    """True if it lies in the later half of the recent play."""


def _habits(deals: Sequence[CountedDeal], marks: Marks) -> tuple[Habit, ...]:
    matches, age = sum(deal.length for deal in deals), 0.0
    by_idea: defaultdict[Idea, list[_Mistake]] = defaultdict(list)
    for deal in deals:
        for mark in marks[deal.key]:
            if mark.loss and mark.idea:
                by_idea[mark.idea].append(_Mistake(deal, mark, age + deal.length / 2 < matches / 2))
        age += deal.length
    habits = (_habit(idea, mistakes, matches) for idea, mistakes in by_idea.items())
    return tuple(sorted(habits, key=lambda habit: (-habit.loss, habit.idea)))


def _habit(idea: Idea, mistakes: Sequence[_Mistake], matches: float) -> Habit:
    loss = round(sum(mistake.mark.loss for mistake in mistakes), 1)
    recurs = len({mistake.deal.key for mistake in mistakes}) > 1
    trend = _trend(mistakes) if matches >= _MATCHES_FOR_A_TREND else None
    return Habit(idea, len(mistakes), loss, loss / max(1, matches), recurs, trend, _examples(mistakes))


def _trend(mistakes: Sequence[_Mistake]) -> Trend:
    change = sum(1 if mistake.lately else -1 for mistake in mistakes)
    if abs(change) < _CLEAR_CHANGE * sqrt(len(mistakes)):
        return Trend.STEADY
    return Trend.COMMONER if change > 0 else Trend.RARER


def _examples(mistakes: Iterable[_Mistake]) -> tuple[HabitExample, ...]:
    """The costliest mistakes that can be replayed, one from a deal."""
    by_deal: dict[str, HabitExample] = {}
    for deal, mark, _ in sorted(mistakes, key=lambda mistake: -mistake.mark.loss):
        if mark.actions < deal.replayable:
            by_deal.setdefault(
                deal.key, HabitExample(deal.match_id, deal.number, deal.unaided.terms.contract, mark)
            )
    return tuple(by_deal.values())[:_EXAMPLES]
