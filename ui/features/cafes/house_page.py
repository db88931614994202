"""The page of one coffee house: its players, rules, goals and prize. A match played there ends on it."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QLayout, QWidget

from trix.cafes.tour import House, Star, StarWon, Stop, Tour, stops_of
from trix.game.rules import SEATS
from trix.game.scoring import side_points
from trix.record import PERSON, Record
from trix.statistics import Summary
from ui.features.cafes.occasions import house_played, start
from ui.features.cafes.widgets import FactsPage, company_table, rules_line
from ui.features.cafes.words import goal_text, star_text, welcome
from ui.kit.art.cards import card_back
from ui.kit.art.surfaces import paint_medallion, paint_table
from ui.kit.confetti import Confetti
from ui.kit.emblems import stars
from ui.kit.page import App
from ui.kit.seated_players import moods_after
from ui.kit.theme import cramped, px
from ui.kit.widgets import (
    STRETCH,
    Button,
    Part,
    Tile,
    column,
    in_the_middle,
    label,
    panel,
    picture,
    row,
    switch,
)
from ui.language.houses import city_name, house_name
from ui.language.i18n import dotted, signed, tr, tr_count, tr_you
from ui.language.people import Seating
from ui.language.speech import aloud
from ui.storage.new_record import guests
from ui.storage.preferences import TOUR_FELTS, Preferences
from ui.table.pace import Pace


class HousePage(FactsPage):
    lit = True

    def __init__(self, app: App, house: House, played: Record | None = None) -> None:
        """``played`` is the match that has just ended here."""
        super().__init__(app)
        self.house, self.room_key, self._played = house, house.key, played
        self._result = played and Summary.of(played, 0)
        stops = stops_of(self._result) if self._result else []
        self._reached = [stop for stop in stops if self._result and stop.goal.is_reached(self._result)]
        self._greeted = False

    def build(self) -> QLayout:
        self.state = Tour.of(self.app.facts.of(StarWon))
        self._is_won = self.state.next_in(self.house) is None
        begun = self.app.matches.unfinished(self.house.key)
        self._unfinished = next((record for record in begun if house_played(record)), None)
        house, (title, text) = self.house, self._headline()
        self.setAccessibleName(aloud(f"{title}\n{text}"))
        plaque = panel(
            label(title, "heading" if cramped() else "title", centred=True),
            label(text, "note" if cramped() else "", wrap=True, centred=True),
            role="overlay",
            gap=0,
            margin=4 if cramped() else 10,
        )
        top = row(
            column(self.back_button(), STRETCH),
            in_the_middle(plaque, 700),
            column(self.language_button(), STRETCH),
        )
        prize = prize_panel(self.app, house, self._is_won)
        cards = row(*map(self._goal, house.stops), prize, gap=6, shares=(1, 1, 1, 1))
        table = company_table(
            self.app,
            house.rules,
            house.company,
            100 if cramped() else 190,
            cards,
            self._rules(),
            self._buttons(),
            moods=moods_after(self._result.places) if self._result else (),
            captions=self._totals(),
        )
        page = column(top, gap=0, margin=8 if cramped() else 14)
        page.addStretch(100)
        page.addLayout(in_the_middle(table, 1000))
        return page

    def on_shown(self) -> None:
        if not self._greeted and self._reached and self._played and not self._played.assisted:
            self.app.sounds.play("win")
            if Pace.of(self.app.prefs).motion(1000):
                Confetti(self)
        self._greeted = True

    def on_enter(self) -> None:
        if self._unfinished:
            self.app.routes.play(self._unfinished)
        elif not self._is_won:
            self._deal()
        elif onward := self.state.next_stop:
            self.app.window.replace(HousePage(self.app, onward.house))
        else:
            self.on_escape()

    def _deal(self) -> None:
        start(self.app, self.house.fixture())

    def _headline(self) -> tuple[str, str]:
        key, result = self.house.key, self._result
        if not result:
            return dotted(house_name(key), city_name(key)), welcome(key)
        total = tr("Our total: {points}", points=signed(result.points))
        if not self.house.rules.partnership:
            total = tr_you("Your total: {points}", points=signed(result.points))
        if result.place == 1 and result.places.count(1) == len(result.rules.side(PERSON)):
            won = tr("We win!") if result.rules.partnership else tr_you("You win. Well played!")
            total = f"{won} {total}"
        if not self._reached:
            return tr("No star this time"), total
        if result.assisted:
            return star_text(Star.WITH_HELP), tr("The star goes to a match with no hint and no undo.")
        if self._is_won:
            return tr_you("Three stars! The prize is yours"), total
        return tr_count("{n} goal reached!", "{n} goals reached!", len(self._reached)), total

    def _totals(self) -> list[str]:
        result = self._result
        return [signed(side_points(result.totals, result.rules, seat)) for seat in SEATS] if result else []

    def _goal(self, stop: Stop) -> QWidget:
        star, now = self.state.star(stop), stop in self._reached
        mark = picture(partial(stars, (star,)), 26 if cramped() else 54)
        goal = label(goal_text(stop), "strong", wrap=True, centred=True)
        note = label(star_text(star), "note", centred=True)
        top, foot = (row(STRETCH, mark, note, STRETCH, gap=6), None) if cramped() else (mark, note)
        return panel(top, STRETCH, goal, STRETCH, foot, role="overlay" if now else "panel", gap=2, margin=8)

    def _rules(self) -> QWidget:
        house = self.house
        text = tr("This house's rules: {rules}", rules=rules_line(house.rules))
        read = partial(
            self.app.routes.rules_in_force, house.rules, Seating(guests(self.app.prefs, house.company))
        )
        return Tile(
            column(label(text, "note", wrap=True, centred=True), margin=2), read, "rules", text, "figure"
        )

    def _buttons(self) -> QLayout:
        onward, played = self.state.next_stop, self._played
        if self._unfinished:
            text = tr("Continue")
        elif self._is_won:
            text = tr("On to {city}", city=city_name(onward.house.key)) if onward else tr("Back to the tour")
        else:
            text = tr("Another match") if played else tr_you("Deal the cards")
        main = Button(text, self.on_enter, "primary", name="start")
        main.setMinimumWidth(px(240))
        afresh = (
            Button(tr("New cards"), self._deal, name="afresh") if self._unfinished or self._is_won else None
        )
        result = None
        if played:
            result = Button(tr("Match result"), partial(self.app.routes.match_result, played), name="result")
        return row(STRETCH, main, afresh, result, STRETCH, gap=12)


def prize_panel(app: App, house: House, won: bool) -> QWidget:
    is_felt = house.key in TOUR_FELTS
    sample = picture(partial(_little_table if is_felt else card_back, house.key), 44 if cramped() else 72)

    def use(preference: str, text: str) -> QLayout:
        def change(on: bool) -> None:
            app.settings.change(**{preference: house.key if on else getattr(Preferences(), preference)})

        return switch(f"use-{preference}", text, "", getattr(app.prefs, preference) == house.key, change)

    parts: list[Part]
    if won:
        thing = use("felt", tr("This felt")) if is_felt else use("back", tr("This card back"))
        parts = [label(tr_you("For your table"), "term"), thing, use("room", tr("This room"))]
    else:
        prize = tr("This felt and this room") if is_felt else tr("This card back and this room")
        parts = [label(tr("For three stars"), "term"), label(prize, "note", wrap=True)]
    return panel(row(sample, column(STRETCH, *parts, STRETCH, gap=0)), role="paper", margin=8)


def _little_table(felt: str, width: int) -> QPixmap:
    cloth = QPixmap(width, round(width * 1.4))
    with QPainter(cloth) as painter:
        paint_table(painter, box := QRectF(cloth.rect()), felt)
        paint_medallion(painter, box.center(), width * 0.38)
    return cloth
