from dataclasses import fields, replace

import pytest

from tests.stored import START, table, unfinished_record
from trix import Record, Rules
from trix.game.tree import Variation
from trix.record import Challenger, contains, continues


@pytest.mark.parametrize(("longer", "shorter"), [(0, 0), (1, 0), (30, 29), (130, 30), (130, 130)])
def test_a_match_contains_its_earlier_states_and_no_later_one(longer, shorter):
    later, earlier = unfinished_record(longer), unfinished_record(shorter)
    assert (contains(later, earlier), contains(earlier, later)) == (True, longer == shorter)


def test_other_play_cards_rules_or_id_are_not_continued():
    record, other_play = unfinished_record(130), unfinished_record(0)
    [unplayed] = set(other_play.match.legal()) - {record.match.deals[0].contract}
    other_play.match.apply(unplayed)
    others = [
        other_play,
        unfinished_record(0, seed=1),
        unfinished_record(0, rules=Rules(game="complex", kingdoms=2)),
        replace(record, id="1"),
    ]
    assert [continues(record, other) for other in others] == [False] * 4


FACTS = {
    "entered": True,
    "variations": (Variation(0, 0, note="Why?"),),
    "assisted": True,
    "assisted_deals": frozenset({0}),
    "before_help": {0: unfinished_record(10).match.deal},
    "imported": True,
    "repeat": True,
    "challenger": Challenger("Sami", scores=(50,)),
    "players": table("hard"),
    "started": START.replace(year=2020),
    "finished": START,
    "unknown": {(): {"note": ["a"]}},
}


@pytest.mark.parametrize("name", sorted({field.name for field in fields(Record)} - {"match", "id", "said"}))
def test_a_copy_that_says_more_is_continued_but_not_contained(name):
    """A new field of a record fails here until ``contains`` weighs it."""
    fact = {name: FACTS[name]}
    later, earlier = unfinished_record(30), replace(unfinished_record(20), **fact)
    assert (continues(later, earlier), contains(later, earlier)) == (True, False)
    assert contains(replace(later, **fact), earlier)
