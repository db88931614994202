"""The scores as tables: the standings beside the felt, and the whole score sheet."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import groupby

from PySide6.QtCore import QAbstractTableModel, QObject, Qt
from PySide6.QtGui import QColor

from trix.contracts import KINGDOM_CONTRACTS
from trix.match import Match
from trix.record import PERSON
from trix.rules import SEATS, Rules
from trix.scoring import add_up, side_points
from trix.view import View
from ui.i18n import signed, tr
from ui.kit import theme
from ui.kit.widgets import leading
from ui.models.table import ROOT, Index
from ui.words.cards import contract_name
from ui.words.narration import kingdom_name
from ui.words.people import Seating
from ui.words.table import in_play

Role = Qt.ItemDataRole


@dataclass(frozen=True, slots=True)
class Line:
    title: str
    points: tuple[int, ...] = ()
    """Empty for a contract that is still to be played."""
    strong: bool = False
    deal: int | None = None
    """The finished deal, from 0, that choosing this line replays."""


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

    def flags(self, index: Index) -> Qt.ItemFlag:
        selectable = index.isValid() and self.lines[index.row()].deal is not None
        return Qt.ItemFlag.ItemIsEnabled | (
            Qt.ItemFlag.ItemIsSelectable if selectable else Qt.ItemFlag.NoItemFlags
        )

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        line = self.lines[index.row()]
        if index.column() > len(line.points):
            return None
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
            case Role.ForegroundRole if not line.points:
                return QColor(theme.MUTED)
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


def score_sheet(match: Match, seating: Seating) -> tuple[list[str], list[Line]]:
    """Each kingdom so far: its total, its deals, and the contracts that it has left."""
    rules = match.rules
    lines = []
    for owner, numbered in groupby(enumerate(match.deals), key=lambda pair: pair[1].owner):
        deals = dict(numbered)
        kingdom = add_up(deal.points for deal in deals.values())
        lines.append(Line(kingdom_name(owner, seating), _with_teams(kingdom, rules), strong=True))
        for number, deal in deals.items():
            if deal.contract:
                name, points = contract_name(deal.contract), _with_teams(deal.points, rules)
                lines.append(Line(name, points, deal=number) if deal.over else Line(in_play(name), points))
        chosen = {deal.contract for deal in deals.values()}
        lines += [Line(contract_name(each)) for each in KINGDOM_CONTRACTS[rules.game] if each not in chosen]
    lines.append(Line(tr("Total"), _with_teams(match.totals, rules), strong=True))
    teams = [team_title(0), team_title(1)] if rules.partnership else []
    return ["", *seating.names(), *teams], lines


def team_title(seat: int) -> str:
    return tr("Us") if seat % 2 == PERSON else tr("Them")


def _with_teams(points: tuple[int, ...], rules: Rules) -> tuple[int, ...]:
    teams = [side_points(points, rules, seat) for seat in (0, 1) if rules.partnership]
    return (*points, *teams)
