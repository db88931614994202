"""Frames are the moments that the table shows, one after another."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from trix.game import events
from trix.game.cards import KING_OF_HEARTS, SEVEN_OF_HEARTS, Card
from trix.game.deal import Deal
from trix.game.match import Match
from trix.game.rules import SEATS
from trix.game.view import View


@dataclass(frozen=True, slots=True)
class Shuffling:
    """The cards lie in one pile, before they are dealt."""

    new_owner: int | None = None
    """This is set only when a new kingdom begins."""


@dataclass(frozen=True, slots=True)
class FirstKingdom:
    """The seven of hearts is shown, to decide who owns the first kingdom."""

    owner: int


Moment = events.Event | Shuffling | FirstKingdom


@dataclass(frozen=True, slots=True)
class Frame:
    """A frame holds everything on the table. The scene can be drawn from any frame alone."""

    view: View
    moment: Moment | None = None
    shown: Mapping[Card, int] = field(default_factory=dict)
    """These cards are held up for a moment. Each maps to its holder."""
    open_hands: tuple[tuple[Card, ...], ...] = ()
    """All four hands are given when the deal is over or a replay shows them."""

    @property
    def undecided(self) -> bool:
        """The first cards are being dealt, and the seven of hearts has not been shown yet."""
        return self.view.deal_number == 1 and isinstance(self.moment, Shuffling | events.DealStarted)

    @property
    def doubled_king_falls(self) -> bool:
        played = isinstance(self.moment, events.CardPlayed) and self.moment.card == KING_OF_HEARTS
        return played and KING_OF_HEARTS in self.view.doubled


def still(match: Match, seat: int, moment: Moment | None = None) -> Frame:
    """Return the frame for the match as it stands."""
    return Frame(match.view(seat), moment, open_hands=hands_of(match.deal) if match.deal.over else ())


def hands_of(deal: Deal) -> tuple[tuple[Card, ...], ...]:
    """Return each seat's known cards. In an entered deal the others are only a guess, and stay hidden."""
    return tuple(deal.known(seat) for seat in SEATS)


def opening(match: Match, seat: int, first_kingdom: bool) -> list[Frame]:
    """Return the frames that show the latest deal being dealt."""
    view, owner = match.view(seat), match.deal.owner
    passes = view.earlier and view.earlier[-1].owner != owner
    frames = [Frame(view, Shuffling(owner if passes else None)), Frame(view, events.DealStarted(owner))]
    if first_kingdom and SEVEN_OF_HEARTS in match.deal.hands[owner]:
        frames.append(Frame(view, FirstKingdom(owner), {SEVEN_OF_HEARTS: owner}))
    return frames


def frames_of(happened: Iterable[events.Event], before: View, match: Match) -> list[Frame]:
    """Return the frames for one action's events, seen from the seat of ``before``."""
    after = match.view(before.seat)
    frames = []
    for event in happened:
        match event:
            case events.DealStarted():
                frames += opening(match, before.seat, first_kingdom=False)
            case events.DealThrownIn(seat=seat, shown=cards):
                frames.append(Frame(before, event, dict.fromkeys(cards, seat)))
            case events.CardPlayed() if len(after.tricks) > len(before.tricks):
                frames.append(Frame(_with_full_trick(before, after), event))
            case events.DealEnded():
                frames.append(still(match, before.seat, event))
            case _:
                frames.append(Frame(after, event))
    return frames


def _with_full_trick(before: View, after: View) -> View:
    """Return the view in which the fourth card has fallen, but the trick is not yet taken or scored."""
    return replace(
        after,
        trick=after.tricks[-1],
        tricks=before.tricks,
        scores=before.scores,
        phase=before.phase,
        to_move=None,
        legal=(),
    )
