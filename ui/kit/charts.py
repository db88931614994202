"""A small painted chart. It runs in the direction of the text, and never relies on colour alone."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from ui.kit import theme
from ui.kit.page import announce
from ui.kit.theme import px, text_px
from ui.language import i18n
from ui.language.speech import aloud

BLUE, RED = "#8ec9f0", "#ff9aa2"
"""The teams' colours at the table, light enough for walnut."""
_COLOURS = (theme.BRASS, BLUE, RED, "#a9e0b8")
_DASHES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine, Qt.PenStyle.DashDotLine)
_MARKER_CORNERS = (16, 4, 3, 4)
_MARKER_TURNS = (0, 45, -90, 0)
_TEXT = 13
_LEAST_REACH = 20


@dataclass(frozen=True, slots=True)
class Series:
    name: str
    values: Sequence[float | None]
    """One for each label; None where there is nothing to show."""
    colour: str = ""
    """The line's colour. Without one, it goes by the series' index."""


def axis_ticks(values: Sequence[float], most: int = 5, from_zero: bool = True) -> list[int]:
    """Evenly spaced round numbers that take in every value, and usually zero."""
    shown = (
        [0, *values] if from_zero or not values else [min(values) - _LEAST_REACH, max(values) + _LEAST_REACH]
    )
    low, high = min(shown), max(shown)
    rough = max(1, (high - low) / most)
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    first = math.floor(low / step)
    return [step * n for n in range(first, max(first + 1, math.ceil(high / step)) + 1)]


class LineChart(QWidget):
    """Up to four series, each with its own dashes and marker. The first is drawn strongest, on top.

    Pointing at a place, or moving there with the arrow keys, shows its values in the legend.
    """

    def __init__(
        self,
        title: str,
        labels: Sequence[str],
        series: Sequence[Series],
        *,
        write: Callable[[float], str] = i18n.signed,
        height: int = 220,
        from_zero: bool = True,
    ) -> None:
        """``title`` is for screen readers; ``height`` is the least, in design units."""
        super().__init__()
        self._write, self._from_zero = write, from_zero
        self._plot = QRectF()
        self.setMinimumSize(px(200), px(height))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(title)
        self.plot(labels, series)

    def plot(self, labels: Sequence[str], series: Sequence[Series]) -> None:
        self.labels, self.series = labels, series
        self.picked: int | None = None
        values = [v for each in series for v in each.values if v is not None]
        self._ticks = axis_ticks(values, from_zero=self._from_zero)
        self.setAccessibleDescription(aloud("; ".join(map(self.reading, range(len(labels))))))
        self.update()

    def reading(self, index: int) -> str:
        """The label and the values at one index, in words."""
        entries = ", ".join(self._entry(each, index) for each in self.series)
        return ": ".join(filter(None, (self.labels[index], entries)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(theme.font(_TEXT))
            if self.hasFocus():
                painter.setPen(QPen(QColor(theme.IVORY), 2))
                painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), px(8), px(8))
            top = self._paint_legend(painter)
            self._paint_axes(painter, top)
            if self.labels:
                self._paint_data(painter)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        places = range(len(self.labels))
        self._pick(min(places, key=lambda i: abs(self._x(i) - event.position().x()), default=None))

    def leaveEvent(self, event: QEvent) -> None:
        self._pick(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Left, Qt.Key.Key_Right) or not self.labels:
            event.ignore()
            return
        step = 1 if (event.key() == Qt.Key.Key_Right) != self.isRightToLeft() else -1
        index = (min(step, 0) if self.picked is None else self.picked + step) % len(self.labels)
        self._pick(index)
        announce(self, self.reading(index))

    def _colour(self, number: int) -> str:
        return self.series[number].colour or _COLOURS[number]

    def _pick(self, index: int | None) -> None:
        if index != self.picked:
            self.picked = index
            self.update()

    def _entry(self, series: Series, index: int | None) -> str:
        value = None if index is None else series.values[index]
        return series.name if value is None else f"{series.name} {self._write(value)}".strip()

    def _paint_legend(self, painter: QPainter) -> float:
        """Paint the legend and return its bottom edge. Room is kept for the values, so that nothing moves."""
        metrics, key = QFontMetricsF(painter.font()), px(26)
        room = max(metrics.horizontalAdvance(self._write(tick)) for tick in self._ticks) + px(20)
        x, y, line = float(px(8)), float(px(2)), text_px(22)
        for number, series in enumerate(self.series):
            width = key + px(6) + metrics.horizontalAdvance(series.name) + room
            if number and x + width > self.width():
                x, y = px(8), y + line
            if series.name:
                self._paint_key(painter, number, self._mirrored(QRectF(x, y, key, line)))
            box = self._mirrored(QRectF(x + key + px(6), y, width - key - px(6), line))
            side = Qt.AlignmentFlag.AlignRight if self.isRightToLeft() else Qt.AlignmentFlag.AlignLeft
            _text(painter, box, self._entry(series, self.picked), theme.IVORY, side)
            x += width
        return y + line

    def _paint_axes(self, painter: QPainter, top: float) -> None:
        metrics, line = QFontMetricsF(painter.font()), text_px(20)
        gutter = max(metrics.horizontalAdvance(self._write(tick)) for tick in self._ticks) + px(14)
        plot = QRectF(QPointF(gutter, top + line), QPointF(self.width() - px(8), self.height() - line * 1.9))
        self._plot = self._mirrored(plot)
        crowded = plot.height() / (len(self._ticks) - 1) < line * 0.8
        for tick in self._ticks:
            y = self._y(tick)
            painter.setPen(QPen(_faded(theme.IVORY, 120 if tick == 0 else 28), 1))
            painter.drawLine(QPointF(self._plot.left(), y), QPointF(self._plot.right(), y))
            if not crowded or tick // (self._ticks[1] - self._ticks[0]) % 2 == 0:
                box = self._mirrored(QRectF(0, y - line / 2, gutter, line))
                _text(painter, box, self._write(tick), theme.MUTED)
        self._paint_labels(painter, line)

    def _paint_labels(self, painter: QPainter, line: float) -> None:
        metrics = QFontMetricsF(painter.font())
        places = list(range(len(self.labels)))
        if self.picked is not None:
            places.insert(0, self.picked)
            band = QRectF(0, self._plot.top(), self._slot, self._plot.height())
            painter.fillRect(
                band.translated(self._x(self.picked) - self._slot / 2, 0), _faded(theme.IVORY, 18)
            )
        taken: list[QRectF] = []
        # All get the room of the widest, so that they are thinned evenly.
        width = max(map(metrics.horizontalAdvance, self.labels), default=0) + px(6)
        for index in places:
            text = self.labels[index]
            left = max(0, min(self.width() - width, self._x(index) - width / 2))
            box = QRectF(left, self.height() - line * 1.1, width, line)
            if not any(box.intersects(other) for other in taken):
                taken.append(box)
                _text(painter, box, text, theme.IVORY if index == self.picked else theme.MUTED)

    @property
    def _slot(self) -> float:
        return self._plot.width() / max(1, len(self.labels))

    def _x(self, place: float) -> float:
        along = (place + 0.5) * self._slot
        return self._plot.right() - along if self.isRightToLeft() else self._plot.left() + along

    def _y(self, value: float) -> float:
        low, high = self._ticks[0], self._ticks[-1]
        return self._plot.bottom() - self._plot.height() * (value - low) / (high - low)

    def _mirrored(self, box: QRectF) -> QRectF:
        return box.translated(self.width() - box.right() - box.left(), 0) if self.isRightToLeft() else box

    def _paint_data(self, painter: QPainter) -> None:
        for number, series in reversed(list(enumerate(self.series))):
            points = {
                i: QPointF(self._x(i), self._y(v)) for i, v in enumerate(series.values) if v is not None
            }
            painter.setPen(self._pen(number))
            painter.drawPolyline(list(points.values()))
            for index, point in points.items():
                if self._slot >= px(12) or index in (self.picked, len(self.labels) - 1):
                    self._mark(painter, number, point, 1.5 if index == self.picked else 1)

    def _paint_key(self, painter: QPainter, number: int, box: QRectF) -> None:
        painter.setPen(self._pen(number))
        painter.drawLine(QPointF(box.left(), box.center().y()), QPointF(box.right(), box.center().y()))
        self._mark(painter, number, box.center(), 1.1)

    def _pen(self, number: int) -> QPen:
        pen = QPen(QColor(self._colour(number)), px(30 if number == 0 else 17) / 10, _DASHES[number])
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        return pen

    def _mark(self, painter: QPainter, number: int, centre: QPointF, growth: float) -> None:
        corners, radius = _MARKER_CORNERS[number], px(45) / 10 * growth
        angles = (math.radians(_MARKER_TURNS[number] + 360 * n / corners) for n in range(corners))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(self._colour(number)))
        painter.drawPolygon(QPolygonF([centre + QPointF(math.cos(a), math.sin(a)) * radius for a in angles]))


def _faded(colour: str, alpha: int) -> QColor:
    result = QColor(colour)
    result.setAlpha(alpha)
    return result


def _text(
    painter: QPainter,
    box: QRectF,
    text: str,
    colour: str,
    side: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignHCenter,
) -> None:
    painter.setPen(QColor(colour))
    alignment = side | Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter
    painter.drawText(box, alignment | Qt.TextFlag.TextDontClip, text)
