"""What the coach says of one action. Reading it needs no NumPy."""

from dataclasses import dataclass, replace

from trix.coach.ideas import Idea
from trix.coach.why import Why
from trix.game.actions import Action


@dataclass(frozen=True, slots=True)
class Verdict:
    action: Action
    best: Action
    loss: float = 0.0
    """The expected points that the action gives away. It is 0 unless the action is a mistake."""
    why: Why | None = None
    """The action against ``best`` or, where it is as good, a rival against the action."""
    praised: bool = False
    """True if the action is a sound card where both a beginner's habit and a regular's make a mistake."""
    cost: float = 0.0
    """The engine's figure for the action against ``best``, however small. It may be slightly negative."""
    medium_cost: float = 0.0
    """The cost of what Medium would do in this position, which is the rating's yardstick."""
    wins: tuple[float, ...] | None = None
    """Where the match score is the reason: the action's chance of first place, and then its rival's.

    The rival is ``best`` if the action risks the match, and otherwise the action that scores most.
    """
    idea: Idea | None = None
    """The idea that accounts for the points. It is None for a matter of judgement."""
    brief: bool = False
    """True if the action is sound, and its idea and reasons have not been looked for."""

    def after_help(self) -> "Verdict":
        """The verdict without its praise, for a person who had a hint, the costs, the tutor or an undo."""
        return replace(self, praised=False)

    @property
    def mistake(self) -> bool:
        return self.loss > 0

    @property
    def close(self) -> bool:
        """True if the action is sound, and ``why`` tells what little there is between it and ``best``."""
        return self.why is not None and self.why.worse == self.action and not self.mistake
