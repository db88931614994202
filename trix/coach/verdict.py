"""What the coach says of one action. Reading it needs no NumPy."""

from dataclasses import dataclass

from trix.coach.reasons import Reason
from trix.coach.why import Why
from trix.game.actions import Action

SMALLEST_MISTAKE = 5.0
"""Points. Below this, the network's own habits colour the figure as much as the move does."""


@dataclass(frozen=True, slots=True)
class Verdict:
    action: Action
    best: Action
    loss: float = 0.0
    """In expected points; 0 unless the action is a mistake."""
    reason: Reason | None = None
    """A simple one, for a sound action that needs no ``why``."""
    why: Why | None = None
    """The action against ``best`` or, where it is the best or is praised, a rival against the action."""
    praised: bool = False
    """The action is sound where the natural one, ``why.worse``, is a mistake."""

    @property
    def mistake(self) -> bool:
        return self.loss > 0

    @property
    def close(self) -> bool:
        """The action is sound, and ``why`` tells what little there is between it and ``best``."""
        compared = self.why is not None and {self.why.worse, self.why.better} == {self.action, self.best}
        return compared and not self.mistake
