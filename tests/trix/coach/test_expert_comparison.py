import pytest

from tests.builders import finished_match
from trix import Match, Record, Rules, dumps
from trix.ai import Level, choose, move_seed
from trix.coach import comparison
from trix.coach.comparison import DealScores, compare
from trix.record import Player


def scores(record, first_deal=0):
    return [item for item in compare(record, first_deal) if isinstance(item, DealScores)]


@pytest.fixture
def asked(monkeypatch):
    """Every level plays its first legal action, and is noted with its view."""
    asked = []

    def choose(level, view, seed):
        asked.append((level, view))
        return view.legal[0]

    monkeypatch.setattr(comparison, "choose", choose)
    return asked


def test_expert_gets_the_persons_cards_and_the_same_opponents(asked):
    players = (Player(), Player(level="easy"), Player(level="layla"), Player(level="from the future"))
    record = Record(finished_match(1), players=players)
    before = dumps(record)
    [last] = scores(record, 19)
    deal = record.match.deal
    levels = {(0, Level.EXPERT), (1, Level.EASY), (2, "layla"), (3, Level.MEDIUM)}
    assert {(view.seat, level) for level, view in asked} == levels
    assert next(view.hand for _, view in asked if view.seat == 0) == deal.dealt[0]
    assert {view.contract for _, view in asked} == {deal.contract}
    assert (last.deal, last.contract, last.person) == (19, deal.contract, deal.points[0])
    assert dumps(record) == before


def test_partners_add_their_points_and_an_unfinished_deal_is_left_out(asked):
    match = finished_match(2, Rules(partnership=True)).rewound(2, 3)
    again = [deal.rewound(1) for deal in match.deals[:2]]
    for deal in again:
        while not deal.over:
            deal.apply(deal.legal()[0])
    teams = [tuple(d.points[0] + d.points[2] for d in pair) for pair in zip(match.deals, again, strict=False)]
    assert [(each.person, each.expert) for each in scores(Record(match))] == teams


def test_the_persons_own_moves_give_the_deal_that_was_played(monkeypatch):
    match = Match.start(Rules(kingdoms=2), "the same moves")
    while not match.over:
        if match.to_move is None:
            match.deal_next()
        else:
            view = match.view(match.to_move)
            match.apply(choose(Level.EASY if view.seat else Level.MEDIUM, view, move_seed(view)))

    def medium_for_expert(level, view, seed):
        return choose(Level.MEDIUM if level == Level.EXPERT else level, view, seed)

    monkeypatch.setattr(comparison, "choose", medium_for_expert)
    compared = scores(Record(match, players=(Player(), *[Player(level="easy")] * 3)))
    assert [each.expert for each in compared] == [deal.points[0] for deal in match.deals]
