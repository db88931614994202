"""Why one action is worse than another: where the points go, and what the seat could have seen."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from trix.coach.ideas import Idea
from trix.game.actions import Action
from trix.game.cards import Card, Suit
from trix.game.contracts import Contract

MOST_FACTS = 3
"""How many facts a note usually has room for."""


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
    """The points lost in the tricks that the seat takes in a row, from a later one of ``suit``."""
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
    """What the seat can see. A card that is "out" is in one of the other three hands."""

    WINNING = auto()
    """The ``card`` of ``seat`` is winning the trick."""
    OVERTAKES = auto()
    """The worse card beats the winning ``card`` of ``seat``, and the better does not."""
    BOTH_DUCK = auto()
    """Both cards follow suit below the winning ``card`` of ``seat``."""
    OURS_ANYWAY = auto()
    """The seat's side takes the trick with either card, or all but surely."""
    DEAR_TRICK = auto()
    """Taken with the worse card, the trick costs ``count`` so far."""
    SAFE_TRICK = auto()
    """Taken with the better card, the trick costs ``count``, and nothing that counts can be added to it."""
    WORTH_PAYING = auto()
    """The better card costs ``count`` if ``seat``, of our own side, takes it in this trick, as is likely."""
    PAYS_NOW = auto()
    """Taken with the better card, the trick costs ``count`` so far, and the worse card would duck it."""
    RISKS_CATCH = auto()
    """The costly ``card`` may fall under the better card now. If it is doubled, ``seat`` shows it."""
    MAY_LOAD = auto()
    """A seat that has yet to play may hold the costly ``card``. If it is doubled, ``seat`` shows it."""
    MAY_COVER = auto()
    """The opponent ``seat`` has yet to play, and may hold a card above the partner's."""
    PARTNER_MAY_WIN = auto()
    """The partner, ``seat``, may have to beat the worse ``card``, which has ``count`` out above it."""
    PAYS = auto()
    """If ``seat`` takes ``card`` in this trick it pays ``count``, and our seat gains ``gain``."""
    OWN_LEAD = auto()
    """The seat's doubled ``card`` costs ``count`` in a trick that it leads, and twice that in another's."""

    VOID = auto()
    """``seat`` has failed to follow ``suit``, and may hold the costly ``card`` if one is named."""
    RUNNING_OUT = auto()
    """Just ``count`` cards of ``suit`` are out."""
    FRESH_SUIT = auto()
    """``count`` cards of ``suit`` are out, and nobody who has yet to play has failed to follow it."""
    MAY_FALL = auto()
    """The costly ``card`` is out, below the worse card. If it is doubled, ``seat`` shows it."""
    CATCHES = auto()
    """The costly ``card`` is out, below the better card. If it is doubled, ``seat`` shows it."""
    CANNOT_CATCH = auto()
    """Another card of the hand could catch the costly ``card`` now. The better can catch none."""
    HUNTED = auto()
    """The costly ``card`` is out, above the better card. If it is doubled, ``seat`` shows it."""
    PARTNER_HOLDS = auto()
    """The partner, ``seat``, shows the doubled ``card`` in the worse card's suit."""
    DOUBLER_PLAYED = auto()
    """``seat`` shows the doubled ``card``, and has already played to this trick."""

    HIGH = auto()
    """Just ``count`` cards above ``card`` are out."""
    NOT_LOW = auto()
    """``count`` cards below ``card`` are out, which is more than below the better."""
    LOW = auto()
    """Just ``count`` cards below ``card`` are out."""
    BEATABLE = auto()
    """``count`` cards above ``card`` are out."""
    UNDER = auto()
    """``count`` cards are out below the better, which is fewer than below the worse."""
    OUT_OF_REACH = auto()
    """The worse ``card`` is costly, and stays in the hand, where the higher, better card cannot catch it."""
    LOWEST = auto()
    """The worse ``card`` is the lowest of several in its suit, and can still be beaten."""
    KEEPS_LOWER = auto()
    """The hand's ``card`` is below the better one in its suit, and is likely to lose a trick."""
    CHEAPER = auto()
    """The better card may take a trick that is seen to be cheaper. A ``suit`` is its own, and the fuller."""
    MUST_LOSE = auto()
    """The better ``card`` leads. All ``count`` cards out in its suit are higher, and with opponents."""
    WINS_ANYWAY = auto()
    """The better card will probably take a trick, now or later. ``count`` cards below it are out."""
    NEED_NOT_WIN = auto()
    """The worse ``card`` will probably take this trick, and probably none if it is kept."""
    EXIT = auto()
    """The hand's ``card`` is likely to lose if it is led. If it is the worse, no other is as sure to."""
    LAST_COVER = auto()
    """``count`` cards above ``card`` are out. If it is conceded, the card will probably win even so."""
    IF_KEPT = auto()
    """The better card can win a later trick, where the costly ``card`` may follow ``suit`` or be thrown."""
    WAY_OUT = auto()
    """Just ``count`` cards below ``card`` are out, and more above it."""
    NO_EXIT = auto()
    """The other suits hold ``count`` sure losers. The seat may take ``card``, or spend ``cards``."""
    GUARDED = auto()
    EXPOSED = auto()
    SPENDS_GUARD = auto()
    """The worse card is a guard. In these three the hand holds ``card`` and ``count`` lower of its suit."""
    EQUALS = auto()
    """No card out lies between the hand's ``count`` cards of ``suit``, which is the better card's."""
    DEAD_SUIT = auto()
    """No card of ``card``'s suit is out."""
    SAFER_KEPT = auto()
    """``count`` cards are out below the worse ``card``, which is fewer than below the better."""
    SHORT_SUIT = auto()
    """The hand holds just ``count`` of ``suit``, and would like to discard ``card`` if one is named."""
    SHELTERED = auto()
    """Hearts may be led only from a hand that has nothing else."""
    STAKE = auto()
    """Doubling ``card`` puts ``count`` at stake."""
    SECOND_DOUBLE = auto()
    """The hand may double ``card`` as well as the better one, which puts ``count`` at stake."""

    OPENS = auto()
    """``count`` cards of other hands wait behind ``card``. A ``seat`` is the partner, who may hold some."""
    OPENS_NOTHING = auto()
    """Whatever ``card`` makes playable is in the hand."""
    OWN_BEHIND = auto()
    """The hand's ``card`` waits behind the better card, and behind ``count`` of the others'."""
    TWO_BEHIND = auto()
    """``seat`` shows the two of ``card``'s suit, which waits behind ``card``."""

    NEARLY_OUT = auto()
    """No opponent has fewer cards than ``seat``, who has ``count``."""
    LESS_URGENT = auto()
    """``seat`` shows the two behind the better card, and has ``count`` cards: more than the one blocked."""

    THROWS_IN = auto()
    """Naming the better contract gets the seat a new hand."""
    FORGIVING = auto()
    """The better contract charges for nothing that the worse does, and so spares the hand's weakness."""
    KEEPS_WELL = auto()
    """Nothing speaks against the worse contract. If ``count`` is 1, something speaks for it."""
    JACKS = auto()
    """The hand holds ``count`` jacks."""
    FAR_CARDS = auto()
    """In Trix each of ``cards`` waits for six or more cards of other hands."""
    NEAR_CARDS = auto()
    """The hand has no two or three, and ``cards`` holds its lowest."""
    TOP_CARDS = auto()
    """``cards`` are the first three of the hand's aces and kings."""
    HIGH_SUIT = auto()
    LOW_SUIT = auto()
    """The hand's ``cards`` of ``suit`` can duck its first rounds. In the clue above they cannot."""
    TOP_HEARTS = auto()
    """The hand lacks the king of hearts, and holds the ace if ``count`` is 1."""


@dataclass(frozen=True, slots=True)
class Fact:
    code: Clue
    card: Card | None = None
    suit: Suit | None = None
    seat: int | None = None
    count: int | None = None
    cards: tuple[Card, ...] | None = None
    gain: int | None = None
    contract: Contract | None = None
    """The part of the better contract that the fact speaks for, or of the worse that it speaks against."""
    conceded: bool | None = None
    """The fact points the other way, and is outweighed."""


class Odds(NamedTuple):
    """What the engine's lines make of the trick in progress, after one card."""

    own: float
    side: float
    """The chance that the seat takes it, and that its side does."""
    price: float
    """What it costs the side on average, where the side takes it."""
    threat: Card | None = None
    """The king or queen of another hand that makes up much of that price."""
    winners: Mapping[Card, float] = {}
    """The chance that each card of the hand takes a later trick."""


class Candidate(NamedTuple):
    """An idea that fits the position. It is named only if each of its causes accounts for the points."""

    idea: Idea | None
    """With no idea and no cause, the facts are those to give in a matter of judgement."""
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
    """In a matter of judgement, those that account for some of the points, or what each action does."""
    example: Example | None = None
