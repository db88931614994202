"""The scene: sprites that follow the table model. It never changes the model."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, QObject, QPointF, QSize, QTimer, Signal
from PySide6.QtWidgets import QGraphicsScene

from trix.game.cards import DECK, JACK, Card, Suit
from trix.game.contracts import Contract
from ui.kit.art.cards import DeckStyle
from ui.language.i18n import tr_in
from ui.storage.preferences import Preferences
from ui.table.felt.effects import Effects
from ui.table.felt.geometry import Geometry
from ui.table.felt.pictures import CardLook, CardPainter
from ui.table.felt.plates import jack_slot_picture
from ui.table.felt.seats import DrawContext, Seats
from ui.table.felt.sprites import CardSprite, Sprite
from ui.table.model import Emphasis, Spot, TableModel
from ui.table.pace import DEAL_STAGGER, FLIGHT, INSTANT, Pace
from ui.table.places import Zone

_LARGE_TEXT = 1.12
_NUDGE = 110
_PREPARE_MS = 12
_SURROUNDINGS_MS = 25
"""The delay before all but the cards is updated, so that the two do not share one slow frame."""


class TableScene(QGraphicsScene):
    surroundings_updated = Signal()
    """All that is not a card has been brought up to date."""

    def __init__(
        self, model: TableModel, prefs: Callable[[], Preferences], pace: Callable[[], Pace], parent: QObject
    ) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.model = model
        self.bare = False
        """True where something beside the table takes the place of the boards and the tools."""
        self.context = DrawContext(Geometry(0, 0), 1, 1, False)
        self.cards = [CardSprite(self) for _ in range(model.rowCount())]
        self.seats = Seats(self, model)
        self.effects = Effects(self)
        self._slots = {suit: Sprite(self, 50) for suit in Suit}
        self._prefs, self._pace = prefs, pace
        self._deck: CardPainter | None = None
        self._placed = list(model.spots)
        self._unprepared: list[Card] = []
        self._preparing = QTimer(self, interval=_PREPARE_MS)
        self._preparing.timeout.connect(self._prepare_a_face)
        self._surroundings_timer = QTimer(self, singleShot=True, interval=_SURROUNDINGS_MS)
        self._surroundings_timer.timeout.connect(self._show_surroundings)
        model.dataChanged.connect(self._follow_cards)
        model.frame_changed.connect(self._follow_frame)

    @property
    def geometry(self) -> Geometry:
        return self.context.geometry

    @property
    def moving(self) -> bool:
        sprites = *self.cards, *self.effects.sprites
        return self._surroundings_timer.isActive() or any(sprite.moving for sprite in sprites)

    def lay_out(self, size: QSize, ratio: float) -> None:
        """Put everything straight in its place: after a resize, or a change of language or style."""
        prefs = self._prefs()
        self.finish()
        self.setSceneRect(0, 0, size.width(), size.height())
        geometry = Geometry(size.width(), size.height(), self.model.frame.view.seat, self.bare)
        self.context = DrawContext(geometry, ratio, _LARGE_TEXT if prefs.large_text else 1, prefs.memory_aid)
        self._deck = CardPainter(DeckStyle(prefs.four_colour, prefs.large_indices), prefs.back, ratio)
        for row in range(len(self.cards)):
            self._place(row, INSTANT)
        for suit, slot in self._slots.items():
            pose = self.geometry.row_pose(Card.of(JACK, suit))
            slot.set_picture(jack_slot_picture(suit, pose.width, ratio))
            slot.item.setPos(pose.x, pose.y)
        self._show_surroundings()
        self.effects.lay_out(self.model.frame, self.context)
        self._unprepared = sorted(DECK, key=self.model.frame.view.hand.__contains__)
        self._preparing.start()

    def finish(self) -> None:
        if self._surroundings_timer.isActive():
            self._show_surroundings()
        for sprite in (*self.cards, *self.effects.sprites):
            sprite.finish()

    def hand_row_at(self, point: QPointF) -> int | None:
        """The model's row for the uppermost of the person's cards at this point."""
        rows = [
            row for row, spot in enumerate(self._placed) if spot.in_hand and self.cards[row].covers(point)
        ]
        return max(rows, key=lambda row: self.cards[row].pose.z, default=None)

    def look_of(self, spot: Spot) -> CardLook:
        dimmed, selected = spot.emphasis is Emphasis.UNPLAYABLE, spot.emphasis is Emphasis.SELECTED
        waiting = spot.emphasis is Emphasis.WAITING
        tagged = self._prefs().is_new(self.model.frame.view.contract)
        led = tr_in("a card", "Led") if spot.led and tagged else ""
        takes = tr_in("a card", "Takes it") if spot.winning and tagged else ""
        marks = dimmed, selected or spot.winning, spot.doubled, spot.hinted, waiting
        return CardLook(spot.place.face, *marks, led, takes, spot.cost)

    def put_back(self, row: int) -> None:
        """Return a card that was dragged and not played."""
        self._place(row, self._pace())

    def _prepare_a_face(self) -> None:
        """A court takes a good part of a frame to draw, so faces are drawn one by one before they fly."""
        if self._deck and self._unprepared:
            self._deck.prepare(self._unprepared.pop(), self.geometry.trick_pose(0).width)
        else:
            self._preparing.stop()

    def _follow_cards(self, first: QModelIndex, last: QModelIndex) -> None:
        pace = self._pace()
        for row in range(first.row(), last.row() + 1):
            if self.model.spots[row] != self._placed[row]:
                self._place(row, pace)

    def _follow_frame(self) -> None:
        self._schedule_surroundings()
        if self._deck:
            self.effects.show(self.model.frame, self.context, self._pace())

    def _schedule_surroundings(self) -> None:
        if not self._pace().motion(_SURROUNDINGS_MS):
            self._show_surroundings()
        elif not self._surroundings_timer.isActive():
            self._surroundings_timer.start()

    def _show_surroundings(self) -> None:
        self._surroundings_timer.stop()
        frame = self.model.frame
        for suit, slot in self._slots.items():
            slot.item.setVisible(frame.view.contract is Contract.TRIX and not frame.view.rows.spans[suit])
        if self._deck:
            self.seats.show(self.context)
            self.surroundings_updated.emit()

    def _place(self, row: int, pace: Pace) -> None:
        old, spot = self._placed[row].place, self.model.spots[row]
        self._placed[row] = spot
        if self._deck is None:
            return
        place = spot.place
        flies = (old.zone, old.seat) != (place.zone, place.seat)
        dealt = old.zone is Zone.DECK and place.zone is Zone.HAND
        delay = pace.motion(DEAL_STAGGER * (4 * place.index + place.seat)) if dealt else 0
        time = pace.motion(_NUDGE if old == place else FLIGHT)
        self.cards[row].move(self._deck, self.look_of(spot), self.geometry.pose(spot), time, delay, flies)
