"""Beside the felt: the kingdom, the contract, the standings and the tools."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QToolButton, QWidget

from trix.contracts import KINGDOM_CONTRACTS, smallest
from trix.rules import SEATS
from trix.scoring import side_points
from trix.view import View
from ui.kit import theme
from ui.kit.points import Line, PointsModel, PointsView
from ui.kit.theme import px
from ui.kit.widgets import STRETCH, button_icon, column, label, scrolled
from ui.language.cards import contract_name, contract_prices
from ui.language.i18n import tr
from ui.language.people import Seating
from ui.table.parts.memory_aid import MemoryAid
from ui.table.play import Play, Tool


class ToolButton(QToolButton):
    def __init__(self, tool: Tool, play: Play) -> None:
        super().__init__()
        self._tool = tool
        self.setObjectName(tool.icon)
        self.setText(tool.text)
        self.setIcon(button_icon(tool.icon, 20))
        self.setIconSize(QSize(px(20), px(20)))
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self.setToolTip(f"{tool.text} ({tool.key})" if tool.key else tool.text)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(px(30) + theme.text_px(24))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: tool.run())
        play.changed.connect(self._follow)

    def _follow(self) -> None:
        self.setEnabled(self._tool.enabled())


class Sidebar(QWidget):
    def __init__(self, play: Play, height: int) -> None:
        super().__init__()
        self._play, view, controls = play, play.view, play.controls()
        self.setFixedWidth(theme.text_px(276))
        crowding = 130 * play.app.prefs.memory_aid + 90 * bool(controls) + 60 * view.rules.partnership
        roomy = height >= theme.text_px(690 + crowding)
        self._heading = label(role="note", wrap=True)
        self._contract = label(role="title")
        self._contract.setFixedHeight(theme.text_px(46))
        self._cost = label(role="strong", wrap=True)
        parts = smallest(KINGDOM_CONTRACTS[view.rules.game])
        self._chips = {part: label(contract_name(part), "chip", centred=True) for part in parts}
        self._standings = PointsModel(self)
        self._standings.fill(*_standings(view, play.seating))
        scores = PointsView(self._standings, 52, 32 if roomy else 27)
        scores.setAccessibleName(tr("Scores"))
        scores.fit_lines()
        self._memory = MemoryAid()
        legend = tr("Light: still out. Dot: played. A crossed suit by a name: that player has none.")
        self._legend = label(legend, "legend", wrap=True)
        chips = _grid(list(self._chips.values()), 1 if roomy else 2) if play.whole_match else None
        top = column(self._heading, self._contract, self._cost, gap=0)
        # Where something must scroll out of sight it is the scores, which the plates also show.
        facts = scrolled(column(top, chips, self._memory, self._legend, scores, STRETCH, gap=8))
        facts.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        tools = _grid([ToolButton(tool, play) for tool in play.tools()], 3)
        self.setLayout(column(facts, controls, tools, gap=6, margin=10))
        play.model.frame_changed.connect(self._follow)
        play.app.settings.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        view = self._play.view
        self._heading.setText(self._play.heading())
        self._contract.setText(contract_name(view.contract) if view.contract else tr("A new deal"))
        self._cost.setText(contract_prices(view.contract) if view.contract else tr("No contract yet"))
        for contract, chip in self._chips.items():
            state = "left" if contract in view.left else "now" if contract in view.available else "used"
            if chip.property("state") != state:
                chip.setProperty("state", state)
                chip.setText(contract_name(contract) + (" ✓" if state == "used" else ""))
                chip.style().polish(chip)
                chip.setAccessibleDescription(tr("Already played") if state == "used" else "")
        self._standings.fill(*_standings(view, self._play.seating))
        for part in (self._memory, self._legend):
            part.setVisible(self._play.app.prefs.memory_aid)
        self._memory.show_view(view)


def _grid(widgets: Sequence[QWidget], columns: int) -> QGridLayout:
    grid = QGridLayout()
    grid.setSpacing(px(5))
    for index, widget in enumerate(widgets):
        line, place = divmod(index, columns)
        grid.addWidget(widget, line, place, 1, columns - place if index == len(widgets) - 1 else 1)
        grid.setColumnStretch(place, 1)
    return grid


def _standings(view: View, seating: Seating) -> tuple[list[str], list[Line]]:
    """This deal's points and the totals, best first; in partnership, each team above its players."""
    points, totals, rules = view.points, view.totals, view.rules
    lines = []
    for seat in sorted(SEATS[: 2 if rules.partnership else 4], key=lambda s: -side_points(totals, rules, s)):
        if rules.partnership:
            team = (side_points(points, rules, seat), side_points(totals, rules, seat))
            lines.append(Line(seating.team_title(seat), team, strong=True))
        for member in rules.side(seat):
            own = member == view.seat and not rules.partnership
            lines.append(Line(seating.name(member), (points[member], totals[member]), own))
    return ["", tr("Deal"), tr("Total")], lines
