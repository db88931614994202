"""Where everything lies on a table of a given size. It is the same in both languages."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF

from trix.cards import ACE, Card
from ui.kit.art.cards import CARD_ASPECT
from ui.table.model import Emphasis, Spot
from ui.table.places import SUIT_ORDER, Place, Zone

BOTTOM, RIGHT, TOP, LEFT = range(4)
PLATE_WIDTH, PLATE_HEIGHT = 196, 60

# Lengths are in units of a table that is at least 1040 × 760 of them.
_HAND_CARD, _ROW_CARD, _SHOWN_CARD, _OTHER_CARD, _TAKEN_CARD = 120, 80, 68, 58, 50
_WIDEST_SEATING = 1320
_LIFT = {Emphasis.PLAYABLE: 14, Emphasis.WAITING: 44, Emphasis.SELECTED: 32}
_TRICK_SPOTS = {BOTTOM: (0, 86, 2), RIGHT: (132, 4, 5), TOP: (0, -90, -3), LEFT: (-132, -4, -5)}
_TAKEN_PER_LINE, _TAKEN_LINE_STEP = 6, 20
# The middle card of a hand tilts a hair, so that it shares its picture with the other places in the fan.
_NEARLY_UPRIGHT = 0.01


def side_of(seat: int, viewer: int) -> int:
    return (seat - viewer) % 4


@dataclass(frozen=True, slots=True)
class Pose:
    x: float
    y: float
    """The centre."""
    width: float
    angle: float = 0
    z: float = 0


class Geometry:
    def __init__(self, width: int, height: int, viewer: int = 0) -> None:
        """``viewer`` is the seat at the bottom."""
        self._viewer = viewer
        self.unit = max(0.1, min(width / 1040, height / 760))
        self._height = height / self.unit
        self._middle = width / self.unit / 2
        self._left = max(0.0, self._middle - _WIDEST_SEATING / 2) + 28
        self._right = 2 * self._middle - self._left
        self._centre_y = (self._height - 60) / 2
        self._side_y = self._centre_y - 150

    def side(self, seat: int) -> int:
        return side_of(seat, self._viewer)

    def pose(self, spot: Spot) -> Pose:
        # From here on, a place's seat is its side of the table.
        place = replace(spot.place, seat=self.side(spot.place.seat))
        match place.zone:
            case Zone.DECK:
                rise = place.index / 7
                pose = Pose(self._middle - rise / 2, self._centre_y - rise, _SHOWN_CARD, 0, 400 + place.index)
            case Zone.HAND if place.seat == BOTTOM:
                pose = self._own_hand(place, _LIFT.get(spot.emphasis, 0))
            case Zone.HAND:
                pose = self._other_hand(place)
            case Zone.SHOWN:
                pose = self._shown(place)
            case Zone.TRICK:
                x, y, angle = _TRICK_SPOTS[place.seat]
                pose = Pose(self._middle + x, self._centre_y + y, _HAND_CARD, angle, 200 + place.index)
            case Zone.ROW:
                assert place.card is not None
                return self.row_pose(place.card)
            case Zone.PILE | Zone.TAKEN:
                pose = self._taken(place)
        return self._in_pixels(pose)

    def row_pose(self, card: Card) -> Pose:
        """Each rank has its own height, the ace at the top, so a full row fits and never shifts."""
        top, bottom, half = 138, self._height - 224, _ROW_CARD * CARD_ASPECT / 2
        step = min(32.0, (bottom - top - 2 * half) / 12)
        x = self._middle + (SUIT_ORDER.index(card.suit) - 1.5) * (_ROW_CARD + 18)
        y = (top + bottom) / 2 + (ACE - card.rank - 6) * step
        return self._in_pixels(Pose(x, y, _ROW_CARD, 0, 100 + ACE - card.rank))

    def plate(self, seat: int) -> QPointF:
        half = PLATE_WIDTH / 2
        x, y = {
            BOTTOM: (self._left + half, self._height - 58),
            RIGHT: (self._right - half, self._side_y),
            TOP: (self._middle, 54),
            LEFT: (self._left + half, self._side_y),
        }[self.side(seat)]
        return QPointF(x, y) * self.unit

    def bubble(self, seat: int) -> QPointF:
        """Where a seat's "pass" and finishing place appear."""
        x, y = {BOTTOM: (0, -62), RIGHT: (-44, 172), TOP: (-168, 0), LEFT: (44, 172)}[self.side(seat)]
        return self.plate(seat) + QPointF(x, y) * self.unit

    @property
    def centre(self) -> QPointF:
        return QPointF(self._middle, self._centre_y) * self.unit

    @property
    def hand_card_width(self) -> int:
        return round(_HAND_CARD * self.unit)

    @property
    def side_plates(self) -> QPointF:
        """The inner, lower corner of the left plate; the right one mirrors it."""
        return self.plate(self._viewer + LEFT) + QPointF(PLATE_WIDTH / 2, PLATE_HEIGHT / 2 + 6) * self.unit

    @property
    def own_plate_top(self) -> float:
        return self.plate(self._viewer).y() - PLATE_HEIGHT / 2 * self.unit

    @property
    def hand_top(self) -> float:
        """The highest that a lifted card of the person's reaches."""
        return (self._height - 184) * self.unit

    @property
    def stage(self) -> QRectF:
        """The room for a panel: between the side hands, and above the person's."""
        left, top = (self._left + 84) * self.unit, 118 * self.unit
        return QRectF(
            QPointF(left, top), QPointF((self._right - 84) * self.unit, self.hand_top + 20 * self.unit)
        )

    def _own_hand(self, place: Place, lift: float) -> Pose:
        earliest = self._left + PLATE_WIDTH + 16 + _HAND_CARD / 2
        step = min(_HAND_CARD * 0.54, (self._right - 8 - _HAND_CARD / 2 - earliest) / 12)
        half = (place.count - 1) / 2
        offset = place.index - half
        x = max(self._middle, earliest + half * step) + offset * step
        # The hand runs off the bottom edge, so a lifted card never bares its neighbour's lower index.
        y = self._height - 60 + offset * offset * 0.3 - lift
        return Pose(x, y, _HAND_CARD, offset * 0.75 or _NEARLY_UPRIGHT, 300 + place.index)

    def _other_hand(self, place: Place) -> Pose:
        offset, z = place.index - (place.count - 1) / 2, 20 + place.index
        if place.seat == TOP and place.card:
            return Pose(self._middle + 144 + place.index * 25, 68, _OTHER_CARD + 4, 0, z)
        if place.seat == TOP:
            return Pose(
                self._middle + offset * 12, 92 - offset * offset * 0.16, _OTHER_CARD, -offset * 1.6, z
            )
        side = 1 if place.seat == LEFT else -1
        x, top = (self._left if place.seat == LEFT else self._right) + side * 42, self._side_y + 84
        if place.card:
            return Pose(x, top + place.index * min(26, 228 / max(1, place.count - 1)), _OTHER_CARD + 4, 0, z)
        bow = side * (3 - offset * offset * 0.16)
        return Pose(x + bow, top + 66 + offset * 12, _OTHER_CARD, side * (90 + offset * 1.6), z)

    def _shown(self, place: Place) -> Pose:
        step, z = min(48.0, 112 / max(1, place.count - 1)), 60 + place.index
        length = step * (place.count - 1)
        x, y = {
            RIGHT: (self._right - 132 - length, self._side_y + 90),
            TOP: (self._middle + 160, 76),
            LEFT: (self._left + 132, self._side_y + 90),
        }[place.seat]
        return Pose(x + place.index * step, y, _SHOWN_CARD, 0, z)

    def _taken(self, place: Place) -> Pose:
        """A seat's tricks lie in a pile, and the cards that cost it points face up beside that."""
        x, y, side = {
            BOTTOM: (self._left + 28, self._height - 140, 1),
            RIGHT: (self._right - 124, self._side_y + 196, -1),
            TOP: (self._middle - 150, 66, -1),
            LEFT: (self._left + 124, self._side_y + 196, 1),
        }[place.seat]
        if place.zone is Zone.PILE:
            layer = place.index // 4
            return Pose(x, y - layer * 1.2, _TAKEN_CARD - 8, (layer * 7 + 3) % 11 - 5, place.index / 100)
        # Only the first line is ever short, so the last cards always lie in the uncovered one.
        gap = -place.count % _TAKEN_PER_LINE
        line, column = divmod(place.index + gap, _TAKEN_PER_LINE)
        in_line, column = (_TAKEN_PER_LINE, column) if line else (_TAKEN_PER_LINE - gap, column - gap)
        step = min(30.0, 110 / max(1, min(place.count, _TAKEN_PER_LINE) - 1))
        if place.seat in (LEFT, RIGHT):
            x, y = x - side * 50, y + 72
        elif place.seat == BOTTOM:
            y -= (place.count - 1) // _TAKEN_PER_LINE * _TAKEN_LINE_STEP
        first = x + side * 52 - (step * (in_line - 1) if side < 0 else 0)
        return Pose(first + column * step, y + line * _TAKEN_LINE_STEP - 4, _TAKEN_CARD, 0, 1 + place.index)

    def _in_pixels(self, pose: Pose) -> Pose:
        unit = self.unit
        return Pose(round(pose.x * unit), round(pose.y * unit), round(pose.width * unit), pose.angle, pose.z)
