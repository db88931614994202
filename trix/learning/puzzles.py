"""A puzzle, and those that ship in resources/puzzles."""

from __future__ import annotations

import json
from bisect import bisect
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import Any

from trix.coach.ideas import Idea
from trix.game.actions import Action, parse_action
from trix.game.deal import Phase
from trix.game.view import View
from trix.locations import bundled
from trix.record import Record, dumps, fingerprint, loads

SHIPPED = ("resources", "puzzles", "puzzles.jsonl")
GRADES = (1, 2, 3)
_GRADES_BEGIN_AT = (1000, 1300)


@dataclass(frozen=True, slots=True)
class Puzzle:
    id: str
    idea: Idea | None
    """Only a drill from 2.0 may have none."""
    rating: int
    """The rating of a player who would solve it half of the time. A drill's is 0."""
    answers: tuple[Action, ...]
    """Every action that the engine calls sound, the best first."""
    record: dict[str, Any]
    """The record as JSON. It ends with seat 0 to move."""

    @staticmethod
    def of(position: Record, idea: Idea | None, rating: int, answers: Iterable[Action]) -> Puzzle:
        record = json.loads(dumps(position))
        # The code would deal the rest of a match that is still being played.
        del record["match_code"]
        return Puzzle(fingerprint(position.match), idea, rating, tuple(answers), record)

    @staticmethod
    def read(data: Any) -> Puzzle:
        """Read what ``written`` gave. Other data raises a LookupError, a TypeError or a ValueError."""
        answers = tuple(parse_action(str(answer)) for answer in data["answers"])
        idea = Idea(data["idea"]) if data["idea"] else None
        return Puzzle(str(data["id"]), idea, data["rating"], answers, dict(data["record"]))

    def written(self) -> dict[str, object]:
        answers = list(map(str, self.answers))
        return {
            "id": self.id,
            "idea": self.idea,
            "rating": self.rating,
            "answers": answers,
            "record": self.record,
        }

    @property
    def grade(self) -> int:
        return GRADES[bisect(_GRADES_BEGIN_AT, self.rating)]

    def position(self) -> Record:
        """Return a new record at each call, to be played on."""
        return loads(json.dumps(self.record))


def is_one_decision(view: View) -> bool:
    """A doubling turn is one decision only when the seat has one card to double."""
    return view.phase is not Phase.DOUBLING or (
        len(view.legal) == 2 and view.seat not in view.doubled.values()
    )


@cache
def shipped() -> tuple[Puzzle, ...]:
    lines = bundled(*SHIPPED).read_text(encoding="utf-8").splitlines()
    return tuple(Puzzle.read(json.loads(line)) for line in lines)


def puzzle_of(day: date) -> Puzzle:
    """Return the same puzzle for everyone. They ship in the order of their ids, which mixes the ideas."""
    return shipped()[day.toordinal() % len(shipped())]
