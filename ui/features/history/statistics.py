"""The statistics page, which shows one kind of match at a time."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from trix.game.rules import Rules
from trix.statistics import MatchKind, Statistics, Summary, own_groups
from ui.features.history.indexed_page import IndexedPage
from ui.features.history.panels import ContractsPanel, DoublesPanel, PlacesPanel, TrendPanel, WinsPanel
from ui.features.history.tabs import tabs
from ui.kit.page import App, back_icon, forward_icon
from ui.kit.status import EmptyState
from ui.kit.theme import px, text_px
from ui.kit.widgets import STRETCH, Button, column, label, row, scrolled
from ui.language.i18n import dotted, tr, tr_you
from ui.language.rules import rules_summary
from ui.storage.history import Shelf

_RECOUNT_MS = 250


class StatisticsPage(IndexedPage):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._groups: dict[MatchKind, list[Summary]] = {}
        self._chosen: MatchKind | None = None
        """Until the person turns to another, the latest match's kind is shown."""
        self._recount = QTimer(self, singleShot=True)
        self._recount.timeout.connect(self._count)

    def build(self) -> QLayout:
        self._kind, self._which = label("", "heading", centred=True), label("", "note", centred=True)
        self._arrows = [
            Button("", partial(self._turn, step), icon=icon, name=name)
            for step, icon, name in ((-1, back_icon(), "previous-kind"), (1, forward_icon(), "next-kind"))
        ]
        for arrow, name in zip(
            self._arrows, (tr("Previous kind of match"), tr("Next kind of match")), strict=True
        ):
            arrow.setAccessibleName(name)
            arrow.setToolTip(name)
        # Of one width, so that the arrows stay under the pointer.
        plate = QWidget()
        plate.setLayout(row(STRETCH, self._kind, self._which, STRETCH, gap=12))
        plate.setMinimumWidth(text_px(560))
        picker = row(STRETCH, self._arrows[0], plate, self._arrows[1], STRETCH)
        self._wins = WinsPanel(self.app.prefs)
        self._parts = (
            ContractsPanel(self.app.deck_style),
            PlacesPanel(),
            TrendPanel(),
            DoublesPanel(self.app.deck_style),
        )
        grid = QGridLayout()
        grid.setSpacing(px(10))
        for place, part in enumerate(self._parts):
            grid.addWidget(part, *divmod(place, 2))
        grid.setColumnStretch(0, 3)
        grid.setColumnStretch(1, 2)
        grid.setRowStretch(1, 1)
        figures = column(self._wins, grid, shares=(0, 1))
        content = QWidget()
        content.setLayout(column(picker, scrolled(figures, widest=1500), gap=2))

        start = Button(tr("New match"), self.app.routes.new_match, "primary", name="new")
        empty = EmptyState(
            self.app.prefs.felt,
            "statistics",
            tr("Nothing to count yet"),
            label(tr_you("Finish a match, and your figures begin here."), centred=True),
            row(STRETCH, start, STRETCH),
        )
        self._groups = {}
        return self.framed_or_empty(tr("Statistics"), content, empty, tabs(self.app, "statistics"))

    def has_content(self) -> bool:
        return bool(self._groups)

    def follow(self) -> None:
        """Recount after a delay, since counting a long history for every batch would hold up the window."""
        if not self._groups:
            self._count()
        elif not self._recount.isActive():
            self._recount.start(_RECOUNT_MS)
        super().follow()

    def on_enter(self) -> None:
        if self.has_content():
            self.on_escape()
        elif self.is_empty():
            self.app.routes.new_match()

    @property
    def _group(self) -> MatchKind:
        return self._chosen if self._chosen and self._chosen in self._groups else next(iter(self._groups))

    def _count(self) -> None:
        self._groups = own_groups(self.app.history.on(Shelf.PLAYED))
        self._show_group()
        super().follow()

    def _turn(self, step: int) -> None:
        kinds = list(self._groups)
        self._chosen = kinds[(kinds.index(self._group) + step) % len(kinds)]
        self._show_group()
        self.app.window.announce(self._kind.text())

    def _show_group(self) -> None:
        if not self._groups:
            return
        group, count = self._group, len(self._groups)
        rules = Rules(game=group.game, kingdoms=group.kingdoms, partnership=group.partnership)
        self._kind.setText(dotted(rules_summary(rules), tr("Assisted") if group.assisted else ""))
        self._which.setText(tr("{part} of {whole}", part=list(self._groups).index(group) + 1, whole=count))
        for control in (*self._arrows, self._which):
            control.setVisible(count > 1)
        figures = Statistics.of(self._groups[group])
        for part in (self._wins, *self._parts):
            part.present(figures, group)
