"""The trained networks, run in NumPy."""

from __future__ import annotations

import io
from collections.abc import Mapping
from dataclasses import dataclass, fields
from enum import IntEnum
from functools import cache
from pathlib import Path
from typing import Protocol

import numpy as np

from trix.engine.analysis import DamagedWeightsError
from trix.engine.networks.features import INPUTS_VERSION, Observation, suit_inputs
from trix.engine.simulator import bits
from trix.engine.simulator.bits import Flags, Floats, Ints
from trix.locations import bundled

POINTS_PER_UNIT = 50
"""The points in one unit of the contract network's and the critic's outputs."""
POINTS_PER_SCORE = 3.2
"""The points in one unit of the policy's scores."""
# So many positions at a time stay in the processor's cache.
_CHUNK = 256


class Forward(Protocol):
    def __call__(self, planes: Ints, table: Ints, wanted: Flags | None = None) -> Floats:
        """From an observation to the outputs by position, suit and output.

        ``wanted`` is by position and suit. The outputs of a suit that is not wanted may be left at nought.
        """


class Head(IntEnum):
    """The policy network's outputs for each slot."""

    SCORE = 0
    HOLDERS = 1
    """The first of three: the log odds that each later seat holds the card. Only training reads them."""
    SPREAD = 4
    """Its mean over the slots says how much luck there is in the decision."""


class Network:
    """Residual layers shared by the four suits, each of which also hears the mean over the suits."""

    def __init__(self, arrays: Mapping[str, Floats], name: str) -> None:
        def read(part: str) -> Floats:
            return np.ascontiguousarray(arrays[f"{name}.{part}"].T, dtype=np.float32)

        depth = sum(key.startswith(f"{name}.own.") for key in arrays)
        self._suit, self._table, self._bias = read("suit.weight"), read("table.weight"), read("table.bias")
        self._layers = [
            (read(f"own.{n}.weight"), read(f"context.{n}.weight") / np.float32(4), read(f"context.{n}.bias"))
            for n in range(depth)
        ]
        self._head, self._head_bias = read("head.weight"), read("head.bias")

    def __call__(self, planes: Ints, table: Ints, wanted: Flags | None = None) -> Floats:
        suits, whole = suit_inputs(planes), bits.unpack(table).astype(np.float32)
        wanted = np.ones((len(table), 4), dtype=np.bool_) if wanted is None else wanted
        outputs = np.zeros((len(table), 4, len(self._head_bias)), dtype=np.float32)
        for first in range(0, len(table), _CHUNK):
            part = slice(first, first + _CHUNK)
            hidden = _layer(
                suits[:, part].astype(np.float32), self._suit, whole[part] @ self._table + self._bias
            )
            for own, context, bias in self._layers[:-1]:
                hidden += _layer(hidden, own, _context(hidden, context, bias))
            # Nothing hears the last layer but its own suit, so only the wanted suits go through it.
            (own, context, bias), (position, suit) = self._layers[-1], np.nonzero(wanted[part])
            shared, hidden = _context(hidden, context, bias), hidden[suit, position]
            hidden += _layer(hidden, own, shared.take(position, axis=0))
            outputs[first + position, suit] = hidden @ self._head + self._head_bias
        return outputs


def _context(suits: Floats, weights: Floats, bias: Floats) -> Floats:
    """What a layer hears of all four suits. Adding them one by one is quicker than ``sum``."""
    summed = suits[0] + suits[1]
    summed += suits[2]
    summed += suits[3]
    heard: Floats = summed @ weights + bias
    return heard


def _layer(inputs: Floats, weights: Floats, shared: Floats) -> Floats:
    outputs: Floats = (inputs.reshape(-1, len(weights)) @ weights).reshape(*inputs.shape[:-1], -1)
    outputs += shared
    return np.maximum(outputs, np.zeros(shared.shape, dtype=np.float32), out=outputs)


@dataclass(frozen=True)
class Networks:
    """What was learnt about one family of contracts."""

    policy: Forward
    """Each slot's score as a move, and the other outputs that ``Head`` lists."""
    styles: Forward
    """Each slot's score in each style of play. It is small, since the search asks it most."""
    critic: Forward
    """The points still to come for each seat, going round from the mover."""
    contract: Forward
    """What a hand is worth to the owner in a contract."""

    @staticmethod
    def read(path: Path) -> Networks:
        try:
            with np.load(io.BytesIO(path.read_bytes()), allow_pickle=False) as archive:
                arrays = dict(archive)
            if (version := arrays.pop("inputs_version", 1)) != INPUTS_VERSION:
                raise ValueError(f"trained on version {version:g} of the inputs, not {INPUTS_VERSION}")
            if not all(np.isfinite(array).all() for array in arrays.values()):
                raise ValueError("a weight is not a number")
            return Networks(*(Network(arrays, field.name) for field in fields(Networks)))
        # A damaged archive fails in a dozen ways, from zlib's error to a tokenizer's.
        except Exception as error:
            raise DamagedWeightsError(f"{path}: {error}") from error

    def slot_points(self, seen: Observation) -> Floats:
        """The policy's points by position and slot, up to a constant."""
        outputs = self.policy(seen.planes, seen.table).reshape(len(seen.table), bits.MOVES, -1)
        return outputs[:, :, Head.SCORE] * np.float32(POINTS_PER_SCORE)

    def opening_points(self, opening: Observation) -> Floats:
        """The points that the owner's side can expect from each deal that is about to start."""
        points: Floats = self.contract(opening.planes, opening.table).mean(axis=(1, 2)) * POINTS_PER_UNIT
        return points

    def style_scores(self, seen: Observation, choices: Ints) -> Floats:
        """The log odds by position, slot and style. They mean nothing in a suit that offers no choice."""
        wanted = choices.view(np.uint16).reshape(-1, 4) != 0
        return self.styles(seen.planes, seen.table, wanted).reshape(len(seen.table), bits.MOVES, -1)


@cache
def shipped(family: str) -> Networks:
    return Networks.read(bundled("resources", "weights", f"{family}.npz"))
