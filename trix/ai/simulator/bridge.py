"""Between the rules core's values and the simulator's."""

from collections.abc import Iterable

import numpy as np

from trix.actions import Action, Double
from trix.ai.simulator import bits, tricks
from trix.ai.simulator.batch import Batch
from trix.ai.simulator.bits import Ints
from trix.ai.simulator.rows import RowBatch
from trix.ai.simulator.tricks import TrickBatch
from trix.cards import Card
from trix.contracts import Contract
from trix.rules import Rules

_PENALTIES = {
    Contract.KING: tricks.KING,
    Contract.QUEENS: tricks.QUEENS,
    Contract.DIAMONDS: tricks.DIAMONDS,
    Contract.LTOOSH: tricks.LTOOSH,
    Contract.COMPLEX: tricks.COMPLEX,
}


def move_of(action: Action) -> int:
    """The move for a card, a double or a pass."""
    if isinstance(action, Card):
        return int(bits.MOVE_OF_CARD[action])
    if isinstance(action, Double):
        return move_of(action.card) + bits.DOUBLE_OFFSET
    return bits.PASS


def card_set(cards: Iterable[Card]) -> int:
    return sum(1 << move_of(card) for card in cards)


def start(rules: Rules, contract: Contract, owner: int, hands: Ints) -> Batch:
    """The same contract about to be played with each of many sets of hands."""
    deals = hands.shape[1]
    owners, partnership = np.full(deals, owner), np.full(deals, rules.partnership)
    if contract is Contract.TRIX:
        return RowBatch.start(
            hands, owners, partnership=partnership, show_twos=np.full(deals, rules.show_twos)
        )
    return TrickBatch.start(
        hands,
        owners,
        np.full(deals, _PENALTIES[contract]),
        partnership=partnership,
        doubling=np.full(deals, rules.doubling),
        forced_king=np.full(deals, rules.forced_king),
        open_hearts=np.full(deals, rules.open_hearts),
    )
