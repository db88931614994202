"""The table as a screen that shows frames: what playing, practising, lessons and replays share."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from trix import events
from trix.record import PERSON
from trix.rules import Rules
from trix.scoring import points_by_seat
from ui import i18n
from ui.i18n import dotted, tr, tr_you
from ui.kit.page import Page, back_icon
from ui.kit.widgets import row
from ui.languages import LANGUAGES
from ui.models.table import CardListModel, TableModel
from ui.play.frames import FirstKingdom, Frame, Shuffling
from ui.play.pace import Pace
from ui.table.overlay import Overlay
from ui.table.panels import last_trick_panel
from ui.table.scene import TableScene
from ui.table.sidebar import Sidebar, Tool
from ui.table.spoken_cards import SpokenCards
from ui.table.view import TableView
from ui.words.narration import kingdom_name, narrate
from ui.words.people import Seating

if TYPE_CHECKING:
    from ui.app import App

_SOUNDS: dict[type, str] = {
    events.DealStarted: "deal",
    FirstKingdom: "crown",
    events.ContractChosen: "crown",
    events.CardDoubled: "double",
    events.CardPlayed: "card",
    events.TrickTaken: "gather",
    events.Passed: "pass",
    events.WentOut: "bonus",
}


class TablePage(Page):
    whole_match = True
    """False where a single deal is played, so that kingdoms mean nothing."""

    def __init__(self, app: App, frame: Frame, seating: Seating) -> None:
        super().__init__(app)
        self.seating = seating
        self.model = TableModel(frame, seating, lambda: app.prefs.hand_order, self)
        self.scene = TableScene(self.model, lambda: app.prefs, self.pace, self)
        self.table = TableView(self.scene)
        self.hand = SpokenCards(CardListModel(self.model, hand=True), self.table)
        self._other_cards = SpokenCards(CardListModel(self.model, hand=False), self.table)
        self._other_cards.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.overlay = Overlay(self.table)
        self.sidebar: Sidebar | None = None
        self.peeking = False
        # A click on the felt or the sidebar must not take the focus from a panel.
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def take_focus(self) -> None:
        # As a focus proxy the hand would catch Tab on its way from a panel to the sidebar.
        self.hand.setFocus()

    @property
    def rules(self) -> Rules:
        return self.model.frame.view.rules

    def pace(self) -> Pace:
        return Pace.of(self.app.prefs)

    def heading(self) -> str:
        view = self.model.frame.view
        progress = tr("deal {number} of {count}", number=view.deal_number, count=view.deal_count)
        if self.model.frame.undecided:
            return progress
        return dotted(kingdom_name(view.owner, self.seating), progress)

    def tools(self) -> list[Tool]:
        """The sidebar's buttons. Every sidebar has nine, each key in the same place; these come last."""
        window = self.app.window
        icon, way_out = (
            ("home", tr("Leave")) if window.below(self) is window.pages[0] else (back_icon(), tr("Back"))
        )
        return [
            Tool("rules", tr("Rules"), self.app.routes.rules, "R"),
            Tool("language", LANGUAGES[i18n.next_language()].name, self.app.switch_language, "L"),
            Tool(icon, way_out, window.back),
        ]

    def last_trick_tool(self) -> Tool:
        return Tool(
            "last_trick",
            tr("Last trick"),
            self.peek,
            "T",
            lambda: self.model.frame.view.last_trick is not None,
        )

    def settings_tool(self) -> Tool:
        return Tool("settings", tr("Settings"), self.app.routes.settings, "O")

    def peek(self) -> None:
        """Show the last trick, or put it away."""
        self.peeking = not self.peeking
        self.refresh()

    def peek_panel(self) -> QWidget | None:
        trick = self.model.frame.view.last_trick
        if not (self.peeking and trick):
            return None
        return last_trick_panel(trick, self.seating, self.app.deck_style, self.peek)

    def on_escape(self) -> None:
        if self.peeking:
            self.peek()
        else:
            super().on_escape()

    def extra(self) -> QWidget | None:
        """Something of the screen's own for the sidebar."""
        return None

    def shortcuts(self) -> dict[str, Callable[[], object]]:
        keys = {tool.key: tool.run for tool in self.tools() if tool.key and tool.enabled()}
        return super().shortcuts() | keys

    def build(self) -> QLayout:
        prefs, view = self.app.prefs, self.model.frame.view
        self.hand.setAccessibleName(tr_you("Your hand"))
        self._other_cards.setAccessibleName(tr("Cards on the table"))
        self.table.felt = prefs.felt
        self.sidebar = Sidebar(
            view,
            self.seating,
            self.tools(),
            self.extra(),
            whole_match=self.whole_match,
            memory=prefs.memory_aid,
            height=self.app.window.height(),
        )
        self.sidebar.show_view(view, self.heading())
        return row(self.sidebar, self.table, gap=0)

    def rebuild(self) -> None:
        focused = self.overlay.focused_name()
        self.overlay.show_panel(None)
        super().rebuild()
        self.model.show(self.model.frame, self.model.choice)
        self.table.lay_out()
        self.refresh()
        self.overlay.focus(focused)

    def refresh(self) -> None:
        """Bring the panel and the line above the hand up to date."""
        frame = self.model.frame
        quiet = isinstance(frame.moment, events.CardPlayed | events.DealEnded)
        self.overlay.say("" if quiet else narrate(frame.moment, frame.view, self.seating))

    def show_frame(self, frame: Frame) -> None:
        self.model.show(frame)
        if self.sidebar:
            self.sidebar.show_view(frame.view, self.heading())
        self.refresh()
        if line := narrate(frame.moment, frame.view, self.seating):
            self.app.window.announce(line)
        if self.pace().factor and (sound := _sound(frame)):
            self.app.sounds.play(sound)


def _sound(frame: Frame) -> str | None:
    if isinstance(frame.moment, events.TrickTaken) and (
        points := points_by_seat(frame.moment.scores)[PERSON]
    ):
        return "bonus" if points > 0 else "penalty"
    if isinstance(frame.moment, Shuffling) and frame.moment.new_owner is not None:
        return "crown"
    return _SOUNDS.get(type(frame.moment))
