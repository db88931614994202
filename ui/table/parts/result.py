"""The panel with the itemised result of a deal."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QFrame, QGridLayout, QLayout, QWidget

from trix.game.events import DealEnded
from trix.game.rules import SEATS
from trix.game.scoring import side_points
from trix.game.view import View
from ui.kit import theme
from ui.kit.art.portraits import portrait
from ui.kit.theme import px
from ui.kit.widgets import STRETCH, Button, column, divider, label, picture, row
from ui.language.cards import contract_name
from ui.language.i18n import signed
from ui.language.people import Seating
from ui.table.narration import itemised, narrate
from ui.table.parts.panels import DEFAULT, SPOKEN, overlay_box, set_default


def result_panel(
    view: View, seating: Seating, buttons: Sequence[Button], aside: Button | None = None
) -> QFrame:
    """A deal's result. Enter presses the first button, and ``aside`` stands by the title."""
    assert view.contract is not None
    grid = QGridLayout()
    grid.setHorizontalSpacing(px(12))
    grid.setVerticalSpacing(px(2))
    grid.setColumnStretch(1, 1)
    round_the_table = [(view.seat + turn) % len(SEATS) for turn in SEATS]
    for side in dict.fromkeys(map(view.rules.side, round_the_table)):
        if view.rules.partnership:
            title = row(label(seating.team_title(side[0]), "strong", colour=theme.BRASS), divider())
            title.setStretch(1, 1)
            _add_line(grid, None, title, side_points(view.points, view.rules, side[0]), "points")
        for seat in side:
            face = picture(partial(portrait, seating.face(seat)), 40)
            words = (
                label(seating.name(seat), "strong"),
                label(itemised(view, seat, seating), "note", wrap=True),
            )
            _add_line(grid, face, column(*words, gap=0), view.points[seat], "" if len(side) > 1 else "points")
    heading = row(label(contract_name(view.contract), "heading"), STRETCH, aside)
    buttons[0].setObjectName(DEFAULT)
    width = 600 if len(view.contract.parts) > 1 else 470
    box = overlay_box(heading, grid, row(*buttons, gap=6), width=width, gap=4)
    box.setProperty(SPOKEN, narrate(DealEnded(view.points), view, seating))
    set_default(box, DEFAULT)
    return box


def _add_line(grid: QGridLayout, face: QWidget | None, words: QLayout, points: int, role: str) -> None:
    line = grid.rowCount()
    if face:
        grid.addWidget(face, line, 0)
    grid.addLayout(words, line, 1 if face else 0, 1, 1 if face else 2)
    grid.addWidget(label(signed(points), role, centred=True, colour=theme.points_colour(points)), line, 2)
