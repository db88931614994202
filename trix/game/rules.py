"""The seats, and the table of options that a match is played under."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict, dataclass, field, fields
from enum import StrEnum
from typing import Any, TypeAlias, TypeVar

SEATS = range(4)
_ALWAYS_IN_IDS = ("game", "partnership", "doubling", "forced_king", "open_hearts", "show_twos", "redeals")
Value: TypeAlias = bool | int | str
V = TypeVar("V", bound=Value)


def next_seat(seat: int) -> int:
    return (seat + 1) % 4


def partner(seat: int) -> int:
    return (seat + 2) % 4


class Game(StrEnum):
    CLASSIC = "classic"
    COMPLEX = "complex"
    FREE = "free"


class OwnDouble(StrEnum):
    """What a doubler pays for taking their own card."""

    LEADER = "leader"
    """Twice its price, with the bonus to whoever led; its plain price if they led themselves."""
    PLAIN = "plain"
    TWICE = "twice"


class TeamDouble(StrEnum):
    """Who gets a bonus that would go to the taker's partner."""

    KEPT = "kept"
    OPPONENTS = "opponents"
    NOBODY = "nobody"


@dataclass(frozen=True, slots=True)
class Option:
    """An option is a switch, a choice or a number. Records, forms and flags are made from these."""

    default: Any
    values: tuple[Any, ...]
    needs: tuple[str, ...]
    """The option changes nothing unless these switches are on."""

    def applies(self, rules: Rules) -> bool:
        return all(getattr(rules, switch) for switch in self.needs)

    def read(self, value: object) -> Any:
        """Convert a JSON value. The wrong type is a TypeError, and a value not offered a ValueError."""
        kind: Callable[[Any], object] = type(self.default)
        if isinstance(self.default, str) and isinstance(value, str):
            return kind(value.strip().lower())
        if type(value) is not kind:
            raise TypeError(value)
        return self.values[self.values.index(value)]


def _option(default: V, *others: V, needs: str = "") -> V:
    """A number lists its other values; those of a switch or a choice are known."""
    values: tuple[Value, ...] = (default, *others)
    if isinstance(default, bool):
        values = (False, True)
    elif isinstance(default, StrEnum):
        values = tuple(type(default))
    option = Option(default, values, tuple(needs.split()))
    return field(default=default, metadata={"option": option})


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The house rules, fixed for a match. The field names are the record's keys."""

    game: Game = _option(Game.CLASSIC)
    partnership: bool = _option(False)
    doubling: bool = _option(True)
    forced_king: bool = _option(False)
    open_hearts: bool = _option(False)
    show_twos: bool = _option(False)
    redeals: bool = _option(False)
    kingdoms: int = _option(4, 2, 1)
    own_double: OwnDouble = _option(OwnDouble.LEADER, needs="doubling")
    team_double: TeamDouble = _option(TeamDouble.KEPT, needs="doubling partnership")
    closed_doubling: bool = _option(False, needs="doubling")
    hide_team_twos: bool = _option(False, needs="show_twos partnership")
    forced_discards: bool = _option(False)
    king_under_ace: bool = _option(False)

    def __post_init__(self) -> None:
        """A choice may be given as its word."""
        for key, option in OPTIONS.items():
            value = getattr(self, key)
            if not isinstance(option.default, bool):
                if value not in option.values:
                    raise ValueError(f"{key} is one of {', '.join(map(str, option.values))}, not {value!r}")
                object.__setattr__(self, key, type(option.default)(value))

    def side(self, seat: int) -> tuple[int, ...]:
        """The seats whose points count together with this one's, itself included."""
        return (seat % 2, seat % 2 + 2) if self.partnership else (seat,)

    def written(self) -> dict[str, Value]:
        return asdict(self)

    def identity(self) -> dict[str, Value]:
        """Return what stored ids are hashed from. A new rule at its default must change no id."""
        written = self.written().items()
        return {
            key: value for key, value in written if key in _ALWAYS_IN_IDS or value != OPTIONS[key].default
        }


OPTIONS: dict[str, Option] = {row.name: row.metadata["option"] for row in fields(Rules)}
