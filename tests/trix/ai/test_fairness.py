import random

import pytest

from tests.builders import hands_with, match_with, random_rules
from tests.trix.ai.positions import deal_in_progress, with_unseen_cards_moved
from trix.ai import PLAYERS, Level, choose, move_seed
from trix.game.contracts import Contract
from trix.game.match import Match
from trix.game.rules import Game, Rules
from trix.game.view import View

pytestmark = pytest.mark.usefixtures("hasty_expert")


@pytest.mark.parametrize(
    ("contract", "actions"),
    [(Contract.KING, 0), (Contract.TRIX, 1), (Contract.COMPLEX, 1), (Contract("king+diamonds"), 14)]
    + [(contract, 28 if n % 2 else 14) for n, contract in enumerate(Contract)],
)
def test_moving_unseen_cards_changes_no_players_action(contract, actions):
    deal = deal_in_progress(f"{contract}{actions}", contract, actions)
    moved = with_unseen_cards_moved(deal, random.Random(actions))
    assert moved.hands != deal.hands
    for player in set(PLAYERS.values()):
        action = player(View.of(deal, deal.to_move), 7)
        assert action in deal.legal()
        assert player(View.of(moved, deal.to_move), 7) == action


@pytest.mark.parametrize("level", list(Level))
def test_a_closed_double_changes_no_choice_before_it_is_shown(level):
    hands = hands_with("QS 2S 3S 9S QH 5H", "QC QD")
    views = [
        match_with(hands, f"queens {doubles} pass pass pass", 1, closed_doubling=True).view(0)
        for doubles in ("", "double:QC double:QD")
    ]
    assert len({(choose(level, view, move_seed(view)), move_seed(view)) for view in views}) == 1


def play_match(levels, rules, deals):
    match = Match.start(rules, "the same for all")
    while len(match.deals) <= deals and not match.over:
        if match.to_move is None:
            match.deal_next()
        else:
            match.apply(choose(levels[match.to_move], match.view(match.to_move), 1))
    return match


def test_the_level_never_changes_a_deal():
    tables = [[level, *[Level.EASY] * 3] for level in Level]
    matches = [play_match(levels, Rules(game=Game.COMPLEX), 1) for levels in tables]
    assert len({tuple(deal.dealt for deal in match.deals) for match in matches}) == 1
    assert len({tuple(match.deals[0].actions) for match in matches}) == len(tables)


def test_hard_makes_every_decision_under_any_house_rules():
    rng = random.Random(4)
    for _ in range(3):
        match = play_match([Level.HARD, Level.EASY] * 2, random_rules(rng), 4)
        assert all(deal.over for deal in match.deals[:4])


@pytest.mark.parametrize("level", list(Level))
def test_a_seat_that_is_not_to_move_is_refused(level):
    deal = deal_in_progress(0, Contract.KING, 8)
    with pytest.raises(ValueError, match="not to move"):
        choose(level, View.of(deal, (deal.to_move + 1) % 4))
