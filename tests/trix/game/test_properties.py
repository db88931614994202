"""Random matches under every mix of rules."""

import random
from dataclasses import fields, is_dataclass
from itertools import groupby

import pytest

from tests.builders import play_randomly, random_rules
from trix import Card, Contract, Match, Record, dumps, loads
from trix.game.cards import DECK
from trix.game.events import DealThrownIn


def cards_in(value):
    if isinstance(value, Card):
        yield value
    elif is_dataclass(value):
        for field in fields(value):
            yield from cards_in(getattr(value, field.name))
    elif isinstance(value, tuple | list | dict | frozenset):
        for item in value:
            yield from cards_in(item)
    else:
        assert value is None or isinstance(value, int | str), "a view holds plain values only"


@pytest.mark.parametrize("seed", range(24))
def test_random_match(seed):
    rng = random.Random(seed)
    match = Match.start(random_rules(rng), f"secret{seed}")
    for happened in play_randomly(match, rng):
        deal = match.deal
        played = [action for action in deal.actions if isinstance(action, Card)]
        assert sorted(played + [card for hand in deal.hands for card in hand]) == list(DECK)

        closed = match.rules.closed_doubling and deal.phase == "doubling"
        shown = set(played).union(() if closed else deal.doubled)
        if deal.contract == "trix" and match.rules.show_twos and len(deal.history) > 4:
            shown |= {card for card in DECK if card.rank == 2}
        if not any(isinstance(event, DealThrownIn) for event in happened):
            assert set(cards_in(happened)) <= shown
        if rng.random() < 0.05:
            seat = rng.randrange(4)
            view = match.view(seat)
            assert set(cards_in(view)) <= shown.union(deal.hands[seat])
            assert match.code not in repr(view)
            assert view.totals == match.totals
        if rng.random() < 0.003:
            assert loads(dumps(Record(match))).match.view(1) == match.view(1)

    kingdoms = [list(deals) for _, deals in groupby(match.deals, key=lambda deal: deal.owner)]
    assert len(kingdoms) == match.rules.kingdoms
    for number, kingdom in enumerate(kingdoms):
        scores = [score for deal in kingdom for score in deal.scores]
        doubles = sum(score.points for score in scores if score.cause in ("double", "bonus"))
        assert sum(score.points for score in scores) == doubles <= 0
        assert not doubles or match.rules.own_double == "twice" or match.rules.team_double == "nobody"
        assert kingdom[0].owner == (match.first_owner + number) % 4
        used = sorted(part for deal in kingdom for part in deal.contract.parts)
        assert used == sorted(set(Contract) - {Contract.COMPLEX})
    replayed = loads(dumps(Record(match))).match
    assert (replayed.view(0), replayed.winners) == (match.view(0), match.winners)
