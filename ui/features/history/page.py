"""Every stored match, and what can be done with the chosen one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy, QVBoxLayout, QWidget

from trix.record import Record, RecordError, load
from trix.rules import SEATS
from trix.scoring import side_points
from trix.statistics import Summary
from ui.features.history.indexed import IndexedPage, skipped_note
from ui.features.history.match_list import MatchList
from ui.features.history.model import Entry, HistoryModel
from ui.features.history.words import terms, when
from ui.kit import theme
from ui.kit.art.icons import icon
from ui.kit.art.portraits import portrait
from ui.kit.files import choose_and_open, refuse, save_record_as
from ui.kit.message import Answer, Message, show_message
from ui.kit.page import App
from ui.kit.placard import Placard
from ui.kit.theme import px
from ui.kit.widgets import STRETCH, Button, column, divider, label, panel, picture, row
from ui.language.i18n import dotted, signed, tr, tr_count, tr_you
from ui.language.people import Seating
from ui.language.rules import unusual_rules


class HistoryPage(IndexedPage):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.entries: list[Entry] = []
        self._row = 0

    def build(self) -> QLayout:
        self.entries = []
        open_file = Button(tr("Open a file…"), partial(choose_and_open, self.app), name="open")
        index = self.ready_index()
        if index is None:
            return self.framed(tr("History"), self.progress(), row(STRETCH, open_file))
        unfinished, unreadable = self.app.matches.unfinished()
        finished = index.matches()
        model = HistoryModel(unfinished, finished)
        self.entries = model.entries
        skipped = skipped_note(unreadable + index.skipped())
        if not self.entries:
            start = Button(tr("New match"), self.app.routes.new_match, "primary", name="new")
            invitation = label(
                tr_you("Every match you play is kept here, to replay and review."), centred=True
            )
            empty = Placard(
                self.app.prefs.felt,
                "history",
                tr("No matches yet"),
                invitation,
                row(STRETCH, start, open_file, STRETCH),
            )
            return self.framed(tr("History"), empty, skipped)

        self._row = min(self._row, len(self.entries) - 1)
        matches, holder = MatchList(model), column(self._details())
        matches.setCurrentIndex(model.index(self._row))
        matches.selectionModel().currentChanged.connect(lambda now, _: self._choose(holder, now))
        matches.doubleClicked.connect(self.on_enter)
        count = label(tr_count("{n} finished match", "{n} finished matches", len(finished)), "note")
        statistics = Button(tr("Statistics"), self.app.routes.statistics, icon="statistics")
        body = row(column(matches, skipped, row(count, STRETCH, statistics, open_file)), holder, gap=14)
        body.setStretch(0, 4)
        body.setStretch(1, 3)
        return self.framed(tr("History"), body)

    def on_shown(self) -> None:
        if isinstance(matches := self.named("matches"), MatchList):
            matches.setFocus()
            matches.scrollTo(matches.currentIndex())

    def on_enter(self) -> None:
        if self.entries:
            routes = self.app.routes
            self._with_record(routes.play if self._entry.unfinished else routes.replay)
        elif self.ready_index():
            self.app.routes.new_match()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and self.entries:
            self._ask_to_delete()
        else:
            super().keyPressEvent(event)

    @property
    def _entry(self) -> Entry:
        return self.entries[self._row]

    def _choose(self, holder: QVBoxLayout, index: QModelIndex) -> None:
        self._row = index.row()
        old, new = self.named("details"), self._details()
        assert old is not None
        holder.replaceWidget(old, new)
        old.setParent(None)
        old.deleteLater()

    def _details(self) -> QWidget:
        entry, summary = self._entry, self._entry.summary
        rules = unusual_rules(summary.rules)
        box = panel(
            label(entry.headline, "heading", centred=True),
            label(
                "\n".join(filter(None, [when(summary.time), terms(summary), rules])),
                "note",
                wrap=True,
                centred=True,
            ),
            STRETCH,
            _standings(summary, crowned=entry.unfinished is None),
            STRETCH,
            self._actions(),
            role="felt",
            gap=6,
            margin=16,
        )
        box.setObjectName("details")
        # A long name must not move the edge of the list.
        box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        return box

    def _actions(self) -> QLayout:
        routes, unfinished = self.app.routes, self._entry.unfinished

        def button(text: str, name: str, action: Callable[[Record], object]) -> Button:
            return Button(text, partial(self._with_record, action), name=name)

        first = Button(tr("Continue") if unfinished else tr("Replay"), self.on_enter, "primary", icon="play")
        others = [
            button(tr("Review"), "review", routes.review),
            button(tr("Score sheet"), "sheet", routes.score_sheet),
            button(tr("Replay"), "replay", self._replay_finished_deals)
            if unfinished
            else button(tr("Compare with Expert"), "compare", routes.compare_with_expert),
            button(tr("Save to a file…"), "save", partial(save_record_as, self.app)),
        ]
        if unfinished and not unfinished.match.deals[0].over:
            others[0].setEnabled(False)
            others[2].setEnabled(False)
        grid = QGridLayout()
        grid.setSpacing(px(8))
        for place, each in enumerate(others):
            grid.addWidget(each, *divmod(place, 2))
            grid.setColumnStretch(place % 2, 1)
        delete = Button(tr("Delete"), self._ask_to_delete, "quiet", name="delete")
        return column(first, grid, row(STRETCH, delete, STRETCH), gap=8)

    def _with_record(self, action: Callable[[Record], object]) -> None:
        path = self.app.matches.history_folder / self._entry.file_name
        try:
            record = self._entry.unfinished or load(path)
        except RecordError as error:
            refuse(self.app, path, error)
        else:
            action(record)

    def _replay_finished_deals(self, record: Record) -> None:
        """The deal in play is left out, since a replay can show every hand."""
        last = max(number for number, deal in enumerate(record.match.deals) if deal.over)
        played = record.match.rewound(last, len(record.match.deals[last].history))
        self.app.routes.replay(Record(played, players=record.players))

    def _ask_to_delete(self) -> None:
        entry = self._entry
        show_message(
            self.app,
            lambda: Message(
                tr("Delete this match?"),
                dotted(entry.headline, when(entry.summary.time)) + "\n" + tr("It cannot be brought back."),
                [Answer(tr("Keep it")), Answer(tr("Delete"), partial(self._delete, entry))],
            ),
        )

    def _delete(self, entry: Entry) -> None:
        if entry.unfinished:
            self.app.matches.discard(entry.unfinished)
        else:
            try:
                self.app.matches.delete_finished(entry.file_name)
            except OSError:
                self.app.window.notify(tr("The match was not deleted: the folder is locked."))
        self.forget_index()
        self.rebuild()
        self.on_shown()


def _standings(summary: Summary, crowned: bool) -> QLayout:
    seating, rules = Seating(summary.players), summary.rules
    lines = column(gap=3)
    for side in sorted(dict.fromkeys(map(rules.side, SEATS)), key=lambda side: summary.places[side[0]]):
        seat = side[0]
        faces = [picture(partial(portrait, seating.face(member)), 50) for member in side]
        name = label("\n".join(map(seating.name, side)), "strong")
        name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        crown = crowned and summary.places[seat] == 1
        points = side_points(summary.totals, rules, seat)
        line = row(
            *faces,
            name,
            picture(partial(icon, "trophy"), 24, tr("First place")) if crown else None,
            label(signed(points), "figure", colour=theme.points_colour(points)),
        )
        line.setStretchFactor(name, 1)
        if lines.count():
            lines.addWidget(divider())
        lines.addLayout(line)
    return lines
