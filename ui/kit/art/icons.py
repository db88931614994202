"""Single-colour icons, one for each file in resources/icons."""

from PySide6.QtGui import QColor, QPainter, QPixmap

from ui.kit.art.canvas import cached_pixmap, square_drawing


def icon(name: str, size: int, colour: str = "#d9ae5b") -> QPixmap:
    def paint(painter: QPainter) -> None:
        square_drawing("icons", name, painter, size)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(0, 0, size, size, QColor(colour))

    return cached_pixmap(f"icon:{name}:{colour}", size, size, paint)
