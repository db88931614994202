"""The four levels and the table of characters."""

from typing import NamedTuple

from trix.ai import habits
from trix.ai.levels import Level
from trix.ai.preset import Policy, Preset, Style
from trix.engine import Limit
from trix.game.actions import Action
from trix.game.view import View
from trix.record import Gender


class Character(NamedTuple):
    gender: Gender
    rating: int
    """The strength. docs/players.md has the method."""
    preset: Preset


_THUMB, _NETWORK, _SEARCH = Policy.RULES_OF_THUMB, Policy.NETWORK, Policy.SEARCH
_EXPERT = Preset(Level.EXPERT, _SEARCH, limit=Limit(1536))

LEVELS: dict[str, Preset] = {
    Level.EASY.value: Preset(Level.EASY, _THUMB, Style(lapses=0.4, memory=1)),
    Level.MEDIUM.value: Preset(Level.MEDIUM, _THUMB),
    Level.HARD.value: Preset(Level.HARD, _NETWORK),
    Level.EXPERT.value: _EXPERT,
}
CHARACTERS: dict[str, Character] = {
    "karim": Character(
        Gender.MALE, 1044, Preset(Level.EASY, _THUMB, Style(habits.names_trix_at_once, lapses=0.5, memory=0))
    ),
    "rima": Character(
        Gender.FEMALE, 1100, Preset(Level.EASY, _THUMB, Style(habits.never_doubles, lapses=0.28, memory=1))
    ),
    "ziad": Character(
        Gender.MALE, 1180, Preset(Level.EASY, _THUMB, Style(habits.doubles_boldly, lapses=0.31, memory=2))
    ),
    "teta_salma": Character(
        Gender.FEMALE,
        1236,
        Preset(Level.MEDIUM, _THUMB, Style(habits.shields_the_partner, lapses=0.15, memory=3)),
    ),
    "abu_fadi": Character(
        Gender.MALE, 1300, Preset(Level.MEDIUM, _THUMB, Style(habits.names_ltoosh_early, lapses=0.11))
    ),
    "abu_samer": Character(
        Gender.MALE, 1365, Preset(Level.MEDIUM, _THUMB, Style(habits.hunts_with_low_leads))
    ),
    "nadim": Character(
        Gender.MALE, 1397, Preset(Level.MEDIUM, _NETWORK, Style(habits.hoards_in_trix, 6, lapses=0.75))
    ),
    "layla": Character(
        Gender.FEMALE, 1429, Preset(Level.HARD, _NETWORK, Style(habits.goes_for_the_leader, 8, lapses=0.5))
    ),
    "hala": Character(
        Gender.FEMALE, 1463, Preset(Level.HARD, _NETWORK, Style(habits.empties_a_short_suit, 4, lapses=0.27))
    ),
    "abu_george": Character(
        Gender.MALE, 1488, Preset(Level.HARD, _NETWORK, Style(habits.spends_aces_early, 4))
    ),
    "umm_khaled": Character(
        Gender.FEMALE, 1520, Preset(Level.HARD, _SEARCH, Style(habits.saves_trix_for_last, 40, lapses=0.3))
    ),
    "widad": Character(Gender.FEMALE, 1614, _EXPERT),
}
"""The characters, from the weakest to the strongest. Their words are in resources/talk."""
PLAYERS = LEVELS | {key: character.preset for key, character in CHARACTERS.items()}


def choose(level: str, view: View, seed: int = 0) -> Action:
    """What this level, or character, does in this position. It depends on nothing but the arguments.

    A player that needs the networks raises DamagedWeightsError if their weights cannot be read.
    """
    if level not in PLAYERS:
        raise ValueError(f"{level!r} is not a player: one of {', '.join(PLAYERS)}")
    if not view.legal:
        raise ValueError(f"seat {view.seat} is not to move")
    return PLAYERS[level](view, seed)


def move_seed(view: View) -> int:
    """Seed a move by its deal and its number, so that friends who share a code meet the same play."""
    return view.deal_number * 1000 + len(view.history)
