"""Why an action is good, as a code with arguments. Each states a fact that the seat can check for itself."""

from dataclasses import dataclass
from enum import StrEnum, auto

from trix.game.cards import Card, Suit


class Idea(StrEnum):
    """Below, "the card" is the one advised, and quoted names are the fields of a Reason."""

    ONLY_MOVE = auto()
    ALL_EQUAL = auto()
    """The legal cards all come to the same thing."""

    THROW_IN = auto()
    """Under the ``redeals`` rule, naming the contract gets the seat a new hand."""
    MANY_JACKS = auto()
    """The hand has ``count`` jacks."""
    NEAR_JACKS = auto()
    """``count`` cards are from the nine to the king."""
    LOW_HAND = auto()
    """``count`` cards are a six or lower."""
    NO_TOP_HEARTS = auto()
    """The hand has neither the king nor the ace of hearts."""
    GUARDED_KING = auto()
    """The king of hearts has ``count`` lower hearts behind it."""
    FEW_QUEEN_TAKERS = auto()
    """Only ``count`` cards are a queen or higher."""
    NO_HIGH_DIAMONDS = auto()
    """No diamond in the hand is above the nine."""
    LOW_DIAMONDS = auto()
    """``count`` diamonds are a six or lower."""
    SAVE_LTOOSH = auto()
    """Ltoosh could be named, but ``count`` cards are a jack or higher."""

    DOUBLE_GUARDED = auto()
    """The card has ``count`` lower cards of its suit behind it."""
    DOUBLE_WITH_VOID = auto()
    """The hand has none of ``suit``, which may be led freely, so the card can be discarded on it."""
    DOUBLE_SHELTERED_KING = auto()
    """The card is the king of hearts, and hearts may not be led freely."""
    TOO_FEW_GUARDS = auto()
    """``card``, the best guarded of those that may be doubled, has only ``count`` lower cards behind it."""

    SHED = auto()
    """The card costs its taker, cannot take this trick, and the partner is not winning it."""
    SPARE_PARTNER = auto()
    """The partner is winning; the card costs nothing, where ``card`` would."""
    EMPTY_FOR_KING = auto()
    """The hand holds the king of hearts, and keeps only ``count`` of ``suit``, which others still hold."""
    EMPTY_SUIT = auto()
    """The card is the hand's last of ``suit``, which others still hold."""
    DISCARD_HIGH = auto()
    """The card is a discard, a ten or better and the hand's highest of its suit; a lower one is out."""
    DUCK = auto()
    """The card follows suit below ``card``, which is winning."""
    DUCK_AND_KEEP = auto()
    """As DUCK, and the lower ``kept`` stays in the hand."""
    FREE_TRICK = auto()
    """Last to play, the card takes a trick that costs nothing, and a lower one of its suit stays."""
    TAKE_HIGH = auto()
    """Last to play, every legal card takes the trick, and this is the highest."""
    STAY_LOW = auto()
    """No legal card ducks; this is the lowest, and a seat yet to play may hold a higher one."""
    HIGH_WHILE_FRESH = auto()
    """The card is the hand's top of ``suit``, a ten or better, in a first trick that all may follow."""
    SAFE_LEAD = auto()
    """Others hold the suit led, and no hand holds a lower card of it."""
    FLUSH_OUT = auto()
    """The lead is below ``card``, the suit's costly king or queen, still out and not the partner's double."""
    LOW_LEAD = auto()
    """Of the suit led, only ``count`` cards still out are lower, and more are higher."""

    OPEN_FOR_PARTNER = auto()
    """The partner's shown two, ``card``, waits behind the card."""
    OPEN_OWN_WAY = auto()
    """The hand's ``card`` waits behind the card, and behind another seat's too."""
    HOLD_BACK = auto()
    """``card`` could be laid instead, but ``count`` cards wait behind it and none is the seat's own."""
    KEEP_CONTROL = auto()
    """Whatever the card makes playable is in the hand."""
    END_OF_ROW = auto()
    """The card is an ace or a two, so it opens nothing."""


@dataclass(frozen=True, slots=True)
class Reason:
    idea: Idea
    card: Card | None = None
    kept: Card | None = None
    suit: Suit | None = None
    count: int = 0
