"""The catalogue of ideas that hints, mistakes, puzzles and habits all name. Stored files hold their ids."""

from enum import StrEnum, auto


class Idea(StrEnum):
    """An honour is the king of hearts or a queen, in a contract that counts it."""

    STAYING_UNDER = auto()
    DUCKING = auto()
    LOW_LEAD = auto()
    AWKWARD_CARD = auto()
    FREE_TRICK = auto()
    TAKING_HIGH = auto()
    TAKING = auto()
    HIGH_EARLY = auto()
    COUNTING = auto()
    OPPONENTS_VOID = auto()
    VOID = auto()
    DISCARDING = auto()
    SHEDDING_DIAMONDS = auto()
    WAY_OUT = auto()
    OFF_LEAD = auto()

    SHEDDING = auto()
    OWN_HONOUR = auto()
    GUARDS = auto()
    UNDER_THE_HONOUR = auto()
    CATCHERS = auto()
    HUNTING = auto()

    DOUBLING = auto()
    BARE_DOUBLE = auto()
    GIVING_A_DOUBLE = auto()
    LOSING_DOUBLE = auto()
    READING_DOUBLES = auto()
    HUNTING_A_DOUBLE = auto()

    PARTNER = auto()
    COVERING_PARTNER = auto()
    PARTNERS_VOID = auto()

    OWN_WAY = auto()
    HOLDING_BACK = auto()
    SPARE_MOVE = auto()
    PARTNERS_WAY = auto()

    TRIX_HAND = auto()
    LOW_HAND = auto()
    CONTRACT = auto()
    MATCH_SCORE = auto()

    @property
    def lesson(self) -> str:
        """The key of the lesson that teaches the idea."""
        return next(lesson for lesson, ideas in _TAUGHT_IN.items() if self in ideas)


_TAUGHT_IN = {
    "king": (Idea.CATCHERS,),
    "queens": (Idea.SHEDDING, Idea.UNDER_THE_HONOUR),
    "diamonds": (Idea.STAYING_UNDER, Idea.DUCKING, Idea.SHEDDING_DIAMONDS),
    "ltoosh": (Idea.LOW_LEAD, Idea.DISCARDING),
    "trix": (Idea.OWN_WAY,),
    "doubling": (Idea.OWN_HONOUR, Idea.GIVING_A_DOUBLE),
    "choosing": (Idea.TRIX_HAND, Idea.LOW_HAND),
    "partnership": (Idea.PARTNER,),
    "counting": (Idea.COUNTING, Idea.OPPONENTS_VOID),
    "voids": (Idea.VOID,),
    "way_out": (Idea.WAY_OUT, Idea.OFF_LEAD, Idea.AWKWARD_CARD),
    "taking": (Idea.FREE_TRICK, Idea.TAKING_HIGH, Idea.TAKING, Idea.HIGH_EARLY),
    "when_to_double": (Idea.DOUBLING, Idea.BARE_DOUBLE, Idea.GUARDS, Idea.LOSING_DOUBLE),
    "reading_doubles": (Idea.READING_DOUBLES, Idea.HUNTING, Idea.HUNTING_A_DOUBLE),
    "holding_back": (Idea.HOLDING_BACK, Idea.SPARE_MOVE),
    "helping": (Idea.COVERING_PARTNER, Idea.PARTNERS_VOID, Idea.PARTNERS_WAY),
    "order": (Idea.CONTRACT,),
    "score": (Idea.MATCH_SCORE,),
}
