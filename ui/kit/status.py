"""What a page shows in place of its content: an empty state, or a job's progress."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QMargins, QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QWidget

from ui.kit.art.icons import icon
from ui.kit.art.surfaces import paint_table
from ui.kit.theme import px
from ui.kit.widgets import STRETCH, Button, Part, column, label, named, picture
from ui.language.i18n import tr, tr_you

_STEPS = 1000


class EmptyState(QWidget):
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


class JobProgress(QWidget):
    def __init__(self, doing: str, again: Callable[[], object]) -> None:
        super().__init__()
        self._doing = doing
        self._bar = named(QProgressBar(maximum=_STEPS, textVisible=False), "progress", doing)
        self._status = label(role="note", wrap=True, centred=True)
        self._again = Button(tr_you("Try again"), again, "choice", name="retry")
        self.setLayout(column(self._bar, self._status, self._again, gap=2))

    def display(self, share_done: float, failed: bool) -> None:
        self.setHidden(share_done >= 1)
        self._bar.setValue(round(share_done * _STEPS))
        self._bar.setHidden(failed)
        self._status.setText(tr("The work could not be finished.") if failed else self._doing)
        self._again.setHidden(not failed)
