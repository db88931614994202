"""One costly moment: the position, and the action played beside the better one."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QFrame, QLayout

from trix.actions import Action
from trix.cards import Card, Suit
from trix.coach.review import Decision
from trix.deal import Phase
from trix.record import PERSON, Record
from trix.view import View
from ui.features.review.art import ActionCard
from ui.kit import theme
from ui.kit.art.icons import icon
from ui.kit.card_strip import CardStrip
from ui.kit.page import App
from ui.kit.scrolling import scroll_into_view
from ui.kit.widgets import STRETCH, Button, column, label, panel, picture, row
from ui.language import i18n
from ui.language.cards import contract_name
from ui.language.hints import reason_text
from ui.language.i18n import dotted, signed, tr, tr_count, tr_in, tr_you
from ui.table.places import in_order


class _InSightWhole(QObject):
    """When the keyboard reaches one of a moment's buttons, scroll to all of the moment."""

    def __init__(self, frame: QFrame) -> None:
        super().__init__(frame)
        for button in frame.findChildren(Button):
            button.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and isinstance(frame := self.parent(), QFrame):
            scroll_into_view(frame)
        return False


def show_button_name(decision: Decision) -> str:
    return f"show-{decision.deal}-{decision.actions}"


def moment(app: App, record: Record, decision: Decision, primary: bool = False) -> QFrame:
    """``primary`` marks the moment that Enter shows on the table."""
    view = View.of(record.match.deals[decision.deal].rewound(decision.actions), PERSON)
    place = record, decision.deal, decision.actions
    key = f"{decision.deal}-{decision.actions}"
    heading = row(
        picture(partial(icon, decision.contract.value), 24),
        label(_when(decision, view), "strong"),
        STRETCH,
        label(signed(-decision.loss), "figure", colour=theme.LOSS),
    )
    pair = row(
        _captioned(app, tr_you("You played"), decision.played, theme.LOSS),
        picture(partial(icon, "previous" if i18n.right_to_left() else "next"), 22),
        _captioned(app, tr("Better"), decision.best, theme.GAIN),
        gap=4,
    )
    show = partial(app.routes.replay, *place, decision.best)
    buttons = row(
        Button(
            tr_you("Show on the table"),
            show,
            "primary" if primary else "",
            icon="eye",
            name=show_button_name(decision),
        ),
        Button(
            tr_you("Try from here"),
            partial(app.routes.try_again, *place),
            icon="undo",
            name=f"again-{key}",
        ),
        STRETCH,
    )
    position = row(
        _strip(app, tr("Your hand"), in_order(view.hand, app.prefs.hand_order)),
        _table(app, view),
        STRETCH,
        gap=18,
    )
    details = column(label(_why(decision), wrap=True), position, STRETCH, buttons, gap=6)
    body = row(pair, details, gap=22)
    body.setStretch(1, 1)
    frame = panel(heading, body, role="felt", gap=2, margin=14)
    frame.setObjectName(f"moment-{key}")
    _InSightWhole(frame)
    return frame


def _when(decision: Decision, view: View) -> str:
    stage = {
        Phase.CHOOSING: tr("Contract choice"),
        Phase.DOUBLING: tr_in("review", "Doubling"),
        Phase.TRICKS: tr_in("review", "Trick {n}", n=len(view.tricks) + 1),
        Phase.ROWS: tr_in("review", "Your card {n}", n=14 - len(view.hand)),
    }[view.phase]
    deal = tr_in("review", "Deal {n}", n=decision.deal + 1)
    return dotted(deal, contract_name(decision.contract), stage)


def _why(decision: Decision) -> str:
    if decision.reason:
        return reason_text(decision.reason, decision.best)
    return tr_count(
        "On average, the other choice is worth {n} point more.",
        "On average, the other choice is worth {n} points more.",
        round(decision.loss),
    )


def _captioned(app: App, caption: str, action: Action, colour: str) -> QLayout:
    card = ActionCard(action, app.deck_style, 96, colour)
    return column(label(caption, "strong", centred=True, colour=colour), card, STRETCH, gap=2)


def _table(app: App, view: View) -> QLayout | None:
    if view.phase is not Phase.ROWS:
        return _strip(app, tr("On the table"), view.trick.cards)
    rows = filter(None, map(view.rows.cards, Suit))
    ends = {end for laid in rows for end in (laid[0], laid[-1])}
    return _strip(app, tr("Ends of the rows"), in_order(ends, app.prefs.hand_order))


def _strip(app: App, caption: str, cards: Sequence[Card]) -> QLayout | None:
    if not cards:
        return None
    return column(
        label(caption, "note"), row(CardStrip(cards, app.deck_style, 54, 0.32), STRETCH, gap=0), gap=0
    )
