"""Today's match, or any earlier day's, beside the calendar. A day's match ends here."""

from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from trix.cafes import daily
from trix.record import Record
from trix.statistics import Summary
from ui.features.cafes.month import MonthCalendar, advantage_note
from ui.features.cafes.occasions import start
from ui.features.cafes.par import Par
from ui.features.cafes.widgets import company_table
from ui.kit import theme
from ui.kit.emblems import calendar_icon
from ui.kit.page import App, back_icon, forward_icon
from ui.kit.status import JobProgress
from ui.kit.summaries_page import SummariesPage
from ui.kit.theme import cramped, px
from ui.kit.widgets import STRETCH, Button, column, follow, label, named, panel, row, sharp
from ui.language.i18n import day_text, number, signed, tr, tr_count, tr_you
from ui.language.rules import lead_over_expert

Days = dict[date, Summary]


class TodayPage(SummariesPage[Days]):
    changed = Signal()
    """The chosen day or its par has changed."""

    def __init__(self, app: App, day: date, played: Record | None = None) -> None:
        """``played`` is the match that has just ended."""
        super().__init__(app, *filter(None, [played]))
        self.day, self._played_on, self._played = day, day, played
        self.par = Par.of(app)
        self.par.ask(day)
        self.par.changed.connect(self.changed)
        self._told = ""
        self._today = date.today()

    def compute_state(self, summaries: list[Summary]) -> Days:
        return daily.days_played(summaries)

    def build(self) -> QLayout:
        table = company_table(
            self.app, daily.RULES, daily.COMPANY, 72 if cramped() else 185, self._day_panel()
        )
        body = row(table, self._calendar(), gap=14, shares=(1, 1))
        return self.framed(tr("Today's match"), body)

    def follow(self) -> None:
        """Past midnight, a page that stood on today goes on to the new day, unless it shows a result."""
        if self.app.window.page is self and self._today != date.today():
            stood_on_today, self._today = self.day == self._today, date.today()
            if stood_on_today and not self._played:
                self._pick(self._today)
            self.rebuild()
        super().follow()

    def on_escape(self) -> None:
        self.par.stop()
        super().on_escape()

    def on_enter(self) -> None:
        self.when_indexed(self._go_on)

    def _go_on(self) -> None:
        summary = self.state.get(self.day)
        if summary and summary.over:
            self.with_record(summary, self.app.routes.share)
        elif summary:
            self.with_record(summary, self.app.routes.play)
        else:
            start(self.app, daily.match_of(self.day))

    def _pick(self, day: date) -> None:
        self.day = day
        self.par.ask(day)

    def _again(self) -> Record | None:
        """The match just played, if an earlier one is the one that counts."""
        first, played = self.state.get(self.day), self._played
        return played if played and self.day == self._played_on and first and first.id != played.id else None

    def _show_result(self) -> None:
        if again := self._again():
            self.app.routes.match_result(again)
        else:
            self.with_record(self.state[self.day], self.app.routes.match_result)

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
        progress = JobProgress(tr("Expert is playing…"), lambda: self.par.ask(self.day))
        main = Button("", self.on_enter, "primary", name="start")
        main.setMinimumWidth(px(200))
        result = Button(tr("Match result"), self._show_result, name="result")

        emblem = label(centred=True)

        def show() -> None:
            emblem.setPixmap(sharp(partial(calendar_icon, number(self.day.day)), px(84)))
            summary, points = self.state.get(self.day), self.par.points
            finished = summary.points if summary and summary.over else None
            title.setText(day_text(self.day, "EEEE d MMMM"))
            for figure, value in ((own, finished), (par, points)):
                figure.setText("–" if value is None else signed(value))
                figure.setStyleSheet(f"color: {theme.points_colour(value or 0, on_paper=True)};")
            words.setText(self._words(summary))
            progress.display(min(self.par.share_done, 0.99) if points is None else 1, self.par.failed)
            waiting = tr("Continue") if summary else tr_you("Deal the cards")
            main.setText(waiting if finished is None else tr_you("Challenge a friend"))
            result.setHidden(finished is None and not self._again())
            if finished is not None and words.text() != self._told:
                self._told = words.text()
                self.app.window.announce(f"{names[0]} {signed(finished)}\n{self._told}")

        laid, buttons = QWidget(), row(STRETCH, main, result, STRETCH)
        parts = None if cramped() else emblem, title, scores, words, progress
        laid.setLayout(column(STRETCH, *parts, STRETCH, buttons, gap=4 if cramped() else 10))
        follow(laid, self.changed, show)
        return laid

    def _words(self, summary: Summary | None) -> str:
        again = tr_you("Your first try on these cards is the one that counts.") if self._again() else ""
        if not (summary and summary.over):
            return again or tr("One kingdom, with the same cards and opponents for everyone.")
        parts = (
            "" if self.par.points is None else lead_over_expert(summary.points - self.par.points),
            advantage_note(summary),
            again,
        )
        return "\n".join(filter(None, parts))

    def _calendar(self) -> QWidget:
        today = self._today
        month = named(MonthCalendar(self.day, today, self.state), "month", tr("Calendar"))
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
        finished = [summary for summary in self.state.values() if summary.over]
        notes = (
            tr_count("{n} day played.", "{n} days played.", len(finished)) if finished else "",
            tr("A missed day can be played at any time."),
            tr("A * marks help, or cards seen before.") if any(map(advantage_note, finished)) else "",
        )
        note = label(" ".join(filter(None, notes)), "note", wrap=True, centred=True)
        return panel(
            row(earlier, STRETCH, title, STRETCH, later), month, note, role="paper", gap=2, margin=14
        )
