"""The turn loop. It moves one cursor through a tree of actions, and turns each move into frames."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from trix.game.actions import Action, Double
from trix.game.cards import Card
from trix.game.deal import Phase
from trix.game.match import Match
from trix.game.rules import SEATS
from trix.game.tree import Cursor, Node
from ui.storage.preferences import Preferences
from ui.table.frames import Frame, frames_of, hands_of, opening, still
from ui.table.pace import INSTANT, Pace
from ui.table.turns.opponents import Opponents

# At the instant speed, a deal that is only watched would otherwise be over before it was seen.
_QUICKEST_WATCHED_MS = 120


class Actor(Enum):
    """Who decides for a seat. By default a script repeats the tree's main line."""

    PERSON = auto()
    SCRIPT = auto()
    COMPUTER = auto()


ALL_SCRIPTED = (Actor.SCRIPT,) * len(SEATS)


def person_against(others: Actor, seat: int) -> tuple[Actor, ...]:
    return tuple(Actor.PERSON if each == seat else others for each in SEATS)


class Controller(QObject):
    changed = Signal()
    """The cursor has moved. If it is live, the match should be saved."""
    frame_due = Signal(Frame)
    settled = Signal()
    """Everything has been seen, and the table waits for the person to act or to go on from a result."""
    playing_changed = Signal()

    def __init__(
        self,
        cursor: Cursor,
        actors: Sequence[Actor],
        seat: int,
        opponents: Opponents,
        prefs: Callable[[], Preferences],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.cursor, self.opponents, self._prefs = cursor, opponents, prefs
        self.actors = actors
        """Who decides for each seat. After changing it, call ``go_to``."""
        self.script: Callable[[], Action | None] = lambda: self.cursor.main_action
        """It gives a scripted seat's action."""
        self.seat = seat
        """The seat that the table is seen from."""
        self.open_hands = False
        self.playing = not self.watching
        """While this is False, scripts and computer players wait."""
        self.waiting = False
        """This is True from ``settled`` until the person answers."""
        self.automatic = True
        """While this is False, even a pass or a contract with no alternative is left to the person."""
        self.held = False
        """While this is True, the next move that is not the person's own waits for ``hurry``."""
        self.rushing = False
        self._paused = True
        self._undo_floor = 0 if cursor.live else len(self.match.deal.history)
        self._hold, self._turn = self._timer(), self._timer()
        self._next: Callable[[], None] | None = None
        self._asked = False
        self._frames = deque([self.frame()])
        if not (self.match.deal.history or self.watching):
            self._frames = deque(opening(self.match, seat, first_kingdom=len(self.match.deals) == 1))

    @property
    def match(self) -> Match:
        """The match as it stands at the cursor."""
        return self.cursor.match

    @property
    def watching(self) -> bool:
        return Actor.PERSON not in self.actors

    @property
    def persons_turn(self) -> bool:
        return self.waiting and self.match.to_move == self.seat

    @property
    def position(self) -> tuple[int, int]:
        """The index of the cursor's deal, and the number of its actions so far."""
        return self.cursor.node.deal, len(self.match.deal.history)

    @property
    def pace(self) -> Pace:
        return INSTANT if self.rushing else Pace.of(self._prefs())

    def frame(self) -> Frame:
        """Return the table as it stands at the cursor."""
        return self._with_hands(still(self.match, self.seat))

    # Starting and stopping.

    def resume(self) -> None:
        self._paused = False
        self._advance()

    def pause(self) -> None:
        self._paused = True

    def stop(self) -> None:
        self.pause()
        self._forget_turn()

    def set_playing(self, playing: bool) -> None:
        if playing != self.playing:
            self.playing = playing
            self._forget_turn()
            self.playing_changed.emit()
            if playing:
                self.resume()

    def hurry(self) -> None:
        """Cut short the frame being shown."""
        self.held = False
        self._hold.stop()
        if self._turn.remainingTime() > self.pace.turn():
            self._turn.start(self.pace.turn())
        self._advance()

    def rush(self) -> None:
        """Play the rest of the deal at once, for a person who has nothing left to decide."""
        self.rushing = True
        if self.match.to_move == self.seat:
            self.waiting, self._asked = False, False
        self._turn.stop()
        self.hurry()

    # Moving the cursor.

    def act(self, *actions: Action) -> None:
        """Play the person's action, or their doubles and the pass that ends them."""
        if self.persons_turn:
            self.held = False
            self._play(*actions)

    def next_deal(self) -> None:
        before = self.match.view(self.seat)
        self._frames += frames_of(self.cursor.deal_next(), before, self.match)
        self._move_on()

    def go_to(self, node: Node) -> None:
        """Jump to a node and show it at once, dropping whatever was still to be shown."""
        self.cursor.go_to(node)
        self._interrupt()
        self._frames.append(self.frame())
        self._move_on()

    def step(self, action: Action) -> None:
        """Play an action for whoever is to move, dropping whatever was still to be shown."""
        self._interrupt()
        self._queue(action)
        # A closed double has no frame of its own.
        self._frames = self._frames or deque([self.frame()])
        self._move_on()

    def undo_target(self) -> Node | None:
        """Return the node before the person's last real decision in this deal, if it can be taken back."""
        history = self.match.deal.history
        for index in reversed(self.match.deal.decisions):
            # Several doubles and their pass are one decision.
            continues = index and isinstance(history[index - 1][1], Double)
            if self.actors[history[index][0]] is Actor.PERSON and index >= self._undo_floor and not continues:
                return None if self.match.over else self.cursor.node.path()[index - len(history) - 1]
        return None

    def _play(self, *actions: Action) -> None:
        for action in actions:
            self._queue(action)
        self._move_on()

    def _queue(self, action: Action) -> None:
        before = self.match.view(self.seat)
        self._frames += frames_of(self.cursor.play(action), before, self.match)

    def _interrupt(self) -> None:
        self._frames.clear()
        self._hold.stop()
        self._paused = self.rushing = False

    def _move_on(self) -> None:
        self.waiting = False
        self._forget_turn()
        self.changed.emit()
        self._advance()

    def _forget_turn(self) -> None:
        self.opponents.stop()
        self._turn.stop()
        self._next, self._asked = None, False

    # The loop.

    def _advance(self) -> None:
        """Show the frames that are due. Once all are seen, make the next move or wait for the person."""
        if self._paused or self.waiting:
            return
        if self.playing and not self._asked:
            self._start_turn()
        while self._frames and not (self._hold.isActive() or self._paused):
            frame = self._frames.popleft()
            if hold := max(self.pace.hold(frame), _QUICKEST_WATCHED_MS if self.watching else 0):
                self._hold.start(hold)
            self.frame_due.emit(self._with_hands(frame))
        if self._frames or self._hold.isActive() or self._paused:
            return
        seat = self.match.to_move
        if self._next:
            if not self._turn.isActive() and (self.rushing or not self.held):
                self._next()
        elif not self.watching and (seat is None or self.actors[seat] is Actor.PERSON):
            self.waiting, self.rushing = True, False
            self.settled.emit()

    def _start_turn(self) -> None:
        """Ask for the next move while frames are being shown, so that thinking overlaps their motion."""
        self._asked = True
        seat, actor = self.match.to_move, Actor.SCRIPT
        if seat is not None:
            actor = self.actors[seat]
        elif not self.watching:
            return
        turns = 2 if self.match.deal.phase is Phase.CHOOSING else 1
        # All but the last frame's time comes first, so that a leader does not play into the gathering.
        self._turn.start(sum(map(self.pace.hold, list(self._frames)[:-1])) + turns * self.pace.turn())
        if seat is not None and actor is Actor.COMPUTER:
            self.opponents.think(self.match.view(seat), self._answer)
        elif action := self._routine_action() if actor is Actor.PERSON else self.script():
            self._next = partial(self._play, action)
        elif self.watching:
            self._turn.stop()
            self._next = partial(self.set_playing, False)

    def _routine_action(self) -> Action | None:
        """Return the action that is played for the person, if they need not be asked."""
        only, *others = self.match.legal()
        routine = self._prefs().play_forced or not isinstance(only, Card)
        return only if self.rushing or (self.automatic and routine and not others) else None

    def _answer(self, actions: Sequence[Action]) -> None:
        self._next = partial(self._play, *actions)
        if not self._turn.isActive():
            self._turn.start(0)

    def _with_hands(self, frame: Frame) -> Frame:
        return replace(frame, open_hands=hands_of(self.match.deal)) if self.open_hands else frame

    def _timer(self) -> QTimer:
        timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(self._advance)
        return timer
