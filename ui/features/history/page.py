"""The history page: the stored matches, and what can be done with the chosen one."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QPersistentModelIndex, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from trix.record import Record, RecordError
from trix.statistics import Summary
from ui.features.history.indexed_page import IndexedPage
from ui.features.history.match_list import MatchList, SpokenHistory
from ui.features.history.match_picture import MatchPicture
from ui.features.history.words import circumstances, headline, when
from ui.kit.files import save_record_as, show_record_error
from ui.kit.message import Answer, Message, show_message
from ui.kit.opening import choose_and_open
from ui.kit.page import App
from ui.kit.status import EmptyState
from ui.kit.theme import text_px
from ui.kit.widgets import STRETCH, Button, choices, column, label, panel, row
from ui.language.i18n import dotted, tr, tr_count, tr_you
from ui.language.rules import rules_summary, unusual_rules
from ui.storage.history import ENTRY, Entry, Shelf
from ui.storage.keeper import DAYS_TO_UNDO

T = TypeVar("T")


class HistoryPage(IndexedPage):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._model = SpokenHistory(app.history, self)
        self._chosen = QPersistentModelIndex(self._model.index(0, 0))

    def build(self) -> QLayout:
        routes, open_file = self.app.routes, partial(choose_and_open, self.app)
        self._list, self._count = MatchList(self._model), label("", "note", centred=True)
        self._list.setCurrentIndex(self._chosen if self._chosen.isValid() else self._model.index(0, 0))
        self._list.selectionModel().currentChanged.connect(self._show_choice)
        self._list.doubleClicked.connect(self.on_enter)
        statistics = Button(tr("Statistics"), routes.statistics, icon="statistics")
        below = row(statistics, Button(tr("Open a file…"), open_file, name="open"), gap=8)
        titles = {Shelf.PLAYED: tr("Matches"), Shelf.ENTERED: tr("Real deals"), Shelf.DELETED: tr("Deleted")}
        self._shelves = choices("shelf", titles, self._model.shelf, self._show_shelf)
        book = panel(self._shelves, self._list, self._count, role="paper", gap=2, margin=12)
        self._table = MatchPicture(self.app.prefs.felt, self._match_controls())
        sides = row(column(book, below, gap=8), self._table, gap=16, shares=(1, 1))
        content = QWidget()
        content.setLayout(sides)

        start = Button(tr("New match"), routes.new_match, "primary", name="new")
        empty = EmptyState(
            self.app.prefs.felt,
            "history",
            tr("No matches yet"),
            label(
                tr_you("Every match you play is kept here, to study with the coach."),
                centred=True,
            ),
            row(STRETCH, start, Button(tr("Open a file…"), open_file, name="open-first"), STRETCH),
        )
        return self.framed_or_empty(tr("History"), content, empty)

    def has_content(self) -> bool:
        return bool(self.app.history.entries)

    def follow(self) -> None:
        hidden = not self._list.isVisible()
        if not self.has_content() and self._list.hasFocus():
            self.setFocus()
        super().follow()
        filled = {entry.shelf for entry in self.app.history.entries}
        if self._model.shelf not in filled and not self.app.history.indexer.busy:
            self._model.show(next((shelf for shelf in Shelf if shelf in filled), Shelf.PLAYED))
        self._shelves.setVisible(bool(filled - {Shelf.PLAYED}))
        self._shelves.select(self._model.shelf)
        for shelf, button in self._shelves.buttons.items():
            button.setVisible(shelf in filled)
        self._count.setText(self._footnote())
        if not self._list.currentIndex().isValid():
            self._list.setCurrentIndex(self._model.index(0, 0))
        self._show_choice()
        if hidden and self.has_content() and self.focusWidget() is self:
            self._list.setFocus()

    def on_shown(self) -> None:
        super().on_shown()
        if self.has_content():
            self._list.setFocus()
            self._list.scrollTo(self._list.currentIndex())

    def on_enter(self) -> None:
        if (entry := self._entry) and entry.shelf is Shelf.DELETED:
            self._tried(self.app.history.restore, entry)
            self.app.window.notify(tr("It is back in the history."))
        elif entry:
            playable = not (entry.summary.over or entry.summary.entered)
            self._with_record(self.app.routes.play if playable else self.app.routes.study)
        elif self.is_empty():
            self.app.routes.new_match()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._ask_to_delete()
        else:
            super().keyPressEvent(event)

    @property
    def _entry(self) -> Entry | None:
        entry: Entry | None = self._list.currentIndex().data(ENTRY)
        return entry

    def _show_shelf(self, shelf: Shelf) -> None:
        self._model.show(shelf)
        self.follow()

    def _footnote(self) -> str:
        if self._model.shelf is Shelf.DELETED:
            return tr("Each is kept here for {days} days.", days=DAYS_TO_UNDO)
        if self._model.shelf is Shelf.ENTERED:
            return tr("They stay out of the rating and the statistics.")
        finished = sum(summary.over for summary in self.app.history.on(Shelf.PLAYED))
        return tr_count("{n} finished match", "{n} finished matches", finished)

    def _match_controls(self) -> QLayout:
        routes = self.app.routes

        def button(text: str, name: str, action: Callable[[Record], object], role: str = "") -> Button:
            return Button(text, partial(self._with_record, action), role, name=name)

        self._terms = label("", "heading", centred=True)
        self._notes = label("", "note", wrap=True, centred=True)
        self._first = Button("", self.on_enter, "primary", icon="play")
        self._study = button(tr_you("Study the match"), "study", routes.study)
        self._sheet = button(tr("Score book"), "sheet", routes.score_sheet)

        save = button(tr("Save to a file…"), "save", partial(save_record_as, self.app), "quiet")
        self._delete = Button(tr("Delete"), self._ask_to_delete, "quiet", name="delete")
        self._share = button(tr_you("Challenge a friend"), "share", routes.share)
        self._result = button(tr("Match result"), "result", routes.match_result)
        rest = row(STRETCH, save, self._delete, STRETCH, gap=0)
        main = row(self._first, self._sheet, gap=8, margin=(0, 4, 0, 0), shares=(1, 1))
        more = row(self._study, self._result, self._share, gap=8, shares=(1, 1, 1))
        return column(self._terms, self._notes, column(main, more, gap=8), rest, gap=4)

    def _show_choice(self) -> None:
        self._chosen = QPersistentModelIndex(self._list.currentIndex())
        if (entry := self._entry) is None:
            return
        summary = entry.summary
        self._table.seat(summary)
        self._terms.setText(rules_summary(summary.rules))
        notes = dotted(circumstances(entry), unusual_rules(summary.rules))
        self._notes.setText(
            self._notes.fontMetrics().elidedText(notes, Qt.TextElideMode.ElideRight, text_px(900))
        )
        self._notes.setAccessibleName(notes)
        self._notes.setToolTip("" if self._notes.text() == notes else notes)
        deleted = entry.shelf is Shelf.DELETED
        self._first.setText(" " + (tr("Bring back") if deleted else _opening(summary)))
        for each in (self._result, self._share):
            each.setVisible(summary.over and not (summary.entered or deleted))
        self._study.setVisible(bool(summary.contracts) and not (summary.over or summary.entered or deleted))
        self._sheet.setVisible(not summary.entered)
        self._delete.setVisible(not deleted)

    def _with_record(self, action: Callable[[Record], object]) -> None:
        if (entry := self._entry) and (record := self._tried(self.app.history.open, entry)):
            action(record)

    def _tried(self, step: Callable[[Entry], T], entry: Entry) -> T | None:
        try:
            return step(entry)
        except RecordError as error:
            show_record_error(self.app, error)
            return None

    def _ask_to_delete(self) -> None:
        if (entry := self._entry) is None or entry.shelf is Shelf.DELETED:
            return
        summary, delete = entry.summary, partial(self._tried, self.app.history.delete, entry)
        show_message(
            self.app,
            lambda: Message(
                tr("Delete this deal?") if summary.entered else tr("Delete this match?"),
                dotted(headline(summary), when(summary.time)) + "\n" + _consequences(summary),
                [Answer(tr("Keep it")), Answer(tr("Delete"), delete)],
            ),
        )


def _opening(summary: Summary) -> str:
    if summary.entered:
        return tr_you("Study the deal")
    return tr_you("Study the match") if summary.over else tr("Continue")


def _consequences(summary: Summary) -> str:
    undo = tr("It can be brought back for {days} days.", days=DAYS_TO_UNDO)
    if summary.imported:
        return undo
    return (
        tr_you("It will no longer count in your rating or statistics. Your stars and days stay.")
        + "\n"
        + undo
    )
