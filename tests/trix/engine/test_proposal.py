import numpy as np
import pytest

from trix.engine.search.proposal import Proposal
from trix.engine.search.sampling import Dealer, Unseen
from trix.engine.simulator import bits


def test_it_favours_what_the_evidence_favours_and_says_by_how_much():
    cards = bits.BIT[[*range(6), *range(16, 25)]]
    unseen, rng = Unseen(0, 0, cards, [5, 5, 5], np.ones((1, 15, 3), dtype=bool)), np.random.default_rng(0)

    def singleton(holders):
        """No leaning of single cards can express this."""
        return holders[:, :6, 1].sum(axis=1) == 1

    blind = Dealer(unseen).draw(600, rng)
    proposal = Proposal(unseen, blind, np.outer([0, 3.0, 0], singleton(blind)))
    drawn = proposal.draw(4000, rng)
    assert (drawn.sum(axis=1) == 5).all()
    assert singleton(drawn).mean() > 0.7

    # Weighed by their chances, the deals stand for a fair shuffle again.
    weights = np.exp(Dealer(unseen).log_chance(drawn) - proposal.log_chance(drawn))
    assert weights.mean() == pytest.approx(1, abs=0.1)
    assert np.average(singleton(drawn), weights=weights) == pytest.approx(6 * 126 / 3003, abs=0.03)
