"""Small pictures: a goal's star, a glimpse of a room, a calendar's leaf, a medal."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QPixmap

from trix.cafes.tour import Star
from ui.kit import theme
from ui.kit.art.canvas import cached_pixmap, placed
from ui.kit.art.icons import icon
from ui.kit.art.surfaces import paint_backdrop, star_path
from ui.kit.lettering import text_font


def paint_star(painter: QPainter, box: QRectF, star: Star) -> None:
    """Paint a goal's star: solid when won, a ring when reached with help, and faint before that."""
    x, y, size = box.center().x(), box.center().y(), box.height() * 0.92
    outline = placed(star_path(), x, y, size)
    if star is Star.WON:
        light = QLinearGradient(box.topLeft(), box.bottomLeft())
        light.setColorAt(0, QColor("#f9e2a0"))
        light.setColorAt(1, QColor("#d29a35"))
        painter.fillPath(outline, light)
        painter.strokePath(placed(star_path(), x, y, size * 0.62), QPen(QColor("#8a6532"), size / 26))
    elif star is Star.WITH_HELP:
        painter.strokePath(placed(star_path(), x, y, size * 0.88), QPen(QColor(theme.BRASS), size / 9))
    else:
        painter.fillPath(outline, QColor(10, 5, 3, 120))
        painter.strokePath(outline, QPen(QColor(theme.LINE), max(1, size / 30)))


def stars(won: tuple[Star, ...], width: int) -> QPixmap:
    """A picture of the goals' stars, from left to right."""
    side = width // len(won)

    def paint(painter: QPainter) -> None:
        for place, star in enumerate(won):
            paint_star(painter, QRectF(place * side, 0, side, side), star)

    return cached_pixmap(f"goals:{won}", width, side, paint)


def room_thumbnail(room: str, width: int, height: int) -> QPixmap:
    box, frame = QRectF(0, 0, width, height), QPainterPath()
    frame.addRoundedRect(box, min(width, height) / 24, min(width, height) / 24)

    def paint(painter: QPainter) -> None:
        painter.setClipPath(frame)
        paint_backdrop(painter, box, room)

    return cached_pixmap(f"glimpse:{room}", width, height, paint)


def calendar_icon(day: str, size: int) -> QPixmap:
    """A tear-off calendar that shows this number."""

    def paint(painter: QPainter) -> None:
        painter.scale(size / 100, size / 100)
        sheet = QPainterPath()
        sheet.addRoundedRect(QRectF(7, 8, 86, 90), 8, 8)
        painter.fillPath(sheet, QColor(theme.PAPER))
        painter.setClipRect(0, 0, 100, 32)
        painter.fillPath(sheet, QColor(theme.RED))
        painter.setClipping(False)
        painter.setPen(QPen(QColor(theme.BRASS), 6, c=Qt.PenCapStyle.RoundCap))
        for x in (30, 70):
            painter.drawLine(x, 4, x, 17)
        painter.setPen(QColor(theme.INK))
        painter.setFont(text_font(52))
        painter.drawText(QRectF(7, 20, 86, 86), Qt.AlignmentFlag.AlignCenter, day)

    return cached_pixmap(f"leaf:{day}", size, size, paint)


def medal(icon_name: str, size: int) -> QPixmap:
    """An icon on a star of felt."""

    def paint(painter: QPainter) -> None:
        outline, inset = placed(star_path(), size / 2, size / 2, size * 0.96), round(size * 0.25)
        painter.fillPath(outline, QColor(theme.FELT_PANEL))
        painter.strokePath(outline, QPen(QColor(theme.BRASS), size / 40))
        painter.drawPixmap(inset, inset, icon(icon_name, size - 2 * inset))

    return cached_pixmap(f"medal:{icon_name}", size, size, paint)
