"""What the batches of both kinds of contract have in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Self

import numpy as np

from trix.engine.simulator.bits import Flags, Ints, Reals

SEATS = np.arange(4)[:, None]


@dataclass
class Batch(ABC):
    """Many deals in progress. The last axis of every array is the deal; a first axis of four is the seat."""

    family: ClassVar[str]
    """Names the weights that play these contracts."""

    hands: Ints
    excluded: Ints
    """The cards that everyone at the table can tell a seat does not hold now."""
    points: Ints
    turn: Ints
    terms: Ints
    """The terms by term and deal: see :mod:`trix.engine.simulator.terms`."""
    partnership: Flags
    over: Flags

    def __post_init__(self) -> None:
        # Moves write through flattened views, and flattening an array laid out by columns would copy it.
        for name, array in vars(self).items():
            setattr(self, name, np.ascontiguousarray(array))

    @staticmethod
    def _dealt(hands: Ints, owner: Ints, terms: Ints, partnership: Flags) -> dict[str, Any]:
        """These fields at the start of a deal."""
        return {
            "hands": hands.copy(),
            "excluded": np.zeros_like(hands),
            "points": np.zeros_like(hands),
            "turn": owner.copy(),
            "terms": terms,
            "partnership": partnership,
            "over": np.zeros(len(owner), dtype=np.bool_),
        }

    def __len__(self) -> int:
        return len(self.turn)

    def take(self, deals: Ints) -> Self:
        """A copy holding the given deals, which may repeat."""
        return type(self)(**{name: array.take(deals, axis=-1) for name, array in vars(self).items()})

    @staticmethod
    def joined(batches: Sequence[Batch]) -> Batch:
        """One batch of the deals of several, which are all of one kind."""
        first = batches[0]
        return type(first)(
            **{name: np.concatenate([vars(each)[name] for each in batches], -1) for name in vars(first)}
        )

    def mover_index(self) -> Ints:
        """Where the seat to move lies in a flattened array by seat and deal."""
        return self.turn * len(self) + np.arange(len(self))

    def table_index(self) -> Ints:
        """Where all four seats lie in such an array, going round from the one to move."""
        return ((self.turn + SEATS) & 3) * len(self) + np.arange(len(self))

    @abstractmethod
    def legal(self) -> Ints:
        """The set of legal moves in each deal."""

    def choices(self) -> Ints:
        """The legal moves, keeping one of any that come to the same thing."""
        return self.legal()

    def as_choice(self, moves: Ints) -> Ints:
        """The member of :meth:`choices` that stands for each legal move."""
        return moves

    @abstractmethod
    def between_rounds(self) -> Flags:
        """Where a round of the table is about to begin. The critic knows only such positions."""

    @abstractmethod
    def points_in_play(self) -> tuple[Ints, Reals]:
        """The most that each seat can still gain, and the sum of what all four will: NaN if that is open."""

    @abstractmethod
    def play(self, moves: Ints) -> None:
        """Make one legal move in every deal. None of them may be over."""
