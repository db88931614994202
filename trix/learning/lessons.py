"""Lessons: prepared positions in resources/lessons, which the core replays.

A lesson holds no wording. Its steps and mistakes have keys, for which the interface has the words.
"""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import takewhile
from typing import Any

from trix.game.actions import Action, parse_action
from trix.game.cards import Card, parse_cards
from trix.game.contracts import Contract
from trix.game.deal import Deal
from trix.game.match import Match
from trix.game.rules import Rules
from trix.locations import bundled
from trix.record import load

RULE_LESSONS = (
    *("following", "king", "queens", "diamonds", "ltoosh", "trix"),
    *("doubling", "choosing", "partnership", "complex", "team_complex"),
)
SKILL_LESSONS = (
    *("counting", "voids", "way_out", "taking", "when_to_double"),
    *("reading_doubles", "holding_back", "helping", "order", "score"),
)
LESSONS = RULE_LESSONS + SKILL_LESSONS
"""In the order in which they are taught."""


@dataclass(frozen=True, slots=True)
class Position:
    rules: Rules
    hands: tuple[tuple[Card, ...], ...]
    owner: int
    available: tuple[Contract, ...] | None
    played: tuple[Action, ...]
    """What happened before the learner sat down."""
    earlier: str = ""
    """A record in resources/lessons of the deals before this one. It decides the rules and the owner."""

    def match(self) -> Match:
        if self.earlier:
            match = load(bundled("resources", "lessons", self.earlier)).match
            match.deal_next(self.hands)
        else:
            match = Match(self.rules, self.owner, "lesson")
            match.deals.append(Deal(self.rules, self.hands, self.owner, self.available))
        for action in self.played:
            match.apply(action)
        return match


@dataclass(frozen=True, slots=True)
class Step:
    """One decision of the learner, who has seat 0, between scripted moves: the others', and any pass."""

    key: str
    position: Position | None
    """None where the step goes on from the one before."""
    before: tuple[Action, ...]
    accepted: tuple[Action, ...]
    mistakes: Mapping[Action, str]
    """Every other legal action, with the key of what is wrong with it."""
    after: tuple[Action, ...]

    @property
    def length(self) -> int:
        return len(self.before) + 1 + len(self.after)


@cache
def load_lesson(key: str) -> tuple[Step, ...]:
    text = bundled("resources", "lessons", f"{key}.toml").read_text(encoding="utf-8")
    return tuple(map(_step, tomllib.loads(text)["step"]))


def script(steps: Sequence[Step]) -> list[Action]:
    """Every action of the deal that the first step sets up, with the learner's first accepted answers."""
    assert steps[0].position is not None
    actions = list(steps[0].position.played)
    for step in (steps[0], *takewhile(lambda later: later.position is None, steps[1:])):
        actions += [*step.before, step.accepted[0], *step.after]
    return actions


def _step(data: dict[str, Any]) -> Step:
    return Step(
        key=data["key"],
        position=_position(data["position"]) if "position" in data else None,
        before=_actions(data.get("before", "")),
        accepted=_actions(data["accepted"]),
        mistakes={action: key for key, text in data.get("mistakes", {}).items() for action in _actions(text)},
        after=_actions(data.get("after", "")),
    )


def _position(data: dict[str, Any]) -> Position:
    return Position(
        rules=Rules(**data.get("rules", {})),
        hands=tuple(map(parse_cards, data["hands"])),
        owner=data.get("owner", 0),
        available=tuple(map(Contract, data["available"].split())) if "available" in data else None,
        played=_actions(data.get("played", "")),
        earlier=data.get("earlier", ""),
    )


def _actions(text: str) -> tuple[Action, ...]:
    return tuple(map(parse_action, text.split()))
