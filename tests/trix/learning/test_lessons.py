from itertools import product

import pytest

from trix import PASS, Contract, Match
from trix.game.cards import DECK
from trix.game.first_match import FIRST_CODE, FIRST_RULES, is_first_match
from trix.game.terms import PENALTIES
from trix.learning.lessons import LESSONS, load_lesson

STEPS = {step.key: step for key in LESSONS for step in load_lesson(key)}


def play(steps, path):
    """Checks each decision against the core, and yields the points after it."""
    for step, answer in zip(steps, path, strict=True):
        if step.position:
            match = step.position.match()
        for action in step.before:
            assert match.to_move != 0 or action == PASS
            match.apply(action)
        assert match.to_move == 0
        assert set(match.legal()) - set(step.mistakes) == set(step.accepted)
        match.apply(answer)
        for action in step.after:
            assert match.to_move != 0 or action == PASS
            match.apply(action)
        yield step.key, match.deal.points


# The points that the teacher's words speak of.
POINTS = {
    "following": {
        "follow": (0, 0, -15, 0),
        "no_choice": (-15, 0, -15, 0),
        "lead": (-15, -15, -15, 0),
        "discard": (-15, -15, -15, -15),
    },
    "king": {"shed_king": (0, 0, -75, 0), "free_trick": (0, 0, 0, 0)},
    "queens": {
        "under_king": (0, 0, -25, 0),
        "shed_queen": (0, 0, -25, -25),
        "queen_behind": (0, 0, -50, -25),
    },
    "diamonds": {
        "diamond_led": (0, 0, -40, 0),
        "shed_diamond": (0, -10, -40, 0),
        "stray_diamond": (0, -20, -40, 0),
    },
    "ltoosh": {"win_high": (-15, 0, 0, 0), "exit": (-15, -15, 0, 0)},
    "trix": {"go_out": (200, 0, 0, 0)},
    "doubling": {"wait": (0, 0, 0, 0), "cash": (25, 0, 0, -50)},
    "partnership": {"spare": (0, 0, 0, 0), "opponent": (0, 0, 0, -25)},
    "complex": {"all_at_once": (0, 0, -80, 0), "dearest": (0, 0, -80, -90)},
    "team_complex": {"nothing_costly": (0, 0, -15, 0), "their_trick": (0, 0, -15, -90)},
    "counting": {"one_left": (0, 0, 75, -150)},
    "way_out": {"exit_later": (-75, -45, -15, -15), "use_exit": (-75, -45, -30, -15)},
    "taking": {"free_ace": (0, -25, 0, 0), "cheap_now": (-10, -40, 0, 0)},
    "when_to_double": {"cheap_way": (0, 50, -50, -100)},
    "helping": {"his_void": (0, 0, -25, -25)},
    "score": {"wrong_taker": (0, 0, 0, 0), "right_taker": (75, -150, 0, 0)},
}
# What she says is still out of a suit.
OUT = {
    "one_left": {"S": "4"},
    "dead_suit": {"D": "", "C": "236", "S": "A"},
    "which_void": {"D": "8JKA", "H": "2345689TJQKA"},
    "stay_off": {"D": ""},
    "keep_exit": {"D": "9KA"},
    "exit_later": {"C": "JQ", "S": ""},
    "cheap_now": {"S": "8"},
    "yours_anyway": {"H": "89TJQ"},
    "awkward": {"C": "", "D": "45T"},
    "while_she_follows": {"D": "4579J"},
    "cheap_way": {"C": "45"},
    "hunt": {"H": "34TQ", "S": "5"},
    "partners_queen": {"S": "Q"},
}


@pytest.mark.parametrize("key", LESSONS)
def test_every_accepted_path_plays_to_the_end_and_every_other_move_has_a_response(key):
    steps = load_lesson(key)
    for path in product(*(step.accepted for step in steps)):
        assert POINTS.get(key, {}).items() <= dict(play(steps, path)).items()


@pytest.mark.parametrize("key", LESSONS)
def test_every_position_is_a_whole_deck_dealt_evenly(key):
    steps = load_lesson(key)
    assert steps[0].position
    for position in filter(None, (step.position for step in steps)):
        assert [len(hand) for hand in position.hands] == [13] * 4
        assert sorted(card for hand in position.hands for card in hand) == list(DECK)


@pytest.mark.parametrize("key", OUT)
def test_the_teacher_counts_right(key):
    match = STEPS[key].position.match()
    for action in STEPS[key].before:
        match.apply(action)
    out = list(map(str, match.view(0).outstanding))
    assert {suit: "".join(rank for rank, each in out if each == suit) for suit in OUT[key]} == OUT[key]


def test_the_double_alone_decides_the_match_in_the_lesson_on_the_score():
    king = PENALTIES[Contract.KING].cost
    ahead, behind = (STEPS[key].position.match() for key in ("ahead", "behind"))
    assert ahead.view(0).most_deals_left == behind.view(0).most_deals_left == 0
    assert king < ahead.totals[0] - max(ahead.totals[1:]) == 90 < 2 * king
    assert king < behind.totals[1] - behind.totals[0] == 110 < 3 * king


@pytest.mark.parametrize("code", [FIRST_CODE, FIRST_CODE.upper(), FIRST_CODE.replace(" ", "")])
def test_the_first_match_is_known_however_its_code_is_typed(code):
    assert is_first_match(Match.start(FIRST_RULES, code))
