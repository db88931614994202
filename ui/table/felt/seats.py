"""What stands at the four seats: plates, the crown, bubbles, and points on their way to a plate."""

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsScene

from trix import events
from trix.actions import PASS
from trix.deal import Phase
from trix.rules import SEATS, partner
from trix.scoring import points_by_seat
from ui.kit import theme
from ui.language import i18n
from ui.language.i18n import signed, tr, tr_about, tr_count
from ui.language.people import Seating
from ui.storage.preferences import Preferences
from ui.table.felt.geometry import Geometry
from ui.table.felt.pictures import bubble
from ui.table.felt.plates import Plate, crown_offset, crown_picture, plate_picture
from ui.table.felt.sprites import Sprite, ease
from ui.table.frames import FirstKingdom, Frame
from ui.table.narration import place_name
from ui.table.pace import FLIGHT, INSTANT, Pace

_FLOAT = 1100


class Seats:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.plates = [Sprite(scene, 90) for _ in SEATS]
        self.bubbles = [Sprite(scene, 95) for _ in SEATS]
        self.floaters = [Sprite(scene, 1200) for _ in SEATS]
        self.crown = Sprite(scene, 450)
        self._drawn: dict[Sprite, object] = {}
        self._crown_spot: QPointF | None = None

    @property
    def sprites(self) -> list[Sprite]:
        return [*self.floaters, self.crown]

    def show(
        self, frame: Frame, seating: Seating, geometry: Geometry, ratio: float, prefs: Preferences, pace: Pace
    ) -> None:
        unit = geometry.unit
        setting = (unit, ratio, prefs.large_text, i18n.language(), i18n.digits("0"))
        for seat in SEATS:
            plate, sprite = _plate(frame, seat, seating, prefs), self.plates[seat]
            if self._needs_drawing(sprite, plate, setting):
                sprite.set_picture(plate_picture(plate, unit, ratio, prefs.large_text))
            sprite.item.setPos(geometry.plate(seat).toPoint())

            text, sprite = _said(frame, seat, seating), self.bubbles[seat]
            ground = theme.BRASS if seat in frame.view.finishers else theme.IVORY
            if text and self._needs_drawing(sprite, text, setting):
                sprite.set_picture(bubble(text, 20 * unit, ratio, ground))
            sprite.item.setVisible(bool(text))
            sprite.item.setPos(geometry.bubble(seat).toPoint())
        if self._needs_drawing(self.crown, setting):
            self.crown.set_picture(crown_picture(38 * unit, ratio))
        self._place_crown(frame, geometry, pace)

    def float_points(self, frame: Frame, geometry: Geometry, ratio: float, pace: Pace) -> None:
        match frame.moment:
            case events.TrickTaken(_, scores):
                points = points_by_seat(scores)
            case events.WentOut(finisher, _, won):
                points = tuple(won if seat == finisher else 0 for seat in SEATS)
            case _:
                return
        for seat in SEATS:
            if points[seat] and pace != INSTANT:
                sprite, end = self.floaters[seat], geometry.plate(seat)
                ink = theme.points_colour(points[seat])
                sprite.set_picture(bubble(signed(points[seat]), 28 * geometry.unit, ratio, theme.WALNUT, ink))
                start = geometry.centre + (end - geometry.centre) * 0.3 if pace.moves else end
                _float(sprite, start, end, pace.wait(_FLOAT))

    def _place_crown(self, frame: Frame, geometry: Geometry, pace: Pace) -> None:
        self.crown.item.setVisible(not frame.undecided)
        spot = QPointF((geometry.plate(frame.view.owner) + crown_offset(geometry.unit)).toPoint())
        first = isinstance(frame.moment, FirstKingdom)
        if first or spot != self._crown_spot:
            start = geometry.centre if first else self.crown.item.pos()
            self.crown.slide(start, spot, pace.motion(3 * FLIGHT))
            self._crown_spot = spot

    def _needs_drawing(self, sprite: Sprite, *content: object) -> bool:
        stale = self._drawn.get(sprite) != content
        self._drawn[sprite] = content
        return stale


def _float(sprite: Sprite, start: QPointF, end: QPointF, milliseconds: int) -> None:
    def step(progress: float) -> None:
        sprite.item.setPos(start + (end - start) * ease(progress))
        sprite.item.setOpacity(min(1.0, 5 * (1 - progress)))

    sprite.animate(step, milliseconds)


def _plate(frame: Frame, seat: int, seating: Seating, prefs: Preferences) -> Plate:
    view = frame.view
    tricks = sum(trick.taker == seat for trick in view.tricks)
    note = tr_count("{n} trick", "{n} tricks", tricks) if tricks else ""
    if view.phase is Phase.ROWS and view.hand_sizes[seat] and seat != view.seat:
        note = tr_count("{n} card", "{n} cards", view.hand_sizes[seat])
    if not note and view.rules.partnership and seat == partner(view.seat):
        note = tr_about(seating.gender(seat), "partner")
    voids = view.voids[seat] if prefs.memory_aid and seat != view.seat else frozenset()
    to_move = view.to_move == seat and not frame.undecided
    return Plate(seating.name(seat), seating.face(seat), view.totals[seat], note, to_move, voids)


def _said(frame: Frame, seat: int, seating: Seating) -> str:
    """A finishing place, or a pass until that seat's next turn."""
    view = frame.view
    if seat in view.finishers:
        return place_name(view.finishers.index(seat) + 1, seat, seating)
    own = [action for who, action in view.history if who == seat]
    if not own or own[-1] != PASS or view.to_move == seat:
        return ""
    if view.phase is Phase.ROWS:
        return tr("Pass")
    return tr("No double") if view.phase is Phase.DOUBLING and seat not in view.doubled.values() else ""
