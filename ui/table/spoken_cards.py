"""The cards as a screen reader meets them. Scene items are absent from the accessibility tree."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QListView, QWidget

from ui.models.table import CardListModel, Emphasis


class SpokenCards(QListView):
    """A real list that paints nothing, so every platform's reader knows how to read it."""

    def __init__(self, model: CardListModel, parent: QWidget) -> None:
        super().__init__(parent)
        self._cards = model
        self.reads_with_arrows = True
        self.setModel(model)
        self.setUniformItemSizes(True)
        self.setFixedSize(1, 1)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)
        self.setStyleSheet("border: none;")
        self.setTabKeyNavigation(False)
        model.dataChanged.connect(self._follow_selection)
        model.modelReset.connect(self._follow_selection)

    def paintEvent(self, event: QPaintEvent) -> None:
        pass

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Up and down read through every card; all other keys belong to the table.
        if self.reads_with_arrows and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            super().keyPressEvent(event)
        else:
            event.ignore()

    def _follow_selection(self) -> None:
        for row, spot in enumerate(self._cards.spots):
            if spot.emphasis in (Emphasis.LIFTED, Emphasis.SELECTED):
                self.setCurrentIndex(self._cards.index(row))
