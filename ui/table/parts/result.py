"""The result of a deal, itemised."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QFrame, QGridLayout

from trix.rules import SEATS
from trix.scoring import side_points
from trix.view import View
from ui.kit import theme
from ui.kit.art.portraits import portrait
from ui.kit.theme import px
from ui.kit.widgets import STRETCH, Button, column, divider, label, picture, row
from ui.language.cards import contract_name
from ui.language.i18n import signed, tr
from ui.language.people import Seating
from ui.table.narration import itemised
from ui.table.parts.panels import DEFAULT, overlay_box, set_default


def result_panel(
    view: View, seating: Seating, buttons: Sequence[Button], aside: Button | None = None
) -> QFrame:
    """The first button is the one that Enter presses; ``aside`` stands by the title."""
    assert view.contract is not None
    grid = QGridLayout()
    grid.setHorizontalSpacing(px(12))
    grid.setVerticalSpacing(px(2))
    grid.setColumnStretch(1, 1)
    grid.addLayout(row(label(contract_name(view.contract), "heading"), aside, STRETCH), 0, 0, 1, 2)
    grid.addWidget(label(tr("Deal"), "note", centred=True), 0, 2)
    grid.addWidget(label(tr("Total"), "note", centred=True), 0, 3)
    for line, seat in enumerate(sorted(SEATS, key=lambda seat: -view.points[seat]), 1):
        points = view.points[seat]
        grid.addWidget(picture(partial(portrait, seating.face(seat)), 40), line, 0)
        words = label(seating.name(seat), "strong"), label(itemised(view, seat, seating), "note", wrap=True)
        grid.addLayout(column(*words, gap=0), line, 1)
        grid.addWidget(
            label(signed(points), "points", centred=True, colour=theme.points_colour(points)), line, 2
        )
        grid.addWidget(label(signed(view.totals[seat]), centred=True), line, 3)
    if view.rules.partnership:
        grid.addWidget(divider(), grid.rowCount(), 0, 1, 4)
        for line, seat in enumerate((0, 1), grid.rowCount()):
            points, total = (side_points(each, view.rules, seat) for each in (view.points, view.totals))
            grid.addWidget(label(seating.team_title(seat), "strong", colour=theme.BRASS), line, 1)
            grid.addWidget(
                label(signed(points), "strong", centred=True, colour=theme.points_colour(points)), line, 2
            )
            grid.addWidget(label(signed(total), "strong", centred=True), line, 3)
    buttons[0].setObjectName(DEFAULT)
    width = 600 if len(view.contract.parts) > 1 else 470
    box = overlay_box(grid, row(*buttons, gap=6), width=width, gap=6)
    set_default(box, DEFAULT)
    return box
