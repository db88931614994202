"""The game's name, lettered."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPixmap

from ui.kit.art.canvas import cached_pixmap, drawing


def title_mark(language: str, width: int) -> QPixmap:
    mark = drawing(f"title_{language}.svg")
    height = round(width * mark.viewBoxF().height() / mark.viewBoxF().width())
    box = QRectF(0, 0, width, height)
    return cached_pixmap(f"title:{language}", width, height, lambda painter: mark.render(painter, box))
