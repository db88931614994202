"""A match together with what a file says about it."""

import unicodedata
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from trix.game.actions import Action
from trix.game.deal import Deal
from trix.game.match import Match
from trix.game.tree import Variation

FORMAT = "trix-record"
VERSION = 1
PERSON = 0
"""The seat of the person whose match it is."""
MAX_NAME_LENGTH = 20
MAX_VARIATIONS = 1000
_JOINERS = "\u200c\u200d"


class Gender(StrEnum):
    """How Arabic addresses a player."""

    MALE = "male"
    FEMALE = "female"


@dataclass(frozen=True, slots=True)
class Player:
    name: str = ""
    gender: Gender = Gender.MALE
    character: str = ""
    """The key of one of the game's characters, or of the face that a person picked."""
    level: str = ""
    """A computer player's level; empty for a person."""


@dataclass(frozen=True, slots=True)
class Challenger:
    """A friend who has played the same cards, and whose score is to be beaten."""

    name: str = ""
    gender: Gender = Gender.MALE
    scores: tuple[int, ...] = ()
    """The points of their side in each deal."""
    assisted: bool = False
    repeat: bool = False


@dataclass(slots=True)
class Record:
    match: Match
    id: str = ""
    """Tells this match from every other, even one with the same code."""
    players: tuple[Player, ...] = ()
    """The four players, or none when the file does not say."""
    started: datetime | None = None
    finished: datetime | None = None
    assisted: bool = False
    """The person had the coach's help or undid a move."""
    assisted_deals: frozenset[int] = frozenset()
    """The deals with help, from 0. Where an assisted match names none, it may have been in any."""
    before_help: dict[int, Deal] = field(default_factory=dict)
    """Each helped deal as it stood at the first help, which no undo or redeal changes."""
    imported: bool = False
    """It came from a file, so it is not counted as the person's own."""
    repeat: bool = False
    """The history already held a match with its code when it began."""
    entered: bool = False
    """True if the person entered it by hand to study it, so it is no match that was played here."""
    said: list[str] = field(default_factory=list)
    """The ids of the characters' lines so far, so that none is heard twice."""
    variations: tuple[Variation, ...] = ()
    """The side lines, undone lines and notes of the match's tree."""
    unknown: dict[tuple[str | int, ...], dict[str, object]] = field(default_factory=dict)
    """Keys that this version does not know, by the path of the object that holds them."""
    challenger: Challenger | None = None

    def helped_in(self, deal: int) -> bool:
        return deal in self.assisted_deals if self.assisted_deals else self.assisted

    def unaided(self, deal: int) -> Deal:
        """Return a deal as far as the person played it without help, including actions later undone."""
        if not self.helped_in(deal):
            return self.match.deals[deal]
        return self.before_help.get(deal) or self.match.deals[deal].rewound(0)

    def note_help(self, *stopped: Action) -> None:
        """Mark the latest deal as helped. A move that the tutor has ``stopped`` is still the person's own."""
        if not self.helped_in(latest := len(self.match.deals) - 1):
            self.assisted_deals |= {latest}
            self.before_help[latest] = own = self.match.deal.rewound(len(self.match.deal.history))
            for action in stopped:
                own.apply(action)
        self.assisted = True


def variation_path(variation: Variation) -> tuple[str | int, ...]:
    """Return the path under which ``Record.unknown`` holds the unknown keys of a variation."""
    return "deals", variation.deal, "variations", variation.start, *map(str, variation.actions)


def clean_name(text: str) -> str:
    """Return one short line, without control characters or direction overrides."""
    spaced = " ".join(text.split())
    hidden = ("Cc", "Cf", "Cs")
    kept = "".join(c for c in spaced if c in _JOINERS or unicodedata.category(c) not in hidden)
    return kept.strip()[:MAX_NAME_LENGTH].strip()
