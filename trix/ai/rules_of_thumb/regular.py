"""What a café regular does."""

from collections.abc import Sequence

from trix.ai.rules_of_thumb.memory import Memory
from trix.ai.rules_of_thumb.opening import choose_contract, choose_double
from trix.ai.rules_of_thumb.row_play import choose_row_card
from trix.ai.rules_of_thumb.trick_play import choose_trick_card
from trix.game.actions import Action
from trix.game.cards import HAND_SIZE, Card
from trix.game.contracts import Contract
from trix.game.deal import Phase
from trix.game.view import View


def by_rules_of_thumb(view: View, actions: Sequence[Action], tricks_remembered: int = HAND_SIZE) -> Action:
    if len(actions) == 1:
        return actions[0]
    cards = [action for action in actions if isinstance(action, Card)]
    match view.phase:
        case Phase.CHOOSING:
            return choose_contract(view, [action for action in actions if isinstance(action, Contract)])
        case Phase.DOUBLING:
            return choose_double(view, actions)
        case Phase.ROWS:
            return choose_row_card(view, cards)
        case _:
            return choose_trick_card(view, cards, Memory.of(view, tricks_remembered))
