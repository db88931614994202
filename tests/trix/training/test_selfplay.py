"""The parts of training that need no PyTorch."""

import numpy as np
import pytest

from trix.ai.simulator import bits
from trix.rules import OPTIONS
from trix.training.company import Company
from trix.training.deals import CONTRACT_SHARES, random_deals, random_terms
from trix.training.examples import regulars_moves
from trix.training.regulars import REGULARS
from trix.training.returns import traced_returns
from trix.training.selfplay import self_play


def indifferent(heads):
    return lambda planes, table: np.zeros((len(table), bits.MOVES, heads), dtype=np.float32)


def played(family, deals):
    rng = np.random.default_rng(0)
    batch, company = random_deals(CONTRACT_SHARES[family], deals, rng), Company.drawn(deals, rng)
    return company, *self_play(batch, indifferent(1), indifferent(len(REGULARS)), company, rng)


def test_the_mix_holds_every_value_of_every_option():
    rng = np.random.default_rng(0)
    mix = [random_terms(CONTRACT_SHARES["tricks"], rng).rules for _ in range(200)]
    for key, option in OPTIONS.items():
        assert {getattr(rules, key) for rules in mix} == set(option.values)


@pytest.mark.parametrize(("family", "least", "most"), [("tricks", -675, -75), ("rows", 500, 500)])
def test_self_play_finishes_every_deal_and_keeps_only_real_choices(family, least, most):
    _, made, final = played(family, 60)
    options = bits.unpack(made.slots)
    assert all(least <= total <= most for total in final.sum(axis=0))
    assert (options.sum(axis=1) > 1).all()
    assert options[np.arange(len(options)), made.chosen].all()
    assert made.chance == pytest.approx(1 / options.sum(axis=1))
    assert made.ordinal[made.deal == 0].tolist() == list(range((made.deal == 0).sum()))


def test_the_regulars_moves_are_not_learnt_from():
    company, made, _ = played("rows", 200)
    taken = company.regular != 0
    decided = np.zeros_like(taken)
    decided[made.seat, made.deal] = True
    assert set(taken.sum(axis=0).tolist()) == {0, 2, 3}
    assert not (decided & taken).any()
    assert decided[~taken].mean() > 0.99


@pytest.mark.parametrize("family", CONTRACT_SHARES)
def test_the_regulars_moves_are_among_the_choices_that_a_network_has(family):
    examples = regulars_moves(CONTRACT_SHARES[family], 10, np.random.default_rng(0))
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
