"""An empty table with a few words on it, for a page that has nothing else to show."""

from functools import partial

from PySide6.QtCore import QMargins, QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ui.kit.art.icons import icon
from ui.kit.art.surfaces import paint_table
from ui.kit.theme import px
from ui.kit.widgets import STRETCH, Part, column, label, picture


class Placard(QWidget):
    def __init__(self, felt: str, icon_name: str, heading: str, *parts: Part) -> None:
        super().__init__()
        self._felt = felt
        emblem = picture(partial(icon, icon_name), 84)
        self.setLayout(
            column(STRETCH, emblem, label(heading, "title", centred=True), *parts, STRETCH, gap=14)
        )
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            table = QRectF(QPointF(), self.sizeHint().grownBy(QMargins() + px(70)).boundedTo(self.size()))
            table.setWidth(min(self.width(), max(table.width(), px(760))))
            table.moveCenter(QRectF(self.rect()).center())
            paint_table(painter, table, self._felt)
