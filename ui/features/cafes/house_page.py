"""The page of one coffee house: its players, rules, goals and prize. A match played there ends on it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QLayout, QWidget

from trix.cafes.tour import House, Star, StarWon, Stop, Tour, stop_of
from trix.game.rules import SEATS
from trix.game.scoring import side_points
from trix.record import Record
from trix.statistics import Summary
from ui.features.cafes.occasions import start, stop_played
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
    Choices,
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
from ui.language.i18n import dotted, signed, tr, tr_you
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
        self._picked: Stop | None = None
        self._greeted = False

    @property
    def chosen(self) -> Stop | None:
        """The goal that Enter plays for. None in a house that is won, until one is picked."""
        missed = self._played_stop and self.state.stars[self._played_stop] is not Star.WON
        return self._picked or (self._played_stop if missed else self.state.next_in(self.house))

    def build(self) -> QLayout:
        self.state = Tour.of(self.app.facts.of(StarWon))
        begun = reversed(self.app.matches.unfinished(self.house.key))
        self._unfinished = {stop_played(record): record for record in begun}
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
        goals = Choices("goal", house.stops, self._goal, self._pick)
        goals.select(self.chosen)
        cards = row(gap=6)
        cards.addWidget(goals, 3)
        cards.addWidget(prize_panel(self.app, house, self.state.next_in(house) is None), 1)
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
        super().on_shown()
        if not self._greeted and self._outcome is Star.WON:
            self.app.sounds.play("win")
            if Pace.of(self.app.prefs).motion(1000):
                Confetti(self)
        self._greeted = True

    @property
    def _played_stop(self) -> Stop | None:
        return stop_of(self._result) if self._result else None

    @property
    def _outcome(self) -> Star | None:
        return self._played_stop.star_for(self._result) if self._played_stop and self._result else None

    def on_enter(self) -> None:
        stop, onward = self.chosen, self.state.next_stop
        if stop and stop in self._unfinished:
            self.app.routes.play(self._unfinished[stop])
        elif stop:
            start(self.app, stop.fixture())
        elif onward:
            self.app.window.replace(HousePage(self.app, onward.house))
        else:
            self.on_escape()

    def _pick(self, stop: Stop) -> None:
        self._picked = stop
        self.rebuild()

    def _headline(self) -> tuple[str, str]:
        key = self.house.key
        if not (self._played_stop and self._result):
            return dotted(house_name(key), city_name(key)), welcome(key)
        goal = goal_text(self.house, self._played_stop.goal_in(self._result))
        total = tr("Our total: {points}", points=signed(self._result.points))
        if not self.house.rules.partnership:
            total = tr_you("Your total: {points}", points=signed(self._result.points))
        if self._outcome is Star.NONE:
            return tr("Not this time"), dotted(tr("The goal: {goal}", goal=goal), total)
        if self._outcome is Star.WITH_HELP:
            return star_text(Star.WITH_HELP), tr("The star goes to a match with no hint and no undo.")
        if self.state.next_in(self.house) is None:
            return tr_you("Three stars! The prize is yours"), dotted(goal, total)
        return tr_you("You reached the goal!"), dotted(goal, total)

    def _totals(self) -> list[str]:
        result = self._result
        return [signed(side_points(result.totals, result.rules, seat)) for seat in SEATS] if result else []

    def _goal(self, stop: Stop, click: Callable[[], None], name: str) -> Tile:
        star = self.state.stars[stop]
        under_way = stop in self._unfinished and star is not Star.WON
        status = tr("Unfinished") if under_way else star_text(star)
        mark = picture(partial(stars, (star,)), 26 if cramped() else 54)
        # A match that 2.0 began goes on for the goal that it had there.
        begun = self._unfinished.get(stop)
        text = goal_text(self.house, stop.goal_in(Summary.of(begun, 0)) if begun else stop.goal)
        goal = label(text, "strong", wrap=True, centred=True)
        note = label(status, "note", centred=True)
        parts = (row(STRETCH, mark, note, STRETCH, gap=6), goal) if cramped() else (mark, goal, note)
        content = column(STRETCH, *parts, STRETCH, gap=2, margin=6 if cramped() else 10)
        return Tile(content, click, name, dotted(tr("The goal: {goal}", goal=text), status))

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
        stop, onward, played = self.chosen, self.state.next_stop, self._played
        if stop is None:
            text = tr("On to {city}", city=city_name(onward.house.key)) if onward else tr("Back to the tour")
        elif stop in self._unfinished:
            text = tr("Continue")
        else:
            text = tr_you("Try again") if stop == self._played_stop else tr_you("Deal the cards")
        main = Button(text, self.on_enter, "primary", name="start")
        main.setMinimumWidth(px(240))
        afresh = None
        if stop and stop in self._unfinished:
            afresh = Button(tr("New cards"), lambda: start(self.app, stop.fixture()), name="afresh")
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
