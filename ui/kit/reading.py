"""What a page shows, as lines for a listener. Tab reaches only the controls, and none of the text."""

from collections.abc import Iterator
from typing import cast

from PySide6.QtWidgets import QAbstractButton, QGridLayout, QLabel, QLayout, QScrollArea, QWidget

from ui.language.i18n import dotted


def lines_of(widget: QWidget, buttons: bool = True) -> list[str]:
    """In the order of the layout, scrolled out of sight or not. A name stands for all that it is put on."""
    if widget.isHidden() or (isinstance(widget, QAbstractButton) and not buttons):
        return []
    if isinstance(widget, QScrollArea) and (inner := widget.widget()):
        return lines_of(inner, buttons)
    name = widget.accessibleName()
    if isinstance(widget, QLabel | QAbstractButton):
        name = name or widget.text().strip()
    if name:
        return [dotted(name, widget.accessibleDescription())]
    return lines_in(widget.layout(), buttons)


def lines_in(layout: QLayout | None, buttons: bool = True) -> list[str]:
    """A row of a grid is one line."""
    if layout is None:
        return []
    parts = list(_parts(layout, buttons))
    if not isinstance(layout, QGridLayout):
        return [line for part in parts for line in part]
    rows: dict[int, list[str]] = {}
    places = [cast(tuple[int, ...], layout.getItemPosition(index)) for index in range(len(parts))]
    for (row, *_), part in sorted(zip(places, parts, strict=True), key=lambda cell: cell[0]):
        rows.setdefault(row, []).extend(part)
    return [dotted(*cells) for cells in rows.values() if cells]


def _parts(layout: QLayout, buttons: bool) -> Iterator[list[str]]:
    for index in range(layout.count()):
        if item := layout.itemAt(index):
            widget = item.widget()
            yield lines_of(widget, buttons) if widget else lines_in(item.layout(), buttons)
