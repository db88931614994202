"""Whose play is reviewed, how it went as a whole, and what to do next."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame

from trix.game.rules import SEATS
from ui.features.review.art import DecisionRing
from ui.features.review.model import ReviewModel
from ui.kit.art.portraits import portrait
from ui.kit.page import App
from ui.kit.status import JobProgress
from ui.kit.theme import px
from ui.kit.widgets import STRETCH, Choices, Tile, column, follow, label, panel, picture
from ui.language.coach.habits import habit_summary
from ui.language.i18n import dotted, tr, tr_you
from ui.language.people import Seating


def standing(app: App, review: ReviewModel, seating: Seating, whole_match: bool, roomy: bool) -> QFrame:
    def face(seat: int, click: Callable[[], None], name: str) -> Tile:
        content = column(picture(partial(portrait, seating.face(seat)), 48 if roomy else 40), margin=3)
        tile = Tile(content, click, name, seating.name(seat), "figure")
        tile.setToolTip(tr("Ask about another player"))
        return tile

    seats = Choices("seat", SEATS, face, review.sit)
    name, good = label(role="heading", centred=True, wrap=True), label(centred=True, wrap=True)
    ring, progress = DecisionRing(), JobProgress(tr("The coach is looking…"), review.resume)
    title, costs = tr_you("What costs you most"), label(role="note", wrap=True, centred=True)
    about = column(label(title, "term", centred=True), costs, gap=0, margin=4)
    habit_tile = Tile(about, app.routes.rating, "habit", title)
    fair = tr("Judged on what could be known at the time, never on how the cards lay.")
    side = panel(
        seats,
        name,
        STRETCH,
        label(tr("Points given away"), "note", centred=True),
        ring,
        good,
        progress,
        STRETCH,
        habit_tile,
        label(fair, "note", wrap=True, centred=True) if roomy else None,
        gap=4,
        margin=14,
    )
    side.setFixedWidth(px(280 if roomy else 250))

    def show() -> None:
        decisions = review.decisions
        sound = sum(not verdict.mistake for _, verdict in decisions)
        seats.select(review.seat)
        name.setText(seating.name(review.seat))
        ring.display([review.verdict(row) for row in range(review.rowCount())])
        good.setText(
            tr("Good decisions: {good} of {all}", good=sound, all=len(decisions)) if decisions else ""
        )
        progress.display(len(decisions) / review.rowCount() if review.choices else 1, review.failed)
        habit = app.rating.worst_habit if whole_match and seating.is_you(review.seat) else None
        habit_tile.setHidden(habit is None)
        if habit:
            costs.setText(habit_summary(habit))
            habit_tile.setAccessibleName(dotted(title, costs.text()))

    follow(side, review.changed, show)
    follow(side, app.rating.changed, show)
    return side
