"""Paints the table, its chairs and the room behind it."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPolygonF,
    QRadialGradient,
    QTransform,
)

from ui.kit.art.canvas import cached_pixmap, drawing, placed
from ui.kit.theme import BRASS, WALNUT

# Middle and edge. Each middle is as light as it can be while brass text on it still meets WCAG AA.
_FELT_COLOURS = {
    "green": ("#095041", "#062c25"),
    "blue": ("#164873", "#0b233c"),
    "wine": ("#762333", "#3a101a"),
    "amman": ("#4d3270", "#231538"),
    "hama": ("#054b5c", "#03262f"),
    "nablus": ("#434715", "#20230a"),
}


def star_path() -> QPainterPath:
    """The eight-pointed star of two crossed squares, in the unit square."""
    notch = math.cos(math.pi / 4) / math.cos(math.pi / 8)
    corners = []
    for step in range(16):
        radius, angle = (notch if step % 2 else 1) / 2, step * math.pi / 8
        corners.append(QPointF(0.5 + radius * math.sin(angle), 0.5 - radius * math.cos(angle)))
    path = QPainterPath()
    path.addPolygon(QPolygonF(corners))
    path.closeSubpath()
    return path


def paint_table(painter: QPainter, rect: QRectF, felt: str) -> None:
    """Fill ``rect`` with the felt and its inlaid walnut rim."""
    rim = max(6.0, min(rect.width(), rect.height()) * 0.016)
    cloth = rect.adjusted(rim, rim, -rim, -rim)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    _paint_felt(painter, cloth, felt, rim)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    _paint_rim(painter, rect, cloth, rim)
    painter.restore()


def rounded(corners: list[QPointF], reach: float) -> QPainterPath:
    """A polygon whose corners bend from ``reach`` before them to ``reach`` after."""
    path = QPainterPath()
    for index, corner in enumerate(corners):
        before, after = (QLineF(corner, corners[(index + step) % len(corners)]) for step in (-1, 1))
        before.setLength(reach)
        after.setLength(reach)
        (path.lineTo if index else path.moveTo)(before.p2())
        path.quadTo(corner, after.p2())
    path.closeSubpath()
    return path


def paint_table_top(painter: QPainter, top: QPainterPath, rim: float, lit: QPointF, felt: str) -> None:
    """Paint a table that stands in a room: felt lit at the point ``lit``, inside an inlaid rim."""
    painter.save()
    for spread in (2, 1.2, 0.5):
        painter.strokePath(top, QPen(QColor(0, 0, 0, 36), rim * spread))
    cloth = _inset(top, rim)
    painter.save()
    painter.setClipPath(_inset(top, rim / 2))
    reach = top.boundingRect()
    reach.moveCenter(lit)
    _paint_felt(painter, reach.adjusted(0, -reach.height() / 4, 0, reach.height() / 4), felt, rim * 0.55)
    lamp = QRadialGradient(lit, reach.width() * 0.55)
    for stop, colour in ((0.35, QColor(0, 0, 0, 0)), (1, QColor(0, 0, 0, 90))):
        lamp.setColorAt(stop, colour)
    painter.fillRect(top.boundingRect(), lamp)
    painter.restore()
    for spread in (2.4, 1.4, 0.6):
        painter.strokePath(cloth, QPen(QColor(0, 0, 0, 24), rim * spread))
    wood = QRadialGradient(lit.x(), top.boundingRect().top(), top.boundingRect().width() * 0.7)
    wood.setColorAt(0.2, QColor("#7a4a28"))
    wood.setColorAt(1, QColor("#3a2114"))
    band = _inset(top, rim / 2)
    painter.strokePath(band, QPen(wood, rim))
    painter.strokePath(band, QPen(QColor(28, 14, 8, 170), rim * 0.46))
    _paint_lozenges(painter, band, rim)
    painter.strokePath(top, QPen(QColor("#9a6a3a"), rim * 0.07))
    painter.strokePath(cloth, QPen(QColor(BRASS), rim * 0.09))
    painter.restore()


def paint_chair(painter: QPainter, sitter: QRectF) -> None:
    """Paint a high, cushioned chair back behind the square of a bust."""
    painter.save()
    painter.translate(sitter.center().x(), sitter.bottom())
    painter.scale(sitter.width() / 100, sitter.height() / 100)
    back = QPainterPath(QPointF(-47, 70))
    back.lineTo(-47, -42)
    back.cubicTo(-47, -66, -18, -66, 0, -78)
    back.cubicTo(18, -66, 47, -66, 47, -42)
    back.lineTo(47, 70)

    def fading(colour: str) -> QLinearGradient:
        shade = QLinearGradient(0, -78, 0, 70)
        for stop, tone in ((0, QColor(colour)), (0.6, QColor(colour).darker(170)), (1, QColor(20, 10, 6, 0))):
            shade.setColorAt(stop, tone)
        return shade

    painter.fillPath(back, fading("#6a2028"))
    for colour, width in (("#1c110c", 8), ("#6b4226", 6), ("#b88c48", 0.8)):
        painter.strokePath(back, QPen(fading(colour), width))
    painter.restore()


def paint_medallion(painter: QPainter, centre: QPointF, radius: float) -> None:
    """Paint the faint rosette in the middle of the table."""
    box = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
    drawing("medallion.svg").render(painter, box)


def paint_backdrop(painter: QPainter, rect: QRectF, room: str = "", usual: str = "coffee_house.svg") -> None:
    """Cover ``rect`` with a house of the tour or with the game's own, cropping whatever does not fit."""
    scene = drawing("rooms", f"{room}.svg") if room else drawing(usual)
    size = scene.viewBoxF().size().scaled(rect.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    box = QRectF(QPointF(), size)
    box.moveCenter(rect.center())
    painter.save()
    painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
    scene.render(painter, box)
    painter.restore()


def felt_sample(felt: str, width: int) -> QPixmap:
    """A piece of the cloth, in the shape of a card."""
    pixmap = QPixmap(width, round(width * 1.4))
    with QPainter(pixmap) as painter:
        paint_table(painter, QRectF(pixmap.rect()).adjusted(-100, -100, 100, 100), felt)
    return pixmap


def _inset(path: QPainterPath, depth: float) -> QPainterPath:
    """Return a convex, clockwise outline moved inwards by ``depth``."""
    points = path.toFillPolygon().toList()[:-1]
    moved = []
    for index, point in enumerate(points):
        normal = QLineF(points[index - 1], point).normalVector().unitVector()
        onward = QLineF(point, points[(index + 1) % len(points)]).normalVector().unitVector()
        moved.append(point - QPointF(normal.dx() + onward.dx(), normal.dy() + onward.dy()) * (depth / 2))
    inner = QPainterPath()
    inner.addPolygon(QPolygonF(moved))
    inner.closeSubpath()
    return inner


def _paint_lozenges(painter: QPainter, band: QPainterPath, rim: float) -> None:
    lozenge = QPolygonF([QPointF(-0.34, 0), QPointF(0, -0.16), QPointF(0.34, 0), QPointF(0, 0.16)])
    count = int(band.length() / rim / 1.5) * 2
    painter.setPen(Qt.PenStyle.NoPen)
    for step in range(count):
        point = band.pointAtPercent(step / count)
        place = QTransform().translate(point.x(), point.y()).rotate(-band.angleAtPercent(step / count))
        painter.setBrush(QColor("#b88c48" if step % 2 else "#e2d3b2"))
        painter.drawConvexPolygon(place.scale(rim, rim).map(lozenge))


def _paint_felt(painter: QPainter, cloth: QRectF, felt: str, rim: float) -> None:
    middle, edge = _FELT_COLOURS[felt]
    light = QRadialGradient(0.5, 0.48, 0.76)
    light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    light.setColorAt(0.3, QColor(middle))
    light.setColorAt(1, QColor(edge))
    painter.fillRect(cloth.adjusted(-1, -1, 1, 1), light)

    ratio = painter.device().devicePixelRatioF()
    side = round(rim * 5 * ratio)
    lattice = QBrush(cached_pixmap("lattice", side, side, lambda tile: _paint_lattice(tile, side)))
    origin = cloth.center().toPoint()
    lattice.setTransform(QTransform(1 / ratio, 0, 0, 1 / ratio, origin.x(), origin.y()))
    painter.fillRect(cloth, lattice)


def _paint_lattice(painter: QPainter, side: int) -> None:
    # Darker than the felt, never lighter, so that text keeps its contrast.
    star = star_path()
    painter.fillPath(placed(star, side / 2, side / 2, side), QColor(0, 0, 0, 7))
    for size in (side, side * 0.56):
        painter.strokePath(placed(star, side / 2, side / 2, size), QPen(QColor(0, 0, 0, 15), side / 64))


def _paint_rim(painter: QPainter, rect: QRectF, cloth: QRectF, rim: float) -> None:
    radius = rim * 1.1
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for depth in (0.3, 0.7, 1.3):
        painter.setPen(QPen(QColor(0, 0, 0, 26), rim * depth))
        inset = rim * depth / 2
        painter.drawRoundedRect(cloth.adjusted(inset, inset, -inset, -inset), radius - inset, radius - inset)

    wood = QLinearGradient(rect.topLeft(), rect.bottomRight())
    for stop, colour in enumerate(("#3b2417", WALNUT, "#43291a", WALNUT, "#352015")):
        wood.setColorAt(stop / 4, QColor(colour))
    frame = QPainterPath()
    frame.addRect(rect)
    frame.addRoundedRect(cloth, radius, radius)
    painter.fillPath(frame, wood)
    _paint_inlay(painter, rect.adjusted(rim * 0.46, rim * 0.46, -rim * 0.46, -rim * 0.46), rim)
    painter.setPen(QPen(QColor(BRASS), max(1.0, rim * 0.1)))
    painter.drawRoundedRect(cloth, radius, radius)


def _paint_inlay(painter: QPainter, line: QRectF, rim: float) -> None:
    """Paint lozenges of pearl and brass along ``line``, and a star in each corner."""
    lozenge = QPolygonF([QPointF(-0.4, 0), QPointF(0, -0.2), QPointF(0.4, 0), QPointF(0, 0.2)])
    colours = (QColor("#b9a888"), QColor("#8a6532"))
    corners = (line.topLeft(), line.topRight(), line.bottomRight(), line.bottomLeft())
    for turn, corner in enumerate(corners):
        length = (line.height() if turn % 2 else line.width()) / rim
        count = int(length / 2) * 2
        painter.save()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.translate(corner)
        painter.rotate(90 * turn)
        painter.scale(rim, rim)
        painter.fillPath(placed(star_path(), 0.2, 0.2, 1.05), QColor(BRASS))
        for step in range(2, count - 1):
            painter.setBrush(colours[step % 2])
            painter.drawConvexPolygon(lozenge.translated(step * length / count, 0))
        painter.restore()
