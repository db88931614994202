"""The backgrounds of a page: the room, the title bar and panels."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QPen, QPixmap, QPolygonF
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from ui.kit import theme
from ui.kit.art.canvas import cached_pixmap, forget_pixmap, placed
from ui.kit.art.surfaces import paint_backdrop, star_path
from ui.kit.theme import px

_SHADE = QColor(16, 9, 6, 168)
_PEARL, _DULL_BRASS = QColor("#cdbb98"), QColor("#96713a")
_INLAY = {"panel": QColor("#6f5230"), "felt": QColor("#7d7a45"), "paper": QColor("#c9a877")}
_ROOM_FOR_INLAY = 12
"""The margin that a panel needs for its inlay to stay clear of the contents."""


def room(size: QSize, ratio: float, dimmed: bool, house: str = "") -> QPixmap:
    """A picture of the coffee house, or of one on the tour. When it is dimmed, text can be read on it."""
    box = QRectF(QPointF(), size * ratio)

    def paint(painter: QPainter) -> None:
        paint_backdrop(painter, box, house)
        if dimmed:
            painter.fillRect(box, _SHADE)

    pixmap = cached_pixmap(f"room:{house}{dimmed}", int(box.width()), int(box.height()), paint)
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


def forget_room(size: QSize, ratio: float) -> None:
    """Drop the room's pictures from the cache, for a page that stays long and has its own background."""
    pixels = size * ratio
    for dimmed in (False, True):
        forget_pixmap(f"room:{dimmed}", pixels.width(), pixels.height())


class TitleBar(QWidget):
    """The walnut bar across the top of a page, with a band of pearl and brass along its lower edge."""

    BAND = 11

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        width, band = self.width(), px(self.BAND)
        top = self.height() - band
        wood = QLinearGradient(0, 0, 0, top)
        wood.setColorAt(0, QColor("#3f281a"))
        wood.setColorAt(1, QColor("#271810"))
        with QPainter(self) as painter:
            painter.fillRect(0, 0, width, top, wood)
            painter.fillRect(0, top, width, band, QColor("#170e09"))
            for y in (top, self.height() - 1):
                painter.fillRect(0, y, width, 1, _DULL_BRASS)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.translate(width / 2, top + band / 2)
            painter.scale(band, band)
            lozenge = QPolygonF([QPointF(-0.5, 0), QPointF(0, -0.28), QPointF(0.5, 0), QPointF(0, 0.28)])
            reach = width // band // 2 + 1
            for step in range(-reach, reach + 1):
                painter.setBrush(_DULL_BRASS if step % 2 else _PEARL)
                painter.drawConvexPolygon(lozenge.translated(step, 0))


class Panel(QFrame):
    """A frame that the style sheet colours by role, with an inlaid line and a star in each corner."""

    def __init__(self, role: str) -> None:
        super().__init__()
        self.setProperty("role", role)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        layout, role = self.layout(), self.property("role")
        if not layout or layout.contentsMargins().left() < px(_ROOM_FOR_INLAY):
            return
        inset = px(5) + 0.5
        line = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(_INLAY.get(role, _DULL_BRASS), 1))
            painter.drawRect(line)
            colour = QColor(theme.RED if role == "paper" else theme.BRASS)
            for corner in (line.topLeft(), line.topRight(), line.bottomLeft(), line.bottomRight()):
                painter.fillPath(placed(star_path(), corner.x(), corner.y(), px(8)), colour)
