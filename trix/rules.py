"""The seats and the house rules."""

from dataclasses import dataclass, fields
from enum import StrEnum

SEATS = range(4)


def next_seat(seat: int) -> int:
    return (seat + 1) % 4


def partner(seat: int) -> int:
    return (seat + 2) % 4


class Game(StrEnum):
    CLASSIC = "classic"
    COMPLEX = "complex"


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The house rules, fixed for a match. The field names are the record's keys."""

    game: Game = Game.CLASSIC
    partnership: bool = False
    doubling: bool = True
    forced_king: bool = False
    open_hearts: bool = False
    show_twos: bool = False
    redeals: bool = False

    def side(self, seat: int) -> tuple[int, ...]:
        """The seats whose points count together with this one's, itself included."""
        return (seat % 2, seat % 2 + 2) if self.partnership else (seat,)


SWITCHES = {field.name: field.default for field in fields(Rules) if isinstance(field.default, bool)}
"""The house rules that are on or off, each with its default."""
