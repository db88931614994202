"""The parts of training that need no PyTorch."""

from dataclasses import replace

import numpy as np
import pytest

from tests.builders import hands_with, match_with
from trix.engine.networks.features import observe, slots_of
from trix.engine.networks.network import shipped
from trix.engine.networks.simulated_view import SimulatedView
from trix.engine.simulator import bits
from trix.game.rules import OPTIONS
from trix.training.company import Company
from trix.training.deals import CONTRACT_SHARES, random_deals, random_terms
from trix.training.examples import regulars_moves
from trix.training.regulars import REGULARS
from trix.training.returns import traced_returns
from trix.training.selfplay import Played, Snapshots, self_play
from trix.training.trials import try_moves


def indifferent(heads):
    return lambda planes, table: np.zeros((len(table), bits.MOVES, heads), dtype=np.float32)


def played(family, deals):
    rng = np.random.default_rng(0)
    batch, company = random_deals(CONTRACT_SHARES[family], deals, rng), Company.drawn(deals, rng)
    networks = replace(shipped(family), policy=indifferent(1))
    return company, self_play(batch, networks, indifferent(len(REGULARS)), company, rng)


def test_the_mix_holds_every_value_of_every_option():
    rng = np.random.default_rng(0)
    mix = [random_terms(CONTRACT_SHARES["tricks"], rng).rules for _ in range(200)]
    for key, option in OPTIONS.items():
        assert {getattr(rules, key) for rules in mix} == set(option.values)


@pytest.mark.parametrize(("family", "least", "most"), [("tricks", -675, -75), ("rows", 500, 500)])
def test_self_play_finishes_every_deal_and_keeps_only_real_choices(family, least, most):
    _, made = played(family, 60)
    options = np.isfinite(made.scores).sum(axis=1)
    assert all(least <= total <= most for total in made.final.sum(axis=0))
    assert (options > 1).all()
    assert options.tolist() == bits.count(made.decisions.positions.choices()).tolist()
    assert made.pauses.positions.between_rounds().all()
    assert made.pauses.ordinal[made.pauses.deal == 0].tolist() == list(range((made.pauses.deal == 0).sum()))


def test_the_regulars_moves_are_not_learnt_from():
    company, made = played("rows", 200)
    taken = company.regular != 0
    decided = np.zeros_like(taken)
    decided[made.decisions.positions.turn, made.decisions.deal] = True
    assert set(taken.sum(axis=0).tolist()) == {0, 1, 2, 3}
    assert not (decided & taken).any()
    assert decided[~taken].mean() > 0.99


@pytest.mark.parametrize(("partnership", "after_the_four"), [(False, 0), (True, -75)])
def test_a_trial_gives_the_movers_side_its_points_after_each_move(partnership, after_the_four):
    """Seat 1 is last to play, and the deal ends with this trick: its ace takes the king, or seat 3 does."""
    rules = {"doubling": False, "open_hearts": True, "partnership": partnership}
    view = match_with(hands_with("5H", "AH 4H", "6H", "KH"), "king 6H KH 5H", 2, **rules).view(1)
    now, first = SimulatedView(view).now, np.zeros(1, dtype=np.int64)
    torn = np.where(bits.unpack(slots_of(now.choices(), observe(now).ranked)), 0.0, -np.inf)
    made = Played(Snapshots(now, first, first), torn, None, None)
    trials = try_moves(made, shipped("tricks"), np.zeros_like(now.hands), 8, np.random.default_rng(0))
    assert trials.points[np.isfinite(trials.points)].tolist() == [after_the_four, -75]


@pytest.mark.parametrize("family", CONTRACT_SHARES)
def test_the_regulars_moves_are_among_the_choices_that_a_network_has(family):
    examples = regulars_moves(CONTRACT_SHARES[family], 10, np.random.default_rng(0))
    options = bits.unpack(examples.slots)
    assert len(options) > 100
    assert (options.sum(axis=1) > 1).all()
    assert options[np.arange(len(options)), examples.chosen].all()


@pytest.mark.parametrize(("trace", "expected"), [(0, [2, 10, 7]), (1, [10, 10, 7]), (0.5, [6, 10, 7])])
def test_a_return_blends_the_later_forecasts_with_the_result(trace, expected):
    deal, ordinal = np.array([0, 0, 1]), np.array([0, 1, 0])
    foreseen, final = np.array([[1.0], [2], [3]]), np.array([[10.0], [7]])
    assert traced_returns(deal, ordinal, foreseen, final, trace)[:, 0].tolist() == expected
