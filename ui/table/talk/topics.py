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
    RECORD_AHEAD = auto()
    """The speaker has finished above the person more often than below."""
    RECORD_BEHIND = auto()
    RECORD_LEVEL = auto()
    RECORD_TOGETHER = auto()
    CROWNED = auto()
    SEES_CROWN = auto()
    LAST_DEAL = auto()

    NAMES_KING = auto()
    NAMES_QUEENS = auto()
    NAMES_DIAMONDS = auto()
    NAMES_LTOOSH = auto()
    NAMES_COMPLEX = auto()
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
    PAYS_BACK = auto()
    """The speaker feeds the king to someone who fed it to them earlier in the match."""
    SEES_KING = auto()
    SEES_SECOND_KING = auto()
    SEES_OWN_DOUBLE = auto()
    TAKES_KING_AGAIN = auto()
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
    OUT_FIRST_AGAIN = auto()
    OUT_LAST = auto()

    CLEAN_DEAL = auto()
    HEAVY_DEAL = auto()
    TAKES_LEAD = auto()
    SEES_LEAD = auto()
    COMEBACK = auto()
    TRAILING = auto()
    WINS = auto()
    LOSES = auto()
    TIES = auto()

    HEARS_PRAISE = auto()
    HEARS_SORRY = auto()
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
    tally: tuple[int, int] = (0, 0)
    """The matches that the speaker has won and lost, against the listener or beside them."""


TEASING = {
    *(Topic.FEEDS_DOUBLED_KING, Topic.FEEDS_KING, Topic.FEEDS_QUEEN, Topic.FEEDS_LEADER, Topic.PAYS_BACK),
    *(Topic.SEES_DOUBLE, Topic.SEES_KING, Topic.SEES_SECOND_KING, Topic.SEES_OWN_DOUBLE, Topic.RECORD_AHEAD),
}
"""The topics that are at the listener's expense."""

GREAT, NOTABLE, SMALL = 1.0, 0.7, 0.3
_WEIGHTS = {
    GREAT: (
        *(Topic.WELCOME, Topic.REVENGE, Topic.DEFENDS, Topic.COMEBACK, Topic.WINS, Topic.LOSES, Topic.TIES),
        *(Topic.FEEDS_KING, Topic.FEEDS_DOUBLED_KING, Topic.PAYS_BACK, Topic.SEES_SECOND_KING),
        *(Topic.TAKES_KING, Topic.TAKES_DOUBLED_KING, Topic.TAKES_KING_AGAIN),
        *(Topic.TAKES_OWN_DOUBLE, Topic.SEES_OWN_DOUBLE),
        *(Topic.CROWNED, Topic.OUT_FIRST, Topic.OUT_FIRST_AGAIN),
    ),
    SMALL: (
        *(Topic.LAST_CONTRACT, Topic.DOUBLES, Topic.SEES_DOUBLE, Topic.FEEDS_QUEEN),
        *(Topic.HUNTS, Topic.SPENDS_ACE, Topic.VOID_EARLY, Topic.COUNTS),
    ),
}


def weight(topic: Topic) -> float:
    """The chance that a topic is remarked on, at the usual setting."""
    return next((chance for chance, topics in _WEIGHTS.items() if topic in topics), NOTABLE)
