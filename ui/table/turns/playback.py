"""Moving through the finished deals of a record."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from trix.game.actions import Action
from trix.game.cards import Card
from trix.game.match import Match
from ui.table.frames import Frame, frames_of, hands_of, still
from ui.table.pace import Pace

_QUICKEST_STEP_MS = 120


class Playback(QObject):
    frame_due = Signal(Frame)
    toggled = Signal()

    def __init__(
        self, match: Match, seat: int, deal: int, actions: int, pace: Callable[[], Pace], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._source, self._seat, self._pace = match, seat, pace
        self.deal_count = max(1, sum(each.over for each in match.deals))
        self.open_hands = True
        self.playing = False
        self._match = match.rewound(deal, actions)
        self._frames: deque[Frame] = deque()
        self._hold = QTimer(self, singleShot=True)
        self._hold.timeout.connect(self._advance)

    @property
    def position(self) -> tuple[int, int]:
        """The deal, from 0, and how many of its actions have been done."""
        return len(self._match.deals) - 1, len(self._match.deal.history)

    @property
    def upcoming(self) -> tuple[int, Action] | None:
        """The next action of this deal, with its seat."""
        deal, done = self.position
        return next(iter(self._source.deals[deal].history[done:]), None)

    @property
    def at_end(self) -> bool:
        return self.upcoming is None and self.position[0] + 1 >= self.deal_count

    def frame(self) -> Frame:
        return self._dressed(still(self._match, self._seat))

    def go_to(self, deal: int, actions: int) -> None:
        self.playing = False
        self._hold.stop()
        self._frames.clear()
        self._match = self._source.rewound(min(max(deal, 0), self.deal_count - 1), max(actions, 0))
        self.frame_due.emit(self.frame())

    def step(self) -> None:
        self.playing = False
        self._frames.clear()
        self._queue_step()
        self._advance()

    def step_back(self) -> None:
        deal, done = self.position
        if done or not deal:
            self.go_to(deal, done - 1)
        else:
            self.go_to(deal - 1, len(self._source.deals[deal - 1].history))

    def jump_trick(self, direction: int) -> None:
        """To the start of the next or previous trick; in Trix, four cards on or back."""
        deal, done = self.position
        actions = self._source.deals[deal].actions
        cards = [index for index, action in enumerate(actions) if isinstance(action, Card)]
        stops = [0, *cards[::4], len(actions)]
        ahead = [stop for stop in stops[::direction] if (stop - done) * direction > 0]
        self.go_to(deal, ahead[0] if ahead else done)

    def jump_deal(self, direction: int) -> None:
        deal, done = self.position
        if deal + direction >= self.deal_count:
            self.go_to(deal, len(self._source.deals[deal].history))
        else:
            self.go_to(deal if direction < 0 and done else deal + direction, 0)

    def toggle_playing(self) -> None:
        self.playing = not self.playing and not self.at_end
        self.toggled.emit()
        if self.playing:
            self._advance()

    def play_soon(self) -> None:
        """After time to look at the position."""
        self.playing = True
        self.toggled.emit()
        self._hold.start(max(3 * self._pace().turn(), _QUICKEST_STEP_MS))

    def toggle_hands(self) -> None:
        self.open_hands = not self.open_hands
        self.go_to(*self.position)

    def _queue_step(self) -> None:
        # A closed double shows nothing, so the step goes on to an action that does.
        while not self._frames and (upcoming := self.upcoming):
            before = self._match.view(self._seat)
            self._frames += map(self._dressed, frames_of(self._match.apply(upcoming[1]), before, self._match))
        if not (self._frames or self.at_end):
            self._match = self._source.rewound(self.position[0] + 1, 0)
            self._frames.append(self.frame())

    def _advance(self) -> None:
        self._hold.stop()
        if self.playing and not self._frames:
            self._queue_step()
        if self._frames:
            frame, pace = self._frames.popleft(), self._pace()
            self.playing &= bool(self._frames) or not self.at_end
            pause = pace.turn() * (5 if self._match.deal.over and not self._frames else 1)
            self._hold.start(max(pace.hold(frame), pause, _QUICKEST_STEP_MS))
            self.frame_due.emit(frame)

    def _dressed(self, frame: Frame) -> Frame:
        return replace(frame, open_hands=hands_of(self._match.deal)) if self.open_hands else frame
