"""The single-colour icons of resources/icons, and the game's lettered title."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPixmap

from ui.kit.art.canvas import cached_pixmap, drawing
from ui.kit.theme import BRASS

_GROUPS = {
    1: (1, [(0.0, 0.0)]),
    2: (0.58, [(0, 0), (0.42, 0.42)]),
    3: (0.52, [(0.24, 0), (0, 0.48), (0.48, 0.48)]),
}


def icon(name: str, size: int, colour: str = BRASS) -> QPixmap:
    """An icon in one colour. The id of a combination gives the icons of its parts, grouped in one square."""
    parts = name.split("+")
    share, corners = _GROUPS[len(parts)]

    def paint(painter: QPainter) -> None:
        for part, (x, y) in zip(parts, corners, strict=True):
            drawing("icons", f"{part}.svg").render(
                painter, QRectF(x * size, y * size, share * size, share * size)
            )
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(0, 0, size, size, QColor(colour))

    return cached_pixmap(f"icon:{name}:{colour}", size, size, paint)


def title_mark(language: str, width: int) -> QPixmap:
    mark = drawing(f"title_{language}.svg")
    height = round(width * mark.viewBoxF().height() / mark.viewBoxF().width())
    box = QRectF(0, 0, width, height)
    return cached_pixmap(f"title:{language}", width, height, lambda painter: mark.render(painter, box))
