"""What Expert would have scored with the person's cards, deal by deal."""

from functools import partial
from itertools import accumulate

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFrame, QLabel, QLayout

from trix.coach.comparison import DealScores, compare
from trix.game.scoring import side_points
from trix.record import PERSON, Record
from ui.jobs.queue import Job, JobQueue, Priority
from ui.kit import theme
from ui.kit.art.icons import icon
from ui.kit.art.portraits import bust
from ui.kit.charts import LineChart, Series
from ui.kit.page import App, Page
from ui.kit.status import JobProgress
from ui.kit.theme import px, text_px
from ui.kit.widgets import STRETCH, Tile, column, divider, follow, label, panel, picture, row, scrolled, sharp
from ui.language.cards import contract_name
from ui.language.i18n import dotted, number, signed, tr, tr_in, tr_you
from ui.language.people import Seating
from ui.language.rules import lead_over_expert
from ui.storage.cast import CHAMPION, Mood


class Comparison(QObject):
    """The two scores of each finished deal, as the worker sends them."""

    changed = Signal()

    def __init__(self, jobs: JobQueue, record: Record, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs, self._record = jobs, record
        self.deals = [deal for deal in record.match.deals if deal.over]
        self.scores: list[DealScores] = []
        self.failed, self._share_of_deal = False, 0.0
        self._job: Job | None = None

    @property
    def share_done(self) -> float:
        return (len(self.scores) + min(self._share_of_deal, 0.99)) / len(self.deals) if self.deals else 1.0

    def start(self) -> None:
        work = partial(compare, self._record, len(self.scores))
        self.failed = False
        self._job = self._jobs.stream(Priority.SCREEN, work, self._take, self.changed.emit, self._fail)
        self.changed.emit()

    def stop(self) -> None:
        if self._job:
            self._job.cancel()

    def _take(self, item: DealScores | float) -> None:
        if isinstance(item, DealScores):
            self.scores.append(item)
        self._share_of_deal = 0.0 if isinstance(item, DealScores) else item
        self.changed.emit()

    def _fail(self, _cause: str) -> None:
        self.failed = True
        self.changed.emit()


class ComparisonPage(Page):
    def __init__(self, app: App, record: Record) -> None:
        super().__init__(app)
        self._record = record
        self.comparison = Comparison(app.jobs, record, self)
        self.comparison.start()

    def build(self) -> QLayout:
        note = tr_you(
            "The same cards, contracts and opponents, though one match still holds a lot of luck. "
            "Choose a deal for the coach's notes."
        )
        heading = row(STRETCH, *(_cell(name, "strong") for name in self._names()), gap=6)
        heading.setContentsMargins(px(8), 0, px(8), 0)
        lines = column(heading, gap=0)
        for index, deal in enumerate(self.comparison.deals):
            if not index or deal.owner != self.comparison.deals[index - 1].owner:
                lines.addWidget(divider())
            lines.addWidget(self._line(index))
        book = panel(
            scrolled(column(lines, STRETCH), 1400),
            label(note, "note", wrap=True),
            role="paper",
            gap=4,
            margin=14,
        )
        body = row(self._duel(), book, gap=12)
        body.setStretch(0, 1)
        body.setStretch(1, 1)
        return self.framed(tr("Compare with Expert"), body)

    def on_enter(self) -> None:
        if self.comparison.share_done >= 1:
            self.app.window.back()

    def on_removed(self) -> None:
        self.comparison.stop()

    def _names(self) -> tuple[str, str]:
        person = tr_in("short", "Team") if self._record.match.rules.partnership else tr_you("You")
        return person, tr_in("the", "Expert")

    def _duel(self) -> QFrame:
        model, names = self.comparison, self._names()
        faces = Seating.of(self._record).face(PERSON), CHAMPION
        busts, totals = (
            [label(centred=True) for _ in names],
            [label(role="figure", centred=True) for _ in names],
        )
        rivals = row(
            *(
                row(
                    STRETCH,
                    face,
                    column(STRETCH, label(name, "strong", centred=True), total, STRETCH, gap=0),
                    STRETCH,
                    gap=6,
                )
                for face, name, total in zip(busts, names, totals, strict=True)
            )
        )
        verdict, progress = (
            label(role="heading", wrap=True, centred=True),
            JobProgress(tr("Expert is playing…"), model.start),
        )
        chart = LineChart(tr("Totals, deal by deal"), [], [], height=130)
        side = panel(rivals, divider(), verdict, chart, progress, role="felt", gap=6, margin=14)

        def show() -> None:
            progress.display(model.share_done, model.failed)
            scores = [each.person for each in model.scores], [each.expert for each in model.scores]
            waiting = [None] * (len(model.deals) - len(model.scores))
            series = [
                Series(name, [*accumulate(each), *waiting]) for name, each in zip(names, scores, strict=True)
            ]
            if series == chart.series:
                return
            chart.plot([number(index + 1) for index in range(len(model.deals))], series)
            lead = sum(scores[0]) - sum(scores[1])
            verdict.setText(lead_over_expert(lead) if model.scores else "")
            if model.scores and model.share_done >= 1:
                self.app.window.announce(verdict.text())
            for side, ahead in enumerate((lead, -lead)):
                mood = Mood.PLEASED if ahead > 0 else Mood.AT_EASE
                busts[side].setPixmap(
                    sharp(partial(bust, faces[side], mood), px(104 if theme.cramped() else 160))
                )
                totals[side].setText(signed(sum(scores[side])))

        follow(side, model.changed, show)
        return side

    def _line(self, index: int) -> Tile:
        """The two scores of a deal; it opens the notes on that deal."""
        model, deal = self.comparison, self.comparison.deals[index]
        assert deal.contract is not None
        points = side_points(deal.points, deal.rules, PERSON)
        name = dotted(number(index + 1), contract_name(deal.contract))
        cells = _cell(signed(points)), _cell("…")
        mark = picture(partial(icon, deal.contract.value, colour=theme.RED), 20)
        content = row(mark, label(name, wrap=True), *cells, gap=6)
        content.setStretch(1, 1)
        content.setContentsMargins(px(8), px(3), px(8), px(3))
        line = Tile(
            content, partial(self.app.routes.review, self._record, index), f"deal-{index}", name, "line"
        )

        def show() -> None:
            if index < len(model.scores) and cells[1].text() == "…":
                experts = model.scores[index].expert
                cells[1].setText(signed(experts))
                if experts != points:
                    cells[experts > points].setStyleSheet(
                        f"color: {theme.GREEN_INK}; font-weight: 700; text-decoration: underline;"
                    )
                scores = (f"{who} {cell.text()}" for who, cell in zip(self._names(), cells, strict=True))
                line.setAccessibleName(dotted(name, *scores))

        follow(line, model.changed, show)
        return line


def _cell(text: str, role: str = "") -> QLabel:
    cell = label(text, role, centred=True)
    cell.setFixedWidth(text_px(72))
    return cell
