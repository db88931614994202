"""Chooses the sound for a frame."""

from trix.game import events
from trix.game.scoring import points_by_seat
from ui.table.frames import FirstKingdom, Frame, Shuffling

_SOUNDS: dict[type, str] = {
    events.DealStarted: "deal",
    FirstKingdom: "crown",
    events.ContractChosen: "crown",
    events.CardDoubled: "double",
    events.DoublesShown: "double",
    events.CardPlayed: "card",
    events.TrickTaken: "gather",
    events.Passed: "pass",
    events.WentOut: "bonus",
}


def sound_of(frame: Frame) -> str | None:
    if isinstance(frame.moment, events.TrickTaken) and (
        points := points_by_seat(frame.moment.scores)[frame.view.seat]
    ):
        return "bonus" if points > 0 else "penalty"
    if isinstance(frame.moment, Shuffling) and frame.moment.new_owner is not None:
        return "crown"
    return _SOUNDS.get(type(frame.moment))
