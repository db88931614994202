"""The 52 cards on the table, one row each. The scene follows this model as an item view would."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from PySide6.QtCore import QAbstractListModel, QObject, Qt, Signal

from trix.game.actions import Action, Double
from trix.game.cards import Card
from trix.game.contracts import Contract
from trix.game.deal import Phase
from trix.game.rules import SEATS
from ui.kit.models import ROOT, Index
from ui.language.cards import card_name, doubled_name
from ui.language.i18n import dotted, signed, tr
from ui.language.people import Seating
from ui.storage.cast import Mood
from ui.storage.preferences import HandOrder
from ui.table.frames import Frame
from ui.table.places import Place, Zone, places

SPOT = Qt.ItemDataRole.UserRole
"""A row gives its Spot under this role."""


class Emphasis(Enum):
    PLAIN = auto()
    UNPLAYABLE = auto()
    PLAYABLE = auto()
    WAITING = auto()
    """The card was chosen before the turn, and is played when the turn comes."""
    SELECTED = auto()


@dataclass(frozen=True, slots=True)
class Spot:
    """One row of the model, which says where a card is and how it stands out."""

    place: Place
    emphasis: Emphasis = Emphasis.PLAIN
    doubled: bool = False
    hinted: bool = False
    in_hand: bool = False
    """The card is in the hand that the person chooses from."""
    led: bool = False
    winning: bool = False
    """The card beats the other cards of the trick so far."""
    cost: int | None = None


@dataclass(frozen=True, slots=True)
class Offer:
    """What the person is choosing among. Nothing is offered when it is not their turn."""

    offered: frozenset[Card] = frozenset()
    selected: Card | None = None
    to_double: frozenset[Card] = frozenset()
    advice: Action | None = None
    parts: frozenset[Contract] = frozenset()
    """These contracts are to be named together."""
    waiting: Card | None = None
    costs: Mapping[Action, int] = field(default_factory=dict)
    """Each action that the coach has priced so far maps to the points that it gives away."""
    holder: int | None = None
    """The seat whose open hand is chosen from, if it is not the one that the table is seen from."""

    @property
    def hinted(self) -> Action | None:
        return self.advice.card if isinstance(self.advice, Double) else self.advice


class TableModel(QAbstractListModel):
    """A row follows one physical card as it travels, so the scene can animate each change of a row."""

    frame_changed = Signal()

    def __init__(
        self, frame: Frame, seating: Seating, order: Callable[[], HandOrder], parent: QObject
    ) -> None:
        super().__init__(parent)
        self.frame = frame
        self.seating = seating
        self.choice = Offer()
        self.moods = [Mood.AT_EASE for _ in SEATS]
        """Each seat's mood is drawn with the next frame."""
        self._order = order
        self.spots = [self._spot(place) for place in places(frame, order())]

    def show(self, frame: Frame, choice: Offer | None = None) -> None:
        self.frame, self.choice = frame, choice or Offer()
        self._update(self._assign(places(frame, self._order())))
        self.frame_changed.emit()

    def offer(self, choice: Offer) -> None:
        self.choice = choice
        self._update([spot.place for spot in self.spots])

    def select(self, card: Card) -> None:
        self.offer(replace(self.choice, selected=card))

    def hand(self) -> list[Card]:
        """Return the seat's cards, from left to right."""
        held = sorted((spot.place for spot in self.spots if spot.in_hand), key=lambda place: place.index)
        return [place.card for place in held if place.card]

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.spots)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Spot | None:
        return self.spots[index.row()] if role == SPOT else None

    def describe(self, card: Card) -> str:
        """Return what a screen reader says for a card of the hand."""
        choice = self.choice
        name = (doubled_name if card in self.frame.view.doubled or card in choice.to_double else card_name)(
            card
        )
        if choice.offered and card not in choice.offered and self.frame.view.phase is not Phase.DOUBLING:
            return tr("{card}, cannot be played now", card=name)
        cost = choice.costs.get(card)
        worth = "" if cost is None else signed(-cost) if cost else tr("About the same")
        return dotted(name, tr("Best") if card == choice.advice else worth)

    def _spot(self, place: Place) -> Spot:
        card, choice = place.face, self.choice
        if card is None:
            return Spot(place)
        view, trick = self.frame.view, self.frame.view.trick
        in_hand = place.zone is Zone.HAND and place.seat == (
            view.seat if choice.holder is None else choice.holder
        )
        spot = Spot(place, doubled=card in view.doubled or card in choice.to_double, in_hand=in_hand)
        if place.zone is Zone.TRICK:
            return replace(spot, led=place.index == 0, winning=len(trick.cards) > 1 and card == trick.top)
        if not spot.in_hand:
            return spot
        emphasis = Emphasis.UNPLAYABLE if choice.offered else Emphasis.PLAIN
        if card == choice.waiting:
            emphasis = Emphasis.WAITING
        elif card == choice.selected or card in choice.to_double or card in self.frame.shown:
            emphasis = Emphasis.SELECTED
        elif card in choice.offered:
            emphasis = Emphasis.PLAYABLE
        return replace(spot, emphasis=emphasis, hinted=card == choice.hinted, cost=choice.costs.get(card))

    def _update(self, by_row: list[Place]) -> None:
        before, self.spots = self.spots, [self._spot(place) for place in by_row]
        changed = [row for row, spot in enumerate(self.spots) if spot != before[row]]
        if changed:
            self.dataChanged.emit(self.index(changed[0]), self.index(changed[-1]))

    def _assign(self, wanted: list[Place]) -> list[Place]:
        """Return the places in row order, giving each the row whose card most plausibly moved there."""
        free = {row: spot.place for row, spot in enumerate(self.spots)}
        by_row: dict[int, Place] = {}
        held_by = {action: seat for seat, action in self.frame.view.history}

        def claim(place: Place, row: int) -> None:
            by_row[row] = place
            del free[row]

        known = {place.card: row for row, place in free.items() if place.card}
        for place in wanted:
            if place.card in known:
                claim(place, known[place.card])
        newcomers = [place for place in wanted if place.card not in known]
        # A card that turns up comes from the end of the hand that held it; the hidden ones keep their order.
        for place in sorted(newcomers, key=lambda place: place.card is None):
            source = held_by.get(place.card, place.seat) if place.card else place.seat
            rows = [row for row, old in free.items() if old.zone is Zone.HAND and old.seat == source]
            pick = max if place.card and place.zone is not Zone.HAND else min
            claim(place, pick(rows or free, key=lambda row: free[row].index))
        return [by_row[row] for row in range(len(self.spots))]
