"""Between the rules core's values and the simulator's."""

from collections.abc import Sequence

import numpy as np

from trix.engine.simulator import bits
from trix.engine.simulator.batch import Batch
from trix.engine.simulator.bits import Flags, Ints
from trix.engine.simulator.rows import RowBatch
from trix.engine.simulator.terms import column
from trix.engine.simulator.tricks import TrickBatch
from trix.game.actions import Action, Double
from trix.game.cards import Card
from trix.game.terms import Terms


def move_of(action: Action) -> int:
    """The move for a card, a double or a pass."""
    if isinstance(action, Card):
        return int(bits.MOVE_OF_CARD[action])
    if isinstance(action, Double):
        return move_of(action.card) + bits.DOUBLE_OFFSET
    return bits.PASS


def cards_in(sets: Ints) -> Flags:
    """Adds an axis to the sets, with a flag for each of the core's 52 cards."""
    return bits.unpack(sets)[:, bits.MOVE_OF_CARD].reshape(*sets.shape, -1)


def start(terms: Sequence[Terms], owner: int, hands: Ints) -> Batch:
    """Many deals about to be played, all in tricks or all in rows. Each of the terms has an equal run."""
    run = hands.shape[1] // len(terms)
    kind = RowBatch if terms[0].place_points else TrickBatch
    return kind.start(
        hands,
        np.full(hands.shape[1], owner),
        np.stack([column(each) for each in terms], axis=1).repeat(run, axis=1),
        np.repeat([each.rules.partnership for each in terms], run),
    )
