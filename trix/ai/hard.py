"""Hard: whatever the network likes best."""

import numpy as np

from trix.actions import Action
from trix.ai.bidding import contract_values, worth_of
from trix.ai.position import Position
from trix.ai.simulator.bits import card_set
from trix.contracts import Contract, hopeless_cards
from trix.deal import Phase
from trix.view import View


def hard(view: View, seed: int = 0) -> Action:
    """It has no use for the seed: the same position gets the same answer."""
    if len(view.legal) == 1:
        return view.legal[0]
    if view.phase is Phase.CHOOSING:
        values = own_contract_values(view)
        return max(values, key=values.__getitem__)
    scores = Position(view).scores()
    return max(scores, key=scores.__getitem__)


def throws_in(view: View, contract: Contract) -> bool:
    """Whether naming this contract would get the owner a new hand."""
    return view.rules.redeals and bool(hopeless_cards(contract, view.hand))


def own_contract_values(view: View) -> dict[Contract, float]:
    values = contract_values(view.rules, view.available, np.array([card_set(view.hand)]))[:, 0]
    return {
        contract: worth_of(view.rules, view.available) if throws_in(view, contract) else value
        for contract, value in zip(view.available, values.tolist(), strict=True)
    }
