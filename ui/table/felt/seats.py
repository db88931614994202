"""What is at the four seats: the people, their plates, and the figures by their cards."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPixmap, QRadialGradient
from PySide6.QtWidgets import QGraphicsScene

from trix.game.actions import PASS
from trix.game.deal import Phase
from trix.game.rules import SEATS
from ui.kit import theme
from ui.kit.art.portraits import bust
from ui.language.i18n import number, signed, tr, tr_about
from ui.language.people import Seating
from ui.storage.cast import Mood
from ui.table.felt.floor_plan import BOTTOM
from ui.table.felt.geometry import Geometry
from ui.table.felt.pictures import blank, centred, draw_fitted, painting, pill
from ui.table.felt.plates import Plate, Team, plate_picture, slot_picture
from ui.table.felt.room import table_top
from ui.table.felt.sprites import Sprite
from ui.table.frames import Frame, Shuffling
from ui.table.model import TableModel
from ui.table.narration import place_name

_HALO = 1.5


@dataclass(frozen=True, slots=True)
class DrawContext:
    """What every picture on the table is drawn for."""

    geometry: Geometry
    ratio: float
    text_scale: float
    memory_aid: bool


class Seats:
    def __init__(self, scene: QGraphicsScene, model: TableModel) -> None:
        self._model = model
        self.halos, self.people, self.piles, self.plates, self.counts, self.points, self.notes = (
            [Sprite(scene, z) for _ in SEATS] for z in (-3, -2, -1, 90, 91, 92, 95)
        )
        self._drawn: dict[Sprite, object] = {}

    def show(self, context: DrawContext) -> None:
        frame, seating, geometry = self._model.frame, self._model.seating, context.geometry
        view, put = frame.view, partial(self._put, context)
        dealt = not isinstance(frame.moment, Shuffling)
        for seat in SEATS:
            own, to_move = seat == view.seat, view.to_move == seat and not frame.undecided
            voids = view.voids[seat] if (context.memory_aid or view.made_up) and not own else frozenset()
            plate = Plate(seating.name(seat), Team.of(view, seating, seat), to_move, voids)
            put(self.plates[seat], geometry.plate(seat).center(), _plate, plate)
            middle = geometry.bust(seat).center()
            put(self.people[seat], middle, _person, seat, seating.face(seat), self._model.moods[seat])
            put(self.halos[seat], middle, _halo, seat, shown=to_move)

            count, place = sum(trick.taker == seat for trick in view.real_tricks), geometry.pile(seat)
            put(self.piles[seat], place, _pile_slot, shown=count > 0)
            if view.phase is Phase.ROWS and not own and not frame.open_hands:
                count, place = view.hand_sizes[seat], geometry.fan(seat)
            put(self.counts[seat], place, _count, count, shown=dealt and count > 0)
            points, note, out = view.points[seat], _note(frame, seat, seating), seat in view.finishers
            put(self.points[seat], geometry.points(seat), _points, points, shown=bool(points) and not out)
            put(self.notes[seat], geometry.note(seat), _note_picture, note, out, shown=bool(note))

    def _put(
        self,
        context: DrawContext,
        sprite: Sprite,
        place: QPointF,
        draw: Callable[..., QPixmap],
        *content: object,
        shown: bool = True,
    ) -> None:
        """Place a sprite, and draw its picture again only if it would differ."""
        sprite.item.setVisible(shown)
        if shown:
            if self._drawn.get(sprite) != (context, content):
                self._drawn[sprite] = context, content
                sprite.set_picture(draw(context, *content))
            sprite.item.setPos(place.toPoint())


def _plate(context: DrawContext, plate: Plate) -> QPixmap:
    return plate_picture(plate, context.geometry.unit, context.ratio, context.text_scale)


def _pile_slot(context: DrawContext) -> QPixmap:
    """The outline of a pile, which shows when every card that a seat took lies face up."""
    return slot_picture(32 * context.geometry.unit, context.ratio)


def _count(context: DrawContext, count: int) -> QPixmap:
    return pill(number(count), 16 * context.text_scale * context.geometry.unit, context.ratio)


def _points(context: DrawContext, points: int) -> QPixmap:
    size = 16 * context.text_scale * context.geometry.unit
    return pill(signed(points), size, context.ratio, theme.EBONY, theme.points_colour(points))


def _note_picture(context: DrawContext, text: str, out: bool) -> QPixmap:
    size = 19 * context.text_scale * context.geometry.unit
    return pill(text, size, context.ratio, theme.BRASS if out else theme.IVORY)


def _person(context: DrawContext, seat: int, face: str, mood: Mood) -> QPixmap:
    size = context.geometry.bust(seat).width()
    pixmap = blank(size, size, context.ratio)
    with painting(pixmap) as painter:
        size = pixmap.deviceIndependentSize().width()
        draw_fitted(painter, centred(size, size), bust(face, mood, pixmap.width()))
        _tuck_behind_table(painter, context.geometry, seat)
    return pixmap


def _halo(context: DrawContext, seat: int) -> QPixmap:
    """The glow of lantern light behind the player who is to move."""
    size = context.geometry.bust(seat).width() * _HALO
    pixmap = blank(size, size, context.ratio)
    light = QRadialGradient(0, -size * 0.04, size * 0.46)
    for stop, alpha in ((0.25, 235), (0.6, 110), (1, 0)):
        light.setColorAt(stop, QColor(255, 205, 112, alpha))
    with painting(pixmap) as painter:
        painter.fillRect(QRectF(-size / 2, -size / 2, size, size), light)
        _tuck_behind_table(painter, context.geometry, seat)
    return pixmap


def _tuck_behind_table(painter: QPainter, geometry: Geometry, seat: int) -> None:
    """Erase the part of a bust that the table hides, since the table is in the background picture."""
    if geometry.side(seat) != BOTTOM:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
        painter.fillPath(table_top(geometry).translated(-geometry.bust(seat).center()), QColor("black"))


def _note(frame: Frame, seat: int, seating: Seating) -> str:
    """The note by a seat: its finishing place, or its pass until its next turn."""
    view = frame.view
    if seat in view.finishers:
        return f"{place_name(view.finishers.index(seat) + 1, seat, seating)} {signed(view.points[seat])}"
    own = [action for who, action in view.history[view.made_up :] if who == seat]
    if not own or own[-1] != PASS or view.to_move == seat:
        return ""
    if view.phase is Phase.ROWS:
        return tr("Pass")
    if view.doubles_hidden:
        return tr_about(seating.gender(seat), "Has decided") if seat != view.seat else ""
    return tr("No double") if view.phase is Phase.DOUBLING and seat not in view.doubled.values() else ""
