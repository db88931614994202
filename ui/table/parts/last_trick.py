"""The panel that shows the last trick again."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from trix.game.view import View
from ui.kit.art.cards import DeckStyle
from ui.kit.card_strip import CardStrip
from ui.kit.theme import px
from ui.kit.widgets import STRETCH, Button, column, label, row
from ui.language.i18n import tr
from ui.language.people import Seating
from ui.language.speech import sentences
from ui.table.felt.floor_plan import BOTTOM, LEFT, RIGHT, TOP, side_of
from ui.table.narration import led_by, narrate_plays, took
from ui.table.parts.panels import DEFAULT, SPOKEN, overlay_box, set_default

# Line, column, and how many of each.
_SEAT_CELLS = {BOTTOM: (1, 1, 1, 1), RIGHT: (0, 2, 2, 1), TOP: (0, 1, 1, 1), LEFT: (0, 0, 2, 1)}


def last_trick_panel(view: View, seating: Seating, style: DeckStyle, close: Callable[[], object]) -> QFrame:
    """A panel in which each card lies towards its player, as it did on the felt."""
    trick, seats = view.tricks[-1], QGridLayout()
    seats.setHorizontalSpacing(px(10))
    seats.setVerticalSpacing(px(6))
    for turn, (seat, card) in enumerate(trick.plays):
        name = seating.name(seat) if turn else led_by(seat, seating)
        caption = label(name, "badge" if seat == trick.taker else "note", centred=True)
        face = CardStrip([card], style, 76, marked=[trick.top])
        face.setObjectName(f"played-{seat}")
        play = column(
            STRETCH, row(STRETCH, face, STRETCH, gap=0), row(STRETCH, caption, STRETCH, gap=0), STRETCH, gap=2
        )
        seats.addLayout(play, *_SEAT_CELLS[side_of(seat, view.seat)])
    for side in (0, 2):
        seats.setColumnStretch(side, 1)
    felt = QWidget()
    felt.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
    felt.setLayout(seats)
    seats.setContentsMargins(0, 0, 0, 0)
    done = Button(tr("OK"), close, "primary", name=DEFAULT)
    box = overlay_box(row(label(tr("Last trick"), "heading"), STRETCH, done), felt, width=400, gap=4)
    box.setProperty(SPOKEN, sentences(narrate_plays(trick, view, seating), took(trick.taker, seating)))
    set_default(box, DEFAULT)
    return box
