"""How the person has fared: headline figures and four charts."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from trix.statistics import TREND_STEPS, Group, Statistics, Summary, own_groups
from ui.features.history.indexed import IndexedPage, skipped_note
from ui.features.history.words import opponents_level, when
from ui.kit import theme
from ui.kit.charts import BarChart, LineChart, Series
from ui.kit.page import App
from ui.kit.placard import Placard
from ui.kit.share_bar import Share, ShareBar
from ui.kit.theme import px
from ui.kit.widgets import STRETCH, Button, Part, choices, column, label, panel, row, scrolled
from ui.language.cards import contract_name
from ui.language.i18n import dotted, number, percent, signed, tr, tr_in, tr_you
from ui.language.rules import sides_name

_PLACE_COLOURS = (theme.BRASS, "#d8d2c6", "#bd9a7c", "#9d8d80")


class StatisticsPage(IndexedPage):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.group: Group | None = None

    def build(self) -> QLayout:
        index = self.ready_index()
        if index is None:
            return self.framed(tr("Statistics"), self.progress())
        groups = own_groups(list(index.matches().values()))
        skipped = skipped_note(index.skipped())
        if not groups:
            self.group = None
            start = Button(tr("New match"), self.app.routes.new_match, "primary", name="new")
            invitation = label(tr_you("Finish a match, and your figures begin here."), centred=True)
            empty = Placard(
                self.app.prefs.felt,
                "statistics",
                tr("Nothing to count yet"),
                invitation,
                row(STRETCH, start, STRETCH),
            )
            return self.framed(tr("Statistics"), empty, skipped)
        if self.group is None or self.group not in groups:
            self.group = next(iter(groups))
        names = {group: _group_name(group, groups[group]) for group in sorted(groups)}
        figures = Statistics.of(groups[self.group])
        charts = QGridLayout()
        charts.setSpacing(px(12))
        for place, part in enumerate([_places, _contracts, _doubles, _trend]):
            charts.addWidget(part(figures, self.group), *divmod(place, 2))
        charts.setColumnStretch(0, 2)
        charts.setColumnStretch(1, 3)
        picker = row(choices("group", names, self.group, self._choose), STRETCH)
        content = column(_headline(figures), charts, gap=12)
        content.setStretchFactor(charts, 1)
        return self.framed(tr("Statistics"), picker, scrolled(content, widest=1600), skipped)

    def on_enter(self) -> None:
        if self.group is not None:
            self.on_escape()
        elif self.ready_index():
            self.app.routes.new_match()

    def _choose(self, group: Group) -> None:
        self.group = group
        self.rebuild()


def _group_name(group: Group, matches: Sequence[Summary]) -> str:
    kind = dotted(sides_name(group.partnership), tr("Assisted") if group.assisted else "")
    return f"{kind} ({number(len(matches))})"


def _headline(figures: Statistics) -> QWidget:
    tiles = (
        (number(figures.matches), tr("Matches"), ""),
        (number(figures.wins), tr("Wins"), ""),
        (percent(figures.wins, figures.matches), tr("Share of wins"), theme.BRASS),
        (signed(figures.average), tr("Average score"), theme.points_colour(round(figures.average))),
        (signed(figures.best), tr("Best score"), theme.points_colour(figures.best)),
    )
    columns = [
        column(label(value, "figure", centred=True, colour=colour), label(name, "note", centred=True), gap=0)
        for value, name, colour in tiles
    ]
    return panel(row(*columns), role="felt", margin=6)


def _section(title: str, *parts: Part) -> QWidget:
    return panel(label(title, "heading"), *parts, gap=4, margin=12)


def _wins(part: int, whole: int) -> str:
    return tr("Won {part} of {whole}", part=part, whole=whole) + f" ({percent(part, whole)})"


def _places(figures: Statistics, group: Group) -> QWidget:
    names = [tr("1st"), tr("2nd"), tr("3rd"), tr("4th")]
    if group.partnership:
        names = [tr_in("matches", "Won"), tr_in("matches", "Lost")]
    lines: list[Part] = []
    for level, counts in figures.places.items():
        shares = [Share(name, counts[n + 1], _PLACE_COLOURS[n]) for n, name in enumerate(names)]
        title = label(opponents_level(level), "strong")
        lines += [row(title, STRETCH, label(_wins(counts[1], counts.total()), "note")), ShareBar(shares)]
    return _section(tr("Places, by the opponents' level"), STRETCH, *lines, STRETCH)


def _contracts(figures: Statistics, group: Group) -> QWidget:
    title, averages = tr("Average points in each contract"), figures.contracts.values()
    series = [
        Series(tr_you("You"), [average.own for average in averages]),
        Series(tr("The rest of the table"), [average.others for average in averages]),
    ]
    return _section(title, BarChart(title, list(map(contract_name, figures.contracts)), series, height=180))


def _doubles(figures: Statistics, group: Group) -> QWidget:
    won, even, lost, points = figures.doubles
    title = tr_you("Your doubles")
    if not won + even + lost:
        nothing = label(tr_you("You have not doubled a card yet."), "note", wrap=True, centred=True)
        return _section(title, STRETCH, nothing, STRETCH)
    shares = [
        Share(tr_in("doubles", "Won"), won, theme.GAIN),
        Share(tr_in("doubles", "Even"), even, _PLACE_COLOURS[1]),
        Share(tr_in("doubles", "Lost"), lost, theme.LOSS),
    ]
    return _section(
        title,
        STRETCH,
        label(signed(points), "figure", centred=True, colour=theme.points_colour(points)),
        label(tr("Points gained or lost by doubling"), "note", centred=True),
        STRETCH,
        ShareBar(shares),
        label(_wins(won, won + even + lost), "note", centred=True),
        STRETCH,
    )


def _trend(figures: Statistics, group: Group) -> QWidget:
    title, steps = tr("Scores over time"), figures.trend
    name = tr("Match score") if figures.matches <= TREND_STEPS else tr("Average of the period")
    series = [
        Series(name, [step.points for step in steps]),
        Series(tr("Average so far"), [step.average_so_far for step in steps]),
    ]
    dates = [when(step.time, with_time=False) for step in steps]
    return _section(title, LineChart(title, dates, series, height=150))
