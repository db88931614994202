"""The score book: the deals so far, by kingdom."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QApplication, QLayout

from trix.record import MAX_NAME_LENGTH, Record, clean_name
from ui.features.match.book_model import BookModel
from ui.features.match.book_view import BookView
from ui.kit.files import save_record_as
from ui.kit.page import App, Page
from ui.kit.reading import lines_of
from ui.kit.theme import text_px
from ui.kit.widgets import STRETCH, Button, in_the_middle, label, named, panel, row
from ui.language.i18n import isolated, tr, tr_you
from ui.language.people import Seating


def _code_button(app: App, record: Record) -> Button:
    """A button that shows the match code and copies it."""
    code = record.match.code

    def copy() -> None:
        QApplication.clipboard().setText(code)
        app.window.notify(tr("Copied. Whoever types this code into a new match is dealt the same cards."))

    shown = clean_name(code) + ("…" if len(code) > MAX_NAME_LENGTH else "")
    return Button(tr("Match code: {code}", code=isolated(shown)), copy, icon="copy")


class BookPage(Page):
    def __init__(self, app: App, record: Record) -> None:
        super().__init__(app)
        self.record = record
        self._sheet: BookView | None = None

    def build(self) -> QLayout:
        match, chosen = self.record.match, self._sheet.chosen_row if self._sheet else None
        book = BookModel(match, Seating.of(self.record))
        sheet = self._sheet = named(BookView(book), "sheet", tr("Score book"))
        book.setParent(sheet)
        hints = (
            tr("Small figures are running totals."),
            tr("A ring marks what a double changed.") if any(line.ringed for line in book.lines) else "",
            tr_you("Choose a deal to study it.") if match.deals[0].over else tr("No deal has finished yet."),
        )
        usual = " ".join(filter(None, hints))
        note = label(usual, "note", centred=True, wrap=True)

        def explain(index: QModelIndex) -> None:
            note.setText(book.lines[index.row()].doubles or usual)

        sheet.entered.connect(explain)
        sheet.selectionModel().currentChanged.connect(explain)
        if chosen is not None:
            sheet.choose(chosen)
        sheet.clicked.connect(lambda index: self._study(book.lines[index.row()].deal))
        # Two lines, whatever it says, so that the book does not move under the pointer.
        note.setFixedHeight(text_px(44))
        paper = in_the_middle(panel(sheet, note, role="paper", gap=0, margin=14), 980)
        save = Button(tr("Save to a file…"), lambda: save_record_as(self.app, self.record), name="save")
        below = row(STRETCH, _code_button(self.app, self.record), save, STRETCH)
        return self.framed(tr("Score book"), paper, below)

    def rebuild(self) -> None:
        super().rebuild()
        if self._sheet:
            self._sheet.scrollToBottom()
            for index in self._sheet.selectedIndexes()[:1]:
                self._sheet.scrollTo(index)

    def on_shown(self) -> None:
        if self._sheet:
            self.app.window.announce(lines_of(self._sheet)[-1])
            self._sheet.setFocus()

    def on_enter(self) -> None:
        if self._sheet and (chosen := self._sheet.chosen_row) is not None:
            self._study(self._sheet.book.lines[chosen].deal)
        else:
            self.app.window.back()

    def shortcuts(self) -> dict[str, Callable[[], object]]:
        return super().shortcuts() | {"S": self.app.window.back}

    def _study(self, deal: int | None) -> None:
        if deal is not None:
            self.app.routes.study(self.record, deal)
