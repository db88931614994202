import re
from datetime import UTC, datetime
from string import Formatter

import pytest

from tools import messages
from trix import Card
from trix.record import Gender
from ui.language import i18n
from ui.language.cards import card_name, doubled_name, rank_name
from ui.storage.choices import LANGUAGES

TRANSLATED = [code for code in LANGUAGES if code != "en"]


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


@pytest.fixture(autouse=True)
def arabic():
    i18n.use("ar")
    yield
    i18n.use("ar")


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_message_is_translated_with_its_placeholders(code):
    catalogue = messages.read(messages.ROOT / "translations" / code / "trix.po")
    faults = []
    for source in list(messages.extract())[1:]:
        found = catalogue.get(source.id, source.context)
        if found is None or found.fuzzy:
            faults.append(("missing or fuzzy", source.id, source.context))
        elif source.pluralizable:
            wanted = placeholders(source.id[1])
            # "One" and "two" are words in Arabic, so a form may leave the number out.
            fits = [form and placeholders(form) | {"n"} == wanted | {"n"} for form in found.string]
            if len(fits) != catalogue.num_plurals or not all(fits):
                faults.append(("plural forms", source.id))
        elif not found.string or placeholders(found.string) != placeholders(source.id):
            faults.append(("placeholders", source.id, source.context))
    assert faults == []


def test_no_message_hides_in_an_f_string():
    """Babel does not look there under Python 3.11, so the message would stay in English."""
    sources = {path: path.read_text("utf-8") for path in (messages.ROOT / "ui").rglob("*.py")}
    hidden = [
        (path.name, number)
        for path, source in sources.items()
        for number, line in enumerate(source.splitlines(), 1)
        if re.search(r"\{[^}]*\btr(_\w+)?\([^)]*'", line) and 'f"' in line
    ]
    assert hidden == []


def test_signs_stay_left_of_their_numbers():
    assert [i18n.signed(n) for n in (-75, 150, 0, -1250)] == [
        "\u2066−75\u2069",
        "\u2066+150\u2069",
        "0",
        "\u2066−1,250\u2069",
    ]
    assert i18n.signed(-0.04, 1) == "0.0"


def test_digits_follow_the_setting_and_only_in_arabic():
    i18n.use("ar", arabic_digits=True)
    assert (i18n.number(1250), i18n.number(2.5, 1)) == ("١٬٢٥٠", "٢٫٥")
    i18n.use("en", arabic_digits=True)
    assert i18n.number(1250) == "1,250"


def test_a_score_of_nothing_is_a_word_among_arabic_indic_digits():
    i18n.use("ar", arabic_digits=True)
    assert [i18n.signed(n) for n in (0, -0.4, 100)] == ["صفر", "صفر", "\u2066+١٠٠\u2069"]


def test_arabic_spells_out_a_cards_rank():
    assert [card_name(Card.parse(name)) for name in ("2H", "TS")] == ["اثنين الكبة", "عشرة البستوني"]
    i18n.use("en")
    assert [card_name(Card.parse(name)) for name in ("2H", "TS")] == ["2 of hearts", "10 of spades"]


def test_a_doubled_rank_agrees_with_its_adjective():
    said = [doubled_name(Card.parse(name), rank_name) for name in ("KH", "QS")]
    assert said == ["الشيخ المدبّل", "البنت المدبّلة"]


def test_percentages_round_correctly():
    shown = [i18n.percent(*pair).strip("\u2066\u2069") for pair in ((7, 10), (1, 8), (2, 3), (29, 100))]
    assert shown == ["70%", "13%", "67%", "29%"]


def test_months_have_their_levantine_names():
    assert i18n.date_text(datetime(2026, 1, 15, 12, tzinfo=UTC)) == "15 كانون الثاني 2026"


def test_the_person_is_addressed_as_they_chose():
    assert i18n.tr_you("You") == "أنت"
    i18n.use("ar", Gender.FEMALE)
    assert i18n.tr_you("You") == "أنتِ"
