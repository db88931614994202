"""The score sheet: every finished deal, by kingdom."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QAbstractItemView, QApplication, QLayout

from trix.record import MAX_NAME_LENGTH, Record, clean_name
from ui.i18n import isolated, tr, tr_you
from ui.kit.page import Page
from ui.kit.points_view import PointsView
from ui.kit.theme import text_px
from ui.kit.widgets import STRETCH, Button, label, panel, row
from ui.models.scores import PointsModel, score_sheet
from ui.screens.files import save_record_as
from ui.words.people import Seating

if TYPE_CHECKING:
    from ui.app import App


def code_button(app: App, record: Record) -> Button:
    """Shows the match code, and copies it."""
    code = record.match.code

    def copy() -> None:
        QApplication.clipboard().setText(code)
        app.window.notify(tr("Copied. Whoever types this code into a new match is dealt the same cards."))

    shown = clean_name(code) + ("…" if len(code) > MAX_NAME_LENGTH else "")
    return Button(tr("Match code: {code}", code=isolated(shown)), copy, icon="copy")


class ScoreSheetPage(Page):
    def __init__(self, app: App, record: Record) -> None:
        super().__init__(app)
        self._record = record
        self._model = PointsModel(self)
        self._deal_of_line: dict[int, int] = {}
        self._sheet: PointsView | None = None

    def build(self) -> QLayout:
        headings, lines, self._deal_of_line = score_sheet(self._record.match, Seating.of(self._record))
        self._model.fill(headings, lines)
        sheet = self._sheet = PointsView(self._model, 104, 30)
        sheet.setObjectName("sheet")
        sheet.setAccessibleName(tr("Score sheet"))
        sheet.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        sheet.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        sheet.clicked.connect(self._replay)
        note = (
            tr_you("Choose a deal to replay it.") if self._deal_of_line else tr("No deal has finished yet.")
        )
        paper = panel(sheet, label(note, "note", centred=True), gap=4, margin=12)
        paper.setMaximumWidth(text_px(230 + 104 * len(headings)))
        middle = row(STRETCH, STRETCH, gap=0)
        middle.insertWidget(1, paper, 100)
        save = Button(tr("Save to a file…"), lambda: save_record_as(self.app, self._record), name="save")
        return self.framed(
            tr("Score sheet"), middle, row(STRETCH, code_button(self.app, self._record), save, STRETCH)
        )

    def on_shown(self) -> None:
        if self._sheet:
            self._sheet.setFocus()
            self._sheet.setCurrentIndex(QModelIndex())
            self._sheet.scrollToBottom()

    def on_enter(self) -> None:
        chosen = self._sheet.selectedIndexes() if self._sheet else []
        if chosen:
            self._replay(chosen[0])
        else:
            self.app.window.back()

    def _replay(self, index: QModelIndex) -> None:
        if index.row() in self._deal_of_line:
            self.app.routes.replay(self._record, self._deal_of_line[index.row()])
