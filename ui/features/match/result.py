"""The end of a match: who won, how it went, and what to do next."""

from functools import partial
from itertools import accumulate

from PySide6.QtWidgets import QLayout, QWidget

from trix.game.rules import SEATS
from trix.game.scoring import side_points
from trix.record import PERSON, Record
from ui.features.match.kingdom import ranked
from ui.features.match.story import Account, figures, story_paper
from ui.kit import theme
from ui.kit.art.icons import icon
from ui.kit.charts import BLUE, RED, LineChart, Series
from ui.kit.confetti import Confetti
from ui.kit.page import App, Page
from ui.kit.seated_players import SeatedPlayers, seated_bust
from ui.kit.theme import px
from ui.kit.widgets import (
    STRETCH,
    Button,
    column,
    in_the_middle,
    label,
    name_label,
    panel,
    picture,
    row,
    scrolled,
)
from ui.language.i18n import listed, number, signed, tr, tr_about, tr_you
from ui.language.people import Seating
from ui.language.speech import sentences
from ui.storage.cast import Mood
from ui.storage.new_record import chosen_players, new_record
from ui.table.narration import place_name
from ui.table.pace import Pace


class MatchResultPage(Page):
    lit = True

    def __init__(self, app: App, record: Record) -> None:
        super().__init__(app)
        self._record, self._match, self._seating = record, record.match, Seating.of(record)
        self._sides = [0, 1] if record.match.rules.partnership else list(SEATS)
        self._greeted = False
        self.account = Account(app, record, self)
        self.account.changed.connect(self._follow)
        app.rating.changed.connect(self._follow)

    def build(self) -> QLayout:
        routes, record = self.app.routes, self._record
        podium, height = row(gap=0), 70 if theme.cramped() else 150
        podium.setContentsMargins(px(30), 0, px(30), px(14))
        for standing in ranked(self._match.totals, self._match.rules):
            podium.addLayout(self._standing(*standing, height), 1)
        paper = story_paper(self.app, record, self.account)
        chart = None if theme.cramped() and paper else panel(self._chart(), margin=12)
        story = row(paper, chart, gap=8, shares=(3, 2))
        table = SeatedPlayers(self.app.prefs.felt, height, podium)
        buttons = row(
            STRETCH,
            Button(tr("Rematch"), self.on_enter, "primary", name="rematch"),
            Button(tr_you("Study the match"), lambda: routes.study(record), name="study"),
            Button(tr_you("Challenge a friend"), lambda: routes.share(record), name="share"),
            Button(tr("Score book"), lambda: routes.score_sheet(record), name="sheet"),
            STRETCH,
            gap=6,
        )
        assisted = label(tr("An assisted match"), "note", centred=True) if record.assisted else None
        verdict = name_label(self._verdict(), "heading" if theme.cramped() else "title")
        plaque = panel(verdict, assisted, role="overlay", gap=0, margin=2)
        self.setAccessibleName(self._verdict())
        home = Button(tr("Home"), self.on_escape, icon="home")
        if len(self.app.window.pages) > 2:
            home = self.back_button()
        top = row(home, in_the_middle(plaque, 620), self.language_button())
        return column(
            top,
            scrolled(
                column(STRETCH, table, figures(self.app, record, self.account), story, STRETCH, gap=8), 1060
            ),
            buttons,
            gap=6,
            margin=12,
        )

    def introduction(self) -> str:
        rules, totals = self._match.rules, self._match.totals
        sides = (seat for seat, *_ in ranked(totals, rules))
        scores = (f"{self._side_name(seat)} {signed(side_points(totals, rules, seat))}" for seat in sides)
        return sentences(*scores, super().introduction())

    def on_shown(self) -> None:
        if self._greeted:
            return
        self._greeted = True
        if PERSON in self._match.winners:
            self.app.sounds.play("win")
            if Pace.of(self.app.prefs).motion(1000):
                Confetti(self)

    def on_removed(self) -> None:
        self.account.stop()

    def _follow(self) -> None:
        if self.app.window.page is self:
            self.rebuild()
            for confetti in self.findChildren(Confetti):
                confetti.raise_()

    def on_enter(self) -> None:
        own_table = self._record.players and not self._record.imported
        players = self._record.players if own_table else chosen_players(self.app.prefs)
        rematch = new_record(self._match.rules, players, self.app.code)
        self.app.routes.play(rematch, self._match.winners if own_table else ())

    def _verdict(self) -> str:
        winners, seating = self._match.winners, self._seating
        if len(winners) > len(self._match.rules.side(PERSON)):
            return tr("A shared win: {names}", names=listed([seating.name(seat) for seat in winners]))
        if self._match.rules.partnership:
            theirs = tr("The win goes to {names}", names=seating.team_name(winners[0]))
            return tr("We win!") if PERSON in winners else theirs
        theirs = tr_about(seating.gender(winners[0]), "{name} wins", name=seating.name(winners[0]))
        return tr_you("You win. Well played!") if PERSON in winners else theirs

    def _side_name(self, seat: int) -> str:
        return self._seating.team_name(seat) if self._match.rules.partnership else self._seating.name(seat)

    def _standing(self, seat: int, place: int, mood: Mood, height: int) -> QLayout:
        rules, seating = self._match.rules, self._seating
        size = height if place == 1 else round(height * 0.8)
        faces = (seated_bust(seating.face(each), mood, height, size) for each in rules.side(seat))
        total = side_points(self._match.totals, rules, seat)
        title = "" if rules.partnership else place_name(place, seat, seating)
        mark = picture(partial(icon, "trophy"), 28, title) if place == 1 else label(title, "note")
        under = column(
            name_label(self._side_name(seat), "heading"),
            row(
                STRETCH,
                mark,
                label(
                    signed(total),
                    "points" if theme.cramped() else "figure",
                    colour=theme.points_colour(total),
                ),
                STRETCH,
            ),
            gap=0,
        )
        under.setContentsMargins(px(4), px(12), px(4), 0)
        return column(row(STRETCH, *faces, STRETCH, gap=0), under, gap=0)

    def _chart(self) -> QWidget:
        match = self._match
        series = [
            Series(
                self._seating.side_title(seat, match.rules),
                list(accumulate(side_points(deal.points, match.rules, seat) for deal in match.deals)),
                (BLUE, RED)[seat] if match.rules.partnership else "",
            )
            for seat in self._sides
        ]
        deals = [number(index + 1) for index in range(len(match.deals))]
        return LineChart(tr("The running score"), deals, series, height=130 if theme.cramped() else 190)
