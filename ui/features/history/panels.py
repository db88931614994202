"""The panels of the statistics page. Each is built once, and then presents the figures that it is given."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QStyle, QWidget

from trix.ai import Level
from trix.game.cards import parse_cards
from trix.game.contracts import Contract
from trix.statistics import TREND_STEPS, MatchKind, Statistics
from ui.features.history import painting
from ui.features.history.painting import paint_star
from ui.features.history.words import opponents_level, when
from ui.kit import theme
from ui.kit.art.cards import DeckStyle
from ui.kit.art.portraits import bust
from ui.kit.backgrounds import Panel
from ui.kit.card_strip import CardStrip
from ui.kit.charts import LineChart, Series
from ui.kit.lettering import write
from ui.kit.person import own_face
from ui.kit.theme import px, text_px
from ui.kit.widgets import STRETCH, Part, column, label, row, sharp
from ui.language.cards import contract_name
from ui.language.i18n import dotted, number, percent, signed, tr, tr_count, tr_in, tr_you
from ui.storage.cast import Mood
from ui.storage.preferences import Preferences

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


class ContractsPanel(_Section):
    """Shows each contract as its cards, over the person's average in it."""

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

    def present(self, figures: Statistics, group: MatchKind) -> None:
        for contract, (pile, own, others) in self._piles.items():
            pile.setVisible(contract in figures.contracts)
            if average := figures.contracts.get(contract):
                own.setText(signed(average.own))
                others.setText(tr("Others {points}", points=signed(average.others)))
                pile.setAccessibleName(dotted(contract_name(contract), own.text(), others.text()))


class PlacesPanel(_Section):
    def __init__(self) -> None:
        self._lines: dict[Level | None, tuple[QWidget, ShareBar]] = {}
        for level in (*Level, None):
            line, bar, name = QWidget(), ShareBar(), label(opponents_level(level), "strong", wrap=True)
            name.setFixedWidth(text_px(76))
            line.setLayout(row(name, bar, gap=4, margin=2))
            self._lines[level] = (line, bar)
        lines = (line for line, _ in self._lines.values())
        super().__init__(tr_you("Your places against each level"), STRETCH, *lines, STRETCH)

    def present(self, figures: Statistics, group: MatchKind) -> None:
        names = [tr("1st"), tr("2nd"), tr("3rd"), tr("4th")]
        if group.partnership:
            names = [tr_in("matches", "Won"), tr_in("matches", "Lost")]
        for level, (line, bar) in self._lines.items():
            line.setVisible(level in figures.places)
            if counts := figures.places.get(level):
                bar.divide([Share(name, counts[n + 1], _PLACE_COLOURS[n]) for n, name in enumerate(names)])


class DoublesPanel(_Section):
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

    def present(self, figures: Statistics, group: MatchKind) -> None:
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


class TrendPanel(_Section):
    def __init__(self) -> None:
        title = tr_you("How your scores have moved")
        self._chart = LineChart(title, [], [], height=130)
        super().__init__(title, self._chart)

    def present(self, figures: Statistics, group: MatchKind) -> None:
        steps = figures.trend
        name = tr("Match score") if figures.matches <= TREND_STEPS else tr("Average of the period")
        series = [
            Series(name, [step.points for step in steps]),
            Series(tr_you("Your average"), [step.average_so_far for step in steps]),
        ]
        self._chart.plot([when(step.time, with_time=False) for step in steps], series)


class WinsPanel(Panel):
    def __init__(self, prefs: Preferences) -> None:
        super().__init__("felt")
        self._face = own_face(prefs)
        self._person, self._wins, self._matches = QLabel(), label("", "title"), label()
        self._medals = [
            _Medal(tr("Share of wins"), painting.BRASS),
            _Medal(tr_you("Your average"), painting.WALNUT),
            _Medal(tr("Best score"), painting.WALNUT),
        ]
        words = column(STRETCH, self._wins, self._matches, STRETCH, gap=0)
        line = row(self._person, words, STRETCH, *self._medals, gap=14, margin=(24, 8, 24, 6))
        self.setLayout(line)

    def present(self, figures: Statistics, group: MatchKind) -> None:
        fair_share = figures.matches / (2 if group.partnership else 4)
        mood = (
            Mood.TRIUMPHANT if figures.wins > fair_share else Mood.PLEASED if figures.wins else Mood.AT_EASE
        )
        self._person.setPixmap(sharp(partial(bust, self._face, mood), _Medal.side() + text_px(20)))
        self._wins.setText(
            tr_count("{n} win", "{n} wins", figures.wins) if figures.wins else tr("No win yet")
        )
        self._matches.setText(tr_count("in {n} match", "in {n} matches", figures.matches))
        values = (percent(figures.wins, figures.matches), signed(figures.average), signed(figures.best))
        for medal, value in zip(self._medals, values, strict=True):
            medal.set_value(value)


class _Medal(QWidget):
    def __init__(self, caption: str, shades: tuple[str, str]) -> None:
        super().__init__()
        self._caption, self._shades, self._value = caption, shades, ""
        self.setFixedSize(text_px(122), self.side() + text_px(20))

    @staticmethod
    def side() -> int:
        return text_px(94)

    def set_value(self, value: str) -> None:
        self._value = value
        self.setAccessibleName(f"{self._caption}: {value}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        side = self.side()
        star = QRect((self.width() - side) // 2, 0, side, side)
        with QPainter(self) as painter:
            painter.setRenderHints(painting.SMOOTH)
            paint_star(painter, star, self._shades)
            ink = theme.INK if self._shades is painting.BRASS else theme.IVORY
            write(painter, star, self._value, theme.font(20, bold=True), ink)
            write(
                painter, QRect(0, side, self.width(), text_px(18)), self._caption, theme.font(14), theme.IVORY
            )


class Share(NamedTuple):
    name: str
    amount: int
    colour: str
    """The bar's colour, which must be light enough for dark text."""


class ShareBar(QWidget):
    """A bar split among a few counts. Each part shows its count and, if there is room for all, its name."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(text_px(23))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.divide([])

    def divide(self, shares: Sequence[Share]) -> None:
        self._shares = [share for share in shares if share.amount]
        self._texts = [f"{share.name}: {number(share.amount)}" for share in self._shares]
        self.setAccessibleName(", ".join(self._texts))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(theme.font(13, bold=True))
            for texts in (self._texts, [number(share.amount) for share in self._shares]):
                needs = [painter.fontMetrics().horizontalAdvance(text) + px(12) for text in texts]
                if sum(needs) <= self.width():
                    break
            start = 0.0
            for share, text, width in zip(self._shares, texts, self._widths(needs), strict=True):
                box = QRect(round(start), 0, round(width) - px(3), self.height())
                box = QStyle.visualRect(self.layoutDirection(), self.rect(), box)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(share.colour))
                painter.drawRoundedRect(box, px(6), px(6))
                painter.setPen(QColor(theme.INK))
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
                start += width

    def _widths(self, needs: Sequence[int]) -> list[float]:
        """The parts' widths: to scale, except that one too narrow for its text takes room from the others."""
        whole = sum(share.amount for share in self._shares)
        fair = [self.width() * share.amount / whole for share in self._shares]
        spare = [max(0, width - need) for width, need in zip(fair, needs, strict=True)]
        left = (self.width() - sum(needs)) / (sum(spare) or 1)
        return [need + extra * left for need, extra in zip(needs, spare, strict=True)]
