"""The points that each decision gave away, against the move that Hard's network would have made.

The yardstick is fixed before anything is played out, and a gain counts as a negative loss. So the noise of
a small sample cancels over many decisions, and play-outs never charge a move for being merely unusual.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from trix.ai.hard import Opinion
from trix.coach.review import Choice
from trix.engine.networks.network import shipped
from trix.engine.networks.policy import play_out
from trix.engine.networks.position import Position
from trix.engine.search.belief import likely_worlds
from trix.engine.simulator.batch import Batch
from trix.engine.simulator.bits import Ints, Reals, card_set
from trix.engine.simulator.bridge import move_of

# Expert's way of reading the table, on a small budget. Without it, a move that reads the table looks wrong.
_WEIGHED, _PLAYED = 192, 48


class Loss(NamedTuple):
    at_a_glance: float
    """As the network sees it. Steady, but blind to a move that is better than its own."""
    played_out: float
    """Fair to any style, but noisy. A contract is not played out."""


class _Trial(NamedTuple):
    """The same sampled deals after each of two moves, how each seat plays them, and their weights."""

    batch: Batch
    ways: Ints
    shares: Reals


def losses(choices: Sequence[Choice]) -> list[Loss]:
    """For one seat's choices in one deal. They depend on nothing but the views and what was played."""
    found: list[Loss] = []
    trials: dict[int, _Trial] = {}
    for place, choice in enumerate(choices):
        opinion = Opinion(choice.view)
        played = opinion.stand_ins[choice.played]
        favourite = opinion.stand_ins[max(opinion.hunches, key=opinion.hunches.__getitem__)]
        found.append(Loss(-opinion.hunches[played], -opinion.hunches[played]))
        if opinion.position and played != favourite:
            trials[place] = _trial(opinion.position, [move_of(favourite), move_of(played)])
    if trials:
        # One batch for the whole deal: a step of the simulator costs much the same for few deals as for many.
        batches, ways, _ = zip(*trials.values(), strict=True)
        view = choices[0].view
        points = play_out(shipped(batches[0].family), Batch.joined(batches), np.hstack(ways))
        own = points[list(view.rules.side(view.seat))].sum(axis=0)
        for place, pair in zip(trials, np.split(own, np.cumsum(list(map(len, batches)))), strict=False):
            usual, actual = pair.reshape(2, -1) @ trials[place].shares
            found[place] = found[place]._replace(played_out=float(usual - actual))
    return found


def _trial(position: Position, moves: list[int]) -> _Trial:
    view = position.view
    rng = np.random.default_rng([card_set(view.hand), len(view.history)])
    worlds = likely_worlds(position, _WEIGHED, rng)
    shares, _ = worlds.shares(_PLAYED)
    batch = position.supposing(np.tile(worlds.hands[:, :_PLAYED], len(moves)))
    batch.play(np.repeat(moves, len(shares)))
    return _Trial(batch, np.tile(worlds.ways[:, :_PLAYED], len(moves)), shares)
