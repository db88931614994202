"""Seating the person and the computer players for a new match."""

import random
from datetime import UTC, datetime

from trix.match import Match
from trix.record import Player, Record
from trix.rules import Rules
from ui.storage.cast import CHARACTERS
from ui.storage.preferences import Preferences


def chosen_players(prefs: Preferences) -> tuple[Player, ...]:
    seated = zip(prefs.characters, prefs.levels, strict=True)
    if prefs.company_by_chance:
        drawn = random.sample(list(CHARACTERS), len(prefs.characters))
        seated = zip(drawn, drawn, strict=True)
    others = (Player(gender=CHARACTERS[key], character=key, level=level) for key, level in seated)
    return (Player(prefs.name, prefs.gender, prefs.face), *others)


def new_record(rules: Rules, players: tuple[Player, ...], code: str | None) -> Record:
    return Record(Match.start(rules, code), players=players, started=datetime.now(UTC))
