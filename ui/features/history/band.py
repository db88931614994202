"""A band on a line, with a star: a figure beside its range. The numbers stand next to it as text."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from ui.features.history import painting
from ui.kit import theme
from ui.kit.art.canvas import placed
from ui.kit.art.surfaces import star_path
from ui.kit.theme import px

Span = tuple[float, float]


class Band(QWidget):
    def __init__(self, line: Span, band: Span, star: float) -> None:
        super().__init__()
        start, end = line
        self._shares = [(value - start) / (end - start) for value in (*band, star)]
        self.setMinimumSize(px(60), px(22))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        middle, size, half = self.height() / 2, px(20), px(6)
        least, most, star = (
            size / 2 + (self.width() - size) * (1 - share if self.isRightToLeft() else share)
            for share in self._shares
        )
        ground, edge, mark = map(QColor, (painting.FELT[0], theme.GAIN, theme.GOLD))
        with QPainter(self) as painter:
            painter.setRenderHints(painting.SMOOTH)
            painter.setPen(QPen(QColor(theme.LINE), 1))
            painter.drawLine(QPointF(0, middle), QPointF(self.width(), middle))
            painter.setBrush(ground)
            painter.setPen(QPen(edge, 1))
            band = QRectF(least, middle - half, most - least, 2 * half).normalized()
            painter.drawRoundedRect(band, half, half)
            painter.fillPath(placed(star_path(), star, middle, size), mark)
