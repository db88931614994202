"""Endings that are small enough to count: every layout of the unseen cards, and every line of play in each.

The seat that is thinking chooses on what it will have seen by then. The others are given the credit of
knowing the layout: each plays for its own side, and picks evenly among moves that are as good for it.
"""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np

from trix.engine.analysis import Analysis
from trix.engine.networks.policy import Rollouts, doubled_cards
from trix.engine.playouts import Lines, Sample
from trix.engine.search.decision import MoveDecision
from trix.engine.search.estimates import NEARLY_SURE, Estimates, conclude, with_lines
from trix.engine.simulator import bits
from trix.engine.simulator.bits import Flags, Ints, Reals
from trix.engine.simulator.bridge import cards_in, move_of
from trix.game.actions import Action

# Three cards each can lie in this many ways. Every further card halves the layouts that can be counted.
_MOST_LAYOUTS, _THREE_CARDS_EACH = 1680, 12
_WIDEST_PLY = 40_000
# In a match's last deal, first place is worth this many points.
_FIRST_PLACE = 100_000
_HOPES_WEIGHT, _ROUNDING = 1e-4, 1e-8
_FEWEST_LINES = 200

# A node's figures are each seat's utility, and then these of the seat that is thinking.
# The last two suppose that the others play at random.
_POINTS, _WINS, _HOPED_UTILITY, _HOPED_WINS = range(4, 8)


@dataclass
class _Ply:
    """All the nodes that lie so many moves ahead, in the order of their parents."""

    parent: Ints
    """An index among those nodes of the ply before that are not over."""
    move: Ints
    mover: Ints
    history: Ints
    """Nodes that were reached by the same moves share a number. The thinking seat cannot tell them apart."""
    reach: Reals
    """The layout's chance, shared evenly among the others' moves."""
    over: Flags
    points: Ints
    """The final points by seat, for the nodes that are over."""
    chance: Reals = field(init=False)
    """The chance that the mover picks this node among its parent's."""


def count_ending(decision: MoveDecision, rng: np.random.Generator) -> Analysis | None:
    """The exact analysis, or None if there is too much to count."""
    beyond = max(0, sum(decision.view.hand_sizes) - _THREE_CARDS_EACH)
    if not (most := _MOST_LAYOUTS >> beyond) or decision.belief.layouts() > most:
        return None
    hands, weights = decision.belief.every_layout()
    if not (plies := _grow(decision, hands, weights)):
        return None
    figures = _solve(decision, plies).reshape(-1, len(decision.candidates), len(weights)) @ weights
    # A win that needs the others to play their best is not certain.
    wins = np.where(figures[_HOPED_WINS] > 1 - _ROUNDING, 1.0, figures[_WINS].clip(max=NEARLY_SURE))
    chances = Estimates.exactly(wins) if decision.view.is_last_deal else None
    analysis = conclude(decision, Estimates.exactly(figures[_POINTS]), chances, figures[_HOPED_UTILITY])
    return with_lines(analysis, decision, lambda _: _lines(decision, plies, hands, weights, rng))


def _grow(decision: MoveDecision, hands: Ints, weights: Reals) -> list[_Ply]:
    """The tree of every candidate in every layout; empty if it grows too wide."""
    batch, plies = decision.position.supposing(hands), []
    parent = np.tile(np.arange(len(batch)), len(decision.candidates))
    move = np.repeat([move_of(action) for action in decision.candidates], len(batch))
    history, reach = np.zeros(len(batch), dtype=np.int64), weights
    while len(parent):
        if len(parent) > _WIDEST_PLY:
            return []
        batch = batch.take(parent)
        mover = batch.turn
        batch.play(move)
        history = np.unique(history[parent] * bits.MOVES + move, return_inverse=True)[1]
        reach = reach[parent] / np.where(mover == decision.view.seat, 1, np.bincount(parent)[parent])
        plies.append(_Ply(parent, move, mover, history, reach, batch.over, batch.points[:, batch.over]))
        if batch.over.any():
            going = np.flatnonzero(~batch.over)
            batch, history, reach = batch.take(going), history[going], reach[going]
        parent, move = np.nonzero(bits.unpack(batch.choices()))
    return plies


def _solve(decision: MoveDecision, plies: list[_Ply]) -> Reals:
    """Works back from the leaves, setting each ply's chances. Returns the first ply's figures by node."""
    below = np.empty((_HOPED_WINS + 1, 0))
    for ply in reversed(plies):
        figures = np.empty((len(below), len(ply.parent)))
        figures[:, ply.over], figures[:, ~ply.over] = _final_figures(decision, ply.points), below
        if ply is plies[0]:
            break
        own, firsts = ply.mover == decision.view.seat, np.flatnonzero(np.diff(ply.parent, prepend=-1))
        utility = figures[ply.mover, np.arange(len(own))]
        pooled = np.bincount(ply.history, ply.reach * (utility + _HOPES_WEIGHT * figures[_HOPED_UTILITY]))
        utility = np.where(own, (pooled / np.bincount(ply.history, ply.reach))[ply.history], utility)
        good = utility >= np.maximum.reduceat(utility, firsts)[ply.parent] - _ROUNDING
        ply.chance = good / np.bincount(ply.parent, good)[ply.parent]
        figures[:_HOPED_UTILITY] *= ply.chance
        figures[_HOPED_UTILITY:] *= np.where(own, ply.chance, 1 / np.bincount(ply.parent)[ply.parent])
        below = np.add.reduceat(figures, firsts, axis=1)
    return figures


def _final_figures(decision: MoveDecision, points: Ints) -> Reals:
    seat, sides = decision.view.seat, decision.side_points(points)
    wins = decision.stands_first(points) * decision.view.is_last_deal
    utility = sides + _FIRST_PLACE * wins
    return np.vstack([utility, sides[seat], wins[seat], utility[seat], wins[seat]], dtype=np.float64)


def _lines(
    decision: MoveDecision, plies: list[_Ply], hands: Ints, weights: Reals, rng: np.random.Generator
) -> tuple[Sample, dict[Action, Lines]]:
    """Follows the tree from each candidate in each layout. Few layouts are repeated, to show every tie."""
    repeats = -(-_FEWEST_LINES // len(weights))
    layouts = np.arange(len(weights)).repeat(repeats)
    node = (np.arange(len(decision.candidates))[:, None] * len(weights) + layouts).ravel()
    played, going = Rollouts.empty(len(node)), np.arange(len(node))
    played.doubled[:] = doubled_cards(decision.position.now)
    for step, ply in enumerate(plies):
        if step:
            # The chances of each parent's children add up to 1, so parent n's lie from n to n + 1.
            luck = rng.uniform(1e-6, 1 - 1e-6, len(layouts))[going % len(layouts)]
            node = np.searchsorted(ply.chance.cumsum(), node + luck)
        played.moves[going, step], played.seats[going, step] = ply.move[node], ply.mover[node]
        over = ply.over[node]
        played.points[:, going[over]] = ply.points[:, ply.over.cumsum()[node[over]] - 1]
        node, going = (~ply.over).cumsum()[node[~over]] - 1, going[~over]
    sample = Sample(cards_in(hands.T[layouts]), weights[layouts] / repeats, np.zeros(len(layouts)))
    return sample, decision.split(played, dict.fromkeys(decision.candidates, len(layouts)))
