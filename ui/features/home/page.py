"""The home screen: the main button, four tiles to come back for, and the links at the foot."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QIcon, QKeyEvent, QPixmap
from PySide6.QtWidgets import QApplication, QFrame, QGridLayout, QLabel, QLayout, QWidget

from trix.cafes.daily import DayResult, days_played, match_of
from trix.cafes.tour import STOPS, StarWon, Tour
from trix.facts import PuzzleTried
from trix.game.cards import parse_cards
from trix.statistics import run_of_days
from ui.kit.art.cards import fan
from ui.kit.art.icons import title_mark
from ui.kit.art.portraits import portrait
from ui.kit.emblems import calendar_icon, medal, room_thumbnail
from ui.kit.keys import is_paste
from ui.kit.page import App, Page
from ui.kit.person import own_face
from ui.kit.theme import cramped, px, text_px
from ui.kit.widgets import STRETCH, Button, Tile, column, follow, label, picture, row, sharp
from ui.language import i18n
from ui.language.coach.habits import habit_summary, rating_summary
from ui.language.coach.ideas import idea_name
from ui.language.houses import run_text, stars_text
from ui.language.i18n import dotted, isolated, number, signed, tr, tr_you
from ui.language.people import person_name
from ui.language.rules import progress

_LOOK_AT_THE_DATE_MS = 60_000
_FAN = parse_cards("JC QS KH QD JS")


class _Shown(NamedTuple):
    """What the tiles show and no more, so that nothing else makes the page rebuild."""

    day: date
    match: str
    puzzle: str
    stars: str
    house: str

    @staticmethod
    def now(app: App) -> _Shown:
        day, tour = date.today(), Tour.of(app.facts.of(StarWon))
        stars = stars_text(tour.stars_won, len(STOPS)) if tour.stars_won else tr("Seven coffee houses")
        house = (tour.next_stop or STOPS[-1]).house.key
        return _Shown(day, _match_note(app, day), _puzzle_note(app, day), stars, house)


def _tiles(app: App, shown: _Shown) -> list[Tile]:
    def room(size: int) -> QPixmap:
        return room_thumbnail(shown.house, size * 16 // 9, size)

    routes, calendar, bulb = app.routes, partial(calendar_icon, number(shown.day.day)), partial(medal, "hint")
    return [
        _tile("today", tr("Today's match"), _note(shown.match), calendar, routes.todays_match),
        _tile("daily", tr("Puzzle of the day"), _note(shown.puzzle), bulb, routes.puzzle_of_the_day),
        _tile("tour", tr("The tour"), _note(shown.stars), room, routes.tour),
        _rating_tile(app),
    ]


def _match_note(app: App, today: date) -> str:
    results, game = app.facts.of(DayResult), app.prefs.daily_game
    if result := days_played(results, game).get(today):
        return tr("Played: {points}", points=signed(result.points))
    if app.matches.unfinished(match_of(today, game).code):
        return tr("Unfinished")
    return run_text(run_of_days({each.day for each in results}, today)) or tr("The same cards for all")


def _puzzle_note(app: App, today: date) -> str:
    # The puzzles are read only for someone who has tried one.
    if tried := {each.id for each in app.facts.of(PuzzleTried) if each.day == today}:
        from trix.learning.puzzles import puzzle_of

        if puzzle_of(today).id in tried:
            return tr("Done for today")
    return tr("One decision")


def _rating_tile(app: App) -> Tile:
    note, title = _note(""), tr_you("How you play")
    tile = _tile("rating", title, note, partial(medal, "statistics"), app.routes.rating)

    def show() -> None:
        diagnosis = app.rating.complete_diagnosis
        habit = diagnosis.worst_habit if diagnosis else None
        figure = tr("One moment") if app.rating.coming else tr("Not rated yet")
        if diagnosis and diagnosis.rating:
            figure = rating_summary(diagnosis.rating)
        advice = tr_you("Work on: {idea}", idea=idea_name(habit.idea)) if habit and not cramped() else ""
        note.setText(f"{figure}\n{advice}".strip())
        tile.setToolTip(habit_summary(habit) if habit else "")
        tile.setAccessibleDescription(dotted(figure, tile.toolTip()))

    follow(tile, app.rating.changed, show)
    return tile


def _note(text: str) -> QLabel:
    return label(text, "note", centred=True)


def _tile(
    name: str, title: str, note: QLabel, draw: Callable[[int], QPixmap], go: Callable[[], object]
) -> Tile:
    emblem = picture(draw, 40 if cramped() else 62)
    tile = Tile(
        column(
            emblem, label(title, "strong", centred=True), note, STRETCH, gap=0, margin=6 if cramped() else 9
        ),
        go,
        name,
        title,
    )
    tile.setAccessibleDescription(note.text())
    tile.setMinimumWidth(text_px(136))
    return tile


class HomePage(Page):
    lit = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.facts.changed.connect(self.follow)
        clock = QTimer(self, interval=_LOOK_AT_THE_DATE_MS)
        clock.timeout.connect(self.follow)
        clock.start()

    def follow(self) -> None:
        if self.app.window.pages[-1:] == [self] and _Shown.now(self.app) != self._shown:
            self.rebuild()

    def build(self) -> QLayout:
        self.setAccessibleName(tr("Home"))
        self._shown = _Shown.now(self.app)
        cards = picture(partial(fan, _FAN), 120 if cramped() else 250)
        title = picture(partial(title_mark, i18n.language()), 230 if cramped() else 330, tr("Trix"))
        middle = column(
            STRETCH,
            column(cards, title, gap=0),
            row(STRETCH, self._main_buttons(), STRETCH),
            row(STRETCH, *_tiles(self.app, self._shown), STRETCH, gap=8),
            STRETCH,
            row(STRETCH, self._footer(), STRETCH),
            gap=4 if cramped() else 10,
        )
        # The corners lie over the middle and come after it, so that Tab starts in the menu.
        layers = QGridLayout()
        layers.addLayout(middle, 0, 0)
        layers.addLayout(column(row(self._person_button(), STRETCH, self.language_button()), STRETCH), 0, 0)
        return column(layers, margin=10 if cramped() else 16)

    def on_enter(self) -> None:
        if current := self.app.matches.current:
            self.app.routes.play(current)
        else:
            self.app.routes.new_match()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_paste(event):
            self.app.routes.challenge(QApplication.clipboard().text())
        else:
            super().keyPressEvent(event)

    def _main_buttons(self) -> QWidget:
        app, routes = self.app, self.app.routes
        unfinished = [record.match for record in app.matches.unfinished(most=2)]
        lead = Button(tr("New match"), routes.new_match, "quiet" if unfinished else "primary", name="new")
        below = []
        if unfinished:
            below.append(lead)
            place = progress(len(unfinished[0].deals), unfinished[0].deal_count)
            lead = Button(tr("Continue: {place}", place=place), self.on_enter, "primary", name="continue")
        elif not (app.facts.lessons or app.prefs.introduced):
            below.append(Button(tr_you("New to Trix? Start here"), routes.first_match, "quiet", name="first"))
        if unfinished[1:]:
            below.append(Button(tr("Continue another"), routes.history, "quiet", name="others"))
        lead.setProperty("lead", not cramped())
        menu = QWidget()
        menu.setLayout(column(lead, row(*below, gap=2) if below else None, gap=2))
        menu.setFixedWidth(text_px(380))
        return menu

    def _person_button(self) -> Button:
        """Someone who plays alone is not asked who they are."""
        prefs, shared = self.app.prefs, bool(self.app.people.others())
        text = person_name(prefs.name) if shared else prefs.name or tr("Who is playing?")
        button = Button(f" {isolated(text)}", self.app.routes.people, name="people")
        button.setIcon(QIcon(sharp(partial(portrait, own_face(prefs)), px(28))))
        button.setIconSize(QSize(px(28), px(28)))
        button.setAccessibleDescription(tr("Who is playing?"))
        button.setToolTip(tr("Who is playing?"))
        return button

    def _footer(self) -> QWidget:
        routes = self.app.routes
        places = (
            (tr_you("Learn and practise"), routes.learn, "lessons"),
            (tr_you("Study a real deal"), routes.enter_deal, "eye"),
            (tr_you("Challenge a friend"), routes.challenge, "friend"),
            (tr("History"), routes.history, "history"),
            (tr("Settings"), routes.settings, "settings"),
        )
        foot = QFrame()
        foot.setObjectName("foot")
        foot.setLayout(
            row(*(Button(text, go, "quiet", icon=icon) for text, go, icon in places), gap=0, margin=2)
        )
        return foot
