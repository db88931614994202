import pytest

from tests.builders import hands_with, match_with
from tests.trix.ai.quirks import habit_shares, positions
from trix.ai import CHARACTERS, PLAYERS, Level, choose
from trix.ai.habits import no_habit


def test_the_characters_climb_through_the_four_levels():
    assert list(PLAYERS) == [*Level, *CHARACTERS]
    assert len(CHARACTERS) == 12
    rungs = [list(Level).index(preset.level) for preset in CHARACTERS.values()]
    assert rungs == sorted(rungs)
    assert set(rungs) == {0, 1, 2, 3}


@pytest.fixture(scope="module")
def views():
    return positions(matches=3)


@pytest.mark.parametrize(
    "name", [name for name, preset in CHARACTERS.items() if preset.style.habit is not no_habit]
)
def test_a_habit_shows(name, views):
    with_it, without, _ = habit_shares(CHARACTERS[name], views, most=25)
    assert with_it > max(without, 0.6)


def test_an_unknown_player_is_refused_by_name():
    with pytest.raises(ValueError, match="'nobody' is not a player"):
        choose("nobody", match_with(hands_with()).view(0))
