"""The scores as tables: the standings beside the felt, and the whole score sheet."""

from __future__ import annotations

from dataclasses import dataclass

from PySide6.QtCore import QAbstractTableModel, QObject, Qt
from PySide6.QtGui import QColor

from trix.match import Match
from trix.rules import SEATS, Rules
from trix.scoring import add_up, side_points
from trix.view import View
from ui.cast import PERSON
from ui.i18n import signed, tr
from ui.kit import theme
from ui.kit.widgets import leading
from ui.models.table import ROOT, Index
from ui.words.cards import contract_name
from ui.words.narration import kingdom_name
from ui.words.people import Seating

Role = Qt.ItemDataRole


@dataclass(frozen=True, slots=True)
class Line:
    title: str
    points: tuple[int, ...]
    strong: bool = False


class PointsModel(QAbstractTableModel):
    """Lines of points under headings."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.headings: list[str] = []
        self.lines: list[Line] = []

    def fill(self, headings: list[str], lines: list[Line]) -> None:
        if (headings, lines) != (self.headings, self.lines):
            self.beginResetModel()
            self.headings, self.lines = headings, lines
            self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if orientation is Qt.Orientation.Horizontal and role == Role.DisplayRole:
            return self.headings[section]
        return None

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        line = self.lines[index.row()]
        points = line.points[index.column() - 1] if index.column() else None
        match role:
            case Role.DisplayRole:
                return line.title if points is None else signed(points)
            case Role.TextAlignmentRole:
                return leading() if points is None else Qt.AlignmentFlag.AlignCenter
            case Role.ForegroundRole if points is not None:
                return QColor(theme.points_colour(points))
            case Role.ForegroundRole if line.strong:
                return QColor(theme.BRASS)
            case Role.BackgroundRole if line.strong:
                return QColor(theme.RAISED)
            case Role.FontRole:
                return theme.font(15, bold=line.strong or points is not None)
        return None


def standings(view: View, seating: Seating) -> tuple[list[str], list[Line]]:
    """This deal's points and the totals, best first; in partnership, each team above its players."""
    points, totals, rules = view.points, view.totals, view.rules
    lines = []
    for seat in sorted(SEATS[: 2 if rules.partnership else 4], key=lambda s: -side_points(totals, rules, s)):
        if rules.partnership:
            team = (side_points(points, rules, seat), side_points(totals, rules, seat))
            lines.append(Line(team_title(seat), team, strong=True))
        for member in rules.side(seat):
            own = member == PERSON and not rules.partnership
            lines.append(Line(seating.name(member), (points[member], totals[member]), own))
    return ["", tr("Deal"), tr("Total")], lines


def score_sheet(match: Match, seating: Seating) -> tuple[list[str], list[Line], dict[int, int]]:
    """Each kingdom's total above its finished deals. Also which deal, from 0, each such line is."""
    rules = match.rules
    teams = [team_title(0), team_title(1)] if rules.partnership else []
    lines = [Line(tr("Total"), _with_teams(add_up(d.points for d in match.deals if d.over), rules), True)]
    deal_of_line = {}
    for index, deal in enumerate(match.deals):
        if not (deal.over and deal.contract):
            continue
        if index == 0 or deal.owner != match.deals[index - 1].owner:
            kingdom = add_up(d.points for d in match.deals if d.over and d.owner == deal.owner)
            lines.append(Line(kingdom_name(deal.owner, seating), _with_teams(kingdom, rules), strong=True))
        deal_of_line[len(lines) - 1] = index
        lines.append(Line(contract_name(deal.contract), _with_teams(deal.points, rules)))
    return ["", *seating.names(), *teams], [*lines[1:], lines[0]], deal_of_line


def team_title(seat: int) -> str:
    return tr("Us") if seat % 2 == PERSON else tr("Them")


def _with_teams(points: tuple[int, ...], rules: Rules) -> tuple[int, ...]:
    teams = [side_points(points, rules, seat) for seat in (0, 1) if rules.partnership]
    return (*points, *teams)
