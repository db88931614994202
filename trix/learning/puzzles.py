"""A puzzle, and those that ship in resources/puzzles."""

from __future__ import annotations

import json
from dataclasses import dataclass
from datetime import date
from enum import IntEnum
from functools import cache
from typing import Any

from trix.coach import codes
from trix.coach.verdict import Verdict
from trix.game.actions import Action, parse_action
from trix.game.deal import Phase
from trix.game.match import Match
from trix.game.view import View
from trix.learning.themes import Theme
from trix.locations import bundled
from trix.record import Record, dumps, fingerprint, loads

SHIPPED = ("resources", "puzzles", "puzzles.jsonl")


class Grade(IntEnum):
    EASY = 1
    """A regular's rules of thumb find an answer; only careless play misses it."""
    MEDIUM = 2
    """Rules of thumb miss it."""
    HARD = 3
    """Rules of thumb and a beginner's instinct both miss it, among three or more different choices."""


@dataclass(frozen=True, slots=True)
class Puzzle:
    id: str
    record: dict[str, Any]
    """As JSON. It ends with seat 0 to move."""
    answers: tuple[Action, ...]
    theme: Theme | None
    grade: Grade | None
    """A drill has none, and may have no theme."""
    verdict: dict[str, Any]
    """The coach's on the tempting action, as codes."""

    @staticmethod
    def of(
        match: Match, answers: tuple[Action, ...], theme: Theme | None, grade: Grade | None, verdict: Verdict
    ) -> Puzzle:
        record = json.loads(dumps(Record(match)))
        # The code would deal the rest of a match that is still being played.
        del record["match_code"]
        return Puzzle(fingerprint(match), record, answers, theme, grade, codes.written(verdict))

    @staticmethod
    def read(data: Any) -> Puzzle:
        """What ``written`` gave. Other data raises a LookupError, a TypeError or a ValueError."""
        return Puzzle(
            str(data["id"]),
            dict(data["record"]),
            tuple(parse_action(str(answer)) for answer in data["answers"]),
            data["theme"] and Theme(data["theme"]),
            data["grade"] and Grade(data["grade"]),
            dict(data["verdict"]),
        )

    def written(self) -> dict[str, object]:
        return {
            "id": self.id,
            "theme": self.theme,
            "grade": self.grade,
            "answers": list(map(str, self.answers)),
            "record": self.record,
            "verdict": self.verdict,
        }

    def match(self) -> Match:
        """A new one at each call, to be played on."""
        return loads(json.dumps(self.record)).match

    def reason(self) -> Verdict:
        # A verdict with no idea may be from 2.0, whose reasons had other codes.
        known = self.verdict if "idea" in self.verdict else {**self.verdict, "why": None}
        verdict: Verdict = codes.read(Verdict, {key: each for key, each in known.items() if each is not None})
        return verdict

    def is_sound(self) -> bool:
        """It is seat 0's turn, and the answers and the tempting action are legal. Raises as ``read`` does."""
        legal, verdict = self.match().view(0).legal, self.reason()
        fits = {*self.answers, verdict.action} <= set(legal) and verdict.action not in self.answers
        return fits and self.answers[:1] == (verdict.best,) and verdict.mistake


def is_one_decision(view: View) -> bool:
    """A doubling turn is, only when the seat has one card to double."""
    return view.phase is not Phase.DOUBLING or (
        len(view.legal) == 2 and view.seat not in view.doubled.values()
    )


@cache
def shipped() -> tuple[Puzzle, ...]:
    lines = bundled(*SHIPPED).read_text(encoding="utf-8").splitlines()
    return tuple(Puzzle.read(json.loads(line)) for line in lines)


def puzzle_of(day: date) -> Puzzle:
    """The same for everyone. Ids are hashes, so their order mixes the themes and the grades."""
    puzzles = sorted(shipped(), key=lambda puzzle: puzzle.id)
    return puzzles[day.toordinal() % len(puzzles)]
