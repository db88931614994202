"""A table of points, in the game's style."""

from PySide6.QtCore import QAbstractItemModel, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from ui.kit.theme import text_px


class PointsView(QTableView):
    def __init__(self, model: QAbstractItemModel, column_width: int, row_height: int) -> None:
        super().__init__()
        self._column_width = text_px(column_width)
        self.setModel(model)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        lines, headings = self.verticalHeader(), self.horizontalHeader()
        lines.hide()
        lines.setMinimumSectionSize(1)
        lines.setDefaultSectionSize(text_px(row_height))
        headings.setMinimumSectionSize(1)
        headings.setSectionsClickable(False)
        headings.setHighlightSections(False)
        headings.setTextElideMode(Qt.TextElideMode.ElideRight)
        headings.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        headings.setFixedHeight(text_px(row_height))
        model.modelReset.connect(self._share_width)

    def fit_lines(self) -> None:
        """Be exactly as tall as the lines, with no scrolling."""
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedHeight(self.verticalHeader().defaultSectionSize() * (self.model().rowCount() + 1) + 6)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def _share_width(self) -> None:
        """The titles get what the figures leave."""
        figures = self.model().columnCount() - 1
        each = min(self._column_width, self.viewport().width() // (figures + 1))
        for index in range(figures + 1):
            self.setColumnWidth(index, each if index else self.viewport().width() - figures * each)
