"""The trained networks, run in NumPy."""

from __future__ import annotations

import io
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from enum import IntEnum
from functools import cache
from pathlib import Path
from typing import TypeAlias

import numpy as np

from trix.engine.analysis import DamagedWeightsError
from trix.engine.networks.features import INPUTS_VERSION, Observation, suit_inputs
from trix.engine.simulator import bits
from trix.engine.simulator.bits import Floats, Ints
from trix.locations import bundled

POINTS_PER_UNIT = 50
"""The points in one unit of the contract network's and the critic's outputs."""
POINTS_PER_SCORE = 3.2
"""The points in one unit of the policy's scores."""
# So many positions at a time stay in the processor's cache.
_CHUNK = 128


Forward: TypeAlias = Callable[[Ints, Ints], Floats]
"""From an observation's planes and table to the outputs by position, suit and output."""


class Head(IntEnum):
    """The policy network's outputs for each slot."""

    SCORE = 0
    HOLDERS = 1
    """The first of three: the log odds that each later seat holds the card."""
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
            (read(f"own.{n}.weight"), read(f"context.{n}.weight") / 4, read(f"context.{n}.bias"))
            for n in range(depth)
        ]
        self._head, self._head_bias = read("head.weight"), read("head.bias")

    def __call__(self, planes: Ints, table: Ints) -> Floats:
        suits, whole = suit_inputs(planes), bits.unpack(table)
        outputs = np.empty((len(table), 4, len(self._head_bias)), dtype=np.float32)
        for first in range(0, len(table), _CHUNK):
            part = slice(first, first + _CHUNK)
            hidden = _layer(
                suits[:, part].astype(np.float32), self._suit, whole[part] @ self._table + self._bias
            )
            for own, context, bias in self._layers:
                hidden += _layer(hidden, own, hidden.sum(axis=0) @ context + bias)
            outputs[part] = (hidden @ self._head).transpose(1, 0, 2)
        outputs += self._head_bias
        return outputs


def _layer(inputs: Floats, weights: Floats, shared: Floats) -> Floats:
    outputs: Floats = (inputs.reshape(-1, len(weights)) @ weights).reshape(4, *shared.shape)
    outputs += shared
    return np.maximum(outputs, np.zeros_like(shared), out=outputs)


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

    def style_scores(self, seen: Observation) -> Floats:
        """The log odds by position, slot and style."""
        return self.styles(seen.planes, seen.table).reshape(len(seen.table), bits.MOVES, -1)


@cache
def shipped(family: str) -> Networks:
    return Networks.read(bundled("resources", "weights", f"{family}.npz"))
