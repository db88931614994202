"""The score sheet: the deals so far, by kingdom."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QLayout

from trix.record import MAX_NAME_LENGTH, Record, clean_name
from ui.features.match.score_lines import score_sheet
from ui.kit.files import save_record_as
from ui.kit.page import App, Page
from ui.kit.points import PointsModel, PointsView
from ui.kit.theme import text_px
from ui.kit.widgets import STRETCH, Button, label, named, panel, row
from ui.language.i18n import isolated, tr, tr_you
from ui.language.people import Seating

_STEPS: dict[int, int] = {
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_PageUp: -5,
    Qt.Key.Key_PageDown: 5,
    Qt.Key.Key_Home: -100,
    Qt.Key.Key_End: 100,
}


def code_button(app: App, record: Record) -> Button:
    """Shows the match code, and copies it."""
    code = record.match.code

    def copy() -> None:
        QApplication.clipboard().setText(code)
        app.window.notify(tr("Copied. Whoever types this code into a new match is dealt the same cards."))

    shown = clean_name(code) + ("…" if len(code) > MAX_NAME_LENGTH else "")
    return Button(tr("Match code: {code}", code=isolated(shown)), copy, icon="copy")


class SheetView(PointsView):
    """The keys move among the deals that can be replayed, and skip the other lines."""

    def __init__(self, model: PointsModel) -> None:
        super().__init__(model, 92, 30)
        self._model = model
        self._rows = [row for row, line in enumerate(model.lines) if line.deal is not None]
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setMouseTracking(True)
        self.entered.connect(self._point_at)

    @property
    def chosen_row(self) -> int | None:
        return next((index.row() for index in self.selectedIndexes()), None)

    def choose(self, row: int) -> None:
        self.setCurrentIndex(self._model.index(row, 0))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = _STEPS.get(event.key())
        if step is None or not self._rows:
            # Enter and the letters are the page's.
            event.ignore()
            return
        last = len(self._rows) - 1
        place = (
            last if self.chosen_row is None else min(max(self._rows.index(self.chosen_row) + step, 0), last)
        )
        if place == 0:
            self.scrollToTop()
        elif place == last:
            self.scrollToBottom()
        self.choose(self._rows[place])

    def _point_at(self, index: QModelIndex) -> None:
        shapes = Qt.CursorShape
        self.viewport().setCursor(
            shapes.PointingHandCursor if index.row() in self._rows else shapes.ArrowCursor
        )


class ScoreSheetPage(Page):
    def __init__(self, app: App, record: Record) -> None:
        super().__init__(app)
        self._record = record
        self._model = PointsModel(self)
        self._sheet: SheetView | None = None

    def build(self) -> QLayout:
        chosen = self._sheet.chosen_row if self._sheet else None
        self._model.fill(*score_sheet(self._record.match, Seating.of(self._record)))
        sheet = self._sheet = named(SheetView(self._model), "sheet", tr("Score sheet"))
        if chosen is not None:
            sheet.choose(chosen)
        sheet.clicked.connect(lambda index: self._replay(index.row()))
        finished = self._record.match.deals[0].over
        note = tr_you("Choose a deal to replay it.") if finished else tr("No deal has finished yet.")
        paper = panel(sheet, label(note, "note", centred=True), gap=4, margin=12)
        paper.setMaximumWidth(text_px(440 + 92 * (self._model.columnCount() - 1)))
        middle = row(STRETCH, STRETCH, gap=0)
        middle.insertWidget(1, paper, 100)
        save = Button(tr("Save to a file…"), lambda: save_record_as(self.app, self._record), name="save")
        return self.framed(
            tr("Score sheet"), middle, row(STRETCH, code_button(self.app, self._record), save, STRETCH)
        )

    def rebuild(self) -> None:
        super().rebuild()
        if self._sheet:
            self._sheet.scrollToBottom()
            for index in self._sheet.selectedIndexes()[:1]:
                self._sheet.scrollTo(index)

    def on_shown(self) -> None:
        if self._sheet:
            self._sheet.setFocus()

    def on_enter(self) -> None:
        chosen = self._sheet.chosen_row if self._sheet else None
        if chosen is None:
            self.app.window.back()
        else:
            self._replay(chosen)

    def shortcuts(self) -> dict[str, Callable[[], object]]:
        return super().shortcuts() | {"S": self.app.window.back}

    def _replay(self, line: int) -> None:
        if (deal := self._model.lines[line].deal) is not None:
            self.app.routes.replay(self._record, deal)
