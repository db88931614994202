"""The rest of a deal, played again from any position and any seat."""

from trix.game.scoring import side_points
from trix.record import Record
from ui.kit.page import App
from ui.kit.widgets import Button
from ui.language.i18n import signed, tr
from ui.language.people import Seating
from ui.table.live import LivePlay
from ui.table.table import Table


class TryAgain(LivePlay):
    whole_match = False

    def __init__(self, app: App, record: Record, deal: int, actions: int, seat: int) -> None:
        match = record.match.rewound(deal, actions)
        super().__init__(app, match, Seating.of(record).with_you_at(seat), seat)
        self._origin = record, deal, actions, seat
        self.controller.undo_floor = actions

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
