"""The text blocks of a section: paragraphs, tiles, steps and tables."""

from collections.abc import Sequence
from functools import partial
from typing import TypeAlias

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QLayout, QWidget

from ui.kit import theme
from ui.kit.art.icons import icon
from ui.kit.theme import px, text_px
from ui.kit.widgets import STRETCH, Part, column, divider, label, panel, picture, row
from ui.language.i18n import number, signed

Cell: TypeAlias = str | int
"""A table's cell holds words or points."""


def paragraph(text: str) -> QLabel:
    return label(text, wrap=True)


def heading(text: str) -> QLabel:
    return label(text, "heading", wrap=True)


def symbol(name: str, size: int = 26) -> QLabel:
    result = picture(partial(icon, name, colour=theme.WINE), size)
    result.setFixedWidth(px(size))
    return result


def points_label(points: int, on_paper: bool) -> QLabel:
    return label(signed(points), "strong", centred=True, colour=theme.points_colour(points, on_paper))


def entry(title: str, text: str) -> QLayout:
    return column(label(title, "term", wrap=True), paragraph(text), gap=2)


def advice(text: str) -> QWidget:
    return panel(row(symbol("hint"), paragraph(text), gap=14), role="box", margin=10)


def tiles(*facts: tuple[str, str], role: str = "figure") -> QLayout:
    """A row of figures, each above a caption that says what it counts."""
    line = row()
    for figure, meaning in facts:
        big = label(figure, role, centred=True, colour=theme.WINE)
        line.addWidget(
            panel(big, label(meaning, wrap=True, centred=True), STRETCH, role="box", gap=0, margin=10), 1
        )
    return line


def steps(*texts: str) -> QLayout:
    lines = []
    for index, text in enumerate(texts, 1):
        badge = label(number(index), "badge", centred=True)
        badge.setFixedSize(text_px(28), text_px(26))
        line = row(badge, paragraph(text), gap=14)
        line.setAlignment(badge, Qt.AlignmentFlag.AlignTop)
        lines.append(line)
    return column(*lines)


def table(header: Sequence[str], *lines: Sequence[Cell], shares: Sequence[int] = ()) -> QWidget:
    """A table. ``shares`` are the columns' parts of the width, and columns of points are centred."""
    grid = QGridLayout()
    grid.setHorizontalSpacing(px(16))
    grid.setVerticalSpacing(px(6))
    for place, title in enumerate(header):
        grid.addWidget(label(title, "note", wrap=True, centred=isinstance(lines[0][place], int)), 0, place)
        grid.setColumnStretch(place, shares[place] if shares else 1)
    for index, line in enumerate(lines, 1):
        grid.addWidget(divider(), 2 * index - 1, 0, 1, len(header))
        for place, cell in enumerate(line):
            role = "" if place else "strong"
            shown = points_label(cell, True) if isinstance(cell, int) else label(cell, role, wrap=True)
            grid.addWidget(shown, 2 * index, place)
    return panel(grid, role="box", margin=10)


def beside(first: Part, second: Part) -> QLayout:
    """Put two parts side by side, or one above the other in a small window."""
    if theme.cramped():
        return column(first, second, gap=14)
    return row(first, second, gap=14, shares=(1, 1))


def figure(drawing: Part, caption: str) -> QWidget:
    """A picture on the felt, with its caption."""
    under = label(caption, wrap=True, centred=True)
    return panel(row(STRETCH, drawing, STRETCH), under, role="felt", gap=8, margin=14)
