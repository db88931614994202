"""The object that says how a way of playing goes. The table shows it, and knows no kind of it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from trix.game import events
from trix.game.cards import Card
from trix.game.view import View
from ui.kit.page import App, back_icon
from ui.language import i18n
from ui.language.i18n import tr
from ui.language.people import Seating
from ui.storage.choices import LANGUAGES
from ui.storage.preferences import Preferences
from ui.table.frames import Frame
from ui.table.model import Choice, TableModel
from ui.table.narration import kingdom_name, narrate
from ui.table.pace import Pace
from ui.table.parts.last_trick import last_trick_panel
from ui.table.talk.conversation import Conversation
from ui.table.talk.moods import moods
from ui.table.talk.public import PublicView


@dataclass(frozen=True, slots=True)
class Tool:
    icon: str
    text: str
    run: Callable[[], object]
    key: str = ""
    enabled: Callable[[], bool] = lambda: True
    at_hand: bool = False
    """It has a button on the table; the others are in the menu."""


class Line(NamedTuple):
    """What stands above the hand."""

    text: str = ""
    urgent: bool = False
    """A refusal or a hint, which must be noticed."""


class Play(QObject):
    """It puts frames into the model and answers input. The table is seen from the seat of those frames."""

    changed = Signal()
    """The panel, the line or the tools are out of date."""
    frame_shown = Signal(Frame)
    wants_keys = Signal()

    whole_match = True
    """False where a single deal is played, so that kingdoms mean nothing."""
    conversation: Conversation | None = None
    """Without one, the faces change and nobody talks."""

    def __init__(self, app: App, first: Frame, seating: Seating) -> None:
        super().__init__()
        self.app, self.seating = app, seating
        self.model = TableModel(first, seating, lambda: app.prefs.hand_order, self)
        self._set_moods(first)
        self.peeking = False

    @property
    def view(self) -> View:
        return self.model.frame.view

    @property
    def prefs(self) -> Preferences:
        """Those that the table is drawn by."""
        return self.app.prefs

    def show(self, frame: Frame) -> None:
        self._set_moods(frame)
        self.model.show(frame, self.choice_in(frame))
        self.changed.emit()
        self.frame_shown.emit(frame)

    def _set_moods(self, frame: Frame) -> None:
        self.model.moods = moods(PublicView.of(frame.view), dealing=frame.undecided)

    def choice_in(self, frame: Frame) -> Choice:
        return Choice()

    def peek(self) -> None:
        """Show the last trick, or put it away."""
        self.peeking = not self.peeking
        self.changed.emit()

    # What the table shows.

    def pace(self) -> Pace:
        return Pace.of(self.app.prefs)

    def heading(self) -> str:
        """Above the contract."""
        return tr("A new deal") if self.model.frame.undecided else kingdom_name(self.view.owner, self.seating)

    def line(self) -> Line:
        moment = self.model.frame.moment
        quiet = isinstance(moment, events.CardPlayed | events.DealEnded)
        return Line("" if quiet else narrate(moment, self.view, self.seating))

    def panel(self) -> QWidget | None:
        """What lies in the middle of the felt."""
        if self.peeking and self.view.last_trick:
            return last_trick_panel(self.view, self.seating, self.app.deck_style, self.peek)
        return None

    def controls(self) -> QWidget | None:
        """Something of its own for a bar under the table."""
        return None

    def beside(self) -> QWidget | None:
        """Something of its own beside the table, in place of the boards and the tools."""
        return None

    def tools(self) -> list[Tool]:
        """Every table has four at hand, each key in the same place; these end the menu."""
        app = self.app
        icon, way_out = ("home", tr("Leave")) if len(app.window.pages) == 2 else (back_icon(), tr("Back"))
        return [
            Tool("rules", tr("Rules"), app.routes.rules, "R"),
            Tool("language", LANGUAGES[i18n.next_language()].name, app.switch_language, "L"),
            Tool(icon, way_out, app.window.back),
        ]

    def last_trick_tool(self) -> Tool:
        return Tool(
            "last_trick", tr("Last trick"), self.peek, "T", lambda: self.view.last_trick is not None, True
        )

    def settings_tool(self) -> Tool:
        return Tool("settings", tr("Settings"), self.app.routes.settings, "O")

    # What the person does.

    @property
    def takes_cards(self) -> bool:
        """While False, a click only hurries."""
        return False

    def hover(self, card: Card) -> None: ...
    def reach(self, card: Card) -> None: ...
    def click(self, card: Card) -> None: ...
    def drop(self, card: Card) -> None: ...

    def hurry(self) -> None:
        """The cards in motion have just been put in their places."""

    def enter(self) -> None:
        """Enter, when no panel has a button for it."""

    def key(self, event: QKeyEvent) -> bool:
        """Say whether the key was used."""
        return False

    # The table comes into sight, is covered, and goes.

    def resume(self) -> None: ...
    def pause(self) -> None: ...
    def stop(self) -> None: ...
