"""A match replayed on the table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from trix.game.actions import Action
from trix.game.cards import Card
from trix.game.deal import Phase
from trix.game.events import DealEnded
from trix.game.tree import Cursor, GameTree
from trix.record import Record
from ui.kit.page import App
from ui.kit.widgets import Button, button_icon, row
from ui.language.i18n import dotted, tr, tr_you
from ui.language.people import Seating
from ui.table.parts import panels
from ui.table.parts.result import result_panel
from ui.table.play import Mode, Tool
from ui.table.turns.controller import ALL_SCRIPTED


class Replay(Mode):
    whole_match = True
    coached = False

    def __init__(
        self,
        app: App,
        record: Record,
        deal: int,
        actions: int,
        better: Action | None,
        seat: int,
        seating: Seating | None = None,
    ) -> None:
        # A deal that is still being played is left out, since a replay shows all four hands.
        last = max(deal, sum(each.over for each in record.match.deals) - 1)
        self._tree = GameTree(record.match.rewound(last, len(record.match.deals[last].history)))
        cursor = Cursor(self._tree, self._tree.main_node(deal, actions))
        super().__init__(app, cursor, seating or Seating.watching(record, app.prefs.name), ALL_SCRIPTED, seat)
        self._record, self._start, self._better = record, cursor.node, better
        # A mistake is judged on what the seat knew, so it opens as the seat saw it.
        self.controller.open_hands = better is None
        self.play.model.show(self.controller.frame())
        self.controller.playing_changed.connect(self.play.changed)

    def heading(self) -> str:
        return dotted(tr("Watch again"), super().heading())

    def tools(self) -> list[Tool]:
        cursor, routes = self.controller.cursor, self.app.routes
        last_trick, sheet, *menu = self.usual_tools("TSORL")

        def review() -> None:
            routes.review(self._record, cursor.node.deal, self.controller.seat)

        return [
            Tool("hint", tr("Coach"), review, "H", at_hand=True),
            Tool("undo", tr_you("Try here"), self._try_again, "U", lambda: bool(cursor.node.next), True),
            last_trick,
            sheet,
            Tool("eye", tr("Hands"), self.toggle_hands, "A"),
            *menu,
        ]

    def show_score_sheet(self) -> None:
        self.app.routes.score_sheet(self._record)

    def bottom_bar(self) -> QWidget:
        return Transport(self)

    def panel(self) -> QWidget | None:
        cursor, view, moment = self.controller.cursor, self.play.view, self.play.model.frame.moment
        if self._better and cursor.node is self._start and cursor.main_action and not moment:
            return panels.better_panel(cursor.main_action, self._better, self.app.deck_style, self._try_again)
        if view.phase is Phase.OVER and isinstance(moment, DealEnded | None):
            onward = Button(tr("Back") if self.controller.at_end else tr("Next deal"), self.enter, "primary")
            return result_panel(view, self.play.seating, [onward])
        return None

    def enter(self) -> None:
        if self.controller.at_end:
            self.app.window.back()
        else:
            self.step()

    def key(self, event: QKeyEvent) -> bool:
        keys: dict[int, Callable[[], object]] = {
            Qt.Key.Key_Left: self.step_back,
            Qt.Key.Key_Right: self.step,
            Qt.Key.Key_Up: partial(self.jump_trick, -1),
            Qt.Key.Key_Down: partial(self.jump_trick, 1),
            Qt.Key.Key_PageUp: partial(self.jump_deal, -1),
            Qt.Key.Key_PageDown: partial(self.jump_deal, 1),
            Qt.Key.Key_Space: self.toggle_playing,
        }
        if run := keys.get(event.key()):
            run()
        return run is not None

    def pause(self) -> None:
        self.go_to(*self.controller.position)
        super().pause()

    def go_to(self, deal: int, actions: int) -> None:
        self.controller.set_playing(False)
        self.controller.go_to(self._tree.main_node(max(deal, 0), max(actions, 0)))

    def step(self) -> None:
        self.controller.set_playing(False)
        self.controller.step()

    def step_back(self) -> None:
        deal, done = self.controller.position
        if done or not deal:
            self.go_to(deal, done - 1)
        else:
            self.go_to(deal - 1, len(self._tree.match.deals[deal - 1].history))

    def jump_trick(self, direction: int) -> None:
        """Go to the start of the next or previous trick. In Trix, go four cards on or back."""
        deal, done = self.controller.position
        actions = self._tree.match.deals[deal].actions
        cards = [index for index, action in enumerate(actions) if isinstance(action, Card)]
        stops = [0, *cards[::4], len(actions)]
        ahead = [stop for stop in stops[::direction] if (stop - done) * direction > 0]
        self.go_to(deal, ahead[0] if ahead else done)

    def jump_deal(self, direction: int) -> None:
        deal, done = self.controller.position
        if deal + direction >= len(self._tree.roots):
            self.go_to(deal, len(self._tree.match.deals[deal].history))
        else:
            self.go_to(deal if direction < 0 and done else deal + direction, 0)

    def toggle_playing(self) -> None:
        self.controller.set_playing(not (self.controller.playing or self.controller.at_end))

    def toggle_hands(self) -> None:
        self.controller.open_hands = not self.controller.open_hands
        self.go_to(*self.controller.position)

    def _try_again(self) -> None:
        self.app.routes.try_again(self._record, *self.controller.position, self.controller.seat)


class Transport(QWidget):
    """A replay's controls. Like any media player's, they run left to right in both languages."""

    def __init__(self, replay: Replay) -> None:
        super().__init__()
        self._controller = replay.controller
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self._play = _control("play", tr("Play or pause (Space)"), replay.toggle_playing)
        steps = row(
            _control("skip_previous", tr("Previous trick (↑)"), partial(replay.jump_trick, -1)),
            _control("previous", tr("Step back (←)"), replay.step_back),
            self._play,
            _control("next", tr("Step forward (→)"), replay.step),
            _control("skip_next", tr("Next trick (↓)"), partial(replay.jump_trick, 1)),
            gap=5,
        )
        earlier = Button(tr("Previous deal"), partial(replay.jump_deal, -1), "transport", name="earlier")
        later = Button(tr("Next deal"), partial(replay.jump_deal, 1), "transport", name="later")
        self.setLayout(row(earlier, steps, later, gap=14) if replay.whole_match else steps)
        self._controller.playing_changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self._play.setIcon(button_icon("pause" if self._controller.playing else "play", 20))


def _control(name: str, meaning: str, run: Callable[[], object]) -> Button:
    button = Button("", run, "transport", icon=name)
    button.setToolTip(meaning)
    button.setAccessibleName(meaning)
    return button
