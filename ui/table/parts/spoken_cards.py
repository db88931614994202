"""The cards as a screen reader meets them. Scene items are absent from the accessibility tree."""

from PySide6.QtCore import QSortFilterProxyModel, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QListView, QWidget

from ui.kit.models import Index
from ui.table.model import SPOT, Emphasis, Spot, TableModel


class _FaceUp(QSortFilterProxyModel):
    """The table's face-up cards in reading order: those of the seat's hand, or all the others."""

    def __init__(self, table: TableModel, hand: bool) -> None:
        super().__init__(table)
        self._table, self._hand = table, hand
        self.setSourceModel(table)
        self.sort(0)

    def filterAcceptsRow(self, row: int, parent: Index) -> bool:
        spot = self._table.spots[row]
        return spot.place.face is not None and spot.in_hand == self._hand

    def lessThan(self, left: Index, right: Index) -> bool:
        first, second = (self._table.spots[index.row()].place for index in (left, right))
        return first.reading_order < second.reading_order


class SpokenCards(QListView):
    """A real list that paints nothing, so every platform's reader knows how to read it."""

    def __init__(self, table: TableModel, hand: bool, parent: QWidget) -> None:
        super().__init__(parent)
        self._cards = model = _FaceUp(table, hand)
        self.reads_with_arrows = True
        self.setModel(model)
        self.setUniformItemSizes(True)
        self.setFixedSize(1, 1)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)
        self.setStyleSheet("border: none;")
        self.setTabKeyNavigation(False)
        table.dataChanged.connect(self._follow_selection)

    def paintEvent(self, event: QPaintEvent) -> None:
        pass

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Up and down read through every card; all other keys belong to the table.
        if self.reads_with_arrows and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            super().keyPressEvent(event)
        else:
            event.ignore()

    def _follow_selection(self) -> None:
        for row in range(self._cards.rowCount()):
            index = self._cards.index(row, 0)
            spot: Spot = index.data(SPOT)
            if spot.emphasis is Emphasis.SELECTED:
                self.setCurrentIndex(index)
