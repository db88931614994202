"""Every place that the person can go. Screens are imported when first opened, which keeps start-up quick."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from trix.actions import Action
from trix.contracts import Contract
from trix.record import Record

if TYPE_CHECKING:
    from ui.app import App
    from ui.kit.page import Page
    from ui.screens.message import Message


class Routes:
    def __init__(self, app: App) -> None:
        self._app = app

    def home(self) -> None:
        from ui.screens.home import HomePage

        self._app.window.push(HomePage(self._app), keep=0)

    def new_match(self) -> None:
        from ui.screens.new_match import NewMatchPage

        self._open(NewMatchPage(self._app))

    def play(self, record: Record) -> None:
        """Make this the match in progress; the one that was is kept among the unfinished."""
        from ui.screens.match import MatchPage

        self._app.matches.make_current(record)
        self._app.window.push(MatchPage(self._app, record), keep=1)

    def open_file(self, path: Path) -> None:
        from ui.screens.files import open_record

        open_record(self._app, path)

    def score_sheet(self, record: Record) -> None:
        from ui.screens.score_sheet import ScoreSheetPage

        self._open(ScoreSheetPage(self._app, record))

    def replay(self, record: Record, deal: int = 0, actions: int = 0, better: Action | None = None) -> None:
        """Open after so many actions of a deal (from 0); ``better`` is shown beside the next action."""
        from ui.screens.replay import ReplayPage

        self._open(ReplayPage(self._app, record, deal, actions, better))

    def try_again(self, record: Record, deal: int, actions: int) -> None:
        """Play the rest of a deal from that position, leaving the record as it is."""
        from ui.screens.practice import TryAgainPage

        self._open(TryAgainPage(self._app, record, deal, actions))

    def practice(self, contract: Contract) -> None:
        from ui.screens.practice import PracticePage

        self._open(PracticePage(self._app, contract))

    def review(self, record: Record, deal: int | None = None) -> None:
        """Review one finished deal (from 0), or all of them."""
        from ui.screens.review import ReviewPage

        self._open(ReviewPage(self._app, record, deal))

    def compare_with_expert(self, record: Record) -> None:
        from ui.screens.comparison import ComparisonPage

        self._open(ComparisonPage(self._app, record))

    def learn(self) -> None:
        from ui.screens.learn import LearnPage

        self._open(LearnPage(self._app))

    def lesson(self, key: str) -> None:
        from ui.screens.lesson import LessonPage

        self._open(LessonPage(self._app, key))

    def rules(self, section: str = "") -> None:
        from ui.screens.rules import RulesPage

        if not isinstance(self._app.window.page, RulesPage):
            self._open(RulesPage(self._app, section))

    def history(self) -> None:
        from ui.screens.history import HistoryPage

        self._open(HistoryPage(self._app))

    def statistics(self) -> None:
        from ui.screens.statistics import StatisticsPage

        self._open(StatisticsPage(self._app))

    def settings(self) -> None:
        from ui.screens.settings import SettingsPage

        if not isinstance(self._app.window.page, SettingsPage):
            self._open(SettingsPage(self._app))

    def shortcuts(self) -> None:
        from ui.screens.shortcuts import ShortcutsPage

        if not isinstance(self._app.window.page, ShortcutsPage):
            self._open(ShortcutsPage(self._app))

    def about(self) -> None:
        from ui.screens.about import AboutPage

        self._open(AboutPage(self._app))

    def message(self, write: Callable[[], Message]) -> None:
        from ui.screens.message import MessagePage

        self._open(MessagePage(self._app, write))

    def _open(self, page: Page) -> None:
        self._app.window.push(page)
