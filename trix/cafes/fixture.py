"""A fixture is all that makes two matches the same one: the code, the rules and the computer players."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from trix.ai import CHARACTERS, PLAYERS, Level, choose, move_seed
from trix.game.match import Match
from trix.game.rules import SEATS, Rules
from trix.record import Player
from trix.statistics import Summary


class Guest(NamedTuple):
    character: str
    """The character's key, or "" if the record names none."""
    level: str
    """A key of ``trix.ai.PLAYERS``."""


Company = tuple[Guest, ...]
"""The computer players in seats 1 to 3."""


def in_character(*keys: str) -> Company:
    return tuple(Guest(key, key) for key in keys)


def company_of(players: Sequence[Player]) -> Company:
    """The computer players of a record. As at the table, Medium plays for a level that is unknown."""
    return tuple(
        Guest(
            player.character if player.character in CHARACTERS else "",
            player.level if player.level in PLAYERS else Level.MEDIUM.value,
        )
        for player in (players or [Player()] * len(SEATS))[1:]
    )


@dataclass(frozen=True, slots=True)
class Fixture:
    code: str
    rules: Rules
    company: Company

    @staticmethod
    def of(summary: Summary) -> Fixture:
        return Fixture(summary.code, summary.rules, company_of(summary.players))

    def played_by(self, player: str) -> Iterator[Match]:
        """Play it with a computer player in the person's seat, yielding the match after each action."""
        match = Match.start(self.rules, self.code)
        levels = [player, *(guest.level for guest in self.company)]
        while not match.over:
            if (seat := match.to_move) is None:
                match.deal_next()
                continue
            view = match.view(seat)
            match.apply(choose(levels[seat], view, move_seed(view)))
            yield match
