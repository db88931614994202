"""What a person has earned is a set of facts. It only grows, so two copies of it merge by union."""

from datetime import date
from typing import Any

import msgspec


class Fact(msgspec.Struct, frozen=True, omit_defaults=True, tag_field="fact"):
    """A subclass's tag and field names are its stored form, so a field that is added needs a default."""


class MatchBegun(Fact, tag="match", frozen=True):
    """The match is the person's own, and they have seen the cards of its code."""

    id: str
    code: str


class LessonDone(Fact, tag="lesson", frozen=True):
    name: str


class PuzzleTried(Fact, tag="puzzle", frozen=True):
    id: str
    day: date
    solved: bool
    time: float = 0
    """It orders the tries of one day."""
    rating: int = 0
    """The puzzle's, so that a new set of puzzles leaves the person's rating as it is."""


class DrillKept(Fact, tag="drill", frozen=True):
    """A drill as it stood when it was found, or after an answer on that day."""

    id: str
    streak: int
    day: date | None
    puzzle: dict[str, Any]
