"""One contract on fresh deals, which count for nothing."""

from trix.game.contracts import Contract
from trix.learning.practice import practice_match
from trix.record import Record
from ui.kit.page import App
from ui.kit.widgets import Button
from ui.language.i18n import tr
from ui.language.people import Seating
from ui.storage.new_record import chosen_players
from ui.table.live import LivePlay
from ui.table.table import Table


class Practice(LivePlay):
    whole_match = False

    def __init__(self, app: App, contract: Contract) -> None:
        match = practice_match(contract, app.prefs.rules)
        super().__init__(app, match, Seating(chosen_players(app.prefs)))
        self._contract = contract

    def heading(self) -> str:
        return tr("Practice")

    def result_buttons(self) -> list[Button]:
        app, record = self.app, Record(self.controller.match, players=self.seating.players)
        return [
            Button(
                tr("Another deal"),
                lambda: app.window.replace(Table(Practice(app, self._contract))),
                "primary",
            ),
            Button(tr("Coach's notes"), lambda: app.routes.review(record, 0), name="review"),
            Button(tr("Back"), app.window.back, name="leave"),
        ]
