"""Play a batch of deals between a policy and its company, keeping the positions to learn from."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Self

import numpy as np

from trix.engine.networks.features import Observation, observe, slots_of
from trix.engine.networks.network import Forward, Networks
from trix.engine.simulator import bits
from trix.engine.simulator.batch import Batch
from trix.engine.simulator.bits import Floats, Ints
from trix.training.company import Company

# The policy strays to a move that is a little worse, so that the critic comes to know where those lead.
_SHARPNESS = 1.9


@dataclass(frozen=True)
class Snapshots:
    """Positions from many deals."""

    positions: Batch
    deal: Ints
    ordinal: Ints
    """How many of these came before it in its deal."""

    @classmethod
    def joined(cls, steps: list[tuple[Batch, Ints]], deals: int) -> Self:
        made, ordinals = np.zeros(deals, dtype=np.int64), []
        for _, deal in steps:
            ordinals.append(made[deal])
            made[deal] += 1
        batches, numbers = zip(*steps, strict=True)
        return cls(Batch.joined(batches), np.concatenate(numbers), np.concatenate(ordinals))


@dataclass(frozen=True)
class Played:
    decisions: Snapshots
    """The policy's real choices."""
    scores: Floats
    """What it thought of them, in points by decision and slot."""
    pauses: Snapshots
    """The positions between rounds."""
    final: Ints
    """The points, by seat and deal."""


def self_play(
    batch: Batch, networks: Networks, regulars: Forward, company: Company, rng: np.random.Generator
) -> Played:
    final, deals = np.zeros_like(batch.points), np.arange(len(batch))
    decisions, opinions, pauses = [], [], []
    while len(batch):
        pausing = np.flatnonzero(batch.between_rounds())
        pauses.append((batch.take(pausing), deals[pausing]))
        choices = batch.choices()
        moves = bits.lowest(choices)
        real, theirs = choices & (choices - 1) != 0, company.regular[batch.turn, deals] != 0
        if len(deciding := np.flatnonzero(real & theirs)):
            seen = observe(positions := batch.take(deciding))
            by_regular = regulars(seen.planes, seen.table)
            scores = company.scores(by_regular, positions.turn, deals[deciding])
            moves[deciding] = _sample(_among(choices[deciding], scores, seen), seen, rng)
        if len(deciding := np.flatnonzero(real & ~theirs)):
            seen = observe(positions := batch.take(deciding))
            scores = networks.slot_points(seen)
            decisions.append((positions, deals[deciding]))
            opinions.append(_among(choices[deciding], scores, seen))
            moves[deciding] = _sample(opinions[-1] * _SHARPNESS, seen, rng)
        batch.play(moves)
        if batch.over.any():
            final[:, deals[batch.over]] = batch.points[:, batch.over]
            going = np.flatnonzero(~batch.over)
            batch, deals = batch.take(going), deals[going]
    count = final.shape[1]
    return Played(
        Snapshots.joined(decisions, count), np.vstack(opinions), Snapshots.joined(pauses, count), final
    )


def _among(choices: Ints, scores: Floats, seen: Observation) -> Floats:
    return np.where(bits.unpack(slots_of(choices, seen.ranked)), scores, -np.inf)


def _sample(scores: Floats, seen: Observation, rng: np.random.Generator) -> Ints:
    running = np.exp(scores - scores.max(axis=1, keepdims=True)).cumsum(axis=1)
    chosen: Ints = (running > (rng.random(len(scores)) * running[:, -1])[:, None]).argmax(axis=1)
    return bits.unsqueeze_move(chosen, seen.ranked)
