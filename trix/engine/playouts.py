"""The played-out deals behind an analysis, as arrays from which the coach reads where the points go."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from trix.game.actions import PASS, Action, Double
from trix.game.cards import DECK, KING_OF_HEARTS, QUEENS, Card

Ints: TypeAlias = NDArray[np.int64]
Reals: TypeAlias = NDArray[np.float64]
Flags: TypeAlias = NDArray[np.bool_]

STEPS: tuple[Action, ...] = (*DECK, PASS, *map(Double, (KING_OF_HEARTS, *QUEENS)))
"""A line's steps are indexes into this, so that a card's step is the card itself."""
PASSED, ENDED = STEPS.index(PASS), len(STEPS)


@dataclass(frozen=True)
class Sample:
    """Guesses at the four hands, each weighted by how well it fits the others' play."""

    hands: Flags
    """Who holds what, by deal, seat and card."""
    weights: Reals
    variances: Reals
    """Each deal's weight in the variance of a mean."""

    def first(self, deals: int) -> Sample:
        """The first so many deals, with weights that add up to 1."""
        total = self.weights[:deals].sum()
        return Sample(self.hands[:deals], self.weights[:deals] / total, self.variances[:deals] / total**2)

    def mean(self, values: Reals | Ints | Flags) -> float:
        return float(values @ self.weights)

    def error(self, values: Reals | Ints | Flags) -> float:
        """The standard error of the mean."""
        return float(np.sqrt((values - self.mean(values)) ** 2 @ self.variances))

    def held(self, deal: int) -> list[list[Card]]:
        """The four hands of one deal."""
        return [[DECK[card] for card in np.flatnonzero(hand)] for hand in self.hands[deal]]


@dataclass(frozen=True)
class Lines:
    """How the deal goes on after one action. The first axis of each array is the sampled deal."""

    steps: NDArray[np.int8]
    """The actions in order, filled up with ENDED. A deal that is thrown in has none."""
    seats: NDArray[np.int8]
    """The seat that takes each step."""
    doubled: Flags
    """The cards that are doubled in the end."""
    points: Reals
    """The side's points for the whole deal."""
    wins: Flags
    """Whether the side then stands first in the match."""

    def __len__(self) -> int:
        return len(self.points)

    def __getitem__(self, deals: slice) -> Lines:
        return Lines(*(array[deals] for array in vars(self).values()))

    def __add__(self, other: Lines) -> Lines:
        return Lines(*map(np.concatenate, zip(vars(self).values(), vars(other).values(), strict=True)))

    def swapping(self, one: Action, other: Action) -> Lines:
        """The same lines with two equivalent cards in each other's place."""
        if one == other:
            return self
        steps, pair = np.arange(ENDED + 1, dtype=np.int8), [STEPS.index(one), STEPS.index(other)]
        steps[pair] = pair[::-1]
        return replace(self, steps=steps[self.steps])


Play: TypeAlias = Callable[[list[Action]], tuple[Sample, Mapping[Action, Lines]]]
"""Plays some actions out to the end of the deal, always in the same sample."""


@dataclass
class Playouts:
    """Each legal action's lines in the same sampled deals. They are played only when they are asked for."""

    play: Play
    representatives: Mapping[Action, Action]
    later: Mapping[Action, float]
    """What the rest of the kingdom is worth after each contract; 0 for other actions."""
    usual: Mapping[Action, float]
    """What each contract brings with an average hand; 0 for other actions, and if it throws the hand in."""
    _sample: Sample = field(init=False)
    _lines: dict[Action, Lines] = field(init=False, default_factory=dict)

    def prepare(self, actions: Iterable[Action]) -> None:
        """Plays these actions out side by side, which is quicker than one after another."""
        kinds = dict.fromkeys(self.representatives[action] for action in actions)
        if missing := [kind for kind in kinds if kind not in self._lines]:
            self._sample, lines = self.play(missing)
            self._lines |= lines

    def paired(self, one: Action, other: Action) -> tuple[Sample, Lines, Lines]:
        """The sample, and the lines of each action under its own name."""
        self.prepare((one, other))
        first, second = (
            self._lines[self.representatives[each]].swapping(each, self.representatives[each])
            for each in (one, other)
        )
        return self._sample.first(len(first)), first, second
