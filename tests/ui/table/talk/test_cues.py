from dataclasses import replace

import pytest

from tests.builders import hands_with, match_with
from tests.ui.table.talk.onlooker import step
from trix import parse_action
from trix.game import events
from trix.game.cards import Card, Suit
from trix.game.contracts import Contract
from trix.game.deal import DealResult
from trix.game.tricks import Trick
from trix.game.view import View
from ui.storage.cast import Mood
from ui.table.talk.cues import cues
from ui.table.talk.memory import Recollections
from ui.table.talk.moods import moods
from ui.table.talk.public import PublicView
from ui.table.talk.topics import Cue, Topic

# Seat 1 has the king and no club; seat 2 has the ace of clubs.
KING_HANDS = hands_with("2C 3C", "KH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH AH", "AC", "4C")
DOUBLED_KING = "king pass double:KH pass pass pass 2C KH AC 4C"
# Each seat has one suit: once the jacks are down, nobody is ever kept waiting.
ONE_SUIT_EACH = hands_with()
# Seat 1 can lay nothing while seat 0 keeps the jack of clubs and seats 2 and 3 keep their tens.
STUCK = hands_with(
    "JC JD QD KD AD TD 9D 8D 7D 6D 5D 4D 3D",
    "2C 3C 4C 5C 6C 7C 8C 9C TC QC KC AC 2D",
    "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH",
)


def last_step(hands, actions, **rules):
    *before, last = actions.split()
    return step(match_with(hands, " ".join(before), **rules), parse_action(last))


def found(hands, actions, **rules):
    return {cue for each in last_step(hands, actions, **rules) for cue in cues(*each)}


def test_the_doubled_king_is_fed_by_one_seat_and_taken_by_another():
    said = found(KING_HANDS, DOUBLED_KING)
    assert said >= {Cue(Topic.FEEDS_DOUBLED_KING, 1, 2), Cue(Topic.TAKES_DOUBLED_KING, 2)}
    assert not {cue.topic for cue in said} & {Topic.FEEDS_KING, Topic.PARTNER_SAVES, Topic.SORRY_PARTNER}
    _, table, _ = last_step(KING_HANDS, DOUBLED_KING)[-1]
    assert moods(table) == [Mood.AT_EASE, Mood.TRIUMPHANT, Mood.STUNG, Mood.AT_EASE]


def test_partners_thank_comfort_and_apologise():
    assert found(KING_HANDS, DOUBLED_KING, partnership=True) >= {
        Cue(Topic.PARTNER_SAVES, 3, 1),
        Cue(Topic.SHIELDS, 2, 0),
        Cue(Topic.SORRY_PARTNER, 2, 0),
        Cue(Topic.COMFORTS_PARTNER, 0, 2),
    }


@pytest.mark.parametrize(
    ("kings", "partnership", "topics"),
    [
        ([], False, {Topic.FEEDS_DOUBLED_KING, Topic.TAKES_DOUBLED_KING, Topic.SEES_KING}),
        (["2C 3C AC KH"], False, {Topic.FEEDS_DOUBLED_KING, Topic.TAKES_KING_AGAIN, Topic.SEES_SECOND_KING}),
        (["2C 3C AC KH"] * 2, False, {Topic.FEEDS_DOUBLED_KING, Topic.TAKES_KING_AGAIN, Topic.SEES_KING}),
        (["2C AC KH 3C"], False, {Topic.PAYS_BACK, Topic.TAKES_DOUBLED_KING, Topic.SEES_KING}),
        (
            ["2C 3C AC KH", "AC KH 2C 3C"],
            True,
            {Topic.FEEDS_DOUBLED_KING, Topic.TAKES_KING_AGAIN, Topic.SEES_KING},
        ),
    ],
)
def test_earlier_kings_are_remembered_truly(kings, partnership, topics):
    memory = Recollections([Trick(0, tuple(map(Card.parse, cards.split()))) for cards in kings])
    seen = last_step(KING_HANDS, DOUBLED_KING, partnership=partnership)
    said = {cue.topic for event, table, _ in seen for cue in cues(event, table, memory)}
    assert {topic for topic in said if "king" in topic or topic is Topic.PAYS_BACK} == topics


def test_nobody_gloats_over_a_king_given_to_the_partner():
    hands = [KING_HANDS[seat] for seat in (0, 1, 3, 2)]
    said = found(hands, "king pass pass pass pass 2C KH 4C AC", partnership=True)
    assert Cue(Topic.SORRY_PARTNER, 1, 3) in said
    assert Topic.FEEDS_KING not in {cue.topic for cue in said}


@pytest.mark.parametrize(
    ("hands", "actions", "cue"),
    [
        (ONE_SUIT_EACH, "trix", Cue(Topic.TRIX_FIRST, 0)),
        (ONE_SUIT_EACH, "ltoosh", Cue(Topic.LTOOSH_EARLY, 0)),
        (ONE_SUIT_EACH, "ltoosh AC", Cue(Topic.SPENDS_ACE, 0)),
        (ONE_SUIT_EACH, "ltoosh AC 2D", Cue(Topic.VOID_EARLY, 1)),
        (ONE_SUIT_EACH, "queens pass pass pass pass 2C", Cue(Topic.HUNTS, 0)),
        (ONE_SUIT_EACH, "queens double:QC", Cue(Topic.SEES_DOUBLE, 3, 0)),
        (ONE_SUIT_EACH, "queens double:QC pass pass pass pass QC 2D 2H 2S", Cue(Topic.TAKES_OWN_DOUBLE, 0)),
        (ONE_SUIT_EACH, "queens pass pass pass pass 2C QD QH 2S", Cue(Topic.TAKES_QUEENS, 0)),
        (ONE_SUIT_EACH, "ltoosh 2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S", Cue(Topic.TAKES_RUN, 0)),
        (STUCK, "trix JD pass JH JS QD pass QH QS KD pass KH KS JC", Cue(Topic.RELEASES, 0)),
    ],
)
def test_a_moment_is_found_when_it_happens_and_not_a_turn_before(hands, actions, cue):
    assert cue in found(hands, actions)
    assert " " not in actions or cue not in found(hands, actions.rpartition(" ")[0])


def test_only_a_suit_that_everyone_has_passed_over_twice_is_held_up():
    said = found(STUCK, "trix JD pass JH JS TD pass QH QS QD pass")
    assert {cue for cue in said if cue.topic is Topic.HELD_UP} == {Cue(Topic.HELD_UP, 1, suit=Suit.CLUBS)}
    assert not found(STUCK, "trix JD pass JH JS TD pass")


def test_a_closed_double_is_remarked_on_only_when_it_is_shown():
    assert not found(KING_HANDS, "king pass double:KH pass", closed_doubling=True)
    assert Cue(Topic.DOUBLES, 1) in found(
        KING_HANDS, "king pass double:KH pass pass pass", closed_doubling=True
    )


@pytest.mark.parametrize(
    ("earlier", "moment"),
    [
        ([(0, 0, 50, 0)], Topic.TAKES_LEAD),
        ([(0, -200, 100, 0), (0, 200, -50, 0)], Topic.COMEBACK),
        ([(0, -200, 100, 0), (0, 400, 0, 0), (0, -200, -50, 0)], Topic.TAKES_LEAD),
        ([(0, 50, 0, 0)], None),
    ],
)
def test_a_comeback_is_from_far_behind_to_first(earlier, moment):
    results = tuple(DealResult(0, Contract.TRIX, points) for points in earlier)
    table = PublicView.of(replace(View.of(match_with(KING_HANDS, DOUBLED_KING).deal, 0), earlier=results))
    said = [
        cue.topic
        for cue in cues(events.DealEnded(table.points), table, Recollections())
        if cue[1:3] == (1, None)
    ]
    assert said == ([moment] if moment else [])


@pytest.mark.parametrize(("partnership", "speakers"), [(False, {0, 2, 3}), (True, {0, 2})])
def test_only_an_opponent_needles_the_owner_of_a_new_kingdom(partnership, speakers):
    view = View.of(match_with(KING_HANDS, "", partnership=partnership).deal, 0)
    table = PublicView.of(replace(view, earlier=(DealResult(0, Contract.TRIX, (0, 0, 0, 0)),)))
    said = cues(events.DealStarted(1), table, Recollections())
    assert {cue.speaker for cue in said if cue.topic is Topic.SEES_CROWN} == speakers


def test_a_seat_thinks_whether_or_not_it_has_a_choice():
    forced, free = (
        match_with(hands, "trix JD" if hands is STUCK else "ltoosh 2C") for hands in (STUCK, ONE_SUIT_EACH)
    )
    assert (len(forced.legal()), len(free.legal())) == (1, 13)
    for match in (forced, free):
        assert moods(PublicView.of(match.view(1))) == [
            Mood.AT_EASE,
            Mood.THINKING,
            Mood.AT_EASE,
            Mood.AT_EASE,
        ]
