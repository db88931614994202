import base64
import json
import random
import zlib
from dataclasses import replace
from textwrap import fill

import pytest

from tests.builders import random_rules
from tests.occasions import played
from tests.stored import RELEASED
from trix import Game, Rules, dumps, loads
from trix.ai import CHARACTERS, PLAYERS
from trix.cafes.challenge import Challenge, read, write
from trix.cafes.fixture import Fixture, Guest, in_character
from trix.game.rules import OPTIONS
from trix.record import Challenger, Gender
from trix.record.chat_line import Flaw, LineError

FIXTURE = Fixture(
    "k7m2px", Rules(game=Game.COMPLEX, partnership=True), in_character("layla", "hala", "widad")
)
SENT = Challenge(FIXTURE, Challenger("أم خالد", Gender.FEMALE, (-250, 350, -75, 150), assisted=True))
LINE = (
    "TRIX-C2-AAYZRR-ADAAAA-JE6MRP-GJZTGP-YQDGWN-3NGJYH-RLOYUP-"
    "MYKIGY-V3MKPW-ME3CX4-HFGR74-DM2AK6-2C24ZF-WDYIS2-YB3Z"
)
OTHER = write(SENT._replace(fixture=replace(FIXTURE, code="other")))
FROM_2_0 = [*map(json.loads, (RELEASED.parent / "challenge-lines.jsonl").read_text("utf-8").splitlines())]
"""Release 2.0 wrote these lines. Together they hold every value of every rule, character and level."""


def flaw(text):
    with pytest.raises(LineError) as refusal:
        read(text)
    return refusal.value.flaw


def assert_sent_lines_keep_their_meaning():
    assert (write(SENT), read(LINE)) == (LINE, SENT)
    for sent in FROM_2_0:
        company = tuple(Guest(*seat) for seat in sent["company"])
        assert read(sent["line"]) == (Fixture(sent["code"], Rules(**sent["rules"]), company), None)


def test_lines_that_were_sent_keep_their_meaning():
    assert_sent_lines_keep_their_meaning()


def test_a_new_value_of_a_rule_travels_and_changes_no_older_line(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setitem(OPTIONS, "kingdoms", replace(OPTIONS["kingdoms"], values=(4, 3, 2, 1)))
        assert_sent_lines_keep_their_meaning()
        newer = SENT._replace(fixture=replace(FIXTURE, rules=Rules(kingdoms=3, forced_discards=True)))
        assert read(line := write(newer)) == newer
    assert flaw(line) is Flaw.NEWER


def test_any_rules_company_code_and_challenger_come_back():
    rng = random.Random(1)
    for code in ("a", "سهرة الخميس", "\ud800", "🂡" * 200, "TRIX-C1") * 40:
        company = tuple(Guest(rng.choice(["", *CHARACTERS]), rng.choice(list(PLAYERS))) for _ in range(3))
        scores = tuple(rng.randrange(-700, 400) for _ in range(rng.randint(1, 20)))
        flags = rng.random() < 0.5, rng.random() < 0.5
        challenger = Challenger(rng.choice(["", "<b>Sami", "سامي"]), rng.choice(list(Gender)), scores, *flags)
        sent = Challenge(Fixture(code, random_rules(rng), company), challenger)
        assert read(write(sent)) == sent


def test_a_records_challenge_holds_its_sides_score_in_each_deal_and_is_kept_in_the_friends_record():
    record = played(FIXTURE, name="Sami")
    fixture, challenger = Challenge.of(record)
    assert (fixture, challenger.name) == (FIXTURE, "Sami")
    assert challenger.scores == tuple(deal.points[0] + deal.points[2] for deal in record.match.deals)
    assert loads(dumps(played(FIXTURE, 1, challenger=challenger))).challenger == challenger


@pytest.mark.parametrize("ending", ["", "…", "... Read more", "\nسامي كتب:", '" he wrote'])
def test_a_whole_line_is_found_beside_any_cut_off_quotation_of_itself(ending):
    for line in (LINE, FROM_2_0[0]["line"]):
        for length in range(len(line)):
            quoted = f"> {line[:length]}{ending}"
            assert read(f"{quoted}\n{line}") == read(f"{line}\n{quoted}") == read(line)


@pytest.mark.parametrize(
    "pasted",
    [
        f"[9:41 PM, 3/1/2026] سامي: نتيجتي في التركس: ‎+120. دورك {LINE} يلا 2 دقيقة ok",
        f"I won at Trix {LINE}see you at 7",
        f"\ufeff\u200f\u2067{LINE.replace('-', chr(0x200E) + '-')}\u2069",
        LINE.translate(str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩")),
        LINE.translate(str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")),
        fill(LINE, 9).replace("\n", "\r\n> "),
        LINE.lower().replace("-", " – "),
        "".join(chr(ord(c) + 0xFEE0) for c in LINE),
        f"*_`{LINE.replace('-', chr(0xAD))}`_*",
        LINE[:8] + LINE[8:].replace("O", "0").replace("I", "1"),
        f"> {LINE}\nthis one? {LINE}",
    ],
)
def test_it_is_read_as_a_chat_program_leaves_it(pasted):
    assert read(pasted) == SENT


def test_no_slip_of_one_letter_sets_another_match():
    """The last letter has spare bits, so a slip there may leave the match as it was."""
    for place in range(len("TRIX-C1-"), len(LINE) - 2):
        if LINE[place] != "-":
            other = "A" if LINE[place] != "A" else "B"
            for middle in (other, "", LINE[place] + "7" if LINE[place + 1] != "7" else ""):
                assert flaw(LINE[:place] + middle + LINE[place + 1 :]) is Flaw.DAMAGED
        assert flaw(LINE[:place]) is Flaw.DAMAGED


@pytest.mark.parametrize("words", ["نلعب Trix بالكود C7M2PX؟ أو", "Trix, C2 again?"])
def test_words_that_look_like_another_versions_line_make_no_difference(words):
    assert read(f"{words} {LINE} {words}") == read(LINE)


def sealed(body):
    data = len(body).to_bytes(2) + body
    return "TRIX-C1-" + base64.b32encode(data + zlib.crc32(data).to_bytes(4)).decode()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("يلا نلعب تركس", Flaw.ABSENT),
        ("K7M2PX", Flaw.ABSENT),
        (LINE.replace("C2", "C3", 1), Flaw.NEWER),
        (sealed(b"\xff\xff\xff\x11\x11\x11code"), Flaw.NEWER),
        (sealed(b"\0\0\0\x11"), Flaw.NEWER),
        (sealed(b"\0\0\0\xf1\x11\x11code"), Flaw.NEWER),
        (f"{LINE} or {OTHER}", Flaw.SEVERAL),
        (f"{LINE} or {OTHER[:-9]}", Flaw.DAMAGED),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    assert flaw(text) is cause
