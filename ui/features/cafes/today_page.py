"""Today's match, or any earlier day's, beside the calendar. A day's match ends here."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QLayout, QWidget

from trix.cafes import daily
from trix.cafes.daily import DayResult
from trix.cafes.fixture import Fixture
from trix.game.rules import Game
from trix.record import Record
from trix.statistics import run_of_days
from ui.features.cafes.month import MonthCalendar, marked_score
from ui.features.cafes.occasions import start, unfinished
from ui.features.cafes.par import Par
from ui.features.cafes.widgets import FactsPage, company_table
from ui.features.cafes.words import advantage_note
from ui.kit import theme
from ui.kit.page import App, back_icon, forward_icon
from ui.kit.status import JobProgress
from ui.kit.theme import cramped, px
from ui.kit.widgets import STRETCH, Button, choices, column, follow, label, named, panel, row
from ui.language.houses import run_text
from ui.language.i18n import day_text, dotted, isolated, signed, tr, tr_you
from ui.language.people import person_name
from ui.language.rules import game_name, lead_over_expert, length_name, sides_name

_LOOK_AT_THE_DATE_MS = 60_000


class TodayPage(FactsPage):
    changed = Signal()
    """The chosen day or its par has changed."""

    def __init__(self, app: App, day: date, played: Record | None = None) -> None:
        """``played`` is the match that has just ended."""
        super().__init__(app)
        self.day, self._played, self._today = day, played, date.today()
        self.game = played.match.rules.game if played else app.prefs.daily_game
        self._played_fixture = self.fixture if played else None
        self.par = Par.of(app)
        self.par.ask(self.fixture)
        self.par.changed.connect(self.changed)
        self._told = ""
        self._others = app.people.others()
        clock = QTimer(self, interval=_LOOK_AT_THE_DATE_MS)
        clock.timeout.connect(self.follow_the_date)
        clock.start()

    @property
    def fixture(self) -> Fixture:
        return daily.match_of(self.day, self.game)

    @property
    def results(self) -> dict[date, DayResult]:
        return daily.days_played(self.app.facts.of(DayResult), self.game)

    def build(self) -> QLayout:
        fixture, height = self.fixture, 72 if cramped() else 185
        table = company_table(self.app, fixture.rules, fixture.company, height, self._day_panel())
        beside = column(self._kinds() if cramped() else None, self._calendar(), gap=4, shares=(0, 1))
        return self.framed(tr("Today's match"), row(table, beside, gap=14, shares=(1, 1)))

    def follow_the_date(self) -> None:
        """Past midnight, a page that stood on today goes on to the new day, unless it shows a result."""
        if self.app.window.page is self and self._today != date.today():
            stood_on_today, self._today = self.day == self._today, date.today()
            if stood_on_today and not self._played:
                self._pick(self._today)
            self.rebuild()

    def on_escape(self) -> None:
        self.par.stop()
        super().on_escape()

    def on_enter(self) -> None:
        if self.day in self.results:
            self._with_match(self.app.routes.share)
        else:
            start(self.app, self.fixture)

    def _choose(self, game: Game) -> None:
        self.game = game
        self.app.settings.change(daily_game=game)
        self._pick(self.day)
        self.rebuild()

    def _pick(self, day: date) -> None:
        self.day = day
        self.par.ask(self.fixture)

    def _just_played(self) -> Record | None:
        return self._played if self.fixture == self._played_fixture else None

    def _with_match(self, route: Callable[[Record], None]) -> None:
        if record := self._just_played() or self.app.matches.find(self.results[self.day].match_id):
            route(record)
        else:
            self.app.window.notify(tr("This match is no longer in the history."))

    def _kinds(self) -> QLayout:
        kinds = (daily.match_of(self.day, game).rules for game in (Game.CLASSIC, Game.COMPLEX))
        games = {each.game: dotted(game_name(each.game), sides_name(each.partnership)) for each in kinds}
        return row(STRETCH, choices("game", games, self.game, self._choose), STRETCH)

    def _day_panel(self) -> QWidget:
        title = label(role="heading" if cramped() else "title", centred=True)
        own, par = (label(role="points" if cramped() else "figure", centred=True) for _ in range(2))
        names = tr_you("Your score"), tr("Expert's score")
        scores = row(
            *(
                panel(
                    STRETCH,
                    label(name, "note", centred=True),
                    figure,
                    STRETCH,
                    role="paper",
                    gap=0,
                    margin=2 if cramped() else 12,
                )
                for name, figure in zip(names, (own, par), strict=True)
            )
        )
        words = label(role="note" if cramped() else "", wrap=True, centred=True)
        progress = JobProgress(tr("Expert is playing…"), lambda: self.par.ask(self.fixture))
        main = Button("", self.on_enter, "primary", name="start")
        main.setMinimumWidth(px(200))
        result = Button(
            tr("Match result"), partial(self._with_match, self.app.routes.match_result), name="result"
        )

        def show() -> None:
            counted, points = self.results.get(self.day), self.par.points
            finished = counted.points if counted else None
            title.setText(day_text(self.day, "EEEE d MMMM"))
            for figure, value in ((own, finished), (par, points)):
                figure.setText("–" if value is None else signed(value))
                figure.setStyleSheet(f"color: {theme.points_colour(value or 0, on_paper=True)};")
            words.setText("\n".join(filter(None, (self._words(counted), self._family()))))
            progress.display(min(self.par.share_done, 0.99) if points is None else 1, self.par.failed)
            waiting = tr("Continue") if unfinished(self.app, self.fixture) else tr_you("Deal the cards")
            main.setText(waiting if finished is None else tr_you("Challenge a friend"))
            result.setHidden(finished is None)
            if finished is not None and words.text() != self._told:
                self._told = words.text()
                self.app.window.announce(f"{names[0]} {signed(finished)}\n{self._told}")

        laid, buttons = QWidget(), row(STRETCH, main, result, STRETCH)
        parts = title, None if cramped() else self._kinds(), scores, words, progress
        laid.setLayout(column(STRETCH, *parts, STRETCH, buttons, gap=4 if cramped() else 10))
        follow(laid, self.changed, show)
        return laid

    def _words(self, result: DayResult | None) -> str:
        if not result:
            return dotted(length_name(self.fixture.rules.kingdoms), tr("The same cards for all"))
        played = self._just_played()
        parts = (
            "" if self.par.points is None else lead_over_expert(result.points - self.par.points),
            advantage_note(result),
            tr_you("Your first try on these cards is the one that counts.")
            if played and played.id != result.match_id
            else "",
        )
        return "\n".join(filter(None, parts))

    def _family(self) -> str:
        """The results of the others who play on this computer."""
        results = (
            (person.name, daily.days_played(person.facts.of(DayResult), self.game).get(self.day))
            for person in self._others
        )
        return dotted(
            *(f"{isolated(person_name(name))} {marked_score(each)}" for name, each in results if each)
        )

    def _calendar(self) -> QWidget:
        today = self._today
        month = named(MonthCalendar(self.day, today, self.results), "month", tr("Calendar"))
        month.picked.connect(self._pick)

        def first_of_next() -> date:
            return (self.day.replace(day=28) + timedelta(4)).replace(day=1)

        earlier = Button("", lambda: month.choose(self.day.replace(day=1) - timedelta(1)), icon=back_icon())
        later = Button("", lambda: month.choose(first_of_next()), icon=forward_icon())
        named(earlier, "earlier", tr("The month before"))
        named(later, "later", tr("The month after"))
        title = label(role="heading", centred=True)

        def show() -> None:
            title.setText(day_text(self.day, "MMMM y"))
            later.setEnabled(first_of_next() <= today)

        follow(title, self.changed, show)
        run = run_text(run_of_days({result.day for result in self.app.facts.of(DayResult)}, today))
        marked = any(map(advantage_note, self.results.values()))
        notes = (
            tr("A missed day can be played at any time."),
            tr("A * marks help, or cards seen before.") if marked else "",
        )
        return panel(
            row(earlier, STRETCH, title, STRETCH, later),
            month,
            label(run, "term" if cramped() else "heading", centred=True) if run else None,
            label(" ".join(filter(None, notes)), "note", wrap=True, centred=True),
            role="paper",
            gap=2,
            margin=14,
        )
