"""The points that each decision gave away, against the move that Hard's network would have made.

The yardstick is fixed before anything is played out, and a gain counts as a negative loss. So the noise of
a small sample cancels over many decisions, and a move is never charged for being merely unusual.
"""

from collections.abc import Sequence

import numpy as np

from trix.ai.hard import Opinion
from trix.ai.networks.network import shipped
from trix.ai.networks.policy import play_out
from trix.ai.networks.position import Position
from trix.ai.search.sampling import Dealer, Unseen
from trix.ai.simulator import bits
from trix.ai.simulator.batch import Batch
from trix.ai.simulator.bits import Ints
from trix.ai.simulator.bridge import move_of
from trix.ai.simulator.tricks import TrickBatch
from trix.coach.review import Choice

# Where one card can swing a deal, it takes more sampled deals to price a move.
_DEALS, _DEALS_WITH_BIG_SWINGS = 32, 64
WAYS_OF_PLAYING = 4
# The log odds that a seat holds a card which it would probably have played by now.
_PASSED_OVER = -0.7


def losses(choices: Sequence[Choice]) -> list[float]:
    """For one seat's choices in one deal. They depend on nothing but the views and what was played."""
    found = [0.0] * len(choices)
    trials: dict[int, tuple[Batch, Ints]] = {}
    for place, choice in enumerate(choices):
        opinion = Opinion(choice.view)
        played = opinion.stand_ins[choice.played]
        favourite = opinion.stand_ins[max(opinion.hunches, key=opinion.hunches.__getitem__)]
        if opinion.position is None:
            found[place] = -opinion.hunches[played]
        elif played != favourite:
            trials[place] = _trial(opinion.position, [move_of(favourite), move_of(played)])
    if trials:
        # One batch for the whole deal: a step of the simulator costs much the same for few deals as for many.
        batches, ways = zip(*trials.values(), strict=True)
        view = choices[0].view
        points = play_out(shipped(batches[0].family), _joined(batches), np.hstack(ways))
        own = points[list(view.rules.side(view.seat))].sum(axis=0)
        for place, pair in zip(trials, np.split(own, np.cumsum(list(map(len, batches)))), strict=False):
            usual, actual = pair.reshape(2, -1).mean(axis=1)
            found[place] = float(usual - actual)
    return found


def _trial(position: Position, moves: list[int]) -> tuple[Batch, Ints]:
    """The same sampled deals after each of the moves, and how each seat is to play them."""
    view = position.view
    rng = np.random.default_rng([bits.card_set(view.hand), len(view.history)])
    deals = _DEALS_WITH_BIG_SWINGS if view.terms.stakes or view.terms.place_points else _DEALS
    unseen = Unseen.of(view, position.now.excluded[:, 0])
    log_odds = None
    if isinstance(position.now, TrickBatch):
        hints = np.delete(position.now.hints[:, 0], view.seat)
        log_odds = _PASSED_OVER * (unseen.cards[:, None] & hints != 0)
    hands = unseen.hands(Dealer(unseen, log_odds).draw(deals, rng))
    ways = rng.integers(WAYS_OF_PLAYING, size=hands.shape)
    ways[view.seat] = 0
    batch = position.supposing(np.tile(hands, len(moves)))
    batch.play(np.repeat(moves, deals))
    return batch, np.tile(ways, len(moves))


def _joined(batches: Sequence[Batch]) -> Batch:
    first = batches[0]
    return type(first)(**{name: np.hstack([vars(each)[name] for each in batches]) for name in vars(first)})
