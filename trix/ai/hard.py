"""Hard: whatever the networks like best."""

import numpy as np

from trix.ai.rules_of_thumb import by_rules_of_thumb
from trix.ai.sense import Leanings, favourites
from trix.engine.networks.bidding import contract_values, worth_of
from trix.engine.networks.network import POINTS_PER_SCORE
from trix.engine.networks.position import Position
from trix.engine.simulator.bits import card_set
from trix.game.actions import Action
from trix.game.contracts import hopeless_cards
from trix.game.deal import Phase
from trix.game.view import View

# Actions this many points apart are a tie, which goes to the one that a regular would choose.
_TIE = 0.2
_HAIR = 1e-3


class Opinion:
    """What the networks think of a decision, without looking ahead."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.position = None if view.phase is Phase.CHOOSING else Position(view)
        self.stand_ins = self.position.stand_ins() if self.position else {a: a for a in view.legal}
        """For each legal action, the one that is weighed for it and for all that come to the same."""
        if self.position:
            points = {action: score * POINTS_PER_SCORE for action, score in self.position.scores().items()}
        else:
            points = _own_contract_values(view)
        best = max(points.values())
        self.hunches = {action: points[stand_in] - best for action, stand_in in self.stand_ins.items()}
        """In points behind the favourite."""

    def with_ties_settled(self, leanings: Leanings) -> Leanings:
        natural = self.stand_ins[by_rules_of_thumb(self.view, favourites(leanings))]
        return {
            action: leaning
            + _TIE * (self.stand_ins[action] == natural)
            + _HAIR * (self.stand_ins[action] == action)
            for action, leaning in leanings.items()
        }


def hard(view: View, leanings: Leanings) -> Action:
    opinion = Opinion(view)
    settled = opinion.with_ties_settled(leanings)
    return max(settled, key=lambda action: opinion.hunches[action] + settled[action])


def _own_contract_values(view: View) -> dict[Action, float]:
    """A contract that throws the hand in leaves the whole choice for the next one."""
    rules, available = view.rules, view.available
    values = contract_values(rules, available, np.array([card_set(view.hand)]), available)[:, 0]
    return {
        contract: worth_of(rules, available)
        if rules.redeals and hopeless_cards(contract, view.hand)
        else value
        for contract, value in zip(available, values.tolist(), strict=True)
    }
