"""How well the person plays: their place among the characters, its course, and each contract."""

from functools import partial
from itertools import chain

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from trix.ai import CHARACTERS
from trix.coach.rating.scale import PROVISIONAL_DEALS, Rating
from trix.coach.rating.standing import Standing
from trix.statistics import TREND_STEPS
from ui.features.history.band import ON_PAPER, Band
from ui.features.history.standing_page import StandingPage
from ui.features.history.words import when
from ui.kit import theme
from ui.kit.art.icons import icon
from ui.kit.charts import LineChart, Series
from ui.kit.person import own_face
from ui.kit.seated_players import SeatedPlayers, seated_bust
from ui.kit.theme import px
from ui.kit.widgets import STRETCH, column, label, panel, picture, row, scrolled
from ui.language.cards import contract_name
from ui.language.i18n import dotted, margin_text, rating_text, tr, tr_count, tr_you
from ui.language.people import character_name
from ui.language.speech import sentences
from ui.storage.cast import Mood


class RatingPage(StandingPage):
    def build(self) -> QLayout:
        standing = self.app.rating.standing
        if not (standing and standing.rating):
            empty = tr_you("Play a deal with no hint and no undo, and your rating begins.")
            return self.tabbed(tr("Rating"), "rating", self.empty_state(standing, empty))
        below = row(_course(standing), _contracts(standing), gap=8, shares=(5, 4))
        method = tr_you(
            "Each of your decisions is weighed on what you could see, so good cards do not raise the rating "
            "and bad cards do not lower it. A rating 100 higher is worth about 100 points a match. "
            "Two times in three, your true level lies within the ± figure."
        )
        notes = (
            label(text, "note", wrap=True, centred=True) for text in (method, self._aside(standing)) if text
        )
        body = column(self._ladder(standing.rating), below, panel(*notes, gap=0, margin=10), gap=8)
        body.setStretchFactor(below, 1)
        return self.tabbed(tr("Rating"), "rating", scrolled(body, widest=1500))

    def introduction(self) -> str:
        if not ((standing := self.app.rating.standing) and (rating := standing.rating)):
            return super().introduction()
        return dotted(
            tr_you("Your rating"), rating_text(rating.value), margin_text(rating.error), _certainty(rating)
        )

    def _ladder(self, rating: Rating) -> QWidget:
        """The characters sit from the weakest to the strongest, with the person in their place."""
        height, seats = 74 if theme.cramped() else 124, row(gap=0)
        for key, character in CHARACTERS.items():
            name = label(character_name(key), "note", wrap=True, centred=True)
            name.setFixedHeight(2 * theme.text_px(21))
            face = seated_bust(key, Mood.AT_EASE, height, round(height * 0.66))
            seats.addLayout(
                _seat(face, label(rating_text(character.rating), "strong", centred=True), name), 1
            )
        own = seated_bust(own_face(self.app.prefs), Mood.PLEASED, height)
        place = sum(each.rating <= rating.value for each in CHARACTERS.values())
        seats.insertLayout(place, _seat(own, row(STRETCH, label(tr_you("You"), "badge"), STRETCH)), 1)
        figure = row(
            STRETCH,
            label(tr_you("Your rating"), "heading"),
            label(rating_text(rating.value), "figure"),
            label(margin_text(rating.error), "large"),
            label(_certainty(rating), "note"),
            STRETCH,
            gap=12,
        )
        content = column(seats, figure, gap=0, margin=(18, 0, 18, 18))
        ladder = SeatedPlayers(self.app.prefs.felt, height, content)
        rungs = [f"{character_name(key)} {rating_text(each.rating)}" for key, each in CHARACTERS.items()]
        rungs.insert(place, tr_you("You"))
        ladder.setAccessibleName(sentences(self.introduction(), *rungs))
        return ladder

    def _aside(self, standing: Standing) -> str:
        helped, seen, waiting = standing.helped, standing.seen, standing.waiting
        coming = tr("The work could not be finished.") if self.app.rating.failed else ""
        return dotted(
            tr("Assisted deals, not counted: {count}", count=helped) if helped else "",
            tr("Deals seen before, not counted: {count}", count=seen) if seen else "",
            coming or tr("Deals still to be rated: {count}", count=waiting) if waiting else "",
        )


def _seat(face: QWidget, *under: QWidget | QLayout) -> QLayout:
    words = column(*under, STRETCH, gap=0, margin=(0, 16, 0, 0))
    return column(face, words, gap=0)


def _certainty(rating: Rating) -> str:
    if rating.provisional:
        return tr_count(
            "Provisional for {n} more deal",
            "Provisional for {n} more deals",
            PROVISIONAL_DEALS - rating.deals,
        )
    return tr_count("From {n} deal", "From {n} deals", rating.deals)


def _course(standing: Standing) -> QWidget:
    title, steps = tr_you("How your rating has moved"), standing.trend
    form = tr("That match alone") if len(steps) < TREND_STEPS else tr("That period alone")
    series = [
        Series(tr_you("Your rating"), [step.so_far for step in steps]),
        Series(form, [step.form for step in steps]),
    ]
    days = [when(step.time, with_time=False) if step.time else "" for step in steps]
    chart = LineChart(title, days, series, write=rating_text, height=150, from_zero=False)
    return panel(label(title, "heading", centred=True), chart, gap=2, margin=12)


def _contracts(standing: Standing) -> QWidget:
    grid = QGridLayout()
    grid.setColumnStretch(2, 1)
    grid.setHorizontalSpacing(px(10))
    grid.setVerticalSpacing(0)
    grid.setContentsMargins(px(10), 0, px(10), 0)
    ranges = {
        key: (each.value - each.error, each.value + each.error) for key, each in standing.contracts.items()
    }
    ends = sorted(chain(*ranges.values()))
    for line, (contract, rating) in enumerate(standing.contracts.items()):
        cells = (
            picture(partial(icon, contract.value, colour=theme.RED), 22),
            label(contract_name(contract)),
            Band((ends[0], ends[-1]), ranges[contract], rating.value, ON_PAPER),
            label(rating_text(rating.value), "strong"),
            label(margin_text(rating.error), "note"),
        )
        for place, cell in enumerate(cells):
            grid.addWidget(cell, line, place)
        grid.setRowStretch(line, 1)
    paper = column(label(tr("In each contract"), "heading", centred=True), grid, gap=2, shares=(0, 1))
    return panel(paper, role="paper", margin=12)
