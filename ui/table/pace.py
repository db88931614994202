"""The pace says how long each thing at the table takes, in milliseconds."""

from dataclasses import dataclass

from trix.game import events
from ui.storage.choices import Speed
from ui.storage.preferences import Preferences
from ui.table.frames import FirstKingdom, Frame, Shuffling

_FACTORS = {Speed.SLOW: 1.5, Speed.NORMAL: 1.0, Speed.FAST: 0.55, Speed.INSTANT: 0.0}
FLIGHT = 260
DEAL_STAGGER = 14
_TRICK_REST = 600
_GREAT_MOMENT = 900
_TURN = 440
_CROWNING = 1700
_HOLDS: dict[type, int] = {
    Shuffling: FLIGHT + 80,
    events.DealStarted: FLIGHT + 52 * DEAL_STAGGER,
    FirstKingdom: 2200,
    events.ContractChosen: 1200,
    events.DealThrownIn: 3600,
    events.CardDoubled: 1200,
    events.DoublingTurnEnded: 0,
    events.DoublesShown: 1800,
    events.CardPlayed: FLIGHT,
    events.TrickTaken: FLIGHT + 60,
    events.Passed: 350,
    events.TwosShown: 1200,
    events.WentOut: 1000,
    events.DealEnded: 600,
}


@dataclass(frozen=True, slots=True)
class Pace:
    factor: float = 0.0
    moves: bool = True
    """Under reduced motion this is False. Things appear in place, but stay long enough to be read."""

    @staticmethod
    def of(prefs: Preferences) -> "Pace":
        return Pace(_FACTORS[prefs.speed], not prefs.reduced_motion)

    def wait(self, milliseconds: float) -> int:
        return round(milliseconds * self.factor)

    def motion(self, milliseconds: float) -> int:
        return self.wait(milliseconds) if self.moves else 0

    def hold(self, frame: Frame) -> int:
        """Return how long a frame stays before the next."""
        if isinstance(frame.moment, Shuffling) and frame.moment.new_owner is not None:
            return self.wait(_CROWNING)
        if isinstance(frame.moment, Shuffling | events.DealStarted):
            return self.motion(_HOLDS[type(frame.moment)])
        rest = _TRICK_REST if len(frame.view.trick.cards) == 4 else 0
        rest = _GREAT_MOMENT if frame.doubled_king_falls else rest
        return self.wait(_HOLDS.get(type(frame.moment), 0) + rest)

    def turn(self) -> int:
        """Return the least time from one action to a computer's next."""
        return self.wait(_TURN)


INSTANT = Pace()
