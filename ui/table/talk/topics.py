"""The topics that someone may remark on. Each value is a key of the files in resources/talk."""

from enum import StrEnum, auto
from typing import NamedTuple

from trix.game.cards import Suit


class Topic(StrEnum):
    """Something to talk about, named from the speaker's side."""

    WELCOME = auto()
    REVENGE = auto()
    """A rematch begins, and the speaker lost the last match."""
    DEFENDS = auto()
    """A rematch begins, and the speaker won the last match."""
    CROWNED = auto()
    LAST_DEAL = auto()

    NAMES_TRIX = auto()
    TRIX_FIRST = auto()
    TRIX_LAST = auto()
    LTOOSH_EARLY = auto()
    LAST_CONTRACT = auto()
    THROWN_IN = auto()
    DOUBLES = auto()
    SEES_DOUBLE = auto()

    HUNTS = auto()
    """The speaker leads low while the king or a queen is out."""
    SPENDS_ACE = auto()
    VOID_EARLY = auto()
    COUNTS = auto()
    """Three tricks are left."""
    FEEDS_DOUBLED_KING = auto()
    FEEDS_KING = auto()
    FEEDS_QUEEN = auto()
    FEEDS_LEADER = auto()
    TAKES_DOUBLED_KING = auto()
    TAKES_KING = auto()
    TAKES_OWN_DOUBLE = auto()
    TAKES_QUEENS = auto()
    TAKES_DIAMONDS = auto()
    TAKES_RUN = auto()

    SHIELDS = auto()
    """The speaker takes a costly trick that was going to their partner."""
    PARTNER_SAVES = auto()
    SORRY_PARTNER = auto()
    COMFORTS_PARTNER = auto()
    CONSOLES = auto()
    """This is said only to a beginner, in place of teasing."""
    ADMIRES = auto()

    HELD_UP = auto()
    KEEPS_PASSING = auto()
    RELEASES = auto()
    LAST_CARD = auto()
    OUT_FIRST = auto()
    OUT_LAST = auto()

    CLEAN_DEAL = auto()
    HEAVY_DEAL = auto()
    TAKES_LEAD = auto()
    COMEBACK = auto()
    TRAILING = auto()
    WINS = auto()
    LOSES = auto()

    HEARS_PRAISE = auto()
    HEARS_TEASE = auto()
    HEARS_LUCK = auto()
    HEARS_WARNING = auto()
    HEARS_TEA = auto()


class Cue(NamedTuple):
    """A seat has something to say."""

    topic: Topic
    speaker: int
    to: int | None = None
    suit: Suit | None = None


TEASING = {
    Topic.FEEDS_DOUBLED_KING,
    Topic.FEEDS_KING,
    Topic.FEEDS_QUEEN,
    Topic.FEEDS_LEADER,
    Topic.SEES_DOUBLE,
}
"""The topics that are at the listener's expense."""

ALWAYS, GREAT, NOTABLE, SMALL = 1.0, 0.9, 0.55, 0.16
_WEIGHTS = {
    ALWAYS: (Topic.WELCOME, Topic.REVENGE, Topic.DEFENDS, Topic.WINS, Topic.LOSES),
    GREAT: (Topic.FEEDS_DOUBLED_KING, Topic.TAKES_DOUBLED_KING, Topic.COMEBACK),
    NOTABLE: (
        *(Topic.FEEDS_KING, Topic.FEEDS_LEADER, Topic.TAKES_KING, Topic.TAKES_OWN_DOUBLE),
        *(Topic.PARTNER_SAVES, Topic.SORRY_PARTNER, Topic.COMFORTS_PARTNER, Topic.CONSOLES),
        *(Topic.TRIX_FIRST, Topic.TRIX_LAST, Topic.LTOOSH_EARLY, Topic.SHIELDS, Topic.THROWN_IN),
        *(Topic.HELD_UP, Topic.OUT_FIRST, Topic.OUT_LAST, Topic.ADMIRES, Topic.LAST_DEAL),
        *(Topic.CLEAN_DEAL, Topic.HEAVY_DEAL, Topic.TAKES_LEAD, Topic.TRAILING, Topic.TAKES_QUEENS),
    ),
}


def weight(topic: Topic) -> float:
    """The chance that a topic is remarked on, in a deal where nothing has been said yet."""
    return next((chance for chance, topics in _WEIGHTS.items() if topic in topics), SMALL)
