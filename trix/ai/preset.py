"""A computer player: a policy, a style and a budget."""

import random
from dataclasses import dataclass
from enum import IntEnum
from typing import Protocol

from trix.ai.habits import Habit, no_habit
from trix.ai.levels import Level
from trix.ai.rules_of_thumb import as_a_beginner, by_rules_of_thumb
from trix.ai.sense import favourites, sensible
from trix.game.actions import Action
from trix.game.cards import HAND_SIZE
from trix.game.view import View


class Player(Protocol):
    def __call__(self, view: View, seed: int = 0) -> Action:
        """The action of the seat to move. It depends on nothing but the arguments."""


class Policy(IntEnum):
    """The ways of weighing actions, weakest first."""

    BEGINNER = 0
    RULES_OF_THUMB = 1
    NETWORK = 2
    SEARCH = 3


@dataclass(frozen=True)
class Style:
    habit: Habit = no_habit
    keenness: float = 100
    """The points that it will give up for its habit. A policy that counts no points always follows it."""
    lapses: float = 0
    """The share of decisions that it makes by the next weaker policy."""
    memory: int = HAND_SIZE
    """The tricks that rules of thumb remember."""


@dataclass(frozen=True)
class Preset:
    level: Level
    """The nearest in strength."""
    policy: Policy
    style: Style = Style()
    budget: int = 0
    """The deals that a search may sample. Its play-outs go in proportion."""

    def __call__(self, view: View, seed: int = 0) -> Action:
        leanings = sensible(view)
        if len(leanings) == 1:
            return next(iter(leanings))
        for action in self.style.habit(view, favourites(leanings)):
            leanings[action] += self.style.keenness
        # The networks are imported late, so that the window can name a player without waiting for NumPy.
        match self.policy - self._lapses(view, seed):
            case Policy.SEARCH:
                from trix.ai.expert import expert

                return expert(view, leanings, seed, self.budget)
            case Policy.NETWORK:
                from trix.ai.hard import hard

                return hard(view, leanings)
            case Policy.RULES_OF_THUMB:
                return by_rules_of_thumb(view, favourites(leanings), self.style.memory)
            case _:
                return as_a_beginner(view, favourites(leanings))

    def _lapses(self, view: View, seed: int) -> bool:
        if not self.style.lapses:
            return False
        # The hand is mixed in, or equal seeds would make it slip at the same moments of every match.
        # Of the generator's methods, only random() is promised to be the same in every Python.
        luck = random.Random(f"{seed} {len(view.history)} {sum(1 << card for card in view.hand)}").random()
        return luck < self.style.lapses
