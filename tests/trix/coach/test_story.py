import random
from dataclasses import replace
from pathlib import Path

import pytest

from tests.builders import finished_match, random_rules
from tests.marks import quick_verdict
from trix import Record, load
from trix.coach.review import JudgedChoice, choices
from trix.coach.story import best_card, turning_point, worst_card
from trix.game.scoring import add_up, places

CASES = Path(__file__).parent / "cases"


def decisions_in(match):
    return [
        JudgedChoice(each, quick_verdict(each.view, each.played)) for each in choices(enumerate(match.deals))
    ]


def test_the_turning_point_is_where_a_winner_who_had_been_behind_took_the_lead_for_good():
    matches = [
        finished_match(seed, replace(random_rules(random.Random(seed)), kingdoms=1)) for seed in range(20)
    ]
    turns = list(map(turning_point, matches))
    assert None in turns and any(turns)
    for match, turn in zip(matches, turns, strict=True):
        totals = (add_up(deal.points for deal in match.deals[: n + 1]) for n in range(len(match.deals)))
        standings = [places(each, match.rules) for each in totals]
        side = match.rules.side(match.winners[0])
        alone = [each.count(1) == len(side) and each[side[0]] == 1 for each in standings]
        if turn is None:
            assert not alone[-1] or all(each[side[0]] == 1 for each in standings)
        else:
            assert all(alone[turn:]) and not alone[turn - 1]


def test_nablus_has_no_biggest_deal_and_no_forced_best_card():
    record = load(CASES / "nablus.trix")
    decisions = decisions_in(record.match)
    assert turning_point(record.match) is best_card(record, decisions) is None
    unaided = replace(record, assisted=False, assisted_deals=frozenset())
    assert len(best_card(unaided, decisions).choice.view.legal) > 1


@pytest.mark.parametrize("field", ["loss", "medium_cost"])
def test_a_small_matter_is_not_told(field):
    record = Record(finished_match(1).rewound(2, 0))
    decisions = decisions_in(record.match)
    small = [
        JudgedChoice(choice, replace(each, **{field: min(getattr(each, field), 9)}))
        for choice, each in decisions
    ]
    assert best_card(record, decisions) and worst_card(decisions)
    assert (worst_card(small) if field == "loss" else best_card(record, small)) is None


def test_a_card_that_was_found_with_help_is_not_the_best():
    record = Record(finished_match(1).rewound(2, 0), assisted=True)
    assert best_card(record, decisions_in(record.match)) is None
