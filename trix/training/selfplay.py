"""Play a batch of deals between a policy and its company, keeping the policy's real decisions."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from trix.ai.networks.features import Observation, observe, slots_of
from trix.ai.networks.policy import Policy
from trix.ai.simulator import bits
from trix.ai.simulator.batch import Batch
from trix.ai.simulator.bits import Floats, Ints
from trix.training.company import Company

OVERSEEN_PLANES = 4


@dataclass
class Decisions:
    """The last axis of every array is the decision."""

    deal: Ints
    ordinal: Ints
    """How many decisions came before this one in its deal."""
    seat: Ints
    planes: Ints
    """The critic's. The policy is shown only those that the seat can see."""
    table: Ints
    slots: Ints
    chosen: Ints
    chance: Floats
    """How likely the chosen slot was."""
    points: Ints

    def take(self, indices: Ints) -> Decisions:
        return Decisions(**{name: array.take(indices, axis=-1) for name, array in vars(self).items()})


def self_play(
    batch: Batch, policy: Policy, partners: Policy, company: Company, rng: np.random.Generator
) -> tuple[Decisions, Ints]:
    """The policy's decisions, and the final points by seat and deal."""
    final = np.zeros_like(batch.points)
    deals = np.arange(len(batch))
    made = np.zeros_like(deals)
    steps, codes = [], company.codes
    while len(batch):
        choices = batch.choices()
        moves = bits.lowest(choices)
        real, theirs = choices & (choices - 1) != 0, company.regular[batch.turn, deals] != 0
        if len(deciding := np.flatnonzero(real & theirs)):
            seen = observe(batch.take(deciding))
            scores = company.scores(partners(seen.planes, seen.table), batch.turn[deciding], deals[deciding])
            chosen, _ = _sample(scores, slots_of(choices[deciding], seen.ranked), rng)
            moves[deciding] = bits.unsqueeze_move(chosen, seen.ranked)
        if len(deciding := np.flatnonzero(real & ~theirs)):
            positions, deal = batch.take(deciding), deals[deciding]
            seen = observe(positions)
            slots = slots_of(choices[deciding], seen.ranked)
            chosen, chance = _sample(policy(seen.planes, seen.table), slots, rng)
            moves[deciding] = bits.unsqueeze_move(chosen, seen.ranked)
            steps.append(
                Decisions(
                    deal=deal,
                    ordinal=made[deal],
                    seat=positions.turn,
                    planes=_oversee(positions, seen, codes[:, deal]),
                    table=seen.table,
                    slots=slots,
                    chosen=chosen,
                    chance=chance,
                    points=positions.points,
                )
            )
            made[deal] += 1
        batch.play(moves)
        if batch.over.any():
            final[:, deals[batch.over]] = batch.points[:, batch.over]
            going = np.flatnonzero(~batch.over)
            batch, deals = batch.take(going), deals[going]
    joined = {name: np.concatenate([vars(step)[name] for step in steps], axis=-1) for name in vars(steps[0])}
    return Decisions(**joined), final


def _sample(scores: Floats, slots: Ints, rng: np.random.Generator) -> tuple[Ints, Floats]:
    scores = np.where(bits.unpack(slots), scores.reshape(-1, bits.MOVES), np.float32(-np.inf))
    weights = np.exp(scores - scores.max(axis=1, keepdims=True))
    running = weights.cumsum(axis=1)
    total = running[:, -1]
    chosen = (running > (rng.random(len(slots)) * total)[:, None]).argmax(axis=1)
    return chosen, weights[np.arange(len(slots)), chosen] / total


def _oversee(positions: Batch, seen: Observation, codes: Ints) -> Ints:
    """The critic's planes: what the mover sees, then the other three hands and who plays them."""
    table = positions.table_index()[1:]
    others = positions.hands.take(table)
    cards = bits.squeeze(others, seen.ranked) | codes.take(table) * bits.TWOS << 13
    lengths = bits.suit_lengths(others, 5)
    return np.vstack([seen.planes, cards, lengths[0] | lengths[1] << 5 | lengths[2] << 10])
