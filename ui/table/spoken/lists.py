"""The table in the accessibility tree, from which scene items are absent.

These are real lists that paint nothing, so every platform's reader knows how to read them.
"""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QRect, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QListView, QWidget

from trix.game.cards import HAND_SIZE, Card
from trix.game.rules import SEATS
from ui.kit.models import ROOT, Index
from ui.language.speech import aloud
from ui.table.model import TableModel
from ui.table.spoken.answers import Answers

T = TypeVar("T")


class _Rows(QAbstractListModel, Generic[T]):
    """A list model that puts a row into words only when a screen reader asks for it."""

    def __init__(self, items: list[T], words: Callable[[T], str], parent: QObject) -> None:
        super().__init__(parent)
        self.items, self._words = items, words
        self.cell = QSize(1, 1)

    def fill(self, items: list[T]) -> None:
        self.beginResetModel()
        self.items = items
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | QSize | None:
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return aloud(self._words(self.items[index.row()]))
        return self.cell if role == Qt.ItemDataRole.SizeHintRole else None


class _UnpaintedList(QListView, Generic[T]):
    def __init__(self, items: list[T], words: Callable[[T], str], parent: QWidget) -> None:
        super().__init__(parent)
        self.rows = _Rows(items, words, self)
        self.setModel(self.rows)
        self.setUniformItemSizes(True)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)
        self.setStyleSheet("border: none;")

    def cover(self, area: QRect, across: int, down: int) -> None:
        """Spread the rows over an area, since screen readers skip a row that lies outside its list."""
        self.rows.cell = QSize(area.width() // across, area.height() // down)
        self.setGeometry(area)
        self.reset()

    def paintEvent(self, event: QPaintEvent) -> None:
        pass

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()


class SpokenTable(_UnpaintedList[Callable[[], str]]):
    """An unpainted list of the seats in the order of play, and of what lies between them."""

    def __init__(self, answers: Answers, parent: QWidget) -> None:
        seats: list[Callable[[], str]] = [partial(answers.player, turn) for turn in SEATS]
        super().__init__([*seats, answers.doubles, answers.middle, answers.turn], lambda row: row(), parent)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def lie_on(self, area: QRect) -> None:
        self.cover(area, 1, self.rows.rowCount())


class SpokenHand(_UnpaintedList[Card]):
    """An unpainted list of the hand.

    Its current row is the selected card, so Enter plays the card last named.
    """

    reached = Signal(object)
    """A reader has moved to a card by its own means."""

    def __init__(self, table: TableModel, parent: QWidget) -> None:
        super().__init__(table.hand(), table.describe, parent)
        self._table = table
        self.setFlow(QListView.Flow.LeftToRight)
        self.setTabKeyNavigation(False)
        table.dataChanged.connect(self._follow)
        self.selectionModel().currentChanged.connect(self._report)

    def lie_on(self, area: QRect) -> None:
        self.cover(area, HAND_SIZE, 1)
        self._follow()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Name the selected card.

        With none selected, do nothing, since a list would make its first row current.
        """
        if self.currentIndex().isValid():
            super().focusInEvent(event)

    def _follow(self) -> None:
        cards, selected = self._table.hand(), self._table.choice.selected
        # With new rows the reader lets go of the old card, and names it again when it is next selected.
        if cards != self.rows.items or (selected is None and self.currentIndex().isValid()):
            self.rows.fill(cards)
        if selected and selected in cards:
            self.setCurrentIndex(self.rows.index(cards.index(selected)))

    def _report(self, current: QModelIndex) -> None:
        if current.isValid() and (card := self.rows.items[current.row()]) != self._table.choice.selected:
            self.reached.emit(card)
