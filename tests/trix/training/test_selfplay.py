"""The parts of training that need no PyTorch."""

import numpy as np
import pytest

from trix.ai.simulator import bits
from trix.training.deals import row_deals, trick_deals
from trix.training.returns import traced_returns
from trix.training.selfplay import self_play


def indifferent(planes, table):
    return np.zeros((len(table), bits.MOVES), dtype=np.float32)


@pytest.mark.parametrize(
    ("deals", "totals"), [(trick_deals, {-75, -100, -130, -195, -500}), (row_deals, {500})]
)
def test_self_play_finishes_every_deal_and_keeps_only_real_choices(deals, totals):
    rng = np.random.default_rng(0)
    made, final = self_play(deals(rng, 60), indifferent, rng)
    options = bits.unpack(made.slots)
    assert set(final.sum(axis=0).tolist()) == totals
    assert (options.sum(axis=1) > 1).all()
    assert options[np.arange(len(options)), made.chosen].all()
    assert made.chance == pytest.approx(1 / options.sum(axis=1))
    assert made.ordinal[made.deal == 0].tolist() == list(range((made.deal == 0).sum()))


@pytest.mark.parametrize(
    ("trace", "expected"), [(0, [2, 10, 7]), (1, [2 + 10 - 5, 10, 7]), (0.5, [4.5, 10, 7])]
)
def test_returns_take_out_the_luck_of_later_decisions(trace, expected):
    deal, ordinal = np.array([0, 0, 1]), np.array([0, 1, 0])
    before, after, final = np.array([[1.0], [2], [3]]), np.array([[4.0], [5], [6]]), np.array([[10.0], [7]])
    assert traced_returns(deal, ordinal, before, after, final, trace)[:, 0].tolist() == expected
