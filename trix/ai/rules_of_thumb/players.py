"""Medium, and Easy, who is Medium with a short memory and a beginner's habits."""

import random

from trix.actions import Action
from trix.ai.rules_of_thumb import habits
from trix.ai.rules_of_thumb.memory import Memory
from trix.ai.rules_of_thumb.opening import choose_contract, choose_double
from trix.ai.rules_of_thumb.row_play import choose_row_card
from trix.ai.rules_of_thumb.trick_play import choose_trick_card
from trix.deal import Phase
from trix.view import View

_TRICKS_EASY_REMEMBERS = 1
_SLIP_CHANCE = 0.4


def medium(view: View, seed: int = 0) -> Action:
    """A café regular. It has no use for the seed: the same position gets the same answer."""
    return _decide(view, len(view.tricks))


def easy(view: View, seed: int = 0) -> Action:
    # The hand is mixed in, or equal seeds would make it slip at the same moments of every match.
    # Of the generator's methods, only random() is promised to be the same in every Python.
    luck = random.Random(f"{seed} {len(view.history)} {sum(1 << card for card in view.hand)}").random()
    if len(view.legal) > 1 and luck < _SLIP_CHANCE:
        return habits.slip(view)
    return _decide(view, _TRICKS_EASY_REMEMBERS)


def _decide(view: View, tricks_remembered: int) -> Action:
    if len(view.legal) == 1:
        return view.legal[0]
    match view.phase:
        case Phase.CHOOSING:
            return choose_contract(view)
        case Phase.DOUBLING:
            return choose_double(view)
        case Phase.ROWS:
            return choose_row_card(view)
        case _:
            return choose_trick_card(view, Memory.of(view, tricks_remembered))
