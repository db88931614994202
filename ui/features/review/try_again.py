"""The rest of a deal, played again from any position and any seat."""

from trix.game.scoring import side_points
from trix.game.tree import Cursor, GameTree
from trix.record import Record
from ui.kit.page import App
from ui.kit.widgets import Button
from ui.language.i18n import signed, tr
from ui.language.people import Seating
from ui.table.play import Mode
from ui.table.table import Table


class TryAgain(Mode):
    def __init__(self, app: App, record: Record, deal: int, actions: int, seat: int) -> None:
        tree = GameTree(record.match)
        super().__init__(
            app, Cursor(tree, tree.main_node(deal, actions)), Seating.of(record).with_you_at(seat)
        )
        self._origin = record, deal, actions, seat

    def heading(self) -> str:
        return tr("Another try · the real match is untouched")

    def prompt(self) -> str:
        record, deal, _, seat = self._origin
        if self.controller.match.deal.over:
            points = side_points(record.match.deals[deal].points, record.match.rules, seat)
            return tr("In the original deal: {points}", points=signed(points))
        return super().prompt()

    def result_buttons(self) -> list[Button]:
        window = self.app.window
        return [
            Button(tr("Back"), window.back, "primary"),
            Button(
                tr("Once more"),
                lambda: window.replace(Table(TryAgain(self.app, *self._origin))),
                name="again",
            ),
        ]
