"""The points that each decision gave away, against the move that Hard's network would have made."""

from collections.abc import Sequence
from typing import NamedTuple

from trix.coach.review import Choice
from trix.engine import Limit, analyse, priors
from trix.game.contracts import Contract


class Loss(NamedTuple):
    at_a_glance: float
    played_out: float


def losses(choices: Sequence[Choice]) -> list[Loss]:
    found = []
    for choice in choices:
        points = priors(choice.view)
        glance = played_out = -points[choice.played]
        if glance and not isinstance(choice.played, Contract):
            analysis = analyse(choice.view, Limit(48))
            played_out = analysis.cost(choice.played) - analysis.cost(max(points, key=points.__getitem__))
        found.append(Loss(glance, played_out))
    return found
