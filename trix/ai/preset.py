"""A computer player: a policy, a style and a limit of work."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Protocol, TypeAlias

from trix.ai.habits import Habit, no_habit
from trix.ai.levels import Level
from trix.ai.rules_of_thumb import as_a_beginner, by_rules_of_thumb
from trix.ai.rules_of_thumb.last_deal import saved_for_the_leader
from trix.engine import Limit, analyse, priors
from trix.engine.customs import customary
from trix.engine.equivalence import representatives
from trix.game.actions import Action
from trix.game.cards import HAND_SIZE
from trix.game.view import View

# Actions that are this many points apart are a tie, which goes to Medium's choice.
_TIE = 0.2
_COUNTED_CARDS = 2
_GLANCE = Limit(64)
_Opinion: TypeAlias = dict[Action, float]


class ComputerPlayer(Protocol):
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
    keenness: float = 0
    """The points that it will give up for its habit. A policy that counts no points always follows it."""
    lapses: float = 0
    """The share of decisions that it makes by the next weaker policy."""
    memory: int = HAND_SIZE
    """The number of tricks that its rules of thumb remember."""


@dataclass(frozen=True)
class Preset:
    level: Level
    """The level that is nearest in strength."""
    policy: Policy
    style: Style = Style()
    limit: Limit = _GLANCE
    """The work that it may ask of the engine."""

    def __call__(self, view: View, seed: int = 0) -> Action:
        return self._choose(view, seed, None)

    def side_by_side(self, views: Sequence[View], seeds: Sequence[int]) -> list[Action]:
        """The same actions as one call after another would give, with the network asked only once."""
        opinions = priors(*views) if self.policy is Policy.NETWORK else [None] * len(views)
        return list(map(self._choose, views, seeds, opinions))

    def _choose(self, view: View, seed: int, opinion: _Opinion | None) -> Action:
        if len(view.legal) == 1:
            return view.legal[0]
        usual = customary(view)
        liked = self.style.habit(view, usual)
        match self.policy - self._lapses(view, seed):
            case Policy.SEARCH:
                return self._by_search(view, liked, seed)
            case Policy.NETWORK if max(view.hand_sizes) <= _COUNTED_CARDS or view.is_last_deal:
                return self._by_search(view, liked, seed)
            case Policy.NETWORK:
                favourite = self._by_network(view, usual, liked, opinion or priors(view)[0])
                return favourite if favourite in usual else self._by_search(view, liked, seed)
            case Policy.RULES_OF_THUMB:
                aimed = saved_for_the_leader(view) if self.level is not Level.EASY else ()
                return by_rules_of_thumb(view, aimed or liked or usual, self.style.memory)
            case _:
                return as_a_beginner(view, liked or usual)

    def _by_search(self, view: View, liked: Sequence[Action], seed: int) -> Action:
        """The engine's best action, or the best of those that it likes if that costs little enough."""
        if len(kinds := set(representatives(view).values())) == 1:
            return kinds.pop()
        analysis = analyse(view, self.limit, seed)
        favourite = min(liked, key=analysis.cost, default=analysis.best)
        indulged = not (analysis.wins or analysis.exact) and analysis.cost(favourite) < self.style.keenness
        return favourite if indulged else analysis.best

    def _by_network(
        self, view: View, usual: Sequence[Action], liked: Sequence[Action], points: _Opinion
    ) -> Action:
        """The network's favourite, once its habit and Medium's choice have had their say."""
        same = representatives(view)
        natural = same[by_rules_of_thumb(view, liked or usual)]

        def appeal(action: Action) -> tuple[float, bool, bool]:
            bonus = self.style.keenness * (action in liked) + _TIE * (same[action] == natural)
            return points[action] + bonus, action in usual, same[action] == action

        return max(view.legal, key=appeal)

    def _lapses(self, view: View, seed: int) -> bool:
        if not self.style.lapses:
            return False
        # The hand is mixed in, or equal seeds would make it slip at the same moments of every match.
        # Of the generator's methods, only random() is promised to be the same in every Python.
        luck = random.Random(f"{seed} {len(view.history)} {sum(1 << card for card in view.hand)}").random()
        return luck < self.style.lapses
