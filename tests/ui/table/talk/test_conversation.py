import random
from collections import Counter
from functools import cache
from itertools import product
from pathlib import Path

import pytest

from tests.builders import hands_with, match_with, random_rules
from tests.ui.table.talk.onlooker import company, heard, played, step, table_of
from trix import Card, Match, Record, Rules, dumps, load, loads
from trix.ai import CHARACTERS
from trix.game.rules import SEATS
from trix.meetings import earned
from trix.record import Player
from trix.statistics import Summary
from ui.language.people import Seating
from ui.storage.preferences import Talk
from ui.table.talk.conversation import TO_OPPONENT, TO_PARTNER, Conversation
from ui.table.talk.cues import cues
from ui.table.talk.memory import Recollections, record_cues
from ui.table.talk.script import script
from ui.table.talk.topics import GREAT, TEASING, Cue, Topic, weight

SEEDS = range(6)
TABLE = table_of("ziad", "layla", "abu_samer")


@cache
def seen(seed, rules=None):
    rng = random.Random(seed)
    told = played(rules or random_rules(rng), seed, lambda view: rng.choice(view.legal))
    return [each for each in told if any(cues(*each))]


def talk_of(seating, seed=0, said=None, talk=Talk.ON, match=None, last_winners=(), memory=None, **more):
    conversation = Conversation(seating, [] if said is None else said, random.Random(seed), **more)
    conversation.memory = memory or Recollections(last_winners=last_winners)
    return heard(conversation, match or seen(0, Rules()), talk)


def test_the_settings_give_about_five_three_and_one_line_a_deal():
    lines, deals = Counter(), sum(len(seen(seed)[-1][1].earlier) + 1 for seed in SEEDS)
    for seed, talk in product(SEEDS, Talk):
        seating = company(random.Random(seed))
        remarks = talk_of(seating, seed, talk=talk, match=seen(seed))
        assert all(remark.cue.speaker not in (seating.you, remark.cue.to) for remark in remarks)
        assert all(remark.cue.to == seating.you for remark in remarks if remark.cue.topic is Topic.LOSES)
        assert len({remark.line.id for remark in remarks}) >= 0.9 * len(remarks)
        lines[talk] += len(remarks)
    assert lines[Talk.OFF] == 0
    assert 0.5 < lines[Talk.LESS] / deals < 2 < lines[Talk.ON] / deals < 4 < lines[Talk.MORE] / deals


@pytest.mark.parametrize("learning", [False, True])
def test_every_great_moment_gets_a_line_however_quiet_or_busy_the_table(learning):
    every_line = [line.id for who in CHARACTERS for lines in script(who).values() for line in lines]
    for seed, said in product(SEEDS, ([], every_line)):
        rng = random.Random(seed)
        conversation = Conversation(company(rng), [*said], rng, lambda: learning)
        for event, table, conversation.memory in seen(seed):
            great = any(weight(cue.topic) == GREAT for cue in cues(event, table, conversation.memory))
            assert len(conversation.hear(event, table, Talk.LESS, busy=SEATS)) == great


def test_an_opponent_who_takes_his_own_doubled_king_is_talked_about_and_often_answered():
    record = load(Path(__file__).with_name("own-doubled-king.trix"))
    match = record.match.rewound(0, 0)
    told = [each for action in record.match.deal.actions for each in step(match, action)]
    own = [each for each in told if any(cue.topic is Topic.TAKES_OWN_DOUBLE for cue in cues(*each))]
    assert len(own) == 2
    exchanges = []
    for seed in range(20):
        conversation = Conversation(Seating.of(record), [], random.Random(seed))
        exchanges += [said for each in told if [said := heard(conversation, [each])] and each in own]
    assert {said[0].cue.topic for said in exchanges[::2]} == {Topic.TAKES_OWN_DOUBLE, Topic.SEES_OWN_DOUBLE}
    assert all(exchanges)
    assert 15 < sum(len({remark.cue.speaker for remark in said}) == 2 for said in exchanges) < 40


def test_a_saved_match_that_is_taken_back_brings_mostly_other_lines():
    record = Record(Match.start())
    first = {remark.line.id for remark in talk_of(TABLE, said=record.said)}
    again = talk_of(TABLE, said=loads(dumps(record)).said)
    repeated = [remark.cue.topic for remark in again if remark.line.id in first]
    assert len(repeated) < len(again) / 4


def test_the_same_cards_bring_other_talk_another_time():
    one, other = ({remark.line.id for remark in talk_of(TABLE, seed)} for seed in (1, 2))
    assert len(one & other) < len(one) * 0.8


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


@pytest.mark.parametrize("topic", sorted({*TO_OPPONENT, *TO_PARTNER}))
def test_the_player_who_is_spoken_to_always_answers_with_the_line_unsaid_longest(topic):
    conversation, lines = Conversation(TABLE, [], random.Random(0)), script("layla")[topic]
    exchanges = [conversation.address(topic, 2) for _ in lines * 2]
    assert {(own.cue[1:3], answer.cue[1:3]) for own, answer in exchanges} == {((0, 2), (2, 0))}
    answers = [answer.line.id for _, answer in exchanges]
    assert answers == answers[: len(lines)] * 2
    assert set(answers) == {line.id for line in lines}


def test_a_character_knows_the_record_against_the_person_and_beside_them():
    def past(places, *keys, partnership=False):
        players, rules = table_of(*keys).players, Rules(partnership=partnership)
        return earned(
            Summary.of(Record(Match.start(rules), players=players), 0)._replace(places=places, over=True)
        )

    history = [
        *past((2, 1, 3, 4), "ziad", "layla", "hala"),
        *past((3, 4, 1, 2), "hala", "rima", "ziad"),
        *past((1, 1, 3, 4), "ziad", "rima", "hala"),
        *past((1, 2, 1, 2), "rima", "layla", "hala", partnership=True),
    ]
    assert [*record_cues(history, TABLE, Rules())] == [
        Cue(Topic.RECORD_AHEAD, 1, 0, tally=(2, 0)),
        Cue(Topic.RECORD_BEHIND, 2, 0, tally=(0, 1)),
    ]
    _, together = record_cues(history, TABLE, Rules(partnership=True))
    assert together == Cue(Topic.RECORD_TOGETHER, 2, 0, tally=(1, 0))


def test_one_character_in_a_match_recalls_their_record():
    records = [Cue(Topic.RECORD_BEHIND, seat, 0, tally=(0, 1)) for seat in SEATS[1:]]
    match = played(Rules(kingdoms=1), 0, lambda view: view.legal[0])
    remarks = talk_of(TABLE, talk=Talk.MORE, match=match, memory=Recollections(records=records))
    assert sum(remark.cue in records for remark in remarks) == 1


@pytest.mark.parametrize("seed", SEEDS)
def test_the_next_match_opens_and_closes_with_other_lines(seed):
    said = []
    talk_of(TABLE, seed, said)
    first, *_, last = talk_of(TABLE, seed, memory=Recollections(heard=said))
    assert {first.line.id, last.line.id}.isdisjoint(said)
