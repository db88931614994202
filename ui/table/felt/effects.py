"""The effects that mark an event on the table: floating points, the crown, and a burst of light."""

from collections.abc import Callable
from math import pi, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainterPath, QPixmap, QRadialGradient
from PySide6.QtWidgets import QGraphicsScene

from trix.game import events
from trix.game.rules import SEATS
from trix.game.scoring import points_by_seat
from ui.kit import theme
from ui.language.i18n import signed
from ui.table.felt.floor_plan import BOTTOM, RIGHT
from ui.table.felt.geometry import Geometry
from ui.table.felt.pictures import blank, painting, pill
from ui.table.felt.plates import crown_picture
from ui.table.felt.seats import DrawContext
from ui.table.felt.sprites import Sprite, ease
from ui.table.frames import FirstKingdom, Frame, Shuffling
from ui.table.pace import FLIGHT, Pace

_FLOAT, _CROWNING = 1100, 1500
_CROWN, _GREAT_CROWN, _BURST = 40, 150, 400


class Effects:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.floaters = [Sprite(scene, 1200) for _ in SEATS]
        self.crown = Sprite(scene, 450)
        self.great_crown = Sprite(scene, 1100)
        self.burst = Sprite(scene, 150)
        self.sprites = [*self.floaters, self.great_crown, self.burst]
        self._shown: Frame | None = None

    def lay_out(self, frame: Frame, context: DrawContext) -> None:
        self.crown.set_picture(crown_picture(_CROWN * context.geometry.unit, context.ratio))
        self._seat_crown(frame, context.geometry)

    def show(self, frame: Frame, context: DrawContext, pace: Pace) -> None:
        if frame is self._shown:
            return
        self._shown, geometry, was_at = frame, context.geometry, self.crown.item.pos()
        self.great_crown.finish()
        self._seat_crown(frame, geometry)
        if not pace.factor:
            return
        match frame.moment:
            case FirstKingdom():
                self._crown(geometry.centre, context, pace)
            case Shuffling(int()):
                self._crown(was_at, context, pace)
            case events.CardPlayed() if frame.doubled_king_falls:
                king = geometry.trick_pose(frame.view.trick.plays[-1][0])
                self._shine(QPointF(king.x, king.y), context, pace, pace.hold(frame))
            case events.TrickTaken(_, scores):
                self._float(points_by_seat(scores), geometry.points, context, pace)
            case events.WentOut(finisher, _, won):
                self._float(tuple(won * (seat == finisher) for seat in SEATS), geometry.note, context, pace)

    def _seat_crown(self, frame: Frame, geometry: Geometry) -> None:
        plate, side = geometry.plate(frame.view.owner), geometry.side(frame.view.owner)
        inset = QPointF(10 if side != RIGHT else -10, -9 if side != BOTTOM else -11) * geometry.unit
        place = ((plate.topRight() if side == RIGHT else plate.topLeft()) + inset).toPoint()
        self.crown.animate(lambda _: self.crown.item.setPos(place), 0)
        self.crown.item.setVisible(not (frame.undecided or frame.view.made_up))

    def _crown(self, start: QPointF, context: DrawContext, pace: Pace) -> None:
        """The crown swells in the middle of the table, rests, and goes to its new owner."""
        item, centre, end = self.great_crown.item, context.geometry.centre, self.crown.item.pos()
        if not pace.moves:
            return

        def step(progress: float) -> None:
            near = ease(min(1.0, progress / 0.3)) if progress < 0.7 else 1 - ease((progress - 0.7) / 0.3)
            seat = start if progress < 0.7 else end
            item.setPos(seat + (centre - seat) * near)
            item.setScale((_CROWN + (_GREAT_CROWN - _CROWN) * near) / _GREAT_CROWN)
            self.crown.item.setVisible(progress == 1)

        picture = crown_picture(_GREAT_CROWN * context.geometry.unit, context.ratio)
        self.great_crown.flash(picture, step, pace.wait(_CROWNING))
        self._shine(centre, context, pace, pace.wait(_CROWNING * 0.8))

    def _shine(self, place: QPointF, context: DrawContext, pace: Pace, milliseconds: int) -> None:
        item, late = self.burst.item, pace.motion(FLIGHT * 0.6) / milliseconds

        def step(progress: float) -> None:
            glow = max(0.0, progress - late) / (1 - late)
            item.setOpacity(min(1.0, 2 * sin(pi * glow)) if pace.moves else 1)

        item.setPos(place.toPoint())
        self.burst.flash(_burst_picture(_BURST * context.geometry.unit, context.ratio), step, milliseconds)

    def _float(
        self, points: tuple[int, ...], place: Callable[[int], QPointF], context: DrawContext, pace: Pace
    ) -> None:
        """Float each seat's points to its place. A greater sum is written larger."""
        geometry = context.geometry
        for seat in filter(points.__getitem__, SEATS):
            size = min(48, 24 + abs(points[seat]) / 7) * geometry.unit
            picture = pill(
                signed(points[seat]), size, context.ratio, theme.EBONY, theme.points_colour(points[seat])
            )
            end = place(seat)
            start = geometry.centre + (end - geometry.centre) * 0.3 if pace.moves else end
            _drift(self.floaters[seat], picture, start, end, pace.wait(_FLOAT))


def _drift(sprite: Sprite, picture: QPixmap, start: QPointF, end: QPointF, milliseconds: int) -> None:
    def step(progress: float) -> None:
        sprite.item.setPos(start + (end - start) * ease(progress))
        sprite.item.setOpacity(min(1.0, 5 * (1 - progress)))

    sprite.flash(picture, step, milliseconds)


def _burst_picture(size: float, ratio: float) -> QPixmap:
    pixmap, rays = blank(size, size, ratio), QPainterPath()
    for ray in range(16):
        rays.moveTo(0, 0)
        rays.arcTo(QRectF(-size / 2, -size / 2, size, size), 22.5 * ray - 6, 12)
    light = QRadialGradient(0, 0, size / 2)
    light.setColorAt(0.3, QColor(255, 214, 120, 235))
    light.setColorAt(1, QColor(255, 190, 80, 0))
    with painting(pixmap) as painter:
        painter.fillPath(rays, light)
    return pixmap
