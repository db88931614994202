"""The causes and the facts of a Why, under rules drawn from every option."""

import random
from collections import Counter

import numpy as np
import pytest

from tests.builders import hands_with, match_with, random_rules
from tests.trix.ai.positions import deal_in_progress
from tests.trix.coach.truths import is_true
from trix import PASS, Card, Contract, Double, Match, Rules, Suit, View, parse_action
from trix.coach import codes
from trix.coach.causes.choice import all_leads, why
from trix.coach.causes.example import example_of
from trix.coach.causes.facts import facts
from trix.coach.causes.trick_leads import Book
from trix.coach.contrast import Contrast
from trix.coach.why import Cause, Clue, Leak, Why
from trix.engine import Limit, analyse
from trix.game.contracts import TRICK_CONTRACTS
from trix.game.deal import Deal
from trix.game.scoring import side_points


def any_causes(view, rng):
    """Facts must hold whatever the play-outs find."""
    honours = list(view.terms.stakes) if view.contract else []
    causes = [
        Cause(code) for code in (Leak.THIS_TRICK, Leak.ON_LEAD, Leak.RELEASE, Leak.POOR_HAND, Leak.GOOD_HAND)
    ]
    causes += [Cause(Leak.KEPT_CARD, rng.choice(view.hand)), Cause(Leak.IN_SUIT, suit=rng.choice(list(Suit)))]
    return [
        *rng.sample(causes, 1),
        *(Cause(Leak.HONOUR, card) for card in rng.sample(honours, bool(honours))),
    ]


def test_every_fact_is_true_of_thousands_of_positions():
    rng, given = random.Random(3), Counter()
    for number in range(90):
        match = Match.start(random_rules(rng), f"facts {number}")
        while match.to_move is not None:
            view = match.view(match.to_move)
            if len(view.legal) > 1:
                worse, better = rng.sample(view.legal, 2)
                for fact in facts(view, worse, better, any_causes(view, rng)):
                    assert is_true(fact, match.deal, worse, better), (fact, worse, better, view)
                    given[fact.code] += 1
            trix = number % 4 == 0 and Contract.TRIX in view.legal and not match.throws_in(Contract.TRIX)
            match.apply(Contract.TRIX if trix else rng.choice(view.legal))
    assert set(given) == set(Clue)
    assert given.total() > 3000


def replayed(view, example):
    deal = Deal(view.rules, example.hands, view.owner, view.available)
    for action in example.actions:
        deal.apply(action)
    return deal


CASES = [
    *((contract, 26 + 2 * n, None) for n, contract in enumerate(TRICK_CONTRACTS[::3])),
    (
        Contract.COMPLEX,
        3,
        Rules(game="complex", partnership=True, closed_doubling=True, team_double="nobody"),
    ),
    (Contract.QUEENS, 2, Rules(own_double="twice")),
    (Contract.TRIX, 36, None),
    (Contract.COMPLEX, 47, Rules()),
    (Contract.KING, 0, Rules()),
]


@pytest.mark.parametrize(("contract", "actions", "rules"), CASES)
def test_the_play_outs_are_legal_deals_that_the_seat_cannot_tell_from_the_real_one(contract, actions, rules):
    real = deal_in_progress(actions, contract, actions, rules)
    view = View.of(real, real.to_move)
    contrast = Contrast.of(view, analyse(view, Limit(12), lines=True), view.legal[0], view.legal[-1])
    for index in range(12):
        example = example_of(contrast, index, [])
        deal = replayed(view, example)
        assert View.of(deal.rewound(example.start), view.seat) == view
        assert example.actions[example.start] == contrast.worse
        assert deal.over
        assert side_points(deal.points, view.rules, view.seat) == contrast.after_worse.points[index]
    if view.contract not in (None, Contract.TRIX):
        lost = Book(view, contrast.after_worse).loss.sum(axis=1)
        assert (side_points(view.points, view.rules, view.seat) - lost == contrast.after_worse.points).all()
        honours, _, totals = all_leads(contrast)
        whole = len(view.rules.side(view.seat)) == 1
        parts = [
            lead.points
            for lead in (*honours, *totals)
            if lead.cause.code is not Leak.QUEENS and (whole or lead.cause.seat is None)
        ]
        assert np.allclose(np.sum(parts, axis=0), contrast.gaps)
    found = why(contrast)
    assert codes.read(Why, codes.written(found)) == found


def why_in(match, worse, better):
    view = match.view(match.to_move)
    return view, why(
        Contrast.of(view, analyse(view, Limit(64), lines=True), parse_action(worse), parse_action(better))
    )


def test_a_needless_king_is_put_down_to_this_trick_and_the_example_ends_with_it():
    match = match_with(
        hands_with("AH 4H", "7H", "KH", "6H"), "king 7H KH 6H", 1, open_hearts=True, doubling=False
    )
    view, found = why_in(match, "AH", "4H")
    king = Card.parse("KH")
    assert found.causes == (Cause(Leak.HONOUR, king, seat=0, worse=1, better=0, points=75),)
    assert (found.route.code, found.facts[0].code, found.facts[0].card) == (
        Leak.THIS_TRICK,
        Clue.OVERTAKES,
        king,
    )
    assert replayed(view, found.example).points[0] == -75


def test_a_queen_given_to_the_partner_is_the_partners():
    hands = hands_with("QS 2S 3S 4S 5S 6S 7S 2H 3H 4H 2D 3D 4D", "2C", "AC", "3C")
    view, found = why_in(
        match_with(hands, "queens 2C AC 3C", 1, partnership=True, doubling=False), "QS", "7S"
    )
    assert [(cause.code, cause.seat, cause.worse) for cause in found.causes] == [(Leak.HONOUR, 2, 1)]
    assert [fact.code for fact in found.facts] == [Clue.PARTNER_WINNING]
    assert len(replayed(view, found.example).tricks) == 1


def test_a_double_that_was_missed_is_a_bonus():
    match = match_with(hands_with("KH 2H 3H 4H 5H 6H 2S 3S 4S 5S 2D 3D 4D"), "king pass pass pass", 1)
    _, found = why_in(match, "pass", "double:KH")
    assert (found.worse, found.better) == (PASS, Double(Card.parse("KH")))
    assert [(cause.code, cause.worse) for cause in found.causes] == [(Leak.BONUS, 0)]
    assert [(fact.code, fact.count) for fact in found.facts] == [(Clue.GUARDS, 5), (Clue.SHORT_SUIT, 0)]


def test_a_contract_is_weighed_against_the_next_hand():
    _, found = why_in(match_with(hands_with("AC KC QC JC AD KD QD JD AH KH QH JH JS")), "ltoosh", "trix")
    assert found.causes[0].code is Leak.POOR_HAND
    assert found.causes[0].worse < -150 < found.causes[0].better
    assert (Clue.HIGH_CARDS, 13, 4) in [(fact.code, fact.count, fact.usual) for fact in found.facts]
