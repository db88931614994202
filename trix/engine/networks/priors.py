"""The networks' first impression of each legal action, before any deal is played out."""

from collections.abc import Iterator, Sequence

import numpy as np

from trix.engine.equivalence import highest_of_kind, representatives
from trix.engine.networks.contracts import contract_values, worth_of
from trix.engine.networks.network import shipped
from trix.engine.networks.policy import move_points
from trix.engine.networks.simulated_view import side_by_side
from trix.engine.simulator.batch import Batch
from trix.engine.simulator.bits import card_set
from trix.engine.simulator.bridge import move_of
from trix.game.actions import Action
from trix.game.contracts import Contract, hopeless_cards
from trix.game.deal import Phase
from trix.game.view import View


def priors_of(views: Sequence[View]) -> list[dict[Action, float]]:
    """For each view, every legal action's points behind the favourite."""
    found: dict[int, dict[Action, float]] = {}
    for phases in ((Phase.DOUBLING, Phase.TRICKS), (Phase.ROWS,)):
        if kin := {index: view for index, view in enumerate(views) if view.phase in phases}:
            alike = list(kin.values())
            found |= zip(kin, move_priors(alike, side_by_side(alike)), strict=True)
    return [found.get(index) or contract_priors(view) for index, view in enumerate(views)]


def move_priors(views: Sequence[View], positions: Batch) -> Iterator[dict[Action, float]]:
    scores = move_points(shipped(positions.family), positions)
    for view, points in zip(views, (scores - scores.max(axis=1, keepdims=True)).tolist(), strict=True):
        # The network scores only one of the cards that come to the same thing.
        yield highest_of_kind(
            {action: points[move_of(action)] for action in view.legal}, representatives(view)
        )


def contract_priors(view: View) -> dict[Action, float]:
    rules, available = view.rules, view.available
    values = contract_values(rules, available, np.array([card_set(view.hand)]), available)[:, 0].tolist()
    points: dict[Action, float] = {
        contract: worth_of(rules, available) if is_thrown_in(view, contract) else value
        for contract, value in zip(available, values, strict=True)
    }
    return {contract: value - max(points.values()) for contract, value in points.items()}


def is_thrown_in(view: View, contract: Contract) -> bool:
    """True if naming the contract gets the owner a new hand, and with it the whole choice again."""
    return view.rules.redeals and bool(hopeless_cards(contract, view.hand))
