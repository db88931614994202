"""Everything that the person can choose is listed here, with its default."""

from dataclasses import dataclass, field
from enum import StrEnum

from trix.game.contracts import Contract
from trix.game.rules import Game, Rules
from trix.record import Gender
from ui.storage.choices import Speed

FELTS = ("green", "blue", "wine")
BACKS = ("damask", "mosaic", "indigo")
TOUR_FELTS = ("amman", "hama", "nablus")
TOUR_BACKS = ("irbid", "beirut", "aleppo", "damascus")
"""Each is named after the house that gives it, as the house's room is."""
_FIRST_COMPANY = ("teta_salma", "abu_fadi", "abu_samer")


class HandOrder(StrEnum):
    HIGH_LEFT = "high_left"
    HIGH_RIGHT = "high_right"


class Talk(StrEnum):
    MORE = "more"
    ON = "on"
    LESS = "less"
    """The characters speak only at the great moments."""
    OFF = "off"


@dataclass(frozen=True, slots=True, kw_only=True)
class Preferences:
    """The field names are the keys of the settings file."""

    language: str = "ar"
    arabic_digits: bool = False
    name: str = ""
    gender: Gender = Gender.MALE
    face: str = ""
    """The face is one of OWN_FACES; until one is picked, it goes by gender."""

    rules: Rules = field(default_factory=Rules)
    characters: tuple[str, ...] = _FIRST_COMPANY
    """The characters in seats 1 to 3."""
    levels: tuple[str, ...] = _FIRST_COMPANY
    """How each of them plays: at a level or, with their own key here, in character."""
    company_by_chance: bool = False
    daily_game: Game = Game.CLASSIC
    """The kind of today's match that was chosen last."""

    speed: Speed = Speed.NORMAL
    reduced_motion: bool = False
    volume: int = 60
    """The volume runs from 0 to 100."""
    muted: bool = False
    talk: Talk = Talk.ON

    felt: str = "green"
    back: str = "damask"
    room: str = ""
    """The room around the table is a house of the tour or, if empty, the game's own."""
    four_colour: bool = False
    large_indices: bool = False
    large_text: bool = False
    hand_order: HandOrder = HandOrder.HIGH_RIGHT

    confirm_click: bool = False
    play_forced: bool = False
    memory_aid: bool = False
    wait_for_listener: bool = False
    tutor: bool = False
    introduce_contracts: bool = True

    introduced: tuple[str, ...] = ()
    """The contracts of which the person has played a deal."""
    heard: tuple[str, ...] = ()
    """The ids of the last match's table talk, so that the next has other lines."""

    def is_new(self, contract: Contract | None) -> bool:
        """The table explains itself until the person has played a deal of the contract."""
        return self.introduce_contracts and contract not in (None, *self.introduced)
