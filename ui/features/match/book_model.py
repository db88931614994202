"""The score book's model, with a block for each kingdom and a line for each deal."""

from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby

from PySide6.QtCore import QAbstractTableModel, QObject, Qt

from trix.game.contracts import smallest
from trix.game.deal import Deal
from trix.game.match import Match
from trix.game.rules import SEATS, Rules
from trix.game.scoring import ScoreCause, add_up
from ui.kit.models import ROOT, Index
from ui.language.cards import card_name, contract_name
from ui.language.i18n import dotted, listed, signed, tr
from ui.language.people import Seating
from ui.language.speech import aloud
from ui.table.narration import kingdom_name

Role = Qt.ItemDataRole


class LineKind(Enum):
    KINGDOM = auto()
    DEAL = auto()
    TO_COME = auto()
    TOTAL = auto()


@dataclass(frozen=True, slots=True)
class BookLine:
    kind: LineKind
    title: str
    points: tuple[int, ...] = ()
    """Each seat's points. ``running`` has each seat's total once this deal is added."""
    running: tuple[int, ...] = ()
    doubles: str = ""
    """A sentence that says who doubled what."""
    ringed: frozenset[int] = frozenset()
    """The seats that a double charged or paid."""
    deal: int | None = None
    """The finished deal, from 0, that choosing this line replays."""


def columns(rules: Rules) -> list[tuple[int, ...]]:
    """The seats that each column of figures adds up: teams first, and then partners side by side."""
    if not rules.partnership:
        return [(seat,) for seat in SEATS]
    teams = [rules.side(0), rules.side(1)]
    return [*teams, *((seat,) for team in teams for seat in team)]


def book_lines(match: Match, seating: Seating) -> list[BookLine]:
    lines = []
    for owner, numbered in groupby(enumerate(match.deals), key=lambda pair: pair[1].owner):
        deals = dict(numbered)
        kingdom = add_up(deal.points for deal in deals.values())
        lines.append(BookLine(LineKind.KINGDOM, kingdom_name(owner, seating), kingdom))
        lines += [_deal_line(match, number, seating) for number, deal in deals.items() if deal.contract]
        lines += [
            BookLine(LineKind.TO_COME, contract_name(each)) for each in smallest(deals[max(deals)].left)
        ]
    return [*lines, BookLine(LineKind.TOTAL, tr("Total"), match.totals)]


def _deal_line(match: Match, number: int, seating: Seating) -> BookLine:
    deal = match.deals[number]
    name = contract_name(deal.terms.contract)
    return BookLine(
        LineKind.DEAL,
        name if deal.over else tr("{contract} (in play)", contract=name),
        deal.points,
        add_up(each.points for each in match.deals[: number + 1]),
        _doubles(deal, seating),
        frozenset(
            score.seat for score in deal.scores if score.cause in (ScoreCause.DOUBLE, ScoreCause.BONUS)
        ),
        number if deal.over else None,
    )


def _doubles(deal: Deal, seating: Seating) -> str:
    if deal.doubles_hidden:
        return ""
    cards = {seat: [card_name(card) for card, by in deal.doubled.items() if by == seat] for seat in SEATS}
    return dotted(
        *(
            tr("Doubled by {name}: {cards}", name=seating.name(seat), cards=listed(own))
            for seat, own in cards.items()
            if own
        )
    )


class BookModel(QAbstractTableModel):
    def __init__(self, match: Match, seating: Seating, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.rules, self.seating = match.rules, seating
        self.lines, self.columns = book_lines(match, seating), [(), *columns(match.rules)]

    def points(self, index: Index) -> int | None:
        line, seats = self.lines[index.row()], self.columns[index.column()]
        return sum(line.points[seat] for seat in seats) if line.points and seats else None

    def running(self, index: Index) -> int | None:
        """A cell's running total. Only a side has one, since a partner's own total decides nothing."""
        line, seats = self.lines[index.row()], self.columns[index.column()]
        return (
            sum(line.running[seat] for seat in seats)
            if line.running and self.is_side(index.column())
            else None
        )

    def is_side(self, column: int) -> bool:
        return len(self.columns[column]) == len(self.rules.side(0))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if orientation is Qt.Orientation.Horizontal and role == Role.DisplayRole:
            match self.columns[section]:
                case ():
                    return tr("Contract")
                case (seat,):
                    return self.seating.name(seat)
                case (seat, _):
                    return self.seating.team_title(seat)
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        replays = index.isValid() and self.lines[index.row()].deal is not None
        return Qt.ItemFlag.ItemIsEnabled | (
            Qt.ItemFlag.ItemIsSelectable if replays else Qt.ItemFlag.NoItemFlags
        )

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        line, points, running = self.lines[index.row()], self.points(index), self.running(index)
        if role == Role.DisplayRole:
            return line.title if not index.column() else None if points is None else signed(points)
        if role == Role.AccessibleTextRole:
            return aloud(str(self.data(index) or ""))
        if role == Role.AccessibleDescriptionRole:
            so_far = "" if running is None else tr("Total so far: {points}", points=signed(running))
            return aloud(so_far if index.column() else line.doubles)
        return None
