"""The coach's notes on one deal or on a whole match, for any seat."""

from functools import partial

from PySide6.QtCore import QItemSelectionModel, QModelIndex, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from trix.record import Record
from ui.features.review.model import Highlights, ReviewModel
from ui.features.review.moment import Moment
from ui.features.review.standing import standing
from ui.features.review.trail import Trail
from ui.kit import theme
from ui.kit.art.portraits import bust
from ui.kit.page import App, Page
from ui.kit.reading import lines_of
from ui.kit.theme import px
from ui.kit.widgets import STRETCH, column, follow, label, panel, row, sharp
from ui.language.i18n import tr, tr_count
from ui.language.people import Seating
from ui.language.speech import sentences
from ui.storage.cast import COACH, Mood


class ReviewPage(Page):
    def __init__(self, app: App, record: Record, deal: int | None, seat: int) -> None:
        super().__init__(app)
        self._record, self._deal = record, deal
        self._seating = Seating.watching(record, app.prefs.name)
        self.review = ReviewModel(app.reviews, record.match, deal, seat, self)
        self.rows = Highlights(self.review, whole_match=deal is None)
        self.selection = QItemSelectionModel(self.rows, self)
        self._picked = False
        """Until the person picks a decision, the costliest so far is shown."""
        self._was_working = False
        self.review.modelReset.connect(self._unpick)
        self.review.changed.connect(self._follow_work)
        self._follow_work()
        self.selection.currentChanged.connect(self._pick)

    def build(self) -> QLayout:
        roomy = not theme.cramped()
        self._trail = trail = Trail(self.review, self.rows, self.app.deck_style, 50 if roomy else 38)
        trail.setSelectionModel(self.selection)
        self._moment = moment = Moment(self.app, self._record, self._seating, roomy)
        self._no_notes = nothing = self._nothing()
        cards = panel(trail, margin=4)

        def show() -> None:
            row = self.rows.mapToSource(self.selection.currentIndex()).row()
            for widget in (cards, moment, nothing):
                widget.setHidden((row < 0) != (widget is nothing))
            if row >= 0:
                moment.display(self.review.choices[row], self.review.verdict(row))

        side = standing(self.app, self.review, self._seating, self._deal is None, roomy)
        parts = column(cards, gap=8)
        parts.addWidget(moment, 1)
        parts.addWidget(nothing, 1)
        # Shown without a parent, each would flash up as a window of its own.
        main = QWidget()
        main.setLayout(parts)
        layout = self.framed(self._title(), row(side, main))
        follow(moment, self.review.changed, show)
        follow(moment, self.selection.currentChanged, show)
        follow(moment, self.selection.currentChanged, self._announce)
        follow(moment, self.review.changed, self._report_end)
        return layout

    def introduction(self) -> str:
        if not self.review.finished:
            return tr("The coach is looking…")
        if not self.rows.rowCount():
            return sentences(*lines_of(self._no_notes))
        count = tr_count("{n} note", "{n} notes", self.rows.rowCount())
        return sentences(count, tr("The left and right arrows go through them."))

    def on_shown(self) -> None:
        self.review.resume()

    def on_removed(self) -> None:
        self.review.stop()

    def on_enter(self) -> None:
        if self.selection.currentIndex().isValid():
            self._moment.watch()
        elif self.review.finished:
            self.app.window.back()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right) and not self._trail.hasFocus():
            self._trail.setFocus()
            self._trail.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _title(self) -> str:
        if self._deal is None:
            return tr("Coach's notes")
        return tr("Coach's notes on deal {n}", n=self._deal + 1)

    def _follow_work(self) -> None:
        if not self._picked and self.rows.rowCount():
            indexes = [self.rows.index(row, 0) for row in range(self.rows.rowCount())]
            worst = min(indexes, key=lambda index: self.rows.rank(self.rows.mapToSource(index).row()))
            self.selection.setCurrentIndex(worst, QItemSelectionModel.SelectionFlag.ClearAndSelect)
            self._picked = False

    def _pick(self, index: QModelIndex) -> None:
        self._picked = index.isValid()

    def _announce(self) -> None:
        if self._trail.hasFocus():
            self.app.window.announce(self._moment.spoken())

    def _report_end(self) -> None:
        if self._was_working and self.review.finished and self.isVisible():
            self.app.window.announce(self.introduction())
        self._was_working = not self.review.finished

    def _unpick(self) -> None:
        self._picked = False

    def _nothing(self) -> QFrame:
        face, title, text = (
            label(centred=True),
            label(role="title", centred=True),
            label(wrap=True, centred=True),
        )
        ground = panel(STRETCH, face, title, text, STRETCH, role="felt")

        def show() -> None:
            review = self.review
            if not review.finished:
                mood, words = Mood.THINKING, (tr("No mistake so far"), tr("Any mistake will appear here."))
            elif review.choices:
                mood, words = Mood.PLEASED, (tr("No mistakes"), tr("The coach found nothing clearly better."))
            else:
                reason = (
                    tr("There was no choice to make.")
                    if review.deals
                    else tr("The notes come once a deal is over.")
                )
                mood, words = Mood.AT_EASE, (tr("Nothing to note"), reason)
            face.setPixmap(sharp(partial(bust, COACH, mood), px(170)))
            title.setText(words[0])
            text.setText(words[1])

        follow(ground, self.review.changed, show)
        return ground
