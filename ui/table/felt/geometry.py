"""Where each card lies on the floor plan."""

from dataclasses import dataclass, replace
from math import cos, radians, sin

from PySide6.QtCore import QRectF

from trix.game.cards import ACE, Card
from ui.kit.art.cards import CARD_ASPECT
from ui.table.felt.floor_plan import BOTTOM, HAND_CARD, LEFT, LIFT, RIGHT, TOP, FloorPlan
from ui.table.model import Emphasis, Spot
from ui.table.places import SUIT_ORDER, Place, Zone

_ROW_CARD, _SHOWN_CARD, _TAKEN_CARD, _HIDDEN_CARD = 70, 54, 46, 38
_TRICK_SPOTS = {BOTTOM: (0, 82, 2), RIGHT: (118, 3, 4), TOP: (0, -82, -2), LEFT: (-118, -3, -4)}
_TAKEN_PER_LINE = {BOTTOM: 6, RIGHT: 9, TOP: 9, LEFT: 9}
_TAKEN_STEP, _OPEN_PER_LINE = 20, 7
# The middle card of a hand tilts a hair, so that it shares its picture with the other places in the fan.
_NEARLY_UPRIGHT = 0.01


@dataclass(frozen=True, slots=True)
class Pose:
    x: float
    y: float
    """``x`` and ``y`` are the card's centre."""
    width: float
    angle: float = 0
    z: float = 0

    @property
    def box(self) -> QRectF:
        """The smallest upright rectangle round the card."""
        across, along = abs(sin(radians(self.angle))), cos(radians(self.angle))
        width = self.width * (along + CARD_ASPECT * across)
        height = self.width * (across + CARD_ASPECT * along)
        return QRectF(self.x - width / 2, self.y - height / 2, width, height)


class Geometry(FloorPlan):
    def pose(self, spot: Spot) -> Pose:
        # From here on, a place's seat is its side of the table.
        place = replace(spot.place, seat=self.side(spot.place.seat))
        match place.zone:
            case Zone.DECK:
                rise = place.index / 7
                pose = Pose(self._middle - rise / 2, self._centre_y - rise, _ROW_CARD, 0, 400 + place.index)
            case Zone.HAND if place.seat == BOTTOM:
                pose = self._own_hand(place, LIFT * (spot.emphasis in (Emphasis.WAITING, Emphasis.SELECTED)))
            case Zone.HAND | Zone.SHOWN:
                pose = self._open(place) if place.card else self._hidden(place)
            case Zone.TRICK:
                return replace(self.trick_pose(spot.place.seat), z=200 + place.index)
            case Zone.ROW:
                assert place.card is not None
                return self.row_pose(place.card)
            case Zone.PILE | Zone.TAKEN:
                pose = self._taken(place)
        return self._in_pixels(pose)

    def trick_pose(self, seat: int) -> Pose:
        across, down, angle = _TRICK_SPOTS[self.side(seat)]
        x, y = self._middle + across * self._growth, self._centre_y + down * self._growth
        return self._in_pixels(Pose(x, y, HAND_CARD * self._growth, angle))

    def row_pose(self, card: Card) -> Pose:
        """A card's pose in its row. Each rank has a fixed height, so a full row fits and never shifts."""
        width, top, bottom = _ROW_CARD * self._growth, self._far + 30, self._hand_top - 47
        step = min(width * 0.42, (bottom - top - width * CARD_ASPECT) / 12)
        x = self._middle + (SUIT_ORDER.index(card.suit) - 1.5) * width * 1.17
        y = (top + bottom) / 2 + (ACE - card.rank - 6) * step
        return self._in_pixels(Pose(x, y, width, 0, 100 + ACE - card.rank))

    def _own_hand(self, place: Place, lift: float) -> Pose:
        width = self._hand_card
        reach = self._half - (200 if self._narrow else 326)
        step = min(width * 0.56, (2 * reach - width) / max(1, place.count - 1))
        offset = place.index - (place.count - 1) / 2
        x, y = self._middle + offset * step, self._hand_y + offset * offset * 0.14 - lift
        return Pose(x, y, width, offset * 0.45 or _NEARLY_UPRIGHT, 300 + place.index)

    def _hidden(self, place: Place) -> Pose:
        """The pose of a face-down card in another seat's fan."""
        x, y = self._fan(place.seat)
        angle = (place.index - (place.count - 1) / 2) * 4.2 + (-12.01 if place.seat == RIGHT else 12.01)
        x, y = x + 30 * sin(radians(angle)), y + 30 * (1 - cos(radians(angle)))
        return Pose(x, y, _HIDDEN_CARD, angle, 20 + place.index)

    def _open(self, place: Place) -> Pose:
        """The pose of another seat's face-up card. A whole hand takes two lines."""
        line, column = divmod(place.index, _OPEN_PER_LINE)
        room = min(240, self._half - 220 - 178 * self._growth)
        y = self._side_y - 26
        if place.seat == TOP and place.zone is Zone.SHOWN:
            room, start, y = 150, self._middle + 164 * self._growth, self._far + 64
        elif place.seat == TOP:
            room, start, y = 240, self._middle + 104, self._far - 72
        in_line = min(place.count, _OPEN_PER_LINE)
        step = min(36, (room - _SHOWN_CARD) / max(1, in_line - 1))
        if place.seat != TOP:
            start = self._inward(place.seat, 216) - (step * (in_line - 1) + _SHOWN_CARD) * (
                place.seat == RIGHT
            )
        return Pose(start + _SHOWN_CARD / 2 + column * step, y + line * 42, _SHOWN_CARD, 0, 60 + place.index)

    def _taken(self, place: Place) -> Pose:
        """The pose of a taken card: in the seat's pile or, if it cost points, face up beside it."""
        x, y = self._pile(place.seat)
        if place.zone is Zone.PILE:
            layer = place.index // 4
            return Pose(x, y - layer * 0.6, _HIDDEN_CARD, (layer * 7 + 3) % 11 - 5, place.index / 100)
        # Only the first line is ever short, so the last cards always lie in the uncovered one.
        per_line = _TAKEN_PER_LINE[place.seat]
        lines_above, from_end = divmod(place.count - 1 - place.index, per_line)
        length = _TAKEN_STEP * (min(place.count, per_line) - 1)
        last = x - 50 if place.seat in (RIGHT, TOP) else x + 50 + length
        y -= lines_above * 16
        return Pose(last - from_end * _TAKEN_STEP, y, _TAKEN_CARD, 0, 1 + place.index)

    def _in_pixels(self, pose: Pose) -> Pose:
        unit = self.unit
        return Pose(round(pose.x * unit), round(pose.y * unit), round(pose.width * unit), pose.angle, pose.z)
