"""A table of points, in the game's style."""

from typing import Any

from PySide6.QtCore import QAbstractItemModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyledItemDelegate,
    QTableView,
)

from ui.kit.theme import px, text_px

_SMALLEST_TEXT = 11


class _ShrinkToFit(QStyledItemDelegate):
    """Writes a long name smaller before it is cut short."""

    # The stubs of PySide6 6.9 lack a QStyleOptionViewItem's fields.
    def initStyleOption(self, option: Any, index: QModelIndex | QPersistentModelIndex) -> None:
        super().initStyleOption(option, index)
        font, room = option.font, option.rect.width() - px(18)
        while (
            font.pixelSize() > text_px(_SMALLEST_TEXT)
            and QFontMetrics(font).horizontalAdvance(option.text) > room
        ):
            font.setPixelSize(font.pixelSize() - 1)
        option.font, option.fontMetrics = font, QFontMetrics(font)


class PointsView(QTableView):
    def __init__(self, model: QAbstractItemModel, column_width: int, row_height: int) -> None:
        super().__init__()
        self._column_width = text_px(column_width)
        self.setModel(model)
        self.setItemDelegateForColumn(0, _ShrinkToFit(self))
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

    def _figure_widths(self) -> list[int]:
        """What each column of figures would like: its usual width, or more for a long heading or figure."""
        self.ensurePolished()
        return [
            max(
                self._column_width,
                self.horizontalHeader().sectionSizeHint(index),
                self.sizeHintForColumn(index),
            )
            for index in range(1, self.model().columnCount())
        ]

    def _share_width(self) -> None:
        """The titles get what the figures leave, and at least a fifth."""
        widths, room = self._figure_widths(), self.viewport().width()
        share = min(1.0, 0.8 * room / max(1, sum(widths)))
        widths = [int(width * share) for width in widths]
        for index, width in enumerate([room - sum(widths), *widths]):
            self.setColumnWidth(index, width)
