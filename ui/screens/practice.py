"""Single deals that count for nothing: practising a contract, and trying a position again."""

from __future__ import annotations

from typing import TYPE_CHECKING

from trix.contracts import Contract
from trix.practice import practice_match
from trix.record import PERSON, Record
from ui.i18n import signed, tr, tr_you
from ui.kit.widgets import Button
from ui.play.new_record import chosen_players
from ui.screens.play import PlayPage
from ui.words.people import Seating

if TYPE_CHECKING:
    from ui.app import App


class PracticePage(PlayPage):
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
                tr("Another deal"), lambda: app.window.replace(PracticePage(app, self._contract)), "primary"
            ),
            Button(tr("Review"), lambda: app.routes.review(record, 0), name="review"),
            Button(tr("Back"), app.window.back, name="leave"),
        ]


class TryAgainPage(PlayPage):
    whole_match = False

    def __init__(self, app: App, record: Record, deal: int, actions: int) -> None:
        match = record.match.rewound(deal, actions)
        super().__init__(app, match, Seating.of(record))
        self._origin = record, deal, actions
        self.controller.undo_floor = actions

    def heading(self) -> str:
        return tr("Another try · the real match is untouched")

    def prompt(self) -> str:
        record, deal, _ = self._origin
        if self.controller.match.deal.over:
            return tr_you(
                "In the real deal you scored {points}", points=signed(record.match.deals[deal].points[PERSON])
            )
        return super().prompt()

    def result_buttons(self) -> list[Button]:
        window = self.app.window
        return [
            Button(tr("Back"), window.back, "primary"),
            Button(
                tr("Once more"), lambda: window.replace(TryAgainPage(self.app, *self._origin)), name="again"
            ),
        ]
