"""The panels on the felt: the contracts or doubles with their costs, and the note being written."""

from functools import partial

from PySide6.QtWidgets import QFrame, QGridLayout, QLineEdit

from trix.game.actions import Action
from ui.features.study.lines import Turn
from ui.features.study.session import Session
from ui.features.study.words import stage, worth, worth_colour
from ui.kit.theme import px
from ui.kit.widgets import STRETCH, Button, Tile, column, label, named, picture, row
from ui.language.cards import action_name
from ui.language.i18n import dotted, tr_you
from ui.table.felt.tokens import token
from ui.table.parts.panels import SAYS, SPOKEN, overlay_box, set_default

_LONGEST_NOTE = 300
_MOST_IN_A_ROW = 5


def choices_panel(study: Session, turn: Turn) -> QFrame:
    answer, legal = study.coach.answer(turn), turn.view.legal
    # The free game offers up to sixteen contracts, which leave no room for pictures.
    pictured = len(legal) <= _MOST_IN_A_ROW

    def tile(action: Action) -> Tile:
        cost, name = worth(answer.analysis, action) if answer else "", action_name(action)
        colour = worth_colour(answer.analysis, action) if answer else ""
        face = picture(partial(token, action, study.prefs.four_colour), 44) if pictured else None
        title = label(name, "note", wrap=True, centred=True)
        price = label(cost or "…", "worth", centred=True, colour=colour)
        content = column(face, title, STRETCH, price, gap=0, margin=(0, 6, 0, 4) if pictured else 0)
        result = Tile(content, partial(study.attempt, action), str(action), dotted(name, cost))
        result.setFixedWidth(px(116))
        result.setCheckable(action == turn.played and not study.coach.silent)
        result.setChecked(True)
        return result

    grid, tiles = QGridLayout(), [*map(tile, legal)]
    grid.setSpacing(px(4))
    for index, each in enumerate(tiles):
        grid.addWidget(each, *divmod(index, _MOST_IN_A_ROW))
    box = overlay_box(label(stage(turn.view), "heading", centred=True) if pictured else None, grid, gap=4)
    box.setProperty(SAYS, str([id(turn.node), turn.played, *(each.accessibleName() for each in tiles)]))
    box.setProperty(SPOKEN, "")
    if study.coach.silent:
        set_default(box, str(legal[0]))
    return box


def note_panel(study: Session) -> QFrame:
    title, draft = tr_you("Your note on this move"), study.draft or ""
    # A note from a file may be longer than one typed here, and must not be cut.
    field = named(QLineEdit(maxLength=max(_LONGEST_NOTE, len(draft))), "note", title)
    field.setText(draft)
    field.textChanged.connect(partial(setattr, study, "draft"))
    keep = Button(tr_you("Keep"), study.write_note, "primary", name="keep")
    box = overlay_box(label(title, "heading"), row(field, keep), width=520, gap=4)
    box.setProperty(SAYS, title)
    box.setProperty(SPOKEN, "")
    set_default(box, "note")
    return box
