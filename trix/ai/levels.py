"""The levels of computer player."""

from enum import StrEnum

from trix.actions import Action
from trix.view import View


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


class DamagedWeightsError(Exception):
    """A file of weights is missing or is not what training wrote."""


def move_seed(view: View) -> int:
    """The table's seed is the place in the match, so friends who share a code meet the same opponents."""
    return view.deal_number * 1000 + len(view.history)


def choose(level: Level, view: View, seed: int = 0) -> Action:
    """What this level does in this position. It depends on nothing but the arguments.

    Hard and Expert raise DamagedWeightsError if their weights cannot be read.
    """
    if not view.legal:
        raise ValueError(f"seat {view.seat} is not to move")
    # Imported here, so that the window can name a level without waiting for NumPy.
    match Level(level):
        case Level.EASY:
            from trix.ai.rules_of_thumb import easy

            return easy(view, seed)
        case Level.MEDIUM:
            from trix.ai.rules_of_thumb import medium

            return medium(view, seed)
        case Level.HARD:
            from trix.ai.hard import hard

            return hard(view, seed)
        case Level.EXPERT:
            from trix.ai.expert import expert

            return expert(view, seed)
