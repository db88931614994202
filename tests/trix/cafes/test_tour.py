from dataclasses import replace

import pytest

from tests.occasions import attempt, cards_for, cut_short, played, summary
from trix import Game, Match, Rules
from trix.ai import CHARACTERS
from trix.cafes.fixture import in_character
from trix.cafes.tour import HOUSES, STOPS, Goal, GoalKind, Star, Tour, stop_of
from trix.game.scoring import places, side_points

FIRST = STOPS[0]


def star(*records):
    return Tour.of(map(summary, records)).stars[FIRST]


def test_a_stray_copy_that_went_another_way_takes_no_star():
    won = attempt(FIRST)
    stray = replace(cut_short(played(cards_for(FIRST), seed=99, hours=-1)), id=won.id)
    assert star(stray, won) is Star.WON


def test_the_tour_has_every_game_and_every_character():
    assert {guest.character for house in HOUSES for guest in house.company} == {
        key for key, character in CHARACTERS.items() if character.number <= 12
    }
    assert {house.rules.game for house in HOUSES} == set(Game)
    assert {house.rules.partnership for house in HOUSES} == {False, True}


@pytest.mark.parametrize(
    ("goal", "partnership", "enough", "too_little"),
    [
        (Goal(GoalKind.PLACE, 3), False, (-5, 10, 5, -10), (-10, 10, 5, -5)),
        (Goal(GoalKind.PLACE, 1), True, (-20, 10, 20, -10), (20, 10, -25, -5)),
        (Goal(GoalKind.POINTS, 75), False, (75, 0, -75, 0), (70, 0, 30, -100)),
        (Goal(GoalKind.POINTS, 125), True, (25, -125, 100, 0), (125, -120, -5, 0)),
        (Goal(GoalKind.LEAD, 100), False, (150, 50, -100, -100), (150, -100, -105, 55)),
        (Goal(GoalKind.LEAD, 50), True, (-75, -25, 100, 0), (100, -20, -80, 0)),
        (Goal(GoalKind.AHEAD_OF, 2), False, (-5, 15, -10, 0), (5, -10, 5, 0)),
    ],
)
def test_a_goal_is_judged_to_the_point(goal, partnership, enough, too_little):
    rules, base = Rules(partnership=partnership), summary(attempt(FIRST))

    def reached(totals):
        points = side_points(totals, rules, 0)
        return goal.is_reached(
            base._replace(rules=rules, totals=totals, places=places(totals, rules), points=points)
        )

    assert (reached(enough), reached(too_little)) == (True, False)


def test_a_goal_in_trix_goes_by_the_persons_own_place_in_it():
    stop = next(stop for stop in STOPS if stop.goal == Goal(GoalKind.IN_TRIX, 150))
    for reached, points in ((True, (200, 150)), (False, (100, 50))):
        [trix] = [deal for deal in attempt(stop, reached).match.deals if deal.contract == "trix"]
        assert trix.points[0] in points


def test_each_stop_gives_the_guest_the_kingdom_and_is_told_from_its_record():
    for stop in STOPS:
        fixture = stop.fixture()
        assert Match.start(fixture.rules, fixture.code).to_move == 0
        assert stop_of(summary(played(fixture))) == stop


def test_three_stars_win_a_house_in_any_order():
    tour = Tour.of(summary(attempt(stop, hours=-n)) for n, stop in enumerate([*HOUSES[0].stops, STOPS[4]]))
    assert (tour.stars_won, tour.next_in(HOUSES[0]), tour.next_stop) == (4, None, STOPS[3])


def test_help_is_shown_and_wins_nothing():
    helped = attempt(FIRST, assisted=True)
    assert star(helped) is Star.WITH_HELP
    assert Tour.of([summary(helped)]).next_stop == FIRST
    for hours in (-1, 1):
        assert star(helped, attempt(FIRST, label="b", hours=hours)) is Star.WON


def test_a_loss_or_an_unfinished_match_takes_no_star_and_gives_none():
    won, lost = attempt(FIRST), attempt(FIRST, False, "b", hours=1)
    assert (star(won, lost), star(lost)) == (Star.WON, Star.NONE)
    tour = Tour.of([summary(cut_short(won, 4))])
    assert (tour.stars_won, list(tour.unfinished)) == (0, [FIRST])


@pytest.mark.parametrize("hours", [1, -10_000])
def test_known_cards_win_nothing_whatever_the_clock_said(hours):
    again = attempt(FIRST, hours=hours, repeat=True)
    assert star(attempt(FIRST, False), again) is star(again) is Star.NONE


def test_a_friends_match_and_a_lookalike_win_nothing():
    won = attempt(FIRST)
    assert star(replace(won, imported=True)) is Star.NONE
    fixture = cards_for(FIRST)
    easier = replace(fixture, company=in_character("karim", "rima", "ziad"))
    for other in (easier, replace(fixture, rules=Rules(kingdoms=1))):
        assert stop_of(summary(played(other))) is None
    stacked = played(replace(fixture, code="any other cards"), seed=99)
    stacked.match.code = fixture.code
    assert stop_of(summary(stacked)) is None


def test_a_typed_code_that_gives_another_seat_the_kingdom_is_no_stop():
    fixture = cards_for(FIRST)
    codes = (f"{fixture.code}{n}" for n in range(99))
    other = next(code for code in codes if Match.start(fixture.rules, code).to_move != 0)
    assert stop_of(summary(played(replace(fixture, code=other)))) is None
