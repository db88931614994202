"""Are the deals rigged? How they are made, and the person's own luck beside what chance predicts."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from trix.coach.luck import Holding, Luck
from trix.game.cards import parse_cards
from ui.features.history.band import Band
from ui.features.history.tabs import TabPage
from ui.jobs.queue import Priority
from ui.kit.art.cards import fan
from ui.kit.page import App
from ui.kit.theme import cramped, px
from ui.kit.widgets import STRETCH, column, label, panel, picture, row, scrolled
from ui.language.i18n import number, tr, tr_count, tr_you
from ui.storage import diagnosis

_FAN = parse_cards("AS QD KH QC JS")


class LuckPage(TabPage):
    route = "luck"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.luck: list[Luck] | None = None
        self._count()

    def build(self) -> QLayout:
        if self.luck:
            own = _own_luck(self.luck)
        else:
            empty = tr_you("Finish a deal of a new match to see how lucky your cards are.")
            own = self.placeholder(empty, self.luck is None, self._count if self._failed else None)
        return self.tabbed(scrolled(row(own, _how_deals_are_made(), gap=12, shares=(1, 1)), widest=1500))

    def on_removed(self) -> None:
        self._job.cancel()

    def _count(self) -> None:
        self._failed = False
        work = partial(diagnosis.luck, self.app.folder)
        self._job = self.app.jobs.run(Priority.SCREEN, work, self._take, self._fail)
        self.follow()

    def _take(self, luck: list[Luck]) -> None:
        self.luck = luck
        self.follow()

    def _fail(self, _cause: str) -> None:
        self._failed = True
        self.follow()


def _how_deals_are_made() -> QWidget:
    sections = {
        tr("Chance alone deals the cards"): tr_you(
            "A new match draws a code at random, and that code alone shuffles every deal. "
            "Your score, your rating and the level of your opponents have no part in it."
        ),
        tr_you("Test it yourself"): tr_you(
            "Start a new match with the code of an old one, change the players, and play differently. "
            "Every seat gets the same cards, deal after deal. "
            "Only a redeal shuffles them again."
        ),
        tr("What the computer players see"): tr_you(
            "What you would see in their seat: their own hand, the cards played, and those that lie face up. "
            "They get neither your hand nor the code, and do not know which seat is yours. "
            "The strong ones count cards, and draw conclusions from the way you play."
        ),
    }
    parts = (
        column(label(title, "term", wrap=True), label(text, "note" if cramped() else "", wrap=True), gap=0)
        for title, text in sections.items()
    )
    heading = label(tr("Are the deals rigged?"), "heading", centred=True)
    cards = None if cramped() else picture(partial(fan, _FAN), 300)
    return panel(
        heading, STRETCH, cards, *parts, STRETCH, role="paper", gap=6 if cramped() else 18, margin=20
    )


def _own_luck(lines: list[Luck]) -> QWidget:
    grid = QGridLayout()
    grid.setColumnStretch(2, 1)
    grid.setHorizontalSpacing(px(12))
    grid.setVerticalSpacing(px(2))
    grid.addWidget(label(tr_you("You got"), "note", centred=True), 0, 1)
    grid.addWidget(label(tr("Usual range"), "note", centred=True), 0, 2, 1, 2)
    for line, luck in enumerate(lines, 1):
        cells = (
            label(_holding_name(luck.holding)),
            label(number(luck.dealt), "strong" if luck.usual else "badge", centred=True),
            _band(luck),
            label(tr("{least} to {most}", least=luck.least, most=luck.most), centred=True),
        )
        for place, cell in enumerate(cells):
            grid.addWidget(cell, line, place, Qt.AlignmentFlag.AlignVCenter)
        grid.setRowStretch(line, 1)
    unusual = sum(not luck.usual for luck in lines)
    verdict = tr("Outside the usual range: {part} of {whole}", part=unusual, whole=len(lines))
    honesty = tr(
        "A fair shuffle stays inside each range at least 19 times in 20. With six ranges, up to one player "
        "in four falls outside one. Best and worst hands are judged over all five contracts."
    )
    content = column(
        label(
            tr_count("Your cards in {n} deal", "Your cards in {n} deals", lines[0].deals),
            "heading",
            centred=True,
        ),
        grid,
        label(verdict if unusual else tr("All within the usual range"), "strong", centred=True),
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


def _band(luck: Luck) -> QWidget:
    """The band is what chance gives, and the star what the person got."""
    reach = max(1.6 * (luck.most - luck.expected), abs(luck.dealt - luck.expected))
    return Band((luck.expected - reach, luck.expected + reach), (luck.least, luck.most), luck.dealt)
