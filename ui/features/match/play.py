"""The real match: saved after every action, and ending on its result."""

from dataclasses import replace
from random import Random

from PySide6.QtWidgets import QWidget

from trix.game.cards import HAND_SIZE
from trix.game.deal import Phase
from trix.record import Record
from ui.features.match.kingdom import kingdom_panel
from ui.kit.page import App
from ui.kit.widgets import Button
from ui.language.cards import contract_introduction
from ui.language.i18n import tr
from ui.language.people import Seating
from ui.storage.preferences import Preferences
from ui.table.frames import Frame
from ui.table.live import LivePlay
from ui.table.talk.conversation import Conversation


class MatchPlay(LivePlay):
    room = ""
    """A house of the tour, in place of the room that the person has chosen."""

    def __init__(self, app: App, record: Record, last_winners: tuple[int, ...] = ()) -> None:
        super().__init__(app, record.match, Seating.of(record))
        self.record = record
        self.conversation = Conversation(
            self.seating, record.said, Random(), self._is_learning, last_winners, self._save_talk
        )
        self.summing_up = False
        """A kingdom's summary lies on the table."""
        self.controller.changed.connect(self._save)

    @property
    def prefs(self) -> Preferences:
        return replace(self.app.prefs, room=self.room) if self.room else self.app.prefs

    def show_score_sheet(self) -> None:
        self.app.routes.score_sheet(self.record)

    def show(self, frame: Frame) -> None:
        self.summing_up = False
        super().show(frame)

    def panel(self) -> QWidget | None:
        if self.summing_up and not self.peeking:
            return kingdom_panel(self.record.match, self.seating, self._go_on, self.show_score_sheet)
        return super().panel()

    def result_buttons(self) -> list[Button]:
        routes, deal = self.app.routes, len(self.record.match.deals) - 1
        onward = tr("Next deal") if self.record.match.deal.left else tr("End of the kingdom")
        if self.record.match.over:
            onward = tr("Match result")
        return [
            Button(onward, self._go_on, "primary"),
            Button(tr("Coach's notes"), lambda: routes.review(self.record, deal), name="review"),
            Button(tr("Watch again"), lambda: routes.replay(self.record, deal), name="replay"),
        ]

    def prompt(self) -> str:
        view, line = self.view, super().prompt()
        first_card = view.phase in (Phase.TRICKS, Phase.ROWS) and len(view.hand) == HAND_SIZE
        if view.contract and first_card and self._introduces_contract():
            return f"{contract_introduction(view.contract)}\n{line}".strip()
        return line

    def on_assisted(self) -> None:
        self.record.note_help()
        self._save()

    def _introduces_contract(self) -> bool:
        prefs = self.app.prefs
        return prefs.introduce_contracts and self.view.contract not in prefs.introduced

    def _is_learning(self) -> bool:
        return self.record.assisted or self._introduces_contract()

    def _save_talk(self) -> None:
        # A match that is over is in the history already, and is never resumed.
        if not self.record.match.over:
            self._save()

    def _save(self) -> None:
        self.app.matches.save(self.record)
        if self.record.match.deal.over:
            self.app.rating.follow()

    def _go_on(self) -> None:
        contract, introduced = self.view.contract, self.app.prefs.introduced
        if contract and contract not in introduced:
            self.app.settings.change(introduced=(*introduced, contract.value))
        if self.record.match.over:
            self.app.routes.after_match(self.record)
        elif self.record.match.deal.left or self.summing_up:
            self.summing_up = False
            self.controller.next_deal()
        else:
            self.summing_up = True
            self.changed.emit()
