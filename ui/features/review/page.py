"""The review of one deal or of a whole match."""

from collections.abc import Callable, Iterator
from functools import partial
from weakref import WeakKeyDictionary

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QLayout

from trix.coach.review import Decision, choices, review
from trix.coach.summary import Topic, costliest, loss_by_topic, thing_to_practise
from trix.contracts import Contract
from trix.deal import Deal
from trix.record import Record
from ui.features.review.art import ActionCard, DecisionRing
from ui.features.review.long_work import LongWorkPage
from ui.features.review.moment import moment, show_button_name
from ui.kit import theme
from ui.kit.art.icons import icon
from ui.kit.charts import BarChart, Series
from ui.kit.page import App
from ui.kit.theme import px
from ui.kit.widgets import STRETCH, Button, Part, column, divider, label, panel, picture, row, scrolled
from ui.language.cards import contract_name
from ui.language.i18n import number, signed, tr, tr_you

_MOMENTS_AT_A_TIME = 6
_TRAIL_LENGTH = 580
_CHOOSING_LESSON = "choosing"

# A finished deal never changes, so one that was reviewed during the match is not thought about again.
_judged: WeakKeyDictionary[Deal, list[Decision]] = WeakKeyDictionary()


class ReviewPage(LongWorkPage[Decision]):
    def __init__(self, app: App, record: Record, deal: int | None = None) -> None:
        super().__init__(app)
        self._record, self._only, self._shown = record, deal, _MOMENTS_AT_A_TIME
        self._deals = {
            i: each for i, each in enumerate(record.match.deals) if each.over and deal in (None, i)
        }
        self._counts = {index: len(list(choices(each))) for index, each in self._deals.items()}
        self._found = {index: list(_judged.get(each, ())) for index, each in self._deals.items()}
        self.start()

    @property
    def decisions(self) -> list[Decision]:
        return [decision for found in self._found.values() for decision in found]

    @property
    def share_done(self) -> float:
        total = sum(self._counts.values())
        return len(self.decisions) / total if total else 1.0

    def remaining_work(self) -> Callable[[], Iterator[Decision]]:
        left = self._deals_left()
        for index in left:
            self._found[index].clear()
        return partial(review, [(index, self._deals[index]) for index in left])

    def take(self, item: Decision) -> bool:
        found = self._found[item.deal]
        found.append(item)
        complete = len(found) == self._counts[item.deal]
        if complete:
            _judged[self._deals[item.deal]] = found
        return complete or self._only is not None

    def build(self) -> QLayout:
        main = column(self._chart() if self._only is None else self._trail(), *self._moments(), gap=12)
        body = row(self._verdict(), scrolled(main, widest=1400), gap=12)
        return self.framed(self._title(), body)

    def on_enter(self) -> None:
        if topic := self._topic():
            self._practise(topic)
        elif mistakes := costliest(self.decisions):
            self.app.routes.replay(self._record, mistakes[0].deal, mistakes[0].actions, mistakes[0].best)
        else:
            super().on_enter()

    def _topic(self) -> Topic | None:
        return thing_to_practise(self.decisions) if self._only is None and self.finished else None

    def _practise(self, topic: Topic) -> None:
        if isinstance(topic, Contract):
            self.app.routes.practice(topic)
        else:
            self.app.routes.lesson(_CHOOSING_LESSON)

    def _title(self) -> str:
        if self._only is None:
            return tr("Review of the match")
        return tr("Review of deal {n}", n=self._only + 1)

    def _verdict(self) -> QFrame:
        decisions = self.decisions
        lost = sum(decision.loss for decision in decisions)
        marks = [decision.mistake for decision in decisions]
        ring = DecisionRing(marks, sum(self._counts.values()), signed(-lost), 232)
        sound = tr("Sound decisions: {good} of {all}", good=marks.count(False), all=len(marks))
        self.setAccessibleDescription(sound)
        side = panel(
            STRETCH,
            row(STRETCH, ring, STRETCH),
            label(tr("Points given away"), "heading", centred=True),
            label(sound if marks else "", centred=True, wrap=True),
            self.progress(self._doing()),
            STRETCH,
            *self._next_step(),
            gap=6,
        )
        side.setFixedWidth(px(290))
        return side

    def _doing(self) -> str:
        if self._only is not None or not (left := self._deals_left()):
            return tr("Expert is looking…")
        return tr("Expert is at deal {number} of {count}…", number=left[0] + 1, count=len(self._deals))

    def _deals_left(self) -> list[int]:
        return [index for index, found in self._found.items() if len(found) < self._counts[index]]

    def _next_step(self) -> list[Part]:
        topic = self._topic()
        if topic is None:
            note = tr("Judged on what you could know at the time, never on how the cards lay.")
            replay = partial(self.app.routes.replay, self._record, self._only or 0)
            return [
                label(note, "note", wrap=True, centred=True),
                Button(tr("Replay"), replay, icon="play", name="replay"),
            ]
        emblem = topic.value if isinstance(topic, Contract) else "crown"
        return [
            divider(),
            label(tr("The one thing to practise"), "note", centred=True),
            row(STRETCH, picture(partial(icon, emblem), 34), label(_topic_name(topic), "heading"), STRETCH),
            Button(tr_you("Practise it now"), partial(self._practise, topic), "primary", name="practise"),
        ]

    def _chart(self) -> QFrame | None:
        losses = loss_by_topic(self.decisions)
        if not any(losses.values()):
            return None
        title = tr("Points given away, by contract")
        names = [_topic_name(topic) for topic in losses]
        chart = BarChart(title, names, [Series("", list(losses.values()))], write=number, height=180)
        chart.setObjectName("losses")
        chart.setMaximumHeight(px(210))
        return panel(label(title, "heading"), chart, gap=0, margin=14)

    def _trail(self) -> QFrame | None:
        """The deal's decisions in the order made, each with its price."""
        steps, width = [], min(54, _TRAIL_LENGTH // max(1, sum(self._counts.values())))
        for decision in self.decisions:
            colour = theme.LOSS if decision.mistake else theme.GAIN
            price = label(signed(-decision.loss), "note", centred=True, colour=colour)
            mark = price if decision.mistake else picture(partial(icon, "check", colour=colour), 16)
            card = ActionCard(decision.played, self.app.deck_style, width, colour)
            steps.append(column(card, mark, gap=0))
        if not steps:
            return None
        return panel(label(tr("Your decisions"), "heading"), row(*steps, STRETCH, gap=2), gap=4, margin=14)

    def _moments(self) -> list[Part]:
        mistakes = costliest(self.decisions)
        if not mistakes:
            return [self._nothing_found()]
        more = Button(tr("More mistakes"), self._show_more, "quiet", name="more")
        on_enter = None if self._topic() else mistakes[0]
        return [
            label(tr("The costliest mistakes"), "heading"),
            *(moment(self.app, self._record, each, each is on_enter) for each in mistakes[: self._shown]),
            row(STRETCH, more, STRETCH) if len(mistakes) > self._shown else None,
            STRETCH,
        ]

    def _nothing_found(self) -> QFrame:
        if not self.finished:
            emblem, title, text = "eye", tr("No mistake so far"), tr("Any mistake will appear here.")
        elif self.decisions:
            emblem, title = "check", tr("No mistakes")
            text = tr("Expert found nothing clearly better than what you did.")
        else:
            emblem, title = "eye", tr("Nothing to review")
            text = (
                tr("You had no choice to make.") if self._deals else tr("A deal is reviewed once it is over.")
            )
        lines = picture(partial(icon, emblem), 96), label(title, "title", centred=True)
        return panel(STRETCH, *lines, label(text, wrap=True, centred=True), STRETCH, role="felt")

    def _show_more(self) -> None:
        by_keyboard = self.focusWidget() is self.named("more")
        first_new = costliest(self.decisions)[self._shown]
        self._shown += _MOMENTS_AT_A_TIME
        self.rebuild()
        if by_keyboard and (button := self.named(show_button_name(first_new))):
            # Once the longer list has been laid out, so that there is somewhere to scroll to.
            QTimer.singleShot(0, button, button.setFocus)


def _topic_name(topic: Topic) -> str:
    return contract_name(topic) if isinstance(topic, Contract) else tr("Contract choice")
