"""Questions about whole hands: where the unseen cards probably lie, and what known cards are worth."""

from collections.abc import Sequence

import numpy as np

from trix.engine.analysis import DEFAULT_LIMIT, Limit
from trix.engine.networks.contracts import expected_points
from trix.engine.networks.policy import STYLE_SHARES
from trix.engine.search.decision import Decision
from trix.engine.simulator.bits import Ints, card_set
from trix.engine.simulator.bridge import cards_in
from trix.game.actions import Action
from trix.game.cards import Card
from trix.game.contracts import Contract
from trix.game.deal import Deal
from trix.game.rules import SEATS, Rules
from trix.game.view import View

_TABLES = 64


def card_odds(view: View, limit: Limit = DEFAULT_LIMIT) -> dict[Card, tuple[float, ...]]:
    """For each card in another hand, the chance that each seat holds it, as the seat to move should think."""
    decision, rng = Decision.of(view), np.random.default_rng(len(view.history))
    # The second draw learns from the first where to look.
    rounds = [decision.sample(-(-limit.deals // 2), rng) for _ in range(2)]
    held = np.concatenate([cards_in(deals.hands.T) for deals in rounds])
    odds = np.average(held, axis=0, weights=np.hstack([deals.weights for deals in rounds]))
    return {card: tuple(odds[:, card].tolist()) for card in view.outstanding}


def as_the_cards_lay(deal: Deal) -> dict[Action, float]:
    """The points that each legal action brings the mover's side in this very deal, over many ordinary tables.

    This is hindsight, which can make no action a mistake. The players there see only their own hands.
    """
    assert deal.to_move is not None
    decision, rng = Decision.of(View.of(deal, deal.to_move)), np.random.default_rng(0)
    styles = rng.choice(len(STYLE_SHARES), (len(SEATS), _TABLES), p=STYLE_SHARES)
    styles[deal.to_move] = 0
    hands = np.tile(_sets(deal.hands)[:, None], _TABLES)
    lines = decision.play(hands, styles, dict.fromkeys(decision.candidates, 0))
    return {action: float(lines[same].points.mean()) for action, same in decision.representatives.items()}


def hand_values(
    rules: Rules, contracts: Sequence[Contract], hands: Sequence[Sequence[Card]]
) -> list[list[float]]:
    """The points that an owner can expect from each hand of thirteen cards, by hand and contract."""
    values: list[list[float]] = expected_points(rules, contracts, _sets(hands)).T.tolist()
    return values


def _sets(hands: Sequence[Sequence[Card]]) -> Ints:
    return np.array([card_set(hand) for hand in hands])
