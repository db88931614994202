"""The coach's note on the felt, for the tutor and for a hint's figures."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from trix.coach.verdict import Verdict
from trix.game.view import View
from ui.kit.art.portraits import portrait
from ui.kit.page import App
from ui.kit.widgets import STRETCH, Button, column, label, picture, row
from ui.language.coach.notes import note
from ui.language.coach.phrases import the_action
from ui.language.i18n import tr, tr_you
from ui.language.people import Seating
from ui.storage.cast import COACH
from ui.table.parts.panels import DEFAULT, NEAR, overlay_box, set_default


def coach_panel(
    app: App,
    view: View,
    verdict: Verdict,
    seating: Seating,
    show: Callable[[], None] | None,
    buttons: list[Button],
) -> QWidget:
    """With ``show``, the advice and the figures wait behind a button that calls it."""
    said, more = note(verdict, view, seating), []
    if show:
        more = [Button(tr("Show me"), show, name="show")]
    elif verdict.why and verdict.why.example:
        watch = partial(app.routes.bad_ending, view, verdict, seating)
        more = [Button(tr_you("See it go wrong"), watch, name="show")]
    warning = (
        tr("One moment: {action} is a mistake.", action=the_action(verdict.action)) if verdict.mistake else ""
    )
    words = column(
        label(" ".join(filter(None, (warning, said.remember))) or tr("Hint"), "strong", wrap=True),
        label(said.fact if show else f"{said.fact} {said.advice}", wrap=True),
        None if show else label(said.figures, "note", wrap=True),
        gap=2,
    )
    top = row(column(picture(partial(portrait, COACH), 52), STRETCH, gap=0), words)
    top.setStretch(1, 1)
    box = overlay_box(top, row(buttons[0], *more, *buttons[1:], gap=6), width=700, gap=6)
    box.setObjectName(NEAR)
    set_default(box, DEFAULT)
    return box
