"""What lies over the felt: one panel in the middle, and the line above the person's hand."""

from PySide6.QtCore import QObject, QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import QWidget

from ui.kit.theme import px
from ui.kit.widgets import label
from ui.table.felt.view import TableView
from ui.table.parts.panels import ASIDE, DEFAULT, LOW, NEAR, SAYS


class Overlay(QObject):
    def __init__(self, table: TableView, hand: QWidget) -> None:
        super().__init__(table)
        self._felt, self._hand = table, hand
        self.panel: QWidget | None = None
        self.line = label(role="prompt", wrap=True, centred=True)
        self.line.setParent(table.viewport())
        self.line.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.line.hide()
        table.laid_out.connect(self._arrange)

    def say(self, text: str, urgent: bool = False) -> None:
        """Set the line above the hand. ``urgent`` is for a refusal or a hint, which must be noticed."""
        role = "toast" if urgent else "prompt"
        if role != self.line.property("role"):
            self.line.setProperty("role", role)
            self.line.style().polish(self.line)
        self.line.setText(text)
        self.line.setVisible(bool(text))
        self._arrange()

    def _showing(self, name: str) -> QWidget | None:
        """The panel, if it is the one with this object name."""
        return self.panel if self.panel and self.panel.objectName() == name else None

    def focused_name(self) -> str:
        """The object name of the panel's control that has the focus, if one has."""
        focused = self._felt.window().focusWidget()
        return focused.objectName() if focused and self.panel and self.panel.isAncestorOf(focused) else ""

    def focus(self, name: str = "") -> None:
        """Give the focus to the panel's control of this name, or else to its default."""
        if self.panel and (default := self.panel.property(DEFAULT)):
            named = name and self.panel.findChild(QWidget, name)
            if control := named or self.panel.findChild(QWidget, default):
                control.setFocus()

    def show_panel(self, panel: QWidget | None, focus: str = "") -> None:
        """Replace the panel.

        The focus goes straight to its final place, since a screen reader names each stop.
        """
        old = self.panel
        if panel and old and (text := panel.property(SAYS)) and text == old.property(SAYS):
            # Left to the garbage collector, it could be destroyed from another thread.
            panel.deleteLater()
            self.focus(focus)
            return
        self.panel = panel
        if panel:
            panel.setParent(self._felt.viewport())
            # Otherwise a click on the panel's ground would reach the felt.
            panel.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
            panel.show()
            self._arrange()
            self.focus(focus)
        if old:
            if old.isAncestorOf(old.window().focusWidget()):
                self._hand.setFocus()
            old.hide()
            old.deleteLater()

    def _arrange(self) -> None:
        geometry, room = self._felt.table.geometry, self._felt.rect().adjusted(px(6), px(6), -px(6), -px(6))
        floor = round(geometry.hand_top) if self._felt.table.model.hand() else room.bottom()
        if self.line.text():
            metrics = self.line.fontMetrics()
            wanted = max(metrics.horizontalAdvance(line) for line in self.line.text().split("\n")) + px(56)
            width = min(wanted, round(geometry.line_width))
            height = self.line.heightForWidth(width)
            floor = round(geometry.hand_top) - px(2) - height
            self.line.setGeometry(room.center().x() - width // 2, floor, width, height)
        if self.panel:
            box = QRect(QPoint(), _size_for(self.panel, room.width(), floor - px(4) - room.top()))
            box.moveCenter(geometry.centre.toPoint())
            # Where there is room it stays below the face across the table.
            box.moveTop(max(box.top(), round(geometry.far_plate_bottom) + px(4)))
            box.moveBottom(min(box.bottom(), floor - px(4)))
            box.moveTop(max(box.top(), room.top()))
            totals = geometry.score_slip.toRect()
            if box.intersects(totals) and not self._felt.table.bare:
                box.moveLeft(max(room.left(), totals.left() - px(4) - box.width()))
            if self._showing(LOW):
                box.moveTop(round(geometry.hand_top + 50 * geometry.unit))
            elif self._showing(NEAR):
                box.moveBottom(floor - px(4))
            elif self._showing(ASIDE):
                nook = geometry.above_tools.toRect()
                box.moveBottomRight(nook.bottomRight())
                if box.height() > 1.5 * nook.height():
                    box.moveTopRight(room.topRight())
            self.panel.setGeometry(box)


def _size_for(panel: QWidget, widest: int, tallest: int) -> QSize:
    """A panel's preferred size, widened as far as is needed to fit the height."""
    wanted = max(panel.sizeHint().width(), panel.property("width_wanted") or 0)
    width = next(
        (each for each in range(wanted, widest, px(40)) if panel.heightForWidth(each) <= tallest), widest
    )
    return QSize(
        width, panel.heightForWidth(width) if panel.hasHeightForWidth() else panel.sizeHint().height()
    )
