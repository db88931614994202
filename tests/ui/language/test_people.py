import pytest

from trix.ai import CHARACTERS
from trix.record import Gender, Player
from ui.language import i18n
from ui.language.people import Seating, character_introduction, character_name
from ui.storage.new_record import chosen_players
from ui.storage.preferences import Preferences


@pytest.mark.parametrize("words", [character_name, character_introduction])
def test_each_character_has_words_of_their_own_in_both_languages(words):
    said = set()
    for language in ("en", "ar"):
        i18n.use(language)
        said |= set(map(words, CHARACTERS))
    assert len(said) == 2 * len(CHARACTERS)


def test_a_record_that_names_nobody_gets_the_usual_table():
    assert [Seating().face(seat) for seat in range(4)] == ["you_male", "layla", "abu_samer", "nadim"]


@pytest.mark.parametrize(
    ("picked", "shown"), [("you_female_3", "you_female_3"), ("", "you_female"), ("layla", "you_female")]
)
def test_the_persons_face_is_the_one_picked_or_goes_by_gender(picked, shown):
    players = chosen_players(Preferences(gender=Gender.FEMALE, face=picked))
    assert players[0] == Player("", Gender.FEMALE, picked)
    assert Seating(players).face(0) == Seating(players).with_you_at(2).face(2) == shown


@pytest.mark.parametrize(("written", "level"), [("hard", "hard"), ("ziad", "ziad"), ("genius", "medium")])
def test_a_seat_plays_as_a_level_or_as_a_character(written, level):
    assert Seating((Player(level=written),) * 4).level(1) == level
