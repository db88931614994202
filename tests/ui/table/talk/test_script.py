import re
from string import Formatter

import pytest

from trix.ai import CHARACTERS
from trix.game.cards import Suit
from trix.locations import bundled
from trix.record import Gender
from ui.language import i18n
from ui.table.talk.conversation import TO_OPPONENT, TO_PARTNER
from ui.table.talk.script import FORMS, PERSON_FILE, script
from ui.table.talk.topics import GREAT, TEASING, Topic, weight

LINES = [(key, line) for who in CHARACTERS for key, lines in script(who).items() for line in lines]
PHRASES = {*TO_OPPONENT, *TO_PARTNER}
RECORDS = {topic for topic in Topic if topic.startswith("record_")}
SAID_TO_SOMEONE = {
    *TEASING,
    *PHRASES,
    *RECORDS,
    *["sees_crown", "sees_lead"],
    *["shields", "partner_saves", "sorry_partner", "comforts_partner", "consoles", "admires", "loses"],
}
# Words that tell the listener's gender, and so must stand in brackets with their twin.
GENDERED = {
    "إنت",
    "إنتي",
    "شريك",
    "شريكة",
    "شريكي",
    "شريكتي",
    "عليك",
    "عليكي",
    "فيك",
    "فيكي",
    "تسلم",
    "تسلمي",
}
ABOUT_ONESELF = {
    Gender.MALE: {"آسف", "خايف", "قاعد", "مستعجل", "مغلوب", "عارف", "صافف", "سايق"},
    Gender.FEMALE: {"آسفة", "خايفة", "قاعدة", "مستعجلة", "مجبورة", "ناجحة", "فاضية"},
}
LONGEST = {"ar": 42, "en": 48}


@pytest.fixture(autouse=True)
def arabic_afterwards():
    yield
    i18n.use("ar")


def words(text):
    return set(re.findall(r"\w+", re.sub("[\u064b-\u0652]", "", text)))


def test_there_is_a_file_for_each_speaker_and_a_line_for_each_moment():
    assert {path.stem for path in bundled("resources", "talk").iterdir()} == {*CHARACTERS, PERSON_FILE}
    assert {key for key, _ in LINES} == set(Topic)
    assert script(PERSON_FILE).keys() == PHRASES
    great = [topic for topic in Topic if weight(topic) == GREAT]
    for who in CHARACTERS:
        assert script(who).keys() >= {*great, *PHRASES, *RECORDS, "sees_king", "consoles", "admires"}


@pytest.mark.parametrize("language", LONGEST)
def test_each_line_is_its_own_and_fits_a_bubble(language):
    i18n.use(language)
    assert len({line.texts[language] for _, line in LINES}) == len(LINES)
    for _, line in LINES:
        for gender in Gender:
            text = line.text(gender, "", Suit.DIAMONDS, (9, 9))
            assert 0 < len(re.sub("[\u064b-\u0652]", "", text)) <= LONGEST[language], line.id
            assert not re.search(r"[][|{}]", text), line.id
            assert not re.search("[a-zA-Z]" if language == "ar" else "[\u0600-\u06ff]", text), line.id


def test_a_line_asks_only_for_what_its_moment_knows():
    for key, line in LINES:
        known = {"name"} if key in SAID_TO_SOMEONE else {"suit"} if key == Topic.HELD_UP else set()
        known |= {"won", "lost"} if key in RECORDS else set()
        for text in line.texts.values():
            assert {field for _, field, *_ in Formatter().parse(text) if field} <= known, line.id
            assert all(his != hers for his, hers in FORMS.findall(text)), line.id
            assert key in SAID_TO_SOMEONE or not FORMS.search(text), line.id


def test_lines_agree_with_the_speaker_and_leave_the_listener_open():
    for _, line in LINES:
        fixed = words(FORMS.sub("", line.texts["ar"]))
        [other] = set(Gender) - {CHARACTERS[line.id.partition(".")[0]].gender}
        assert fixed.isdisjoint(GENDERED | ABOUT_ONESELF[other]), line.id


def test_a_line_takes_the_listeners_form_and_a_typed_name_stays_text():
    [thanks], [king, _] = script("abu_samer")["partner_saves"], script("ziad")["feeds_king"]
    i18n.use("ar")
    assert [thanks.text(gender) for gender in Gender] == ["يسلم إيدك يا شريك", "يسلم إيدك يا شريكة"]
    assert "{suit}[a|b]" in king.text(name="{suit}[a|b]")


def test_the_ids_that_saved_matches_hold_still_name_the_same_lines():
    texts = {line.id: line.texts["en"] for _, line in LINES}
    assert texts["abu_george.welcome.1"] == "Fine evening, finer company. Shall we?"
    assert texts["widad.doubles.0"] == "Multiply by two, please."
