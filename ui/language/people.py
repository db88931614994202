"""Who sits at the table: names, faces, and how Arabic speaks of each."""

from dataclasses import dataclass, replace

from trix.ai import PLAYERS, Level
from trix.game.rules import SEATS, partner
from trix.record import PERSON, Gender, Player, Record
from ui.language.i18n import isolated, tr, tr_you
from ui.storage.cast import CHARACTERS, OWN_FACES, USUAL_TABLE


def character_name(key: str) -> str:
    return {
        "karim": tr("Karim"),
        "rima": tr("Rima"),
        "ziad": tr("Ziad"),
        "teta_salma": tr("Teta Salma"),
        "abu_fadi": tr("Abu Fadi"),
        "abu_samer": tr("Abu Samer"),
        "nadim": tr("Nadim"),
        "layla": tr("Layla"),
        "hala": tr("Hala"),
        "abu_george": tr("Abu George"),
        "umm_khaled": tr("Umm Khaled"),
        "widad": tr("Widad"),
    }[key]


def character_introduction(key: str) -> str:
    """One line on who they are and their habit."""
    return {
        "karim": tr("Sixteen, and has just learnt the game. He names Trix the first chance he gets."),
        "rima": tr("A student who plays between lectures. She takes no risks, and never doubles."),
        "ziad": tr("The barber, who loves an audience. He doubles first and thinks later."),
        "teta_salma": tr("Everyone's grandmother. She shields her partner, whatever it costs her."),
        "abu_fadi": tr("A taxi driver, always in a hurry. He gets Ltoosh out of the way early."),
        "abu_samer": tr("The café's oldest regular. He leads low to hunt the king and the queens."),
        "nadim": tr("A man of few words. In Trix he sits on the card that you are waiting for."),
        "layla": tr("She hates coming second, and goes for whoever leads the match."),
        "hala": tr("Quick to play and quick to laugh. She empties her short suit first."),
        "abu_george": tr("A gentleman of the old school. He spends his aces while they are still safe."),
        "umm_khaled": tr("She taught half the neighbourhood to play, and saves Trix for last."),
        "widad": tr("A retired maths teacher, and the café's champion. She counts every card."),
    }[key]


@dataclass(frozen=True, slots=True)
class Seating:
    """The four players of a record, with the usual table standing in for what it does not say."""

    players: tuple[Player, ...] = ()
    watched: bool = False
    """Somebody else's match: seat 0 is spoken of, not to."""
    you: int = PERSON

    @staticmethod
    def of(record: Record) -> "Seating":
        return Seating(record.players)

    @staticmethod
    def watching(record: Record, own_name: str) -> "Seating":
        """A match from a file is somebody else's, unless it bears the person's name."""
        return Seating(
            record.players, record.imported and any(p.name != own_name for p in record.players[:1])
        )

    def with_you_at(self, seat: int) -> "Seating":
        """The person changes places with the player of that seat."""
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

    def face(self, seat: int) -> str:
        """The key of the seat's portrait."""
        player = self._player(seat)
        if seat == self.you:
            return player.character if player.character in OWN_FACES else f"you_{player.gender}"
        return player.character if player.character in CHARACTERS else USUAL_TABLE[self._recorded(seat) - 1]

    def gender(self, seat: int) -> Gender:
        player = self._player(seat)
        return player.gender if player.name or seat == self.you else CHARACTERS[self.face(seat)]

    def level(self, seat: int) -> str:
        """A key of trix.ai.PLAYERS: a level, or a character's own way of playing."""
        level = self._player(seat).level
        return level if level in PLAYERS else Level.MEDIUM

    def _player(self, seat: int) -> Player:
        return self.players[self._recorded(seat)] if self.players else Player()

    def _recorded(self, seat: int) -> int:
        return {self.you: PERSON, PERSON: self.you}.get(seat, seat)
