"""Turns widgets into lines of text for a screen reader, since Tab reaches only the controls."""

from itertools import chain
from typing import cast

from PySide6.QtCore import QAbstractItemModel, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QCheckBox,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QProgressBar,
    QScrollArea,
    QTableView,
    QWidget,
)

from ui.language.i18n import dotted, tr

_SAID = Qt.ItemDataRole.AccessibleTextRole


def lines_of(widget: QWidget, buttons: bool = True) -> list[str]:
    """A widget's text, including what is scrolled out of sight. An accessible name replaces its children."""
    if widget.isHidden() or (isinstance(widget, QAbstractButton) and not buttons):
        return []
    name, description = widget.accessibleName(), widget.accessibleDescription()
    match widget:
        case QScrollArea() if inner := widget.widget():
            return lines_of(inner, buttons)
        case QProgressBar():
            return []
        case QTableView() if widget.selectionBehavior() == QTableView.SelectionBehavior.SelectRows:
            return _rows(widget.model())
        case QAbstractItemView():
            description = widget.currentIndex().data(_SAID) or widget.currentIndex().data() or ""
        case QLabel():
            name = name or widget.text().strip()
        case QAbstractButton():
            name = dotted(name or widget.text().strip(), tr("chosen") if widget.isChecked() else "")
            # A tick box's note stands under it.
            description = "" if isinstance(widget, QCheckBox) else description
    return [dotted(name, description)] if name else lines_in(widget.layout(), buttons)


def lines_in(layout: QLayout | None, buttons: bool = True) -> list[str]:
    """A layout's text. Labels side by side make one line, and so does a grid's row that holds no controls."""
    if layout is None:
        return []
    items = [
        item.widget() or item.layout() for item in filter(None, map(layout.itemAt, range(layout.count())))
    ]
    parts = [
        lines_of(each, buttons) if isinstance(each, QWidget) else lines_in(each, buttons) for each in items
    ]
    lines = [*chain(*parts)]
    if isinstance(layout, QHBoxLayout) and all(isinstance(each, QLabel | None) for each in items):
        return [dotted(*lines)] if lines else []
    if not isinstance(layout, QGridLayout) or any(isinstance(each, QAbstractButton) for each in items):
        return lines
    places = [cast(tuple[int, ...], layout.getItemPosition(index)) for index in range(len(parts))]
    if len(set(places)) == 1:
        return lines  # Layers, not cells.
    rows: dict[int, list[str]] = {}
    for (row, *_), part in sorted(zip(places, parts, strict=True), key=lambda cell: cell[0]):
        rows.setdefault(row, []).extend(part)
    return [dotted(*cells) for cells in rows.values() if cells]


def _rows(model: QAbstractItemModel) -> list[str]:
    """A line for each row of a table: its title, and then each cell after its header."""
    heads = [model.headerData(column, Qt.Orientation.Horizontal) for column in range(model.columnCount())]
    rows = (
        [model.index(row, column).data() for column in range(len(heads))] for row in range(model.rowCount())
    )
    return [
        dotted(
            title,
            *(
                " ".join(f"{head} {cell}".split())
                for head, cell in zip(heads[1:], cells, strict=True)
                if cell
            ),
        )
        for title, *cells in rows
    ]
