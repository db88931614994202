import random
from collections import Counter

import pytest

from tests.builders import hands_with, match_with, play_randomly, random_rules
from trix import Match
from trix.game.decided import nothing_to_decide


def final_points(deal, seat, own_seed, others_seed):
    """The others' choices depend on their own cards only, and the seat's are random."""
    deal, rng = deal.rewound(len(deal.history)), random.Random(own_seed)
    while not deal.over:
        chooser = rng if deal.to_move == seat else random.Random(f"{others_seed} {deal.hands[deal.to_move]}")
        deal.apply(chooser.choice(deal.legal()))
    return deal.points


def test_whatever_is_played_once_nothing_is_left_to_decide_the_score_is_the_same():
    found = Counter()
    for seed in range(8):
        rng, settled = random.Random(seed), set()
        match = Match.start(random_rules(rng), str(seed))
        for _ in play_randomly(match, rng):
            seat = rng.randrange(4)
            view = match.view(seat)
            if (view.deal_number, seat) not in settled and nothing_to_decide(view):
                settled.add((view.deal_number, seat))
                assert len({final_points(match.deal, seat, own, seed) for own in range(4)}) == 1
                found[view.phase] += 1
    assert min(found["tricks"], found["rows"]) > 10


LOW = "2C 3C 4C 2D 3D 4D 2H 3H 4H 2S 3S 4S 5S"
HIGH = "AC KC QC AD KD QD AH KH QH AS KS QS JS"


@pytest.mark.parametrize(
    ("hand", "contract", "owner", "decided"),
    [
        (LOW, "ltoosh", 1, True),
        (LOW, "ltoosh", 0, False),
        (LOW, "diamonds", 1, False),
        (LOW.replace("5S", "6S"), "ltoosh", 1, False),
        (HIGH, "queens", 0, True),
        (HIGH, "queens", 1, False),
        (HIGH.replace("JS", "TS"), "queens", 0, False),
    ],
)
def test_a_hand_that_takes_nothing_or_everything(hand, contract, owner, decided):
    assert nothing_to_decide(match_with(hands_with(hand), contract, owner, doubling=False).view(0)) is decided
