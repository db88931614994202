"""Endings against brute force. ``python -m tests.benchmarks.engine endings`` tries thousands more."""

from itertools import islice

import numpy as np
import pytest

from tests.trix.ai.positions import deal_in_progress
from tests.trix.engine.brute_force import after, best_play, dominated_cards, endings, layouts, sure_wins
from trix import Contract, View
from trix.ai import Level, choose
from trix.engine import Limit, analyse
from trix.engine.networks.simulated_view import SimulatedView
from trix.engine.search.belief import Belief
from trix.engine.simulator.bits import card_set


def test_a_card_that_is_never_better_and_sometimes_worse_is_never_chosen():
    traps = 0
    for deal in islice(endings(seed=1), 40):
        view, dominated = View.of(deal, deal.to_move), dominated_cards(deal)
        analysis = analyse(view, Limit(1))
        assert analysis.exact and set(analysis.errors.values()) == {0}
        assert dominated.isdisjoint([analysis.best, choose(Level.HARD, view)])
        assert all(analysis.cost(card) > 0 for card in dominated)
        traps += bool(dominated)
    assert traps > 8


def test_no_sure_win_is_passed_up():
    at_stake = 0
    for deal in islice(endings(seed=2, last_deal=True), 120):
        view, sure = View.of(deal, deal.to_move), sure_wins(deal)
        analysis = analyse(view)
        assert {card for card, chance in analysis.wins.items() if chance == 1} == sure
        assert not sure or {analysis.best, choose(Level.HARD, view)} <= sure
        at_stake += len(sure) == 1
    assert at_stake > 3


def test_the_layouts_are_those_that_the_core_allows_and_the_values_are_their_mean():
    for deal in islice(endings(seed=3), 12):
        view = View.of(deal, deal.to_move)
        hands, weights = Belief(SimulatedView(view)).every_layout()
        chance = dict(zip(map(tuple, hands.T.tolist()), weights, strict=True))
        every = {tuple(map(card_set, each.hands)): each for each in layouts(deal)}
        assert chance.keys() == every.keys()
        for card, value in analyse(view).values.items():
            results = (chance[key] * best_play(after(each, card))[view.seat] for key, each in every.items())
            assert value == pytest.approx(sum(results))


@pytest.mark.parametrize("seed", range(4))
def test_the_lines_of_a_longer_ending_come_to_its_values(seed):
    deal = deal_in_progress(seed, Contract.COMPLEX, 47)
    analysis = analyse(View.of(deal, deal.to_move), lines=True)
    assert analysis.exact
    for action, value in analysis.values.items():
        sample, lines, _ = analysis.playouts.paired(action, action)
        spread = np.sqrt((lines.points - value) ** 2 @ sample.weights**2)
        assert sample.mean(lines.points) == pytest.approx(value, abs=4 * spread + 1e-6)
