"""Whose play is reviewed, how it went as a whole, and what to do next."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame

from trix.coach.summary import Topic, loss_by_topic, thing_to_practise
from trix.game.contracts import Contract
from trix.game.rules import SEATS
from ui.features.review.art import DecisionRing
from ui.features.review.model import ReviewModel
from ui.kit import theme
from ui.kit.art.portraits import portrait
from ui.kit.page import App
from ui.kit.status import JobProgress
from ui.kit.theme import px
from ui.kit.widgets import STRETCH, Button, Choices, Tile, column, follow, label, panel, picture, row
from ui.language.cards import contract_name
from ui.language.i18n import signed, tr, tr_you
from ui.language.people import Seating

_CHOOSING_LESSON = "choosing"


def standing(app: App, review: ReviewModel, seating: Seating, whole_match: bool, roomy: bool) -> QFrame:
    def face(seat: int, click: Callable[[], None], name: str) -> Tile:
        content = column(picture(partial(portrait, seating.face(seat)), 48 if roomy else 40), margin=3)
        tile = Tile(content, click, name, seating.name(seat), "figure")
        tile.setToolTip(tr("Ask about another player"))
        return tile

    seats = Choices("seat", SEATS, face, review.sit)
    name, good = label(role="heading", centred=True, wrap=True), label(centred=True, wrap=True)
    ring, progress = DecisionRing(), JobProgress(tr("The coach is looking…"), review.resume)
    topics = [
        (label(role="note", wrap=True), label(role="strong", colour=theme.LOSS))
        for _ in range(4 if roomy else 1)
    ]
    practise = Button(tr_you("Practise it"), partial(_practise, app, review), "primary", name="practise")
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
        *(row(topic, STRETCH, lost, gap=4) for topic, lost in topics),
        practise,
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
        losses = loss_by_topic(decisions) if whole_match and review.finished else {}
        worst = sorted(filter(losses.__getitem__, losses), key=losses.__getitem__, reverse=True)
        for place, (topic, lost) in enumerate(topics):
            for each in (topic, lost):
                each.setHidden(place >= len(worst))
            if place < len(worst):
                topic.setText(_topic_name(worst[place], place == 0))
                lost.setText(signed(-losses[worst[place]]))
        practise.setHidden(not worst or not seating.is_you(review.seat))

    follow(side, review.changed, show)
    return side


def _practise(app: App, review: ReviewModel) -> None:
    topic = thing_to_practise(review.decisions)
    if isinstance(topic, Contract):
        app.routes.practice(topic)
    else:
        app.routes.lesson(_CHOOSING_LESSON)


def _topic_name(topic: Topic, costliest: bool) -> str:
    name = contract_name(topic) if isinstance(topic, Contract) else tr("Contract choice")
    return tr("{topic} costs the most", topic=name) if costliest else name
