"""One decision: the position on felt, the coach's note on paper, and the ways to see more."""

from functools import partial

from PySide6.QtWidgets import QWidget

from trix.coach.review import Choice
from trix.coach.verdict import Verdict
from trix.game.cards import HAND_SIZE
from trix.game.deal import Phase
from trix.record import Record
from ui.features.review.model import grade
from ui.features.review.position import Position
from ui.kit.art.portraits import bust
from ui.kit.page import App
from ui.kit.theme import px
from ui.kit.widgets import STRETCH, Button, column, divider, label, panel, row, scrolled, sharp
from ui.language.cards import contract_name
from ui.language.coach.notes import note
from ui.language.i18n import dotted, tr, tr_in, tr_you
from ui.language.people import Seating
from ui.language.speech import sentences
from ui.storage.cast import COACH, Mood


class Moment(QWidget):
    def __init__(self, app: App, record: Record, seating: Seating, roomy: bool) -> None:
        super().__init__()
        self._bust, self._between = (120, "\n\n") if roomy else (44, " ")
        self._app, self._record, self._seating = app, record, seating
        self._choice: Choice | None = None
        self._verdict: Verdict | None = None
        self.position = Position(app, seating)
        self._when, self._face = label(role="strong", wrap=True, centred=True), label()
        self._grade, self._place = label(role="heading", wrap=True), label(role="note", wrap=True)
        self.note = label(role="large" if roomy else "", wrap=True)
        self._wrong = Button(tr_you("See it go wrong"), self._watch_example, icon="play", name="wrong")
        heading = row(self._face, column(STRETCH, self._grade, self._place, STRETCH, gap=0), gap=6)
        heading.setStretch(1, 1)
        body = row(
            panel(self._when, self.position, role="felt", gap=2, margin=12),
            panel(
                scrolled(column(heading, divider(), self.note, STRETCH, gap=10 if roomy else 2)),
                role="paper",
                margin=12,
            ),
        )
        body.setStretch(0, 6)
        body.setStretch(1, 5 if roomy else 6)
        buttons = row(
            self._wrong,
            Button(tr_you("Show on the table"), self._show_on_table, icon="eye", name="show"),
            Button(tr_you("Try from here"), self._try_again, icon="undo", name="again"),
            gap=8,
        )
        self.setLayout(column(body, buttons, gap=8))

    def display(self, choice: Choice, verdict: Verdict | None) -> None:
        self._choice, self._verdict = choice, verdict
        seat, why = choice.view.seat, verdict and verdict.why
        self.position.display(choice, verdict)
        self._when.setText(_when(choice))
        self._face.setPixmap(sharp(partial(bust, COACH, _mood(verdict)), px(self._bust)))
        self._grade.setText(grade(verdict))
        self._place.setText(tr_you("Put yourself in {name}'s place.", name=self._seating.name(seat)))
        self._place.setVisible(not self._seating.is_you(seat))
        self.note.setText(note(verdict, choice.view, self._seating).text(self._between) if verdict else "")
        self._wrong.setEnabled(bool(why and why.example))

    def spoken(self) -> str:
        return sentences(self._when.text(), self.note.text())

    def watch(self) -> None:
        """The natural next thing."""
        if self._wrong.isEnabled():
            self._watch_example()
        else:
            self._show_on_table()

    def _watch_example(self) -> None:
        if self._choice and self._verdict and self._verdict.why:
            self._app.routes.way_wrong(self._choice.view, self._verdict.why, self._seating)

    def _show_on_table(self) -> None:
        if choice := self._choice:
            better = self._verdict.best if self._verdict and self._verdict.mistake else None
            self._app.routes.replay(self._record, choice.deal, choice.actions, better, choice.view.seat)

    def _try_again(self) -> None:
        if choice := self._choice:
            self._app.routes.try_again(self._record, choice.deal, choice.actions, choice.view.seat)


def _mood(verdict: Verdict | None) -> Mood:
    if verdict is None or verdict.mistake:
        return Mood.THINKING
    return Mood.PLEASED if verdict.praised else Mood.AT_EASE


def _when(choice: Choice) -> str:
    view = choice.view
    stage = {
        Phase.CHOOSING: tr("Contract choice"),
        Phase.DOUBLING: tr_in("review", "Doubling"),
        Phase.TRICKS: tr_in("review", "Trick {n}", n=len(view.tricks) + 1),
        Phase.ROWS: tr_in("review", "Card {n}", n=HAND_SIZE + 1 - len(view.hand)),
    }[view.phase]
    contract = "" if view.phase is Phase.CHOOSING else contract_name(choice.contract)
    return dotted(tr_in("review", "Deal {n}", n=choice.deal + 1), contract, stage)
