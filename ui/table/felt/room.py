"""The one picture behind the cards: the coffee house, the chairs, the table and the drinks."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPixmap

from trix.game.rules import SEATS
from ui.kit.art.canvas import drawing
from ui.kit.art.surfaces import paint_backdrop, paint_chair, paint_medallion, paint_table_top, rounded
from ui.language.people import Seating, talk_file
from ui.table.felt.floor_plan import BOTTOM, FloorPlan


def table_top(geometry: FloorPlan) -> QPainterPath:
    return rounded(geometry.outline, 70 * geometry.unit)


def room_picture(
    size: QSize, ratio: float, geometry: FloorPlan, seating: Seating, felt: str, house: str
) -> QPixmap:
    room = QPixmap(size * ratio)
    room.setDevicePixelRatio(ratio)
    room.fill("black")
    with QPainter(room) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        # A wide window loses floor, and keeps the lanterns.
        walls = QRectF(0, 0, size.width(), max(size.height(), size.width() * 9 / 16))
        paint_backdrop(painter, walls, house, "card_room.svg")
        shade = QLinearGradient(0, 0, 0, walls.height())
        for stop, depth in ((0, 40 if house else 0), (0.5, 70 if house else 50), (1, 153)):
            shade.setColorAt(stop, QColor(14, 7, 6, depth))
        painter.fillRect(walls, shade)
        for seat in SEATS:
            if geometry.side(seat) != BOTTOM:
                paint_chair(painter, geometry.bust(seat))
        paint_table_top(painter, table_top(geometry), 22 * geometry.unit, geometry.centre, felt)
        paint_medallion(painter, geometry.centre, 176 * geometry.unit)
        for seat in SEATS:
            drink = talk_file(seating.face(seat))["about"]["drink"]
            drawing("table", f"{drink}.svg").render(painter, geometry.drink(seat))
    return room
