"""Are the deals rigged? How they are made, and the person's own luck beside what chance predicts."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy, QWidget

from trix.rating.luck import Holding, Luck
from trix.rating.standing import Standing
from ui.features.history import painting
from ui.features.history.standing_page import StandingPage
from ui.kit import theme
from ui.kit.art.canvas import placed
from ui.kit.art.surfaces import star_path
from ui.kit.theme import px
from ui.kit.widgets import STRETCH, column, label, panel, row, scrolled
from ui.language.i18n import number, tr, tr_count, tr_you


class LuckPage(StandingPage):
    def build(self) -> QLayout:
        standing = self.app.rating.standing
        if standing and standing.luck:
            own = _own_luck(standing)
        else:
            own = self.placard(standing, tr_you("Finish a deal, and the count of your cards begins."))
        body = row(gap=12)
        body.addWidget(own, 1)
        body.addWidget(_how_deals_are_made(), 1)
        return self.tabbed(tr("Luck"), "luck", scrolled(body, widest=1500))


def _how_deals_are_made() -> QWidget:
    sections = {
        tr("The cards are fixed before anyone plays"): tr_you(
            "A new match draws a code at random, and that code alone shuffles every deal. "
            "Your score, your rating and the level of your opponents have no part in it."
        ),
        tr_you("Test it yourself"): tr_you(
            "Start a new match with the code of an old one, change the company, and play differently. "
            "Every seat gets the same cards, deal after deal. "
            "Only a deal that is thrown in is shuffled again."
        ),
        tr("What the computer players see"): tr_you(
            "What you would see in their seat: their own hand, the cards played, and those that lie face up. "
            "They get neither your hand nor the code, and do not know which seat is yours. "
            "The strong ones count cards, and draw conclusions from the way you play."
        ),
    }
    parts = (
        column(label(title, "term", wrap=True), label(text, wrap=True), gap=0)
        for title, text in sections.items()
    )
    heading = label(tr("Are the deals rigged?"), "heading", centred=True)
    return panel(heading, STRETCH, *parts, STRETCH, role="paper", gap=14, margin=20)


def _own_luck(standing: Standing) -> QWidget:
    grid = QGridLayout()
    grid.setColumnStretch(2, 1)
    grid.setHorizontalSpacing(px(12))
    grid.setVerticalSpacing(px(2))
    grid.addWidget(label(tr_you("You got"), "note", centred=True), 0, 1)
    grid.addWidget(label(tr("Chance gives"), "note", centred=True), 0, 2, 1, 2)
    for line, luck in enumerate(standing.luck, 1):
        cells = (
            label(_holding_name(luck.holding)),
            label(number(luck.dealt), "strong" if luck.usual else "badge", centred=True),
            _Range(luck),
            label(tr("{least} to {most}", least=luck.least, most=luck.most), centred=True),
        )
        for place, cell in enumerate(cells):
            grid.addWidget(cell, line, place, Qt.AlignmentFlag.AlignVCenter)
        grid.setRowStretch(line, 1)
    unusual = sum(not luck.usual for luck in standing.luck)
    verdict = tr("Outside the usual range: {part} of {whole}", part=unusual, whole=len(standing.luck))
    honesty = tr(
        "A fair shuffle stays inside each range at least 19 times in 20. With six lines, "
        "one of them strays for up to one player in four. Hands are ranked over all five contracts."
    )
    content = column(
        label(
            tr_count("Your cards in {n} deal", "Your cards in {n} deals", standing.dealt),
            "heading",
            centred=True,
        ),
        grid,
        label(verdict if unusual else tr("All within what chance gives"), "strong", centred=True),
        label(honesty, "note", wrap=True, centred=True),
        gap=6,
    )
    content.setStretchFactor(grid, 1)
    return panel(content, role="felt", margin=20)


def _holding_name(holding: Holding) -> str:
    return {
        Holding.BEST_HAND: tr("Best hand of the four"),
        Holding.WORST_HAND: tr("Worst hand of the four"),
        Holding.KING: tr("King of Hearts"),
        Holding.QUEENS: tr("Queens"),
        Holding.ACES: tr("Aces"),
        Holding.JACKS: tr("Jacks"),
    }[holding]


class _Range(QWidget):
    """A band for what chance gives, and a star for what the person got. The figures stand beside it."""

    def __init__(self, luck: Luck) -> None:
        super().__init__()
        self._luck = luck
        self.setMinimumSize(px(60), px(26))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        luck, middle, star = self._luck, self.height() / 2, px(20)
        reach = max(1.6 * (luck.most - luck.expected), abs(luck.dealt - luck.expected))
        scale = (self.width() - star) / 2 / reach * (-1 if self.isRightToLeft() else 1)
        least, most, dealt = (
            self.width() / 2 + (count - luck.expected) * scale
            for count in (luck.least, luck.most, luck.dealt)
        )
        with QPainter(self) as painter:
            painter.setRenderHints(painting.SMOOTH)
            painter.setPen(QPen(QColor(theme.LINE), 1))
            painter.drawLine(QPointF(0, middle), QPointF(self.width(), middle))
            painter.setBrush(QColor(painting.FELT[0]))
            painter.setPen(QPen(QColor(theme.GAIN), 1))
            band = QRectF(least, middle - px(7), most - least, px(14)).normalized()
            painter.drawRoundedRect(band, px(7), px(7))
            painter.fillPath(placed(star_path(), dealt, middle, star), QColor(theme.GOLD))
