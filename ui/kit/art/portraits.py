"""Pictures of the people: round portraits for lists, and busts for the table."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPixmap

from ui.kit.art.canvas import cached_pixmap, drawing
from ui.storage.cast import Mood


def portrait(key: str, size: int) -> QPixmap:
    def paint(painter: QPainter) -> None:
        drawing("people", f"{key}.svg").render(painter, QRectF(0, 0, size, size))

    return cached_pixmap(f"portrait:{key}", size, size, paint)


def bust(key: str, mood: Mood, size: int) -> QPixmap:
    """A face in a mood, on a transparent square whose lower edge cuts the chest."""

    def paint(painter: QPainter) -> None:
        drawing("people", f"{key}.svg").render(painter, mood, QRectF(0, 0, size, size))

    return cached_pixmap(f"bust:{key}:{mood}", size, size, paint)
