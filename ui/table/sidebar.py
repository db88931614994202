"""Beside the felt: the kingdom, the contract, the standings and the tools."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QToolButton, QWidget

from trix.contracts import KINGDOM_CONTRACTS
from trix.view import View
from ui.i18n import tr
from ui.kit import theme
from ui.kit.points_view import PointsView
from ui.kit.theme import px
from ui.kit.widgets import STRETCH, button_icon, column, label, scrolled
from ui.models.scores import PointsModel, standings
from ui.table.memory_aid import MemoryAid
from ui.words.cards import contract_name, contract_prices
from ui.words.people import Seating
from ui.words.table import memory_legend


@dataclass(frozen=True, slots=True)
class Tool:
    icon: str
    text: str
    run: Callable[[], object]
    key: str = ""
    enabled: Callable[[], bool] = lambda: True


class ToolButton(QToolButton):
    def __init__(self, tool: Tool) -> None:
        super().__init__()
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


class Sidebar(QWidget):
    def __init__(
        self,
        view: View,
        seating: Seating,
        tools: Sequence[Tool],
        extra: QWidget | None,
        *,
        whole_match: bool,
        memory: bool,
        height: int,
    ) -> None:
        """``extra`` stands above the tools. Outside a ``whole_match`` there is no kingdom to show."""
        super().__init__()
        self._seating = seating
        self.setFixedWidth(theme.text_px(276))
        crowding = 130 * memory + 90 * bool(extra) + 60 * view.rules.partnership
        roomy = height >= theme.text_px(690 + crowding)
        self._heading = label(role="note", wrap=True)
        self._contract = label(role="title")
        self._contract.setFixedHeight(theme.text_px(46))
        self._cost = label(role="strong", wrap=True)
        self._chips = {
            c: label(contract_name(c), "chip", centred=True) for c in KINGDOM_CONTRACTS[view.rules.game]
        }
        self._standings = PointsModel(self)
        self._standings.fill(*standings(view, seating))
        scores = PointsView(self._standings, 52, 32 if roomy else 27)
        scores.setAccessibleName(tr("Scores"))
        scores.fit_lines()
        self._memory = MemoryAid() if memory else None
        legend = label(memory_legend(), "legend", wrap=True) if memory else None
        self._tools = {ToolButton(tool): tool for tool in tools}
        chips = _grid(list(self._chips.values()), 1 if roomy else 2) if whole_match else None
        top = column(self._heading, self._contract, self._cost, gap=0)
        # Where something must scroll out of sight it is the scores, which the plates also show.
        facts = scrolled(column(top, chips, self._memory, legend, scores, STRETCH, gap=8))
        facts.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(column(facts, extra, _grid(list(self._tools), 3), gap=6, margin=10))

    def show_view(self, view: View, heading: str) -> None:
        self._heading.setText(heading)
        self._contract.setText(contract_name(view.contract) if view.contract else tr("A new deal"))
        self._cost.setText(contract_prices(view.contract) if view.contract else tr("No contract yet"))
        for contract, chip in self._chips.items():
            state = "now" if contract is view.contract else "left" if contract in view.available else "used"
            if chip.property("state") != state:
                chip.setProperty("state", state)
                chip.setText(contract_name(contract) + (" ✓" if state == "used" else ""))
                chip.style().polish(chip)
                chip.setAccessibleDescription(tr("Already played") if state == "used" else "")
        self._standings.fill(*standings(view, self._seating))
        if self._memory:
            self._memory.show_view(view)
        self.update_tools()

    def update_tools(self) -> None:
        for button, tool in self._tools.items():
            button.setEnabled(tool.enabled())


def _grid(widgets: Sequence[QWidget], columns: int) -> QGridLayout:
    grid = QGridLayout()
    grid.setSpacing(px(5))
    for index, widget in enumerate(widgets):
        line, place = divmod(index, columns)
        grid.addWidget(widget, line, place, 1, columns - place if index == len(widgets) - 1 else 1)
        grid.setColumnStretch(place, 1)
    return grid
