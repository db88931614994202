"""A table of points, in the game's style."""

from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import (
    QAbstractItemModel,
    QAbstractTableModel,
    QObject,
    Qt,
)
from PySide6.QtGui import QColor, QFontMetrics, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyledItemDelegate,
    QTableView,
)

from ui.kit import theme
from ui.kit.models import ROOT, Index
from ui.kit.theme import px, text_px
from ui.kit.widgets import leading
from ui.language.i18n import signed

_SMALLEST_TEXT = 11


Role = Qt.ItemDataRole


@dataclass(frozen=True, slots=True)
class Line:
    title: str
    points: tuple[int, ...] = ()
    """Empty for a contract that is still to be played."""
    strong: bool = False
    deal: int | None = None
    """The finished deal, from 0, that choosing this line replays."""


class PointsModel(QAbstractTableModel):
    """Lines of points under headings."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.headings: list[str] = []
        self.lines: list[Line] = []

    def fill(self, headings: list[str], lines: list[Line]) -> None:
        if headings == self.headings and len(lines) == len(self.lines):
            changed, self.lines = lines != self.lines, lines
            if changed:
                self.dataChanged.emit(self.index(0, 0), self.index(len(lines) - 1, len(headings) - 1))
        else:
            self.beginResetModel()
            self.headings, self.lines = headings, lines
            self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if orientation is Qt.Orientation.Horizontal and role == Role.DisplayRole:
            return self.headings[section]
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        selectable = index.isValid() and self.lines[index.row()].deal is not None
        return Qt.ItemFlag.ItemIsEnabled | (
            Qt.ItemFlag.ItemIsSelectable if selectable else Qt.ItemFlag.NoItemFlags
        )

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        line = self.lines[index.row()]
        if index.column() > len(line.points):
            return None
        points = line.points[index.column() - 1] if index.column() else None
        match role:
            case Role.DisplayRole:
                return line.title if points is None else signed(points)
            case Role.TextAlignmentRole:
                return leading() if points is None else Qt.AlignmentFlag.AlignCenter
            case Role.ForegroundRole if points is not None:
                return QColor(theme.points_colour(points))
            case Role.ForegroundRole if line.strong:
                return QColor(theme.BRASS)
            case Role.ForegroundRole if not line.points:
                return QColor(theme.MUTED)
            case Role.BackgroundRole if line.strong:
                return QColor(theme.RAISED)
            case Role.FontRole:
                return theme.font(15, bold=line.strong or points is not None)
        return None


class _ShrinkToFit(QStyledItemDelegate):
    """Writes a long name smaller before it is cut short."""

    # The stubs of PySide6 6.9 lack a QStyleOptionViewItem's fields.
    def initStyleOption(self, option: Any, index: Index) -> None:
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
        model.dataChanged.connect(self._share_width)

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
