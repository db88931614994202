"""The shipped critic and styles do their jobs."""

from dataclasses import replace

import numpy as np
import pytest

from tests.trix.ai.positions import deal_in_progress
from trix.engine.networks.features import observe, slots_of
from trix.engine.networks.network import shipped
from trix.engine.networks.policy import best_moves, move_points, play_out
from trix.engine.networks.simulated_view import SimulatedView
from trix.engine.simulator import bits
from trix.engine.simulator.bridge import start
from trix.game.contracts import Contract
from trix.game.rules import Rules
from trix.game.terms import Terms
from trix.game.view import View

CONTRACTS = [Contract.QUEENS, Contract.LTOOSH, Contract.TRIX]


def dealt(contract, deals=200):
    """Seat 1 owns them, so that counting from the mover is not counting from seat 0."""
    batch = start([Terms.of(Rules(), contract)], 1, bits.deal_hands(np.random.default_rng(0), deals))
    return shipped(batch.family), batch, np.zeros_like(batch.hands)


@pytest.mark.parametrize("contract", CONTRACTS)
def test_the_critic_foresees_much_of_every_seats_result(contract):
    final, foreseen = play_out(*dealt(contract)).points, play_out(*dealt(contract), horizon=24).points
    assert not np.allclose(final, foreseen)
    assert ((final - foreseen).var(axis=1) < 0.8 * final.var(axis=1)).all()
    assert foreseen.sum(axis=0).mean() == pytest.approx(final.sum(axis=0).mean(), abs=10)


@pytest.mark.parametrize(
    ("contract", "most", "total"), [(Contract.LTOOSH, 0, -195), (Contract.TRIX, 200, 500)]
)
def test_the_critic_foresees_only_what_is_possible(contract, most, total):
    def wild(planes, table):
        return np.tile([9.0, -9, -3, 0], (len(table), 4, 1))

    networks, batch, styles = dealt(contract, 10)
    points = play_out(replace(networks, critic=wild), batch, styles, horizon=4).points
    assert points.max() == pytest.approx(most, abs=1e-3)
    assert points.sum(axis=0) == pytest.approx(total)


def test_a_deal_that_ends_within_the_horizon_needs_no_critic():
    networks, batch, styles = dealt(Contract.LTOOSH, 10)
    points = play_out(replace(networks, critic=None), batch, styles, horizon=52).points
    assert points.sum(axis=0).tolist() == [-195] * 10


@pytest.mark.parametrize("contract", CONTRACTS)
def test_the_first_style_mostly_plays_the_policys_move(contract):
    networks, batch, styles = dealt(contract)
    same = []
    for _ in range(12):
        moves, real = best_moves(networks, batch, styles[0]), bits.count(batch.choices()) > 1
        same.extend((moves == move_points(networks, batch).argmax(axis=1))[real])
        batch.play(moves)
    assert np.mean(same) > 0.75


@pytest.mark.parametrize("contract", CONTRACTS)
def test_the_suits_that_offer_a_choice_score_as_if_every_suit_were_asked_about(contract):
    networks, batch, styles = dealt(contract, deals=300)
    for _ in range(9):
        batch.play(best_moves(networks, batch, styles[0]))
    seen, choices = observe(batch), batch.choices()
    offered = bits.unpack(slots_of(choices, seen.ranked))
    some, every = (networks.style_scores(seen, asked) for asked in (choices, choices | bits.CARDS))
    assert np.allclose(some[offered], every[offered], atol=1e-3)
    assert not np.allclose(some, every, atol=1e-3)


@pytest.mark.parametrize("contract", CONTRACTS)
@pytest.mark.parametrize("actions", [3, 17, 30])
def test_a_view_keeps_the_positions_that_its_moves_passed_through(contract, actions):
    deal = deal_in_progress(actions, contract, actions)
    position = SimulatedView(View.of(deal, deal.to_move))
    batch = position.opening(position.now.hands)
    for number, (_, move) in enumerate(position.moves):
        kept = position.before_moves.take(np.array([number]))
        assert (observe(kept).planes == observe(batch).planes).all()
        assert observe(kept).table == observe(batch).table
        assert (kept.points == batch.points).all()
        batch.play(np.array([move]))
    assert len(position.before_moves) == len(position.moves) > 0
