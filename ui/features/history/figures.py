"""The four panels of the statistics. Each is made once, and then presents whatever figures it is given."""

from PySide6.QtWidgets import QLabel, QWidget

from trix.ai import Level
from trix.game.cards import parse_cards
from trix.game.contracts import Contract
from trix.statistics import TREND_STEPS, Group, Statistics
from ui.features.history.share_bar import Share, ShareBar
from ui.features.history.words import opponents_level, when
from ui.kit import theme
from ui.kit.art.cards import DeckStyle
from ui.kit.card_strip import CardStrip
from ui.kit.charts import LineChart, Series
from ui.kit.grounds import Panel
from ui.kit.theme import text_px
from ui.kit.widgets import STRETCH, Part, column, label, row
from ui.language.cards import contract_name
from ui.language.i18n import dotted, signed, tr, tr_in, tr_you

_PLACE_COLOURS = (theme.BRASS, "#d8d2c6", "#bd9a7c", "#9d8d80")
_EMBLEMS = {
    Contract.KING: "KH",
    Contract.QUEENS: "QD QS",
    Contract.DIAMONDS: "2D TD",
    Contract.LTOOSH: "2C AC",
    Contract.COMPLEX: "AC TD QS KH",
    Contract.TRIX: "TS JS",
}


class _Section(Panel):
    def __init__(self, title: str, *parts: Part, role: str = "panel") -> None:
        super().__init__(role)
        self.setLayout(column(label(title, "heading", centred=True), *parts, gap=2, margin=12))


class Contracts(_Section):
    """Each contract as its cards, over what the person usually scores in it."""

    def __init__(self, deck: DeckStyle) -> None:
        self._piles: dict[Contract, tuple[QWidget, QLabel, QLabel]] = {}
        for contract, cards in _EMBLEMS.items():
            pile, own, others = QWidget(), label("", "points", centred=True), label("", "note", centred=True)
            emblem = row(STRETCH, CardStrip(parse_cards(cards), deck, width=54, step=0.4), STRETCH, gap=0)
            name = label(contract_name(contract), "strong", centred=True)
            pile.setLayout(column(emblem, name, own, others, gap=0))
            self._piles[contract] = (pile, own, others)
        piles = row(*(pile for pile, _, _ in self._piles.values()), gap=4)
        super().__init__(tr_you("Your average in each contract"), STRETCH, piles, STRETCH, role="felt")

    def present(self, figures: Statistics, group: Group) -> None:
        for contract, (pile, own, others) in self._piles.items():
            pile.setVisible(contract in figures.contracts)
            if average := figures.contracts.get(contract):
                own.setText(signed(average.own))
                others.setText(tr("Others {points}", points=signed(average.others)))
                pile.setAccessibleName(dotted(contract_name(contract), own.text(), others.text()))


class Places(_Section):
    def __init__(self) -> None:
        self._lines: dict[Level | None, tuple[QWidget, ShareBar]] = {}
        for level in (*Level, None):
            line, bar, name = QWidget(), ShareBar(), label(opponents_level(level), "strong", wrap=True)
            name.setFixedWidth(text_px(76))
            line.setLayout(row(name, bar, gap=4, margin=2))
            self._lines[level] = (line, bar)
        lines = (line for line, _ in self._lines.values())
        super().__init__(tr_you("Your places against each level"), STRETCH, *lines, STRETCH)

    def present(self, figures: Statistics, group: Group) -> None:
        names = [tr("1st"), tr("2nd"), tr("3rd"), tr("4th")]
        if group.partnership:
            names = [tr_in("matches", "Won"), tr_in("matches", "Lost")]
        for level, (line, bar) in self._lines.items():
            line.setVisible(level in figures.places)
            if counts := figures.places.get(level):
                bar.divide([Share(name, counts[n + 1], _PLACE_COLOURS[n]) for n, name in enumerate(names)])


class Doubles(_Section):
    def __init__(self, deck: DeckStyle) -> None:
        self._points, self._note = label("", "figure"), label("", "note", wrap=True)
        self._bar = ShareBar()
        cards = CardStrip(parse_cards("QS KH"), deck, width=54, step=0.4)
        words = column(STRETCH, self._points, self._note, STRETCH, gap=0)
        super().__init__(
            tr_you("Your doubles"),
            STRETCH,
            row(STRETCH, cards, words, STRETCH, gap=16),
            STRETCH,
            self._bar,
            role="felt",
        )

    def present(self, figures: Statistics, group: Group) -> None:
        won, even, lost, points = figures.doubles
        count = won + even + lost
        self._points.setText(signed(points))
        self._points.setStyleSheet(f"color: {theme.points_colour(points)};")
        for part in (self._points, self._bar):
            part.setVisible(count > 0)
        self._note.setText(
            tr("Points gained or lost by doubling") if count else tr_you("You have not doubled a card yet.")
        )
        self._bar.divide(
            [
                Share(tr_in("doubles", "Won"), won, theme.GAIN),
                Share(tr_in("doubles", "Even"), even, _PLACE_COLOURS[1]),
                Share(tr_in("doubles", "Lost"), lost, theme.LOSS),
            ]
        )


class Trend(_Section):
    def __init__(self) -> None:
        title = tr_you("How your scores have moved")
        self._chart = LineChart(title, [], [], height=130)
        super().__init__(title, self._chart)

    def present(self, figures: Statistics, group: Group) -> None:
        steps = figures.trend
        name = tr("Match score") if figures.matches <= TREND_STEPS else tr("Average of the period")
        series = [
            Series(name, [step.points for step in steps]),
            Series(tr_you("Your average"), [step.average_so_far for step in steps]),
        ]
        self._chart.plot([when(step.time, with_time=False) for step in steps], series)
