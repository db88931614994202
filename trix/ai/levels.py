"""The levels of computer player."""

from enum import StrEnum

from trix.actions import Action
from trix.view import View


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


def choose(level: Level, view: View, seed: int = 0) -> Action:
    """What this level does in this position. It depends on nothing but the arguments."""
    from trix.ai import rules_of_thumb

    if level is Level.EASY:
        return rules_of_thumb.easy(view, seed)
    return rules_of_thumb.medium(view, seed)
