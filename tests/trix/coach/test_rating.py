import random
from statistics import fmean, stdev

import pytest

from tests.builders import hands_with, match_with
from trix import load
from trix.ai import CHARACTERS, Level, choose
from trix.coach.advice import judge
from trix.coach.rating import Rating, gain
from trix.coach.verdict import Verdict
from trix.locations import bundled


def matches(count, points):
    """Twenty deals of ten decisions to a match."""
    return [(0.05, [points] * 10)] * (20 * count)


def gain_of(view, action):
    return gain(judge(view).verdict(action))


def test_whoever_plays_like_medium_has_mediums_rating_and_whoever_takes_the_king_has_less():
    hands = hands_with("AH 2H", "3H", "KH", "4H")
    view = match_with(hands, "king 3H KH 4H", owner=1, doubling=False, open_hearts=True).view(0)
    ace = max(view.legal, key=lambda card: card.rank)
    assert (gain_of(view, choose(Level.MEDIUM, view)), gain_of(view, ace)) == (0, -15)
    assert Rating.of(matches(2, 0)).value == 1370 > Rating.of(matches(2, -0.5)).value


@pytest.mark.parametrize("case", ["lesson-answer-blamed", "king-on-non-leader", "gives-up-sure-win"])
def test_a_choice_that_wins_the_match_is_never_blamed(case):
    match = load(bundled("tests", "trix", "engine", "cases", f"{case}.trix")).match
    if match.to_move != 0 or len(match.legal()) < 2:
        last = max(index for index in match.deal.decisions if match.deal.history[index][0] == 0)
        match = match.rewound(len(match.deals) - 1, last)
    view = match.view(0)
    wins = judge(view).analysis.wins
    assert gain_of(view, max(wins, key=wins.get)) >= 0


def test_points_won_by_risking_the_match_earn_nothing():
    assert gain(Verdict(None, None, cost=-60)) == 0


def test_an_improvement_shows_within_five_matches():
    before, better = (Rating.of(matches(10, points)).value for points in (-1, 0))
    after = Rating.of(matches(5, 0) + matches(5, -1)).value
    assert after - before > 0.75 * (better - before) > 100


def test_the_error_is_the_scatter_of_the_rating():
    rng = random.Random(1)

    def deal():
        return 0.05, [-15 * (rng.random() < 0.1) for _ in range(7)]

    ratings = [Rating.of(deal() for _ in range(60)) for _ in range(300)]
    scatter = stdev(rating.value for rating in ratings)
    assert fmean(rating.error for rating in ratings) == pytest.approx(scatter, rel=0.15)


def test_one_card_gives_a_provisional_rating_that_is_not_absurd():
    rating = Rating.of([(0.001, [-15])])
    assert rating.provisional and rating.value > 1100 and rating.error > 150
    assert not Rating.of(matches(2, 0)).provisional
    assert Rating.of([(1 / 8, [0] * 10)] * 16).provisional, "two Complex matches hold too few decisions"
    assert Rating.of([]) is None


def test_the_worst_play_has_a_rating_above_zero():
    assert Rating.of(matches(2, -15)).value == 100


def test_the_characters_stand_in_order():
    ratings = [character.rating for character in CHARACTERS.values()]
    assert ratings == sorted(ratings)
