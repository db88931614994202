"""The real match, which is saved after every action and ends on its result."""

from dataclasses import replace
from random import Random
from typing import Protocol

from PySide6.QtWidgets import QWidget

from trix.cafes.challenge import deal_scores
from trix.facts import MatchBegun
from trix.game.actions import Action
from trix.game.cards import HAND_SIZE
from trix.game.deal import Phase
from trix.game.first_match import is_first_match
from trix.game.shuffle import normalise_code
from trix.game.tree import Cursor, GameTree
from trix.meetings import Met
from trix.record import Record, has_room
from ui.features.match.kingdom import kingdom_panel
from ui.kit.page import App
from ui.kit.widgets import Button
from ui.language.cards import contract_introduction
from ui.language.houses import race_lines
from ui.language.i18n import tr, tr_you
from ui.language.people import Seating
from ui.language.records import no_room
from ui.storage.matches import is_begun
from ui.storage.preferences import Preferences
from ui.table.frames import Frame
from ui.table.play import Mode
from ui.table.talk.conversation import Conversation
from ui.table.talk.memory import Recollections, earlier_kings, record_cues


class Guide(Protocol):
    """Someone at the person's elbow, who is asked whenever the table waits for them."""

    room: str
    """If it is not empty, this room replaces the one that the person has chosen."""

    def note(self) -> QWidget | None:
        """Return a panel that must be read before anything else is done."""

    def tip(self) -> str | None:
        """Return a line to replace the usual one, or None to keep it."""


class MatchMode(Mode):
    whole_match = True
    conversation: Conversation
    guide: Guide | None = None

    def __init__(self, app: App, record: Record, last_winners: tuple[int, ...] = ()) -> None:
        """The record becomes the match in progress."""
        if not (record.id or record.imported):
            record.repeat = _was_played(app, record.match.code)
        app.matches.make_current(record)
        super().__init__(app, _live_cursor(record), Seating.of(record))
        self.record = record
        self.conversation = Conversation(
            self.play.seating, record.said, Random(), self._is_learning, self._save_talk
        )
        self.conversation.memory = Recollections(last_winners=last_winners, heard=app.prefs.heard)
        self._recall()
        self.summing_up = False
        """This is True while a kingdom's summary lies on the table."""
        self.controller.changed.connect(self._save)

    @property
    def prefs(self) -> Preferences:
        room = self.guide and self.guide.room
        return replace(self.app.prefs, room=room) if room else self.app.prefs

    def slip_note(self) -> tuple[str, ...]:
        if not (challenger := self.record.challenger):
            return ()
        # The match may be ahead of what the table has shown.
        match, view = self.record.match, self.play.view
        own = deal_scores(match)[: len(view.earlier) + (view.phase is Phase.OVER)]
        return race_lines(challenger, own, match.over and view.phase is Phase.OVER)

    def show_score_sheet(self) -> None:
        self.app.routes.score_sheet(self.record)

    def before_frame(self, frame: Frame) -> Frame:
        self.summing_up = False
        return frame

    def panel(self) -> QWidget | None:
        if self.summing_up:
            return kingdom_panel(self.record.match, self.play.seating, self._go_on, self.show_score_sheet)
        note = self.guide.note() if self.guide and self.controller.waiting else None
        return note or super().panel()

    def result_buttons(self) -> list[Button]:
        routes, deal = self.app.routes, len(self.record.match.deals) - 1
        onward = tr("Next deal") if self.record.match.deal.left else tr("End of the kingdom")
        if self.record.match.over:
            onward = tr("End of the match")
        return [
            Button(onward, self._go_on, "primary"),
            Button(tr_you("Study the deal"), lambda: routes.study(self.record, deal), name="study"),
        ]

    def prompt(self) -> str:
        if self.guide and (tip := self.guide.tip()) is not None:
            return tip
        view, line = self.play.view, super().prompt()
        first_card = view.phase in (Phase.TRICKS, Phase.ROWS) and len(view.hand) == HAND_SIZE
        if view.contract and first_card and self.prefs.is_new(view.contract):
            return f"{contract_introduction(view.contract)}\n{line}".strip()
        return line

    def allows_undo(self) -> bool:
        """The moves that are taken back stay in the record as a side line, which needs room."""
        if not (room := has_room(self.record)):
            self.app.window.notify(no_room())
        return room

    def on_help(self, *stopped: Action) -> None:
        self.record.note_help(*stopped)
        self._save()

    def resume(self) -> None:
        # A page that lay over the table may have changed the record's side lines or notes.
        self.controller.cursor = _live_cursor(self.record)
        super().resume()

    def _is_learning(self) -> bool:
        helped = self.record.assisted or is_first_match(self.record.match)
        return helped or self.prefs.is_new(self.play.view.contract)

    def _recall(self) -> None:
        match, memory = self.record.match, self.conversation.memory
        memory.kings = earlier_kings(match)
        memory.records = list(record_cues(self.app.facts.of(Met), self.play.seating, match.rules))

    def _save_talk(self) -> None:
        # A match that is over is in the history already, and is never resumed.
        if not self.record.match.over:
            self.app.matches.save(self.record)

    def _save(self) -> None:
        self.record.variations = self.controller.cursor.tree.variations()
        self.app.matches.save(self.record)
        if self.record.match.deal.over:
            self.app.rating.follow()

    def _go_on(self) -> None:
        contract, introduced = self.play.view.contract, self.app.prefs.introduced
        if contract and contract not in introduced:
            self.app.settings.change(introduced=(*introduced, contract.value))
        if self.record.match.over:
            self.app.settings.change(heard=tuple(self.record.said))
            self.app.routes.after_match(self.record)
        elif self.record.match.deal.left or self.summing_up:
            self.summing_up = False
            self.controller.next_deal()
            self._recall()
        else:
            self.summing_up = True
            self.play.changed.emit()


def _was_played(app: App, code: str) -> bool:
    """A deleted match counts, and so does one that the history's reading has yet to reach."""
    begun, code = app.facts.of(MatchBegun), normalise_code(code)
    unread = app.matches.folder.with_code(code, but={match.id for match in begun})
    return any(match.code == code for match in begun) or any(map(is_begun, unread))


def _live_cursor(record: Record) -> Cursor:
    return Cursor(GameTree(record.match, record.variations))
