"""A page set in the coffee house."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QPixmap

from ui.kit.art.surfaces import paint_backdrop
from ui.kit.page import Page


class BackdropPage(Page):
    _backdrop: QPixmap | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._backdrop is None or self._backdrop.size() != self.size() * ratio:
            self._backdrop = QPixmap(self.size() * ratio)
            self._backdrop.setDevicePixelRatio(ratio)
            with QPainter(self._backdrop) as painter:
                paint_backdrop(painter, QRectF(self.rect()))
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)

    def hideEvent(self, event: QHideEvent) -> None:
        self._backdrop = None
