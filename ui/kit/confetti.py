"""Brass stars and jasmine-white petals that fall over a page for a few seconds."""

import random
from math import sin

from PySide6.QtCore import Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ui.kit import theme
from ui.kit.art.surfaces import star_path

_STARS = 70
_MILLISECONDS = 4500


class Confetti(QWidget):
    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(page.rect())
        self._stars = [(random.random(), random.random(), random.random()) for _ in range(_STARS)]
        self._clock = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_MILLISECONDS)
        self._clock.valueChanged.connect(lambda _: self.update())
        self._clock.finished.connect(self.deleteLater)
        self._clock.start()
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        time, star = self._clock.currentValue(), star_path().translated(-0.5, -0.5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for across, late, weight in self._stars:
                fall = (time - late * 0.45) * (1.9 + weight)
                size = theme.px(10 + 18 * weight)
                painter.resetTransform()
                painter.translate(
                    across * self.width() + sin(fall * 7 + late * 9) * size, fall * self.height() - size
                )
                painter.rotate(fall * 400 * (weight - 0.5))
                painter.scale(size, size)
                painter.fillPath(star, QColor(theme.BRASS if weight > 0.3 else theme.IVORY))
