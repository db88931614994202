"""The decisions of one seat, as rows that fill in while the coach works."""

from PySide6.QtCore import QAbstractListModel, QObject, QSortFilterProxyModel, Qt, Signal

from trix.coach.review import Choice, Decision, choices
from trix.coach.verdict import Verdict
from trix.game.match import Match
from ui.jobs.queue import Job, Priority
from ui.kit.models import ROOT, Index
from ui.language.cards import action_name
from ui.language.i18n import dotted, tr, tr_count
from ui.language.speech import aloud
from ui.storage.reviews import Reviews


class ReviewModel(QAbstractListModel):
    changed = Signal()
    """The seat, a verdict or the state of the work."""

    def __init__(self, reviews: Reviews, match: Match, deal: int | None, seat: int, parent: QObject) -> None:
        super().__init__(parent)
        self._reviews = reviews
        self.deals = [(n, each) for n, each in enumerate(match.deals) if each.over and deal in (None, n)]
        self.seat, self.failed = seat, False
        self.choices: list[Choice] = []
        self._verdicts: list[Verdict | None] = []
        self._job: Job | None = None
        self.sit(seat)

    @property
    def decisions(self) -> list[Decision]:
        """Those that have been judged."""
        rows = zip(self.choices, self._verdicts, strict=True)
        return [Decision(choice, verdict) for choice, verdict in rows if verdict]

    @property
    def finished(self) -> bool:
        return all(self._verdicts)

    def verdict(self, row: int) -> Verdict | None:
        return self._verdicts[row]

    def sit(self, seat: int) -> None:
        self.beginResetModel()
        self.seat, self.choices = seat, list(choices(self.deals, seat))
        self._want()
        self.endResetModel()
        self.changed.emit()

    def resume(self) -> None:
        """Try again after a failure."""
        if self.failed:
            self._want()
            self.dataChanged.emit(self.index(0), self.index(len(self.choices) - 1))
            self.changed.emit()

    def stop(self) -> None:
        if self._job:
            self._job.cancel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.choices)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role not in (Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.ToolTipRole):
            return None
        words = dotted(action_name(self.choices[index.row()].played), grade(self.verdict(index.row())))
        return aloud(words) if role == Qt.ItemDataRole.AccessibleTextRole else words

    def _want(self) -> None:
        self.stop()
        self.failed = False
        self._verdicts, self._job = self._reviews.request(
            self.choices, Priority.SCREEN, self._take, self._fail
        )

    def _take(self, row: int, verdict: Verdict) -> None:
        self._verdicts[row] = verdict
        self.dataChanged.emit(self.index(row), self.index(row))
        self.changed.emit()

    def _fail(self, _cause: str) -> None:
        self.failed = True
        self.changed.emit()


class Highlights(QSortFilterProxyModel):
    """Of a whole match, the mistakes by their cost and then the fine plays. Of one deal, all in order."""

    def __init__(self, review: ReviewModel, whole_match: bool) -> None:
        super().__init__(review)
        self._review, self._whole_match = review, whole_match
        self.setSourceModel(review)
        self.sort(0 if whole_match else -1)

    def filterAcceptsRow(self, row: int, parent: Index) -> bool:
        verdict = self._review.verdict(row)
        return not self._whole_match or (verdict is not None and (verdict.mistake or verdict.praised))

    def lessThan(self, left: Index, right: Index) -> bool:
        return self.rank(left.row()) < self.rank(right.row())

    def rank(self, row: int) -> tuple[float, float]:
        verdict = self._review.verdict(row)
        return (-verdict.loss, -verdict.why.points) if verdict and verdict.why else (0, 0)


def grade(verdict: Verdict | None) -> str:
    if verdict is None:
        return tr("The coach is looking…")
    if verdict.mistake:
        return tr_count("A mistake of {n} point", "A mistake of {n} points", round(verdict.loss))
    return tr("Well played!") if verdict.praised else tr("A good decision")
