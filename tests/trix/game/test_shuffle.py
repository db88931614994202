from collections import Counter

import pytest

from tests.builders import finished_match
from trix import Match
from trix.game.shuffle import fresh_code, pasted_code, shuffled_hands


def test_the_shuffle_is_pinned():
    assert [" ".join(map(str, hand)) for hand in shuffled_hands("Damascus 7", 3)] == [
        "3C 7C 4D 5D 8D QD 4H 7H JH KH 2S 6S 8S",
        "5C QC AC 6D 7D 9D JD 5H 6H 9H 7S QS KS",
        "2C 6C 8C 9C KC 3D TD 8H QH 3S 5S 9S AS",
        "4C TC JC 2D KD AD 2H 3H TH AH 4S TS JS",
    ]


@pytest.mark.parametrize(
    "spelling", ["SHAM 2026", " sham\t2026 ", "\u200fSham٢٠٢٦\u200e", "\u2067sham۲۰۲۶\u2069"]
)
def test_spellings_of_one_code(spelling):
    assert shuffled_hands(spelling, 0) == shuffled_hands("sham2026", 0)


def test_codes_deals_and_attempts_all_differ():
    keys = [("a", 0, 0), ("b", 0, 0), ("شام", 0, 0), ("", 0, 0), ("a", 1, 0), ("a", 0, 1), ("a1", 0, 0)]
    assert len({shuffled_hands(*key) for key in keys}) == len(keys)
    assert fresh_code() != fresh_code()


def test_the_play_never_changes_the_deals():
    match = finished_match(5)
    assert [deal.dealt for deal in match.deals] == [shuffled_hands(match.code, n) for n in range(20)]
    assert Match.start(code=match.code).first_owner == match.first_owner


def test_the_shuffle_is_uniform():
    deals = [shuffled_hands(f"code{n // 20}", n % 20) for n in range(4000)]
    places = Counter((card, seat) for hands in deals for seat, hand in enumerate(hands) for card in hand)
    chi_square = sum((count - 1000) ** 2 / 1000 for count in places.values())
    # About 153 degrees of freedom: these bounds are 3.5 standard deviations either side.
    assert len(places) == 208
    assert 95 < chi_square < 220

    # Neighbouring cards must not stick together: they share a hand 12 times in 51.
    together = sum(card + 1 in hand for hands in deals for hand in hands for card in hand)
    assert together / (4000 * 51) == pytest.approx(12 / 51, abs=0.004)


@pytest.mark.parametrize(
    "wrapping",
    [
        "{}.",
        '"{}"',
        "«{}»،",
        "“{}”!",
        "*{}*",
        "_~{}~_",
        "```{}```",
        "- {}",
        "— {} —",
        "\u200f({})؟\u200e",
        "{} 👍",
    ],
)
@pytest.mark.parametrize("code", ["K7M2PX", "DAY-2026-03-01", "سهرة الخميس"])
def test_a_pasted_code_loses_the_marks_round_it(code, wrapping):
    assert pasted_code(wrapping.format(code.replace("-", "–"))) == code


def test_a_stored_code_keeps_its_marks_and_so_does_one_of_marks_alone():
    assert shuffled_hands("yalla!", 0) != shuffled_hands("yalla", 0)
    assert pasted_code(" ?! ") == "?!"
