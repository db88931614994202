"""Where each of the 52 cards is in a frame, before any pixels are involved."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from trix.game.cards import Card, Suit
from trix.game.rules import SEATS
from trix.game.view import View
from ui.storage.preferences import HandOrder
from ui.table.frames import Frame, Shuffling

# Black and red alternate, so that neighbouring suits are told apart.
SUIT_ORDER = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)


class Zone(Enum):
    DECK = auto()
    HAND = auto()
    SHOWN = auto()
    """The card lies face up beside another seat's hand."""
    TRICK = auto()
    ROW = auto()
    PILE = auto()
    """The card was taken, and lies face down."""
    TAKEN = auto()
    """The card was taken, and lies face up because it cost points."""


@dataclass(frozen=True, slots=True)
class Place:
    zone: Zone
    seat: int
    index: int
    count: int
    """How many cards share this zone and seat."""
    card: Card | None = None
    """The card, or None if the viewing seat may not see it."""

    @property
    def face(self) -> Card | None:
        return None if self.zone is Zone.PILE else self.card


def places(frame: Frame, order: HandOrder) -> list[Place]:
    if isinstance(frame.moment, Shuffling):
        return list(_group(Zone.DECK, 0, [None] * 52))
    view = frame.view
    result = [place for seat in SEATS for place in (*_held(frame, seat, order), *_taken(view, seat))]
    result += [Place(Zone.TRICK, seat, turn, 1, card) for turn, (seat, card) in enumerate(view.trick.plays)]
    result += [Place(Zone.ROW, 0, 0, 1, card) for suit in Suit for card in view.rows.cards(suit)]
    return result


def in_order(cards: Iterable[Card], order: HandOrder) -> list[Card]:
    """Sort cards as they lie in a hand, from left to right."""
    direction = 1 if order is HandOrder.HIGH_RIGHT else -1
    return sorted(cards, key=lambda card: (SUIT_ORDER.index(card.suit), card.rank * direction))


def _held(frame: Frame, seat: int, order: HandOrder) -> Iterator[Place]:
    view = frame.view
    if seat == view.seat or frame.open_hands:
        known = in_order(view.hand if seat == view.seat else frame.open_hands[seat], order)
        yield from _group(Zone.HAND, seat, [*known, *[None] * (view.hand_sizes[seat] - len(known))])
        return
    shown = [card for card, holder in {**view.face_up, **frame.shown}.items() if holder == seat]
    yield from _group(Zone.SHOWN, seat, in_order(shown, order))
    yield from _group(Zone.HAND, seat, [None] * (view.hand_sizes[seat] - len(shown)))


def _taken(view: View, seat: int) -> Iterator[Place]:
    costly = {score.card for score in view.scores}
    cards = [card for trick in view.real_tricks if trick.taker == seat for card in trick.cards]
    yield from _group(Zone.PILE, seat, [card for card in cards if card not in costly])
    # The doubled ones lie on top, where their marks show.
    yield from _group(
        Zone.TAKEN, seat, sorted(filter(costly.__contains__, cards), key=view.doubled.__contains__)
    )


def _group(zone: Zone, seat: int, cards: Iterable[Card | None]) -> Iterator[Place]:
    listed = list(cards)
    return (Place(zone, seat, index, len(listed), card) for index, card in enumerate(listed))
