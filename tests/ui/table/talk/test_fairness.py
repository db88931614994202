"""Faces and talk give nothing away."""

import random
from dataclasses import replace

import pytest

from tests.builders import hands_with, match_with, random_rules
from tests.trix.ai.positions import deal_in_progress, with_unseen_cards_moved
from tests.ui.table.talk.onlooker import company, heard, step
from trix import Match, parse_action
from trix.game.contracts import Contract
from ui.storage.preferences import Talk
from ui.table.talk.conversation import TO_OPPONENT, Conversation
from ui.table.talk.cues import cues
from ui.table.talk.memory import earlier_kings
from ui.table.talk.moods import moods


def shown(match, actions, seat):
    """All that could be said, the faces, and what is said, as the actions are seen from a seat."""
    seen = [told for action in actions for told in step(match, action, seat)]
    rng = random.Random(1)
    conversation = Conversation(company(rng), [], rng)
    said = heard(conversation, seen, Talk.MORE) + [conversation.address(topic, 1) for topic in TO_OPPONENT]
    return [(list(cues(event, table, memory)), moods(table)) for event, table, memory in seen], said


def replayed(deal, code, seat):
    match = Match(deal.rules, deal.owner, code)
    match.deals.append(deal.rewound(0))
    return shown(match, deal.actions, seat)


@pytest.mark.parametrize("contract", [*Contract, Contract("king+diamonds")])
@pytest.mark.parametrize("actions", [4, 14, 30])
def test_moving_the_hidden_cards_changes_nothing_said_or_shown(contract, actions):
    rng = random.Random(f"{contract}{actions}")
    # A moved hand might be thrown in, and then it is not hidden.
    deal = deal_in_progress(rng.random(), contract, actions, replace(random_rules(rng), redeals=False))
    moved = with_unseen_cards_moved(deal, rng)
    assert moved.hands != deal.hands
    # The viewer is one of those whose cards were moved.
    viewer = (deal.to_move + 1) % 4
    assert replayed(moved, "another code", viewer) == replayed(deal, "a code", deal.to_move)


@pytest.mark.parametrize("seat", range(4))
def test_a_closed_double_shows_on_no_face_not_even_the_doublers(seat):
    def after(actions):
        match = match_with(hands_with(), closed_doubling=True)
        return shown(match, map(parse_action, actions.split()), seat)

    assert after("queens double:QC pass double:QD pass pass") == after("queens pass pass pass")
    assert after("queens double:QC pass pass pass pass") != after("queens pass pass pass pass")


def test_the_memory_holds_no_card_of_the_deal_in_play():
    match = match_with(hands_with(), "king pass pass pass pass 2C 2D KH 2S")
    assert earlier_kings(match) == []
    match.deal_next()
    assert earlier_kings(match) == [match.deals[0].tricks[0]]
