"""Who sits at the table: names, faces, and how Arabic speaks of each."""

from dataclasses import dataclass

from trix.ai import Level
from trix.record import PERSON, Gender, Player, Record
from trix.rules import SEATS, partner
from ui.cast import CHARACTERS
from ui.i18n import isolated, tr, tr_you


def character_name(key: str) -> str:
    return {
        "layla": tr("Layla"),
        "abu_samer": tr("Abu Samer"),
        "nadim": tr("Nadim"),
        "umm_khaled": tr("Umm Khaled"),
        "hala": tr("Hala"),
        "abu_george": tr("Abu George"),
    }[key]


@dataclass(frozen=True, slots=True)
class Seating:
    """The four players of a record, with the usual table standing in for what it does not say."""

    players: tuple[Player, ...] = ()
    watched: bool = False
    """Somebody else's match: seat 0 is spoken of, not to."""

    @staticmethod
    def of(record: Record) -> "Seating":
        return Seating(record.players)

    def is_you(self, seat: int) -> bool:
        return seat == PERSON and not (self.watched and self._player(seat).name)

    def name(self, seat: int) -> str:
        if typed := self._player(seat).name:
            return isolated(typed)
        return tr_you("You") if seat == PERSON else character_name(self.face(seat))

    def names(self) -> list[str]:
        return [self.name(seat) for seat in SEATS]

    def team_name(self, seat: int) -> str:
        first = seat % 2
        return tr("{first} and {second}", first=self.name(first), second=self.name(partner(first)))

    def face(self, seat: int) -> str:
        """The key of the seat's portrait."""
        player = self._player(seat)
        if seat == PERSON:
            return f"you_{player.gender}"
        return player.character if player.character in CHARACTERS else list(CHARACTERS)[seat - 1]

    def gender(self, seat: int) -> Gender:
        player = self._player(seat)
        return player.gender if player.name or seat == PERSON else CHARACTERS[self.face(seat)]

    def level(self, seat: int) -> Level:
        return next((level for level in Level if level == self._player(seat).level), Level.MEDIUM)

    def _player(self, seat: int) -> Player:
        return self.players[seat] if self.players else Player()
