from collections import Counter

import pytest

from tests.builders import hands_with, match_with
from tests.stored import finished_record, table
from trix import Contract, Game, Match, Record, Rules, Suit, parse_action
from trix.ai import Level
from trix.record import Player
from trix.statistics import TREND_STEPS, MatchKind, Statistics, Summary, distinct, own_groups


def summary(number=0, **fields):
    return Summary.of(finished_record(), 0)._replace(time=number, **fields)


def test_a_summary_agrees_with_its_match():
    record = finished_record(1, Rules())
    made = Summary.of(record, 0)
    assert (made.points, made.place, made.time) == (290, 1, record.finished.timestamp())
    assert made.contracts[Contract.DIAMONDS] == (4, -100, -420)
    assert sum(own for _, own, _ in made.contracts.values()) == 290


@pytest.mark.parametrize(
    ("aces_seat", "owner", "trick", "partnership", "gain"),
    [
        pytest.param(1, 1, "AH 3H 4H KH", False, 75, id="another takes it"),
        pytest.param(2, 2, "AH 4H KH 2H", True, 0, id="the partner takes it"),
        pytest.param(1, 1, "2H 3H 4H KH", False, -75, id="forced to take it"),
        pytest.param(1, 0, "KH 2H 3H 4H", False, 0, id="led and taken by its doubler"),
    ],
)
def test_a_double_is_judged_by_what_it_changed(aces_seat, owner, trick, partnership, gain):
    known = ["KH", "2H", "3H", "4H"]
    known[aces_seat] += " AH"
    turns = " ".join("pass" if (owner + turn) % 4 else "double:KH pass" for turn in range(4))
    actions = f"king {turns} {trick}"
    match = match_with(hands_with(*known), actions, owner, open_hearts=True, partnership=partnership)
    assert Summary.of(Record(match), 0).doubles == (gain,)


def test_the_level_is_that_of_the_opponents_alone():
    def level(players, **rules):
        return Summary.of(Record(Match.start(Rules(**rules)), players=players), 0).level

    players = table("hard", "easy", "hard")
    assert (level(players), level(players, partnership=True), level(())) == (None, Level.HARD, None)
    assert level((Player(), *(Player(level=key) for key in ("widad", "expert", "expert")))) is Level.EXPERT


def test_assisted_matches_count_apart_and_a_friends_not_at_all():
    groups = own_groups([summary(), summary(), summary(assisted=True), summary(imported=True)])
    assert {group: len(found) for group, found in groups.items()} == {
        MatchKind(Game.COMPLEX, 4, False, False): 2,
        MatchKind(Game.COMPLEX, 4, False, True): 1,
    }


def test_games_of_different_kinds_and_lengths_count_apart_and_unfinished_ones_not_at_all():
    kinds = [(game, kingdoms) for game in Game for kingdoms in (4, 2, 1)]
    summaries = [summary(rules=Rules(game=game, kingdoms=kingdoms)) for game, kingdoms in kinds]
    groups = own_groups([*summaries, summary(over=False)])
    assert {group[:2]: len(found) for group, found in groups.items()} == dict.fromkeys(kinds, 1)


def test_a_combination_counts_under_each_of_its_parts():
    match = match_with(hands_with("KH QD", "AD", "2D", "3D"), game="free")
    for word in ["king+queens+diamonds", "double:QD", "pass", "pass", "pass", "pass", "QD", "AD", "2D", "3D"]:
        match.apply(parse_action(word))
    while not match.deal.over:
        match.apply(match.legal()[0])
    made = Summary.of(Record(match), 0)
    tables = {contract: own + others for contract, (_, own, others) in made.contracts.items()}
    assert tables == {Contract.KING: -75, Contract.QUEENS: -100, Contract.DIAMONDS: -130}
    assert made.contracts[Contract.DIAMONDS][1] == -10 * sum(
        card.suit == Suit.DIAMONDS for trick in match.deal.tricks if trick.taker == 0 for card in trick.cards
    )
    assert sum(own for _, own, _ in made.contracts.values()) == match.totals[0]


def test_of_the_copies_of_a_match_only_the_furthest_and_those_that_differ_count():
    copies = [summary(trail=trail) for trail in ("ab", "abcd", "abx", "abcd", "a")]
    assert [copy.trail for copy in distinct(copies)] == ["abcd", "abx"]


def test_the_figures_of_three_matches():
    figures = Statistics.of(
        [
            summary(3, points=-60, places=[4, 2, 2, 1], contracts={}, doubles=[-75]),
            summary(
                1,
                points=90,
                places=[1, 2, 2, 4],
                contracts={"king": [4, 0, -300]},
                doubles=[25, 0],
            ),
            summary(
                2,
                points=30,
                places=[1, 1, 3, 3],
                contracts={"king": [4, -120, -180]},
                doubles=[75],
            ),
        ]
    )
    assert (figures.matches, figures.wins, figures.average, figures.best) == (3, 2, 20, 90)
    assert figures.places == {Level.MEDIUM: Counter({1: 2, 4: 1})}
    assert figures.contracts == {Contract.KING: (-15, -20)}
    assert figures.doubles == (2, 1, 1, 25)
    assert figures.trend == [(1, 90, 90), (2, 30, 60), (3, -60, 20)]


def test_a_long_history_is_drawn_in_runs_that_leave_no_match_out():
    one = summary()
    trend = Statistics.of([one._replace(time=n, points=n) for n in range(100)]).trend
    assert (len(trend), trend[0], trend[-1]) == (TREND_STEPS, (2, 1, 1), (99, 97.5, 49.5))
