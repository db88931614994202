"""Who sits at the table: names, faces, and how Arabic speaks of each."""

import tomllib
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from trix.ai import CHARACTERS, PLAYERS, Level
from trix.game.rules import SEATS, Rules, partner
from trix.locations import bundled
from trix.record import PERSON, Gender, Player, Record
from ui.language.i18n import isolated, tr, tr_you, translated
from ui.storage.cast import OWN_FACES, USUAL_TABLE


@cache
def talk_file(face: str) -> dict[str, Any]:
    """The file in resources/talk for a character, or the one that all the person's own faces share."""
    name = face if face in CHARACTERS else "you"
    return tomllib.loads(bundled("resources", "talk", f"{name}.toml").read_text(encoding="utf-8"))


def character_name(key: str) -> str:
    return translated(talk_file(key)["about"]["name"])


def character_introduction(key: str, with_habit: bool = True) -> str:
    """One line on who the character is, and on their habit. At a plain level they play without it."""
    about = talk_file(key)["about"]
    parts = ("introduction", "habit") if with_habit else ("introduction",)
    return " ".join(translated(about[part]) for part in parts if part in about)


@dataclass(frozen=True, slots=True)
class Seating:
    """The four players of a record, with the usual table standing in for what it does not say."""

    players: tuple[Player, ...] = ()
    watched: bool = False
    """True for somebody else's match, in which seat 0 is spoken about and not addressed."""
    you: int = PERSON

    @staticmethod
    def of(record: Record) -> "Seating":
        return Seating(record.players)

    @staticmethod
    def watching(record: Record, own_name: str) -> "Seating":
        """The seating for a replay.

        A match from a file is somebody else's, unless it bears the person's name.
        """
        return Seating(
            record.players, record.imported and any(p.name != own_name for p in record.players[:1])
        )

    def with_you_at(self, seat: int) -> "Seating":
        """A seating in which the person has changed places with the player of that seat."""
        return replace(self, you=seat)

    def is_you(self, seat: int) -> bool:
        return seat == self.you and not (self.watched and self._player(seat).name)

    def name(self, seat: int) -> str:
        if typed := self._player(seat).name:
            return isolated(typed)
        return tr_you("You") if seat == self.you else character_name(self.face(seat))

    def has_name(self, seat: int) -> bool:
        return seat != self.you or bool(self._player(seat).name)

    def names(self) -> list[str]:
        return [self.name(seat) for seat in SEATS]

    def team_name(self, seat: int) -> str:
        first = seat % 2
        return tr("{first} and {second}", first=self.name(first), second=self.name(partner(first)))

    def team_title(self, seat: int) -> str:
        return tr("Us") if seat % 2 == self.you % 2 else tr("Them")

    def side_title(self, seat: int, rules: Rules) -> str:
        """The team's title in partnership, and otherwise the player's name."""
        return self.team_title(seat) if rules.partnership else self.name(seat)

    def face(self, seat: int) -> str:
        """The key of the seat's portrait."""
        player = self._player(seat)
        if seat == self.you:
            return player.character if player.character in OWN_FACES else f"you_{player.gender}"
        return player.character if player.character in CHARACTERS else USUAL_TABLE[self._recorded(seat) - 1]

    def gender(self, seat: int) -> Gender:
        player = self._player(seat)
        return player.gender if player.name or seat == self.you else CHARACTERS[self.face(seat)].gender

    def level(self, seat: int) -> str:
        """A key of trix.ai.PLAYERS: a level, or a character's own way of playing."""
        level = self._player(seat).level
        return level if level in PLAYERS else Level.MEDIUM

    def _player(self, seat: int) -> Player:
        return self.players[self._recorded(seat)] if self.players else Player()

    def _recorded(self, seat: int) -> int:
        return {self.you: PERSON, PERSON: self.you}.get(seat, seat)


def person_name(name: str) -> str:
    """The first person of a computer is never asked for a name."""
    return name or tr("First player")
