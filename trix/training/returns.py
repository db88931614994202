"""What each decision turned out to be worth."""

import numpy as np

from trix.ai.simulator.bits import Floats, Ints


def traced_returns(
    deal: Ints, ordinal: Ints, before: Floats, after: Floats, final: Floats, trace: float
) -> Floats:
    """Expected SARSA(λ) returns, by decision and seat.

    ``before`` and ``after`` are the critic's forecasts of the final points, before and after each decision.
    Their difference is the luck of the later decisions, and taking it out leaves a far steadier target.
    """
    shape = (int(ordinal.max()) + 2, *final.shape)
    befores, afters = np.broadcast_to(final, shape).copy(), np.broadcast_to(final, shape).copy()
    befores[ordinal, deal], afters[ordinal, deal] = before, after
    returns = afters.copy()
    for step in range(len(returns) - 2, -1, -1):
        returns[step] = befores[step + 1] + trace * (returns[step + 1] - afters[step + 1])
    return returns[ordinal, deal]
