"""Why one action is worse than another: where the points go, and what the seat could have seen."""

from dataclasses import dataclass
from enum import StrEnum, auto

from trix.game.actions import Action
from trix.game.cards import Card, Suit


class Leak(StrEnum):
    """Where points go. Each line says what a Cause's two figures measure; "we" is the seat's side."""

    HONOUR = auto()
    """The chance that ``seat``, or without one either partner, takes ``card``: the king or a queen."""
    CHARGE = auto()
    """The chance that we pay a second time for the doubled ``card``."""
    BONUS = auto()
    """The chance that we gain the bonus for the doubled ``card``."""
    QUEENS = auto()
    DIAMONDS = auto()
    TRICKS = auto()
    """How many more of them we take."""

    THIS_TRICK = auto()
    """The chance that ``seat``, or without one either partner, takes the trick in progress."""
    KEPT_CARD = auto()
    """The chance that the seat's ``card`` takes a later trick that costs."""
    ON_LEAD = auto()
    """The points lost in later tricks that the seat both leads and takes."""
    IN_SUIT = auto()
    """The points lost in later tricks of ``suit`` that the seat takes."""
    PARTNER = auto()
    """The points lost in later tricks that the partner takes."""

    WAITING = auto()
    """How often ``seat`` passes, or both partners; with ``suit``, the card left to the last is of it."""
    RELEASE = auto()
    """How often ``seat`` passes or, without one, all the opponents."""

    POOR_HAND = auto()
    """The points that the worse contract brings with this hand, and with an average one."""
    GOOD_HAND = auto()
    """The points that the better contract brings with an average hand, and with this one."""
    REST_OF_KINGDOM = auto()
    """The points that the kingdom would bring with an average hand in this deal."""


@dataclass(frozen=True, slots=True)
class Cause:
    code: Leak
    card: Card | None = None
    suit: Suit | None = None
    seat: int | None = None
    worse: float = 0.0
    better: float = 0.0
    """The figure after the worse action, and after the better."""
    points: float = 0.0
    """The part of the difference that goes this way."""


class Clue(StrEnum):
    """What the seat could see. "Out" is in the other three hands."""

    PARTNER_WINNING = auto()
    """The partner's ``card`` is winning the trick."""
    IN_TRICK = auto()
    """``card``, which costs, lies in the trick."""
    OVERTAKES = auto()
    """The worse card beats ``card``, which is winning, and the better does not."""
    BOTH_DUCK = auto()
    """Both cards follow suit below ``card``, and the better is the higher."""
    FREE_DISCARD = auto()
    """The seat cannot follow suit, and the better card costs its taker."""
    CLEAN_TRICK = auto()
    """The seat plays last, and no card in the trick costs."""
    CANNOT_DUCK = auto()
    """The seat plays last, and every legal card takes the trick."""
    FRESH_SUIT = auto()
    """No earlier trick was led in ``suit``, and ``count`` of it are out."""
    VOID = auto()
    """``seat`` has failed to follow ``suit``."""
    FACE_UP = auto()
    """``seat`` shows ``card``."""
    STILL_OUT = auto()
    """``card``, the king or a queen that counts, is out."""
    SUIT_LEFT = auto()
    """``count`` cards of ``suit`` are out, and it may be none."""
    HIGHER_OUT = auto()
    """``count`` cards of its suit above ``card`` are out, and more below it."""
    LOWER_OUT = auto()
    """``count`` cards of its suit below ``card`` are out, and at least as many above it."""
    GUARDS = auto()
    """The hand holds ``card``, and ``count`` lower ones of its suit."""
    SPENDS_GUARD = auto()
    """The worse card is the hand's lowest of its suit, and leaves ``card`` as the lowest."""
    SHORT_SUIT = auto()
    """The hand holds just ``count`` of ``suit``."""

    HOLDS_UP = auto()
    """``count`` cards wait behind the worse card, and none is the seat's own."""
    OWN_BEHIND = auto()
    """The hand's ``card`` waits behind the better card, and behind ``count`` of the others'."""
    TWO_BEHIND = auto()
    """``seat`` shows the two of ``card``'s suit, which waits behind ``card``."""
    OPENS_NOTHING = auto()
    """Whatever ``card`` makes playable is in the hand."""
    OPENS = auto()
    """Laying ``card`` lets another seat play, and ``count`` of the others' cards wait behind it."""

    JACKS = auto()
    LOW_CARDS = auto()
    """Of six or lower."""
    HIGH_CARDS = auto()
    """Above the ten."""
    FAR_CARDS = auto()
    """Twos, threes and fours."""
    HIGH_DIAMONDS = auto()
    """Above the nine."""
    LOW_DIAMONDS = auto()
    """Of six or lower."""
    TOP_HEARTS = auto()
    """The king and the ace. For each of these seven, the hand holds ``count``, and most hold ``usual``."""


@dataclass(frozen=True, slots=True)
class Fact:
    code: Clue
    card: Card | None = None
    suit: Suit | None = None
    seat: int | None = None
    count: int | None = None
    usual: int | None = None


@dataclass(frozen=True, slots=True)
class Example:
    """One of the sampled deals, from its first action to where the worse action has done its harm."""

    hands: tuple[tuple[Card, ...], ...]
    actions: tuple[Action, ...]
    start: int
    """How many of the actions come before the worse one."""


@dataclass(frozen=True, slots=True)
class Why:
    worse: Action
    better: Action
    points: float
    causes: tuple[Cause, ...]
    """Together, at least half of the points. None where the loss is spread thin."""
    route: Cause | None = None
    """The way in which that comes about, where one accounts for half of the points by itself."""
    facts: tuple[Fact, ...] = ()
    example: Example | None = None
