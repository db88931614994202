"""The four things to come back for: today's match and puzzle, the tour and the rating."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QLabel

from trix.cafes.daily import days_played
from trix.cafes.tour import STOPS, Tour
from trix.statistics import Summary
from ui.kit.emblems import glimpse, leaf, medal
from ui.kit.page import App
from ui.kit.theme import cramped, text_px
from ui.kit.widgets import Tile, column, follow, label, picture
from ui.language.houses import stars_text
from ui.language.i18n import dotted, number, signed, tr, tr_you
from ui.language.rating import rating_text


class Standing(NamedTuple):
    """Only what the doors show, so that the page is built again for nothing else."""

    today: date
    begun: bool
    points: int | None
    """Today's, once it is finished."""
    stars: int
    house: str

    @staticmethod
    def of(summaries: list[Summary], today: date) -> "Standing":
        tour, match = Tour.of(summaries), days_played(summaries).get(today)
        points = match.points if match and match.over else None
        return Standing(today, bool(match), points, tour.stars_won, (tour.next_stop or STOPS[-1]).house.key)


def doors(app: App, standing: Standing) -> list[Tile]:
    routes = app.routes
    if standing.points is not None:
        today = tr("Played: {points}", points=signed(standing.points))
    else:
        today = tr("Unfinished") if standing.begun else tr("Five deals")
    tour = stars_text(standing.stars, len(STOPS)) if standing.stars else tr("Six coffee houses")
    return [
        _door(
            "today",
            tr("Today's match"),
            _note(today),
            partial(leaf, number(standing.today.day)),
            routes.todays_match,
        ),
        _door(
            "daily",
            tr("Puzzle of the day"),
            _note(_puzzle_note(app, standing.today)),
            partial(medal, "hint"),
            routes.puzzle_of_the_day,
        ),
        _door(
            "tour",
            tr("The tour"),
            _note(tour),
            lambda size: glimpse(standing.house, size * 16 // 9, size),
            routes.tour,
        ),
        _rating_door(app),
    ]


def _puzzle_note(app: App, today: date) -> str:
    # The puzzles are read only for someone who has tried one.
    if app.progress.notes("puzzles"):
        from trix.learning.puzzles import puzzle_of

        if app.progress.tried_on(today, puzzle_of(today).id):
            return tr("Done for today")
    return tr("One decision")


def _rating_door(app: App) -> Tile:
    note, title = _note(""), tr_you("Your rating")
    door = _door("rating", title, note, partial(medal, "statistics"), app.routes.rating)

    def show() -> None:
        rating = app.rating.now
        figure = rating and rating_text(rating.value)
        note.setText(
            dotted(figure, tr("provisional") * rating.provisional)
            if rating and figure
            else tr("Not rated yet")
        )
        door.setAccessibleDescription(note.text())

    follow(door, app.rating.changed, show)
    return door


def _note(text: str) -> QLabel:
    return label(text, "note", centred=True)


def _door(
    name: str, title: str, note: QLabel, draw: Callable[[int], QPixmap], go: Callable[[], object]
) -> Tile:
    emblem = picture(draw, 40 if cramped() else 62)
    door = Tile(
        column(emblem, label(title, "strong", centred=True), note, gap=0, margin=6 if cramped() else 9),
        go,
        name,
        title,
    )
    door.setAccessibleDescription(note.text())
    door.setMinimumWidth(text_px(136))
    return door
