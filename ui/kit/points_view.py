"""A table of points, in the game's style."""

from PySide6.QtCore import QAbstractItemModel, Qt
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from ui.kit.theme import text_px


class PointsView(QTableView):
    def __init__(self, model: QAbstractItemModel, column_width: int, row_height: int) -> None:
        super().__init__()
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
        headings.setSectionsClickable(False)
        headings.setHighlightSections(False)
        headings.setTextElideMode(Qt.TextElideMode.ElideRight)
        headings.setDefaultSectionSize(text_px(column_width))
        headings.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        headings.setFixedHeight(text_px(row_height))
        self._stretch_titles()
        model.modelReset.connect(self._stretch_titles)

    def fit_lines(self) -> None:
        """Be exactly as tall as the lines, with no scrolling."""
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedHeight(self.verticalHeader().defaultSectionSize() * (self.model().rowCount() + 1) + 6)

    def _stretch_titles(self) -> None:
        if self.model().columnCount():
            self.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
