import random
from functools import cache

import pytest

from tests.builders import hands_with, match_with, random_rules
from tests.ui.table.talk.onlooker import company, heard, played, step, table_of
from trix import Card, Match, Record, Rules, dumps, loads
from trix.record import Player
from ui.storage.preferences import Talk
from ui.table.talk.conversation import PHRASES, Conversation
from ui.table.talk.cues import cues
from ui.table.talk.public import PublicView
from ui.table.talk.topics import GREAT, TEASING, Topic, weight

SEEDS = range(6)
TABLE = table_of("ziad", "layla", "abu_samer")


@cache
def seen(seed, rules=None):
    rng = random.Random(seed)
    told = played(rules or random_rules(rng), seed, lambda view: rng.choice(view.legal))
    return [each for each in told if any(cues(*each))]


def talk_of(seating, seed=0, said=None, talk=Talk.ON, match=None, **more):
    conversation = Conversation(seating, [] if said is None else said, random.Random(seed), **more)
    return heard(conversation, match or seen(0, Rules()), talk)


def test_about_one_line_a_deal_and_none_twice():
    lines = deals = 0
    for seed in SEEDS:
        seating = company(random.Random(seed))
        remarks = talk_of(seating, seed, match=seen(seed))
        assert len({remark.text(seating) for remark in remarks}) == len(remarks)
        assert all(remark.cue.speaker not in (seating.you, remark.cue.to) for remark in remarks)
        assert all(remark.cue.to == seating.you for remark in remarks if remark.cue.topic is Topic.LOSES)
        assert remarks[0].cue.topic is Topic.WELCOME
        lines, deals = lines + len(remarks), deals + len(seen(seed)[-1][1].earlier) + 1
    assert 0.8 < lines / deals < 1.4


def test_turned_down_it_keeps_the_great_moments_and_turned_off_none():
    less = talk_of(TABLE, talk=Talk.LESS)
    assert 2 <= len(less) < len(talk_of(TABLE)) / 2
    assert all(weight(remark.cue.topic) >= GREAT for remark in less)
    assert less[-1].cue.topic in (Topic.WINS, Topic.LOSES)
    assert not talk_of(TABLE, talk=Talk.OFF)


def test_no_line_comes_back_when_a_saved_match_is_taken_back_and_played_again():
    record = Record(Match.start())
    first = talk_of(TABLE, said=record.said)
    again = talk_of(TABLE, said=loads(dumps(record)).said)
    assert again
    assert {remark.line.id for remark in first}.isdisjoint(remark.line.id for remark in again)


def test_the_same_cards_bring_other_talk_another_time():
    one, other = ({remark.line.id for remark in talk_of(TABLE, seed)} for seed in (1, 2))
    assert len(one & other) < len(one) * 0.7


def test_a_rematch_opens_on_who_won():
    opening = seen(0, Rules())[:1]
    said = {talk_of(TABLE, seed, match=opening, last_winners=(2,))[0].cue[:2] for seed in range(20)}
    assert said == {(Topic.REVENGE, 1), (Topic.DEFENDS, 2), (Topic.REVENGE, 3)}


@pytest.mark.parametrize("learning", [False, True])
def test_a_beginner_is_consoled_and_never_teased(learning):
    seating, to = table_of("ziad", "karim", "layla"), {0: set(), 2: set()}
    for seed in range(12):
        for remark in talk_of(seating, seed, person_is_learning=lambda: learning):
            to.get(remark.cue.to, set()).add(remark.cue.topic)
    for seat, beginner in ((0, learning), (2, True)):
        assert (Topic.CONSOLES in to[seat], bool(to[seat] & TEASING)) == (beginner, not beginner)


@pytest.mark.parametrize("name", ["", "Sam"])
def test_the_person_is_called_by_name_only_if_they_gave_one(name):
    seating = table_of("ziad", "layla", "abu_samer", you=Player(name))
    hands = hands_with("AC", "KH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH AH", "2C", "3C")
    fed = step(match_with(hands, "king AC KH 2C", doubling=False), Card.parse("3C"))
    remarks = [remark for seed in range(12) for remark in talk_of(seating, seed, match=fed)]
    assert any(remark.line.needs_name for remark in remarks) == bool(name)


def test_the_person_is_sometimes_answered_and_never_in_the_same_words():
    table = PublicView.of(Match.start(Rules(partnership=True)).view(0))
    for phrase, moment in PHRASES.items():
        conversations = [Conversation(TABLE, [], random.Random(seed)) for seed in range(20)]
        assert 5 < sum(bool(each.answer(phrase, table)) for each in conversations) < 20
        answers = [answer for _ in range(20) if (answer := conversations[0].answer(phrase, table))]
        assert {answer.cue.topic for answer in answers} == {moment}
        assert len({answer.line.id for answer in answers}) == len(answers)
        assert phrase not in ("tease", "warning") or all(answer.cue.speaker != 2 for answer in answers)
