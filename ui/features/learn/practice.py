"""Practice is one contract on fresh deals, which count for nothing."""

from trix.game.contracts import Contract
from trix.game.tree import Cursor, GameTree
from trix.learning.practice import practice_match
from trix.record import Record
from ui.kit.page import App
from ui.kit.widgets import Button
from ui.language.i18n import tr, tr_you
from ui.language.people import Seating
from ui.storage.new_record import chosen_players
from ui.table.play import Mode
from ui.table.table import Table


class Practice(Mode):
    def __init__(self, app: App, contract: Contract) -> None:
        match = practice_match(contract, app.prefs.rules)
        super().__init__(app, Cursor(GameTree(match)), Seating(chosen_players(app.prefs)))
        self._contract = contract

    def heading(self) -> str:
        return tr("Practice")

    def result_buttons(self) -> list[Button]:
        app, record = self.app, Record(self.controller.match, players=self.play.seating.players)
        return [
            Button(
                tr("Another deal"),
                lambda: app.window.replace(Table(Practice(app, self._contract))),
                "primary",
            ),
            Button(tr_you("Study the deal"), lambda: app.routes.study(record), name="study"),
            Button(tr("Back"), app.window.back, name="leave"),
        ]
