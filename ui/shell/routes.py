"""The router opens each route's page. A feature is imported when first opened, which keeps start-up quick."""

from datetime import date
from typing import TYPE_CHECKING

from trix.coach.ideas import Idea
from trix.coach.verdict import Verdict
from trix.game.contracts import Contract
from trix.game.rules import Rules
from trix.game.view import View
from trix.record import PERSON, Record
from ui.kit.page import App, Page
from ui.language.people import Seating

if TYPE_CHECKING:
    from ui.table.play import Mode


class Router:
    def __init__(self, app: App) -> None:
        self._app = app

    def home(self) -> None:
        from ui.features.home.page import HomePage

        self._app.window.push(HomePage(self._app), keep=0)

    def people(self) -> None:
        from ui.features.home.people import PeoplePage

        self._open(PeoplePage(self._app))

    def new_match(self) -> None:
        from ui.features.match.new_match import NewMatchPage

        self._open(NewMatchPage(self._app))

    def play(self, record: Record, last_winners: tuple[int, ...] = ()) -> None:
        from ui.features.cafes.occasions import house_guide
        from ui.features.learn.first_match import teacher_for
        from ui.features.match.play import MatchMode

        mode = MatchMode(self._app, record, last_winners)
        house = house_guide(mode.play, record)
        mode.guide = teacher_for(mode.play) or house
        if house:
            mode.star_at_stake = house.star_at_stake
        self._open_table(mode, keep=1)

    def after_match(self, record: Record) -> None:
        from ui.features.cafes.house_page import HousePage
        from ui.features.cafes.occasions import day_played, house_played
        from ui.features.cafes.share_page import SharePage
        from ui.features.cafes.today_page import TodayPage
        from ui.features.cafes.tour_page import TourPage
        from ui.features.match.result import MatchResultPage

        app = self._app
        if record.challenger:
            app.window.replace(SharePage(app, record))
        elif house := house_played(record):
            app.window.replace(TourPage(app))
            self._open(HousePage(app, house, record))
        elif day := day_played(record):
            app.window.replace(TodayPage(app, day, record))
        else:
            app.window.replace(MatchResultPage(app, record))

    def match_result(self, record: Record) -> None:
        from ui.features.match.result import MatchResultPage

        self._open(MatchResultPage(self._app, record))

    def tour(self) -> None:
        from ui.features.cafes.tour_page import TourPage

        self._open(TourPage(self._app))

    def todays_match(self) -> None:
        from ui.features.cafes.today_page import TodayPage

        self._open(TodayPage(self._app, date.today()))

    def challenge(self, pasted: str = "") -> None:
        from trix.record.question import mentions_question
        from ui.features.cafes.challenge_page import page_for
        from ui.kit.files import open_question

        if mentions_question(pasted):
            open_question(self._app, pasted)
        else:
            self._open(page_for(self._app, pasted))

    def enter_deal(self, record: Record | None = None) -> None:
        from ui.features.entry.page import EntryPage

        window = self._app.window
        if record is None:
            self._open(EntryPage(self._app))
        elif any(isinstance(page, EntryPage) and page.record is record for page in window.pages[-2:-1]):
            window.back()
        else:
            window.replace(EntryPage(self._app, record))

    def share(self, record: Record) -> None:
        from ui.features.cafes.share_page import SharePage

        self._open(SharePage(self._app, record))

    def first_match(self) -> None:
        from ui.features.learn.first_match import first_record

        self.play(first_record(self._app))

    def score_sheet(self, record: Record) -> None:
        from ui.features.match.book import BookPage

        # A study table that was opened from the sheet leads back to it.
        if any(
            isinstance(page, BookPage) and page.record is record for page in self._app.window.pages[-2:-1]
        ):
            self._app.window.back()
        else:
            self._open(BookPage(self._app, record))

    def study(
        self,
        record: Record,
        deal: int = 0,
        actions: int | None = None,
        seat: int = PERSON,
        question: bool = False,
    ) -> None:
        from ui.features.study.mode import Study

        self._open_table(Study(self._app, record, deal, actions, seat, question))

    def bad_ending(self, view: View, verdict: Verdict, seating: Seating) -> None:
        from ui.features.study.example import BadEnding

        self._open_table(BadEnding(self._app, view, verdict, seating))

    def learn(self) -> None:
        from ui.features.learn.page import LearnPage

        self._open(LearnPage(self._app))

    def lesson(self, key: str) -> None:
        from ui.features.learn.lesson import Lesson

        self._open_table(Lesson(self._app, key))

    def puzzle_of_the_day(self) -> None:
        from ui.features.learn.puzzle import daily_puzzle

        self._open_table(daily_puzzle(self._app))

    def puzzles(self, idea: Idea | None = None) -> None:
        from ui.features.learn.puzzle import next_puzzle

        self._open_table(next_puzzle(self._app, idea))

    def drills(self, idea: Idea | None = None) -> None:
        from ui.features.learn.puzzle import open_drill

        open_drill(self._app, idea)

    def practice(self, contract: Contract) -> None:
        from ui.features.learn.practice import Practice

        self._open_table(Practice(self._app, contract))

    def rules(self, section: str = "") -> None:
        from ui.features.rules.page import RulesPage

        self._open_once(RulesPage.for_open_table(self._app, section))

    def rules_in_force(self, rules: Rules, seating: Seating) -> None:
        from ui.features.rules.page import RulesPage

        self._open(RulesPage(self._app, "in_force", rules, seating))

    def history(self) -> None:
        from ui.features.history.page import HistoryPage

        self._open(HistoryPage(self._app))

    def statistics(self) -> None:
        from ui.features.history.statistics import StatisticsPage

        self._open_tab(StatisticsPage(self._app))

    def rating(self) -> None:
        from ui.features.history.rating import RatingPage

        self._open_tab(RatingPage(self._app))

    def luck(self) -> None:
        from ui.features.history.luck import LuckPage

        self._open_tab(LuckPage(self._app))

    def settings(self) -> None:
        from ui.features.settings.page import SettingsPage

        self._open_once(SettingsPage(self._app))

    def shortcuts(self) -> None:
        from ui.features.settings.shortcuts import ShortcutsPage

        self._open_once(ShortcutsPage(self._app))

    def about(self) -> None:
        from ui.features.settings.about import AboutPage

        self._open(AboutPage(self._app))

    def _open(self, page: Page) -> None:
        self._app.window.push(page)

    def _open_table(self, mode: "Mode", keep: int | None = None) -> None:
        from ui.table.table import Table

        self._app.window.push(Table(mode), keep)

    def _open_tab(self, page: Page) -> None:
        from ui.features.history.tabs import open_tab

        open_tab(self._app, page)

    def _open_once(self, page: Page) -> None:
        """Open a page unless one of its kind is on top, since its key works on the page itself too."""
        if type(page) is not type(self._app.window.page):
            self._open(page)
