"""Why one action is worse than another: where the points go, and what the seat could have seen."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from trix.coach.ideas import Idea
from trix.game.actions import Action
from trix.game.cards import Card, Suit


class Leak(StrEnum):
    """Where points go. Each line says what a Cause's two figures measure; "we" is the seat's side."""

    HONOUR = auto()
    """The chance that we take ``card``, which is the king or a queen."""
    CHARGE = auto()
    """The chance that we pay a second time for the doubled ``card``."""
    BONUS = auto()
    """The chance that we gain the bonus for the doubled ``card``."""
    DIAMONDS = auto()
    """How many more diamonds we take."""
    THIS_TRICK = auto()
    """The chance that we take the trick in progress."""
    LOAD = auto()
    """The points that we lose in the trick in progress."""
    LATER = auto()
    """The points that we lose in later tricks."""
    ON_LEAD = auto()
    """The points lost in later tricks that the seat both leads and takes."""
    IN_SUIT = auto()
    """The points lost in later tricks of ``suit`` that the seat takes."""
    PARTNER = auto()
    """The points lost in tricks that the partner takes."""
    DISCARDS = auto()
    """How many cards ``seat`` discards when ``suit`` is led."""
    WAITING = auto()
    """How often ``seat`` passes in Trix."""
    RELEASE = auto()
    """How often the opponents pass in Trix."""
    POOR_HAND = auto()
    """The points that the worse contract brings with this hand, and with an average one."""
    GOOD_HAND = auto()
    """The points that the better contract brings with an average hand, and with this one."""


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
    """What the seat could see. A card that is "out" is in one of the other three hands."""

    WINNING = auto()
    """The ``card`` of ``seat`` is winning the trick."""
    OVERTAKES = auto()
    """The worse card beats the winning ``card`` of ``seat``, and the better does not."""
    BOTH_DUCK = auto()
    """Both cards follow suit below the winning ``card`` of ``seat``."""
    TRICK_PRICE = auto()
    """Taken with the better card, the trick costs ``count`` so far. The seat plays last if that is final."""
    IN_TRICK = auto()
    """``card`` lies in the trick, and would cost the seat ``count``."""
    OURS_ANYWAY = auto()
    """The seat plays last, and its side takes the trick with either card."""
    PAYS = auto()
    """If ``seat`` takes ``card`` in this trick it pays ``count``, and our seat gains ``gain``."""
    OWN_LEAD = auto()
    """The seat's doubled ``card`` costs ``count`` in a trick that it leads, and twice that in another's."""
    VOID = auto()
    """``seat`` has failed to follow ``suit``."""
    FACE_UP = auto()
    """``seat`` shows the doubled ``card``."""
    DOUBLER_PLAYED = auto()
    """``seat`` shows the doubled ``card``, and has already played to this trick."""
    STILL_OUT = auto()
    """``card``, the king or a queen that counts, is out."""
    SUIT_LEFT = auto()
    """``count`` cards of ``suit`` are out."""
    FRESH_SUIT = auto()
    """``count`` cards of ``suit`` are out, and nobody who has yet to play has failed to follow it."""
    HIGHER_OUT = auto()
    """``count`` cards of its suit above ``card`` are out."""
    LOWER_OUT = auto()
    """``count`` cards of its suit below ``card`` are out, and at least one above it."""
    IF_KEPT = auto()
    """The better action plays ``card``, and ``count`` cards of its suit below it are out."""
    GUARDS = auto()
    """The hand holds ``card``, and ``count`` lower ones of its suit."""
    SPENDS_GUARD = auto()
    """The worse card is one of the ``count`` below the hand's ``card`` in its suit."""
    SHORT_SUIT = auto()
    """The hand holds just ``count`` of ``suit``."""
    NO_EXIT = auto()
    """But for the better card, no card of the hand is sure to lose if it is led."""
    SHELTERED = auto()
    """Hearts may be led only from a hand that has nothing else."""

    OPENS = auto()
    """``count`` cards of other hands wait behind ``card``."""
    OPENS_NOTHING = auto()
    """Whatever ``card`` makes playable is in the hand."""
    OWN_BEHIND = auto()
    """The hand's ``card`` waits behind the better card, and behind ``count`` of the others'."""
    TWO_BEHIND = auto()
    """``seat`` shows the two of ``card``'s suit, which waits behind ``card``."""

    THROWS_IN = auto()
    """Naming the better contract gets the seat a new hand."""
    JACKS = auto()
    FAR_CARDS = auto()
    """Twos, threes and fours."""
    LOW_CARDS = auto()
    """Cards of six or lower."""
    HIGH_CARDS = auto()
    """Cards above the ten."""
    HIGH_DIAMONDS = auto()
    """Diamonds above the nine."""
    LOW_DIAMONDS = auto()
    """Diamonds of six or lower."""
    TOP_HEARTS = auto()
    """The king and the ace. Of these seven kinds the hand holds ``count``, and most hold ``usual``."""


@dataclass(frozen=True, slots=True)
class Fact:
    code: Clue
    card: Card | None = None
    suit: Suit | None = None
    seat: int | None = None
    count: int | None = None
    usual: int | None = None
    gain: int | None = None


class Candidate(NamedTuple):
    """An idea that fits the position. It is named only if each of its causes accounts for the points."""

    idea: Idea
    causes: list[Cause]
    facts: list[Fact]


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
    causes: tuple[Cause, ...] = ()
    """Where the points go. There is no cause in a matter of judgement."""
    route: Cause | None = None
    """The tricks in which the cause comes about, where the idea speaks of both."""
    facts: tuple[Fact, ...] = ()
    example: Example | None = None
