"""Seating the person and the computer players for a new match."""

import random
from collections.abc import Iterable
from datetime import UTC, datetime

from trix.ai import CHARACTERS
from trix.game.match import Match
from trix.game.rules import Rules
from trix.record import Gender, Player, Record
from ui.storage.preferences import Preferences


def chosen_players(prefs: Preferences) -> tuple[Player, ...]:
    seated = zip(prefs.characters, prefs.levels, strict=True)
    if prefs.company_by_chance:
        drawn = random.sample(list(CHARACTERS), len(prefs.characters))
        seated = zip(drawn, drawn, strict=True)
    return guests(prefs, seated)


def guests(prefs: Preferences, company: Iterable[tuple[str, str]]) -> tuple[Player, ...]:
    """The person, with a character and a level for each other seat."""
    genders = {key: character.gender for key, character in CHARACTERS.items()}
    others = (Player("", genders.get(key, Gender.MALE), key, level) for key, level in company)
    return (Player(prefs.name, prefs.gender, prefs.face), *others)


def new_record(rules: Rules, players: tuple[Player, ...], code: str | None) -> Record:
    return Record(Match.start(rules, code), players=players, started=datetime.now(UTC))
