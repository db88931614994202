import hashlib
import itertools
import random

import pytest

from tests.builders import random_rules
from trix import Contract, Match, Rules, View
from trix.ai import PLAYERS
from trix.ai.rules_of_thumb.danger import holds_chance
from trix.arena.games import at_random
from trix.game.cards import JACK
from trix.game.deal import Deal
from trix.game.shuffle import shuffled_hands

easy, medium = PLAYERS["easy"], PLAYERS["medium"]


def play(player, match, seed=0):
    while not match.over:
        if match.to_move is None:
            match.deal_next()
        match.apply(player(match.view(match.to_move), seed))
    return [str(action) for deal in match.deals for action in deal.actions]


@pytest.mark.parametrize("player", [easy, medium])
def test_every_decision_is_legal_under_any_house_rules(player):
    rng = random.Random(1)
    for number in range(4):
        match = Match.start(random_rules(rng), f"legal {number}")
        play(player, match, seed=-number)
        assert match.winners


@pytest.mark.parametrize(("player", "digest"), [(easy, "6651d83470e2"), (medium, "2f0bbff53efa")])
def test_the_same_match_is_played_on_every_platform(player, digest):
    actions = play(player, Match.start(Rules(), "pinned"), seed=3)
    assert hashlib.sha256(" ".join(actions).encode()).hexdigest()[:12] == digest


def test_easy_does_not_slip_at_the_same_moments_of_every_match():
    openings = [View.of(Deal(Rules(), shuffled_hands("slips", number), 0), 0) for number in range(50)]
    openings = [view for view in openings if medium(view) is not Contract.TRIX]
    openings = [view for view in openings if any(card.rank == JACK for card in view.hand)]
    for seed in (1000, 2000, 3000):
        assert {easy(view, seed) is Contract.TRIX for view in openings} == {True, False}


@pytest.mark.parametrize(("better", "worse"), [(easy, at_random), (medium, easy)])
def test_each_level_beats_the_one_below(better, worse):
    points = 0
    for number, seat in itertools.product(range(15), range(4)):
        deal = Deal(Rules(), shuffled_hands("ladder", number), 0, [Contract.COMPLEX])
        while not deal.over:
            player = better if deal.to_move == seat else worse
            deal.apply(player(View.of(deal, deal.to_move), number))
        points += deal.points[seat]
    assert points / 60 > -125 + 15


@pytest.mark.parametrize(
    ("lower", "higher", "later"), [(0, 3, 3), (2, 3, 3), (3, 2, 1), (4, 0, 2), (1, 4, 2)]
)
def test_the_chance_of_staying_on_top_agrees_with_counting(lower, higher, later):
    deals = list(itertools.product(range(3), repeat=lower + higher))
    held = sum(all(seat in d[:lower] or seat not in d[lower:] for seat in range(later)) for d in deals)
    assert holds_chance(lower, higher, later, 3) == pytest.approx(held / len(deals))
