"""The end of a match: who won, how it went, and what to do next."""

from functools import partial
from itertools import accumulate

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from trix.record import PERSON, Record
from trix.rules import SEATS
from trix.scoring import places, side_points
from ui.features.match.score_sheet import code_button
from ui.kit import theme
from ui.kit.art.icons import icon
from ui.kit.art.portraits import portrait
from ui.kit.backdrop import BackdropPage
from ui.kit.charts import LineChart, Series
from ui.kit.confetti import Confetti
from ui.kit.page import App
from ui.kit.widgets import STRETCH, Button, column, label, panel, picture, row
from ui.language.i18n import listed, number, signed, tr, tr_about, tr_you
from ui.language.people import Seating
from ui.storage.new_record import chosen_players, new_record
from ui.table.narration import place_name
from ui.table.pace import Pace


class MatchResultPage(BackdropPage):
    def __init__(self, app: App, record: Record) -> None:
        super().__init__(app)
        self._record, self._match, self._seating = record, record.match, Seating.of(record)
        self._sides = [0, 1] if record.match.rules.partnership else list(SEATS)
        self._greeted = False

    def build(self) -> QLayout:
        routes, record = self.app.routes, self._record
        ranking = places(self._match.totals, self._match.rules)
        podium = row(gap=8)
        for seat in sorted(self._sides, key=ranking.__getitem__):
            podium.addWidget(self._standing(seat, ranking[seat]), 1, Qt.AlignmentFlag.AlignBottom)
        buttons = row(
            Button(tr("Rematch"), self.on_enter, "primary", name="rematch"),
            Button(tr("Review"), lambda: routes.review(record), name="review"),
            Button(tr("Compare with Expert"), lambda: routes.compare_with_expert(record), name="compare"),
            Button(tr("Score sheet"), lambda: routes.score_sheet(record), name="sheet"),
            gap=6,
        )
        verdict = label(self._verdict(), "title", centred=True, wrap=True)
        assisted = (
            label(tr("Hints or undo were used in this match."), "note", centred=True)
            if record.assisted
            else None
        )
        box = panel(verdict, assisted, podium, self._chart(), buttons, role="overlay", gap=6, margin=14)
        box.setFixedWidth(theme.text_px(800))
        box.setMaximumHeight(theme.px(660))
        middle = column(STRETCH, STRETCH, gap=0)
        middle.insertLayout(1, row(STRETCH, box, STRETCH), 100)
        home = Button(tr("Home"), self.on_escape, icon="home")
        top = row(home, STRETCH, code_button(self.app, record), STRETCH, self.language_button())
        return column(top, middle, gap=8, margin=16)

    def on_shown(self) -> None:
        if self._greeted:
            return
        self._greeted = True
        self.app.window.announce(self._verdict())
        if PERSON in self._match.winners:
            self.app.sounds.play("win")
            if Pace.of(self.app.prefs).motion(1000):
                Confetti(self)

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
            return tr_you("Your team wins. Well played!") if PERSON in winners else theirs
        theirs = tr_about(seating.gender(winners[0]), "{name} wins", name=seating.name(winners[0]))
        return tr_you("You win. Well played!") if PERSON in winners else theirs

    def _standing(self, seat: int, place: int) -> QWidget:
        rules, seating = self._match.rules, self._seating
        faces = [
            picture(partial(portrait, seating.face(each)), 128 - 18 * place) for each in rules.side(seat)
        ]
        total = side_points(self._match.totals, rules, seat)
        title = "" if rules.partnership else place_name(place, seat, seating)
        mark = (
            picture(partial(icon, "trophy"), 30, title) if place == 1 else label(title, "note", centred=True)
        )
        name = seating.team_name(seat) if rules.partnership else seating.name(seat)
        return panel(
            mark,
            row(STRETCH, *faces, STRETCH, gap=4),
            label(name, "strong", centred=True, wrap=True),
            label(signed(total), "points", centred=True, colour=theme.points_colour(total)),
            role="felt" if place == 1 else "panel",
            gap=1,
            margin=8,
        )

    def _chart(self) -> QWidget:
        match = self._match
        series = [
            Series(
                self._seating.team_title(seat) if match.rules.partnership else self._seating.name(seat),
                list(accumulate(side_points(deal.points, match.rules, seat) for deal in match.deals)),
            )
            for seat in self._sides
        ]
        deals = [number(index + 1) for index in range(len(match.deals))]
        return LineChart(tr("The running score"), deals, series, height=130)
