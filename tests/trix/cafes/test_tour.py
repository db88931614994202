from dataclasses import replace
from pathlib import Path

import pytest

from tests.occasions import attempt, cards_for, cut_short, facts, played, summary
from trix import Game, Match, Record, Rules, load
from trix.cafes.earned import earned
from trix.cafes.fixture import in_character
from trix.cafes.tour import HOUSES, STOPS, Goal, GoalKind, Star, StarWon, Tour, house_of, stops_of
from trix.game.scoring import places, side_points
from trix.record import Challenger

FIRST = STOPS[0]


def tour_after(*records):
    return Tour.of(facts(StarWon, *records))


def star(*records):
    return tour_after(*records).star(FIRST)


def test_a_houses_three_goals_ask_for_three_different_things():
    totals = {GoalKind.PLACE, GoalKind.POINTS, GoalKind.LEAD}
    for house in HOUSES:
        assert len({"total" if goal.aim in totals else goal.aim for goal in house.goals}) == 3


@pytest.mark.parametrize(
    ("goal", "fact", "enough", "too_little"),
    [
        (Goal(GoalKind.DOUBLES, 2), "doubles", (25, -150, 75), (75, 0, -25)),
        (Goal(GoalKind.DOUBLED_KING, 1), "doubles", (-25, 75), (25, 25, 25, 0)),
        (Goal(GoalKind.KINGS, 1), "kings", 1, 2),
        (Goal(GoalKind.QUEENS, 0), "queens", 0, 1),
    ],
)
def test_a_goal_about_the_cards_goes_by_what_was_doubled_or_taken(goal, fact, enough, too_little):
    base = summary(attempt(FIRST))
    reached, missed = (base._replace(**{fact: value}) for value in (enough, too_little))
    assert (goal.is_reached(reached), goal.is_reached(missed)) == (True, False)
    assert goal.is_missed(missed._replace(over=False, contracts={})) == (fact != "doubles")


@pytest.mark.parametrize(
    ("house", "number", "deciding"),
    [
        (1, 1, {"trix"}),
        (1, 2, {"king", "queens"}),
        (3, 2, {"trix"}),
        (4, 2, {"complex"}),
        (6, 0, {"complex"}),
    ],
)
def test_a_goal_is_missed_as_soon_as_the_last_deal_that_could_reach_it_is_over(house, number, deciding):
    stop = HOUSES[house].stops[number]
    record = attempt(stop, reached=False)
    deals = record.match.deals
    last = max(index for index, deal in enumerate(deals) if deal.contract in deciding)
    missed = [stop.goal.is_missed(summary(cut_short(record, deal, 0))) for deal in range(len(deals))]
    assert missed == [deal > last for deal in range(len(deals))]


def test_kings_and_queens_count_for_the_team_and_only_where_they_cost():
    match = played(cards_for(STOPS[-1])).match
    tricks = (trick for deal in match.deals for trick in deal.tricks if trick.taker in (0, 2))
    taken = [str(card) for trick in tricks for card in trick.cards]
    counted = summary(Record(match))
    assert (counted.kings, counted.queens) == (taken.count("KH"), sum(card[0] == "Q" for card in taken))
    classic = [summary(played(cards_for(FIRST), seed)) for seed in range(12)]
    assert all(each.kings == each.contracts["king"][1] // -75 for each in classic)


def test_a_match_of_2_0_keeps_the_star_of_the_goal_that_it_was_played_for():
    """Nablus's second goal was a total of +125, and is now to take no king."""
    stop = HOUSES[4].stops[1]
    fixture = cards_for(stop)
    codes = (f"NABLUS2-{n}" for n in range(99))
    old = next(code for code in codes if Match.start(code=code).to_move == 0)
    results = {code: summary(played(replace(fixture, code=code))) for code in (old, fixture.code)}
    for points, kings, winner in ((125, 1, old), (120, 0, fixture.code)):
        for code, result in results.items():
            won = StarWon("nablus", 1) in earned(result._replace(points=points, kings=kings))
            assert won == (code == winner)
    sample = load(Path(__file__).parents[1] / "coach" / "cases" / "nablus.trix")
    assert stops_of(summary(sample)) == HOUSES[4].stops[:1]


def test_the_tour_has_every_game_and_every_character():
    assert len({guest.character for house in HOUSES for guest in house.company}) == 12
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


def test_each_house_gives_the_guest_the_kingdom_and_is_told_from_its_record():
    for house in HOUSES:
        fixture = house.fixture()
        assert Match.start(fixture.rules, fixture.code).to_move == 0
        assert stops_of(summary(played(fixture))) == house.stops


def test_one_match_counts_for_all_three_goals_and_stars_add_up():
    base = summary(attempt(FIRST))
    third = base._replace(totals=(-5, 30, -25, 0), places=(3, 1, 4, 2), kings=1)
    last = base._replace(totals=(-30, 30, 0, 0), places=(4, 1, 2, 2), kings=0)
    assert [fact.number for fact in earned(third)] == [0, 2]
    tour = Tour.of([*earned(third), *earned(last), StarWon("amman", 1), StarWon("atlantis", 0)])
    assert (tour.stars_won, tour.next_in(HOUSES[0]), tour.next_stop) == (4, None, STOPS[3])


def test_help_is_shown_and_wins_nothing():
    helped = attempt(FIRST, assisted=True)
    assert star(helped) is Star.WITH_HELP
    assert tour_after(helped).next_stop == FIRST
    for hours in (-1, 1):
        assert star(helped, attempt(FIRST, label="b", hours=hours)) is Star.WON


def test_a_loss_or_an_unfinished_match_takes_no_star_and_gives_none():
    won, lost = attempt(FIRST), attempt(FIRST, False, "b", hours=1)
    assert (star(won, lost), star(lost)) == (Star.WON, Star.NONE)
    assert star(cut_short(won, 4)) is Star.NONE


@pytest.mark.parametrize("hours", [1, -10_000])
def test_known_cards_win_nothing_whatever_the_clock_said(hours):
    again = attempt(FIRST, hours=hours, repeat=True)
    assert star(attempt(FIRST, False), again) is star(again) is Star.NONE


def test_a_friends_match_and_a_lookalike_win_nothing():
    won = attempt(FIRST)
    assert star(replace(won, imported=True)) is star(replace(won, challenger=Challenger("Sami"))) is Star.NONE
    fixture = cards_for(FIRST)
    easier = replace(fixture, company=in_character("karim", "rima", "ziad"))
    for other in (easier, replace(fixture, rules=Rules(kingdoms=1))):
        assert house_of(summary(played(other))) is None
    stacked = played(replace(fixture, code="any other cards"), seed=99)
    stacked.match.code = fixture.code
    assert house_of(summary(stacked)) is None


def test_a_typed_code_that_gives_another_seat_the_kingdom_is_no_stop():
    fixture = cards_for(FIRST)
    codes = (f"{fixture.code}{n}" for n in range(99))
    other = next(code for code in codes if Match.start(fixture.rules, code).to_move != 0)
    assert house_of(summary(played(replace(fixture, code=other)))) is None
