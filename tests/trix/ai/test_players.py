import json
from dataclasses import replace
from pathlib import Path

import pytest

from tests.builders import hands_with, match_with
from tests.trix.ai.quirks import chances, positions, share_taken
from trix.ai import CHARACTERS, PLAYERS, Level, choose
from trix.ai.habits import no_habit
from trix.arena.games import ENTRANTS
from trix.cli.main import main


def test_the_characters_climb_through_the_four_levels():
    assert list(PLAYERS) == [*Level, *CHARACTERS]
    rungs = [list(Level).index(PLAYERS[name].level) for name in CHARACTERS]
    assert rungs == sorted(rungs)
    assert set(rungs) == {0, 1, 2, 3}


@pytest.fixture(scope="module")
def views():
    return positions(matches=2)


@pytest.mark.parametrize("name", [name for name in CHARACTERS if PLAYERS[name].style.habit is not no_habit])
def test_a_habit_shows(name, views):
    preset = PLAYERS[name]
    offered = chances(preset.style.habit, views, most=20)
    plain = replace(preset, style=replace(preset.style, habit=no_habit))
    assert share_taken(preset, offered) > max(share_taken(plain, offered), 0.6)


@pytest.mark.usefixtures("hasty_expert")
@pytest.mark.parametrize("name", CHARACTERS)
def test_the_command_line_takes_a_characters_id(name, capsys):
    path = Path(__file__).with_name("sense") / "keeps-king-solo.trix"
    assert main(["analyse", str(path), "--advise", name]) == 0
    assert json.loads(capsys.readouterr().out)["advice"] == "KH"
    assert ENTRANTS[name] is CHARACTERS[name].preset


def test_an_unknown_player_is_refused_by_name():
    with pytest.raises(ValueError, match="'nobody' is not a player"):
        choose("nobody", match_with(hands_with()).view(0))
