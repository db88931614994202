"""The parts of training that need no PyTorch."""

import numpy as np
import pytest

from trix import Contract
from trix.ai.simulator import bits
from trix.training.deals import row_deals, sparring_seats, trick_deals
from trix.training.examples import mediums_moves
from trix.training.returns import traced_returns
from trix.training.selfplay import self_play


def indifferent(planes, table):
    return np.zeros((len(table), bits.MOVES), dtype=np.float32)


@pytest.mark.parametrize(
    ("deals", "totals"), [(trick_deals, {-75, -100, -130, -195, -500}), (row_deals, {500})]
)
def test_self_play_finishes_every_deal_and_keeps_only_real_choices(deals, totals):
    rng = np.random.default_rng(0)
    made, final = self_play(deals(rng, 60), indifferent, indifferent, sparring_seats(rng, 60), rng)
    options = bits.unpack(made.slots)
    assert set(final.sum(axis=0).tolist()) == totals
    assert (options.sum(axis=1) > 1).all()
    assert options[np.arange(len(options)), made.chosen].all()
    assert made.chance == pytest.approx(1 / options.sum(axis=1))
    assert made.ordinal[made.deal == 0].tolist() == list(range((made.deal == 0).sum()))


def test_the_sparring_partners_moves_are_not_learnt_from():
    rng = np.random.default_rng(0)
    seats = sparring_seats(rng, 200)
    made, _ = self_play(row_deals(rng, 200), indifferent, indifferent, seats, rng)
    decided = np.zeros_like(seats)
    decided[made.seat, made.deal] = True
    assert set(seats.sum(axis=0).tolist()) == {0, 2, 3}
    assert not (decided & seats).any()
    assert decided[~seats].mean() > 0.99


@pytest.mark.parametrize("contract", [Contract.QUEENS, Contract.TRIX])
def test_mediums_moves_are_among_the_choices_that_a_network_has(contract, monkeypatch):
    monkeypatch.setattr("trix.training.examples._DEALS_AT_ONCE", 10)
    examples = mediums_moves([contract], 10, np.random.default_rng(0))
    options = bits.unpack(examples.slots)
    assert len(options) > 100
    assert (options.sum(axis=1) > 1).all()
    assert options[np.arange(len(options)), examples.chosen].all()


@pytest.mark.parametrize(
    ("trace", "expected"), [(0, [2, 10, 7]), (1, [2 + 10 - 5, 10, 7]), (0.5, [4.5, 10, 7])]
)
def test_returns_take_out_the_luck_of_later_decisions(trace, expected):
    deal, ordinal = np.array([0, 0, 1]), np.array([0, 1, 0])
    before, after, final = np.array([[1.0], [2], [3]]), np.array([[4.0], [5], [6]]), np.array([[10.0], [7]])
    assert traced_returns(deal, ordinal, before, after, final, trace)[:, 0].tolist() == expected
