"""What each position turned out to be worth."""

import numpy as np

from trix.engine.simulator.bits import Floats, Ints


def traced_returns(deal: Ints, ordinal: Ints, foreseen: Floats, final: Floats, trace: float) -> Floats:
    """TD(λ) returns, by position and seat: the critic's later forecasts of the final points, blended."""
    forecasts = np.broadcast_to(final, (int(ordinal.max()) + 2, *final.shape)).copy()
    forecasts[ordinal, deal] = foreseen
    returns = forecasts.copy()
    for step in range(len(returns) - 2, -1, -1):
        returns[step] = (1 - trace) * forecasts[step + 1] + trace * returns[step + 1]
    return returns[ordinal, deal]
