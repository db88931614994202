import base64
import random
import zlib
from dataclasses import replace
from textwrap import fill

import pytest

from tests.builders import random_rules
from trix import Game, Rules
from trix.ai import CHARACTERS, PLAYERS
from trix.cafes.challenge import read, write
from trix.cafes.fixture import Fixture, Guest, in_character
from trix.record.chat_line import Flaw, LineError

FIXTURE = Fixture(
    "k7m2px", Rules(game=Game.COMPLEX, partnership=True), in_character("layla", "hala", "widad")
)
LINE = "TRIX-C1-AAGAAA-AEROOM-62ZXNU-ZHA6AK-4C256"
OTHER = write(replace(FIXTURE, code="other"))


def flaw(text):
    with pytest.raises(LineError) as refusal:
        read(text)
    return refusal.value.flaw


def test_a_line_that_was_sent_keeps_its_meaning():
    assert write(FIXTURE) == LINE
    assert read(LINE) == FIXTURE


def test_any_rules_company_and_code_come_back():
    rng = random.Random(1)
    for code in ("a", "سهرة الخميس", "\ud800", "🂡" * 200, "TRIX-C1") * 40:
        company = tuple(Guest(rng.choice(["", *CHARACTERS]), rng.choice(list(PLAYERS))) for _ in range(3))
        fixture = Fixture(code, random_rules(rng), company)
        assert read(write(fixture)) == fixture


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
    assert read(pasted) == FIXTURE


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
        (LINE.replace("C1", "C2", 1), Flaw.NEWER),
        (sealed(b"\xff\xff\xff\x11\x11\x11code"), Flaw.NEWER),
        (sealed(b"\0\0\0\xf1\x11\x11code"), Flaw.NEWER),
        (f"{LINE} or {OTHER}", Flaw.SEVERAL),
        (f"{LINE} or {OTHER[:-9]}", Flaw.DAMAGED),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    assert flaw(text) is cause
