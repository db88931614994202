"""A deal that starts in the middle gives the engine what was stated, and nothing from its made-up history."""

from math import comb

import pytest

from trix import Contract, Rules, Suit
from trix.engine import analyse
from trix.engine.networks.simulated_view import SimulatedView
from trix.engine.search.belief import Belief
from trix.game.cards import DECK, parse_cards
from trix.game.setup import Midway, Setup
from trix.record.entry import enter


def view_of(hand, midway, **rules):
    return enter(Rules(**rules), 0, Setup((parse_cards(hand), (), (), ()), midway=midway)).match.view(0)


@pytest.mark.parametrize(("void", "choices"), [((), 6), ((Suit.CLUBS,), 4)])
def test_only_stated_voids_limit_the_layouts_and_no_points_are_made_up(void, choices):
    left = parse_cards("2C 3D 4C 5C 6D 7D 8S 9H")
    midway = Midway(Contract.LTOOSH, tuple(set(DECK) - set(left)), voids=((), void, (), ()))
    simulated = SimulatedView(view_of("2C 3D", midway))
    assert Belief(simulated).layouts() == comb(choices, 2) * comb(4, 2)
    assert not simulated.now.points.any()


def test_trix_is_analysed_from_its_rows():
    midway = Midway(Contract.TRIX, parse_cards("JC TC JH QH 9C"), counts=(11, 12, 12, 12))
    view = view_of("8C QC 7D QD 4H 8H KH 2S 6S TS AS", midway)
    assert set(analyse(view).values) == set(parse_cards("8C QC KH"))
