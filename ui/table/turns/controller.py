"""The turn loop. Every action goes through here to the core, and comes out as frames to be seen."""

from collections import deque
from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from trix.game.actions import PASS, Action, Double
from trix.game.cards import Card
from trix.game.deal import Phase
from trix.game.match import Match
from ui.storage.preferences import Preferences
from ui.table.frames import Frame, frames_of, opening, still
from ui.table.pace import INSTANT, Pace
from ui.table.turns.opponents import Opponents


class Controller(QObject):
    changed = Signal()
    """The match has changed, and should be saved."""
    frame_due = Signal(Frame)
    settled = Signal()
    """Everything has been seen, and the table waits for the person: to act, or to go on from a result."""

    def __init__(
        self, match: Match, seat: int, opponents: Opponents, prefs: Callable[[], Preferences], parent: QObject
    ) -> None:
        super().__init__(parent)
        self.match = match
        self.seat = seat
        """Where the person sits."""
        self.opponents = opponents
        self.waiting = False
        """True from ``settled`` until the person answers."""
        self.undo_floor = 0
        """How many of the deal's first actions cannot be taken back."""
        self.automatic = True
        """False leaves even a pass with no alternative to the person."""
        self.held = False
        """True keeps back the next move that is not the person's own, until ``hurry``."""
        self._prefs = prefs
        self._frames: deque[Frame] = deque()
        self._hold = self._timer()
        self._turn = self._timer()
        self._next: Sequence[Action] = ()
        self._asked = False
        self._paused = True
        self.rushing = False
        if match.deal.history:
            self._frames.append(still(match, self.seat))
        else:
            self._frames += opening(match, self.seat, first_kingdom=len(match.deals) == 1)

    @property
    def pace(self) -> Pace:
        return INSTANT if self.rushing else Pace.of(self._prefs())

    @property
    def persons_turn(self) -> bool:
        return self.waiting and self.match.to_move == self.seat

    def resume(self) -> None:
        self._paused = False
        self._advance()

    def pause(self) -> None:
        self._paused = True

    def stop(self) -> None:
        self.pause()
        self._forget_turn()

    def act(self, *actions: Action) -> None:
        """The person's action, or their doubles and the pass that ends them."""
        if self.persons_turn:
            self.held = False
            self._apply(*actions)

    def next_deal(self) -> None:
        before = self.match.view(self.seat)
        self._frames += frames_of(self.match.deal_next(), before, self.match)
        self._move_on()

    def hurry(self) -> None:
        """Cut short the frame being shown."""
        self.held = False
        self._hold.stop()
        if self._turn.remainingTime() > self.pace.turn():
            self._turn.start(self.pace.turn())
        self._advance()

    def rush(self) -> None:
        """Nothing is left for the person to decide: play the rest of the deal for them, at once."""
        self.rushing = True
        if self.match.to_move == self.seat:
            self.waiting, self._asked = False, False
        self._turn.stop()
        self.hurry()

    def undo_point(self) -> int | None:
        """How many actions came before the person's last real decision in this deal."""
        deal = self.match.deal
        for index in reversed(deal.decisions):
            # Several doubles and their pass are one decision.
            continues = index and isinstance(deal.history[index - 1][1], Double)
            if deal.history[index][0] == self.seat and index >= self.undo_floor and not continues:
                return None if self.match.over else index
        return None

    def undo(self) -> None:
        point = self.undo_point()
        if point is not None:
            self.match.take_back(point)
            self._frames = deque([still(self.match, self.seat)])
            self.rushing = False
            self._hold.stop()
            self._move_on()

    def _apply(self, *actions: Action) -> None:
        for action in actions:
            before = self.match.view(self.seat)
            self._frames += frames_of(self.match.apply(action), before, self.match)
        self._move_on()

    def _move_on(self) -> None:
        self.waiting = False
        self._forget_turn()
        self.changed.emit()
        self._advance()

    def _forget_turn(self) -> None:
        self.opponents.stop()
        self._turn.stop()
        self._next, self._asked = (), False

    def _advance(self) -> None:
        if self._paused or self.waiting:
            return
        if not self._asked:
            self._ask()
        while self._frames and not (self._hold.isActive() or self._paused):
            frame = self._frames.popleft()
            if hold := self.pace.hold(frame):
                self._hold.start(hold)
            self.frame_due.emit(frame)
        if self._frames or self._hold.isActive() or self._paused:
            return
        if self._next:
            if not self._turn.isActive() and (self.rushing or not self.held):
                self._apply(*self._next)
        elif self.match.to_move in (self.seat, None):
            self.waiting, self.rushing = True, False
            self.settled.emit()

    def _ask(self) -> None:
        """Start the next turn, so that thinking overlaps the motion of the last."""
        self._asked = True
        seat = self.match.to_move
        if seat is None:
            return
        choosing = self.match.deal.phase is Phase.CHOOSING
        pause = self.pace.turn() * (2 if choosing else 1)
        # All but the last frame's time comes first, so that a leader does not play into the gathering.
        self._turn.start(sum(map(self.pace.hold, list(self._frames)[:-1])) + pause)
        if seat != self.seat:
            self.opponents.think(self.match.view(seat), self._answer)
            return
        only, *others = self.match.legal()
        routine = only == PASS or (isinstance(only, Card) and self._prefs().play_forced)
        if self.rushing or (self.automatic and routine and not others):
            self._next = [only]

    def _answer(self, actions: Sequence[Action]) -> None:
        self._next = actions
        if not self._turn.isActive():
            self._turn.start(0)

    def _timer(self) -> QTimer:
        timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(self._advance)
        return timer
