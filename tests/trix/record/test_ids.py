"""People have stored these ids and lines. The values come from release 2.0, and must never change."""

import pytest

from tests.stored import RELEASED
from trix import Match, Rules, load
from trix.cafes import challenge
from trix.cafes.fixture import Fixture, Guest
from trix.learning.puzzles import shipped
from trix.record import fingerprint


@pytest.mark.parametrize(
    ("rules", "match_id", "line"),
    [
        (Rules(), "b81de3ff850f26a5", "TRIX-C1-AAEQAA-AAEIRC-E2LEOP-RVOW2A"),
        (
            Rules(game="complex", partnership=True, show_twos=True),
            "9ba2fb1a77275cf2",
            "TRIX-C1-AAEQAA-BUEIRC-E2LEOO-7XXWQB",
        ),
        (
            Rules(kingdoms=1, own_double="twice", king_under_ace=True),
            "eedac582dee1497e",
            "TRIX-C1-AAEQBK-AAEIRC-E2LEOO-NP7J3Z",
        ),
    ],
)
def test_fingerprints_and_challenge_lines_stay_what_they_were(rules, match_id, line):
    match = Match.start(rules, "ids")
    match.apply(match.legal()[0])
    assert fingerprint(match) == match_id
    assert challenge.read(line).fixture == Fixture("ids", rules, (Guest("rima", "hard"),) * 3)


def test_a_stored_match_keeps_its_fingerprint():
    assert fingerprint(load(RELEASED / "current.trix").match) == "89dbe4066c911370"


def test_the_id_of_a_puzzle_is_the_fingerprint_of_its_position():
    assert all(fingerprint(puzzle.position().match) == puzzle.id for puzzle in shipped()[::25])
