"""What Expert would have scored with the person's cards, deal by deal."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import accumulate

from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QFrame, QGridLayout, QLayout, QSizePolicy

from trix.coach.comparison import DealScores, compare
from trix.record import PERSON, Record
from trix.rules import Game
from trix.scoring import side_points
from ui.features.review.long_work import LongWorkPage
from ui.kit import theme
from ui.kit.art.icons import icon
from ui.kit.art.portraits import portrait
from ui.kit.charts import LineChart, Series
from ui.kit.page import App
from ui.kit.theme import px
from ui.kit.widgets import STRETCH, Button, column, label, panel, picture, row, scrolled
from ui.language.cards import contract_name
from ui.language.i18n import number, signed, tr, tr_count, tr_in, tr_you
from ui.language.people import Seating


class ComparisonPage(LongWorkPage[DealScores | float]):
    def __init__(self, app: App, record: Record) -> None:
        super().__init__(app)
        self._record = record
        self._deals = [deal for deal in record.match.deals if deal.over]
        self.scores: list[DealScores] = []
        self._share_of_deal = 0.0
        self.start()

    @property
    def share_done(self) -> float:
        return (len(self.scores) + self._share_of_deal) / len(self._deals) if self._deals else 1.0

    @property
    def finished(self) -> bool:
        return len(self.scores) == len(self._deals)

    def remaining_work(self) -> Callable[[], Iterator[DealScores | float]]:
        return partial(compare, self._record, len(self.scores))

    def take(self, item: DealScores | float) -> bool:
        if isinstance(item, DealScores):
            self.scores.append(item)
            self._share_of_deal = 0.0
            return True
        self._share_of_deal = item
        return False

    def build(self) -> QLayout:
        note = tr_you(
            "The same cards, contracts and opponents, though one match still holds a lot of luck. "
            "Choose a deal to review it."
        )
        deals = column(self._grid(), label(note, "note", wrap=True, centred=True), gap=8)
        return self.framed(
            tr("Expert with your cards"), row(self._duel(), scrolled(deals, widest=1400), gap=12)
        )

    def _names(self) -> tuple[str, str]:
        person = tr_in("short", "Team") if self._record.match.rules.partnership else tr_you("You")
        return person, tr_in("the", "Expert")

    def _duel(self) -> QFrame:
        mine, experts = [s.person for s in self.scores], [s.expert for s in self.scores]
        person, expert = self._names()
        face = partial(portrait, Seating.of(self._record).face(PERSON))
        verdict = _verdict(sum(mine) - sum(experts))
        self.setAccessibleDescription(verdict)
        waiting = [None] * (len(self._deals) - len(self.scores))
        chart = LineChart(
            tr("Totals, deal by deal"),
            [number(index + 1) for index in range(len(self._deals))],
            [Series(person, [*accumulate(mine), *waiting]), Series(expert, [*accumulate(experts), *waiting])],
            height=150,
        )
        rivals = row(_rival(face, person, sum(mine)), _rival(partial(icon, "crown"), expert, sum(experts)))
        side = panel(
            panel(rivals, role="felt", margin=12),
            label(verdict, "strong", wrap=True, centred=True) if self.scores else None,
            chart if self.scores else STRETCH,
            self.progress(tr("Expert is playing…")),
            gap=8,
            margin=14,
        )
        side.setFixedWidth(px(360))
        return side

    def _grid(self) -> QLayout:
        """A kingdom to a line in Classic, and two in Complex."""
        across = 4 if self._record.match.rules.game is Game.COMPLEX else 5
        grid = QGridLayout()
        grid.setSpacing(px(8))
        for index in range(len(self._deals)):
            grid.addWidget(self._tile(index), *divmod(index, across))
        for place in range(across):
            grid.setColumnStretch(place, 1)
        return grid

    def _tile(self, index: int) -> Button:
        """The two scores of a deal; it opens that deal's review."""
        deal = self._deals[index]
        assert deal.contract is not None
        mine = side_points(deal.points, deal.rules, PERSON)
        experts = self.scores[index].expert if index < len(self.scores) else None
        person, expert = self._names()
        texts = signed(mine), "…" if experts is None else signed(experts)
        lead = 0 if experts is None else mine - experts
        name = tr_in("review", "Deal {n}", n=index + 1)
        tile = Button("", partial(self.app.routes.review, self._record, index), name=f"deal-{index}")
        lines = column(
            STRETCH,
            row(label(name, "note"), STRETCH, picture(partial(icon, deal.contract.value), 20), gap=0),
            label(contract_name(deal.contract), "note", colour=theme.BRASS),
            _score_line(person, texts[0], lead > 0),
            _score_line(expert, texts[1], lead < 0),
            STRETCH,
            gap=0,
        )
        lines.setContentsMargins(px(8), px(4), px(8), px(4))
        tile.setLayout(lines)
        tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        tile.setMaximumHeight(px(190))
        tile.setToolTip(tr("Review of deal {n}", n=index + 1))
        tile.setAccessibleName(
            f"{name}, {contract_name(deal.contract)}: {person} {texts[0]}, {expert} {texts[1]}"
        )
        return tile


def _rival(face: Callable[[int], QPixmap], name: str, total: int) -> QLayout:
    figure = label(signed(total), "figure", centred=True, colour=theme.points_colour(total))
    return column(picture(face, 64), label(name, "strong", centred=True), figure, gap=0)


def _score_line(name: str, score: str, ahead: bool) -> QLayout:
    figure = label(score, "badge" if ahead else "strong")
    if not ahead:
        figure.setContentsMargins(px(8), 0, px(8), 0)  # Lines up with a badge's text.
    return row(label(name, "note"), STRETCH, figure, gap=0)


def _verdict(lead: int) -> str:
    if lead > 0:
        return tr_count("You are {n} point ahead of Expert.", "You are {n} points ahead of Expert.", lead)
    if lead < 0:
        return tr_count("Expert is {n} point ahead.", "Expert is {n} points ahead.", -lead)
    return tr("Level with Expert.")
