"""Where everything lies in a window of a given size. It is the same in both languages.

Lengths are in units, of which the window is at least 1280 × 720. What is public is in pixels.
"""

from dataclasses import dataclass, replace
from math import cos, radians, sin

from PySide6.QtCore import QPointF, QRectF

from trix.cards import ACE, Card
from ui.kit.art.cards import CARD_ASPECT
from ui.table.model import Emphasis, Spot
from ui.table.places import SUIT_ORDER, Place, Zone

BOTTOM, RIGHT, TOP, LEFT = range(4)
PLATE_WIDTH, PLATE_HEIGHT = 184, 36

_HAND_CARD, _ROW_CARD, _SHOWN_CARD, _TAKEN_CARD, _HIDDEN_CARD = 104, 72, 54, 46, 38
_WIDEST = 1440
_LIFT = {Emphasis.WAITING: 22, Emphasis.SELECTED: 22}
_TRICK_SPOTS = {BOTTOM: (0, 82, 2), RIGHT: (118, 3, 4), TOP: (0, -82, -2), LEFT: (-118, -3, -4)}
_TAKEN_PER_LINE = {BOTTOM: 6, RIGHT: 9, TOP: 9, LEFT: 9}
_TAKEN_STEP, _OPEN_PER_LINE = 20, 7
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

    @property
    def box(self) -> QRectF:
        """The smallest upright rectangle round the card."""
        across, along = abs(sin(radians(self.angle))), cos(radians(self.angle))
        width = self.width * (along + CARD_ASPECT * across)
        height = self.width * (across + CARD_ASPECT * along)
        return QRectF(self.x - width / 2, self.y - height / 2, width, height)


class Geometry:
    def __init__(self, width: int, height: int, viewer: int = 0, bare: bool = False) -> None:
        """``viewer`` is the seat at the bottom. A ``bare`` table keeps no room for the boards and tools."""
        self._viewer = viewer
        wide, narrow = max(0.1, min(width / 1280, height / 720)), min(width / 1040, height / 890)
        self._narrow = bare and narrow > wide
        """The person's seat stands above the hand, which then has the whole width."""
        self.unit = narrow if self._narrow else wide
        self._height = height / self.unit
        self._middle = width / self.unit / 2
        self._half = min(self._middle, _WIDEST / 2)
        self._left, self._right = self._middle - self._half, self._middle + self._half
        # A tall window has larger cards, and then more room between things.
        self._hand_card = _HAND_CARD * min(1.2, max(1, self._height / 760))
        self._growth = 1 if self._narrow else min(1.15, self._hand_card / _HAND_CARD)
        self._hand_y = self._height - 12 - self._hand_card * CARD_ASPECT / 2
        self._hand_top = self._hand_y - self._hand_card * CARD_ASPECT / 2 - max(_LIFT.values()) - 2
        self._floor = self._height - 170 * self._narrow
        spare = self._floor - 720
        self._far, self._side_y = 120 + spare * 0.28, 356 + spare * 0.5
        self._centre_y = (self._far + self._hand_top + 2) / 2

    def side(self, seat: int) -> int:
        return side_of(seat, self._viewer)

    # The cards.

    def pose(self, spot: Spot) -> Pose:
        # From here on, a place's seat is its side of the table.
        place = replace(spot.place, seat=self.side(spot.place.seat))
        match place.zone:
            case Zone.DECK:
                rise = place.index / 7
                pose = Pose(self._middle - rise / 2, self._centre_y - rise, _ROW_CARD, 0, 400 + place.index)
            case Zone.HAND if place.seat == BOTTOM:
                pose = self._own_hand(place, _LIFT.get(spot.emphasis, 0))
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
        return self._in_pixels(Pose(x, y, _HAND_CARD * self._growth, angle))

    def row_pose(self, card: Card) -> Pose:
        """Each rank has its own height, the ace at the top, so a full row fits and never shifts."""
        width, top, bottom = _ROW_CARD * self._growth, self._far + 30, self._hand_top - 42
        step = min(width * 0.42, (bottom - top - width * CARD_ASPECT) / 12)
        x = self._middle + (SUIT_ORDER.index(card.suit) - 1.5) * width * 1.17
        y = (top + bottom) / 2 + (ACE - card.rank - 6) * step
        return self._in_pixels(Pose(x, y, width, 0, 100 + ACE - card.rank))

    @property
    def centre(self) -> QPointF:
        return self._point(self._middle, self._centre_y)

    @property
    def hand_top(self) -> float:
        """The highest that a lifted card of the person's reaches."""
        return self._hand_top * self.unit

    @property
    def line_width(self) -> float:
        """The room for the line above the hand, clear of the person's speech."""
        return min(760, 2 * self._half - (200 if self._narrow else 590)) * self.unit

    @property
    def far_plate_bottom(self) -> float:
        return self.plate(self._viewer + TOP).bottom()

    # The seats.

    def plate(self, seat: int) -> QRectF:
        side = self.side(seat)
        y = {BOTTOM: self._floor - 26, TOP: self._far + 6}.get(side, self._side_y)
        return self._box(
            self._middle if side == TOP else self._inward(side, 102), y, PLATE_WIDTH, PLATE_HEIGHT
        )

    def bust(self, seat: int) -> QRectF:
        """Its lower edge is behind the plate or the table."""
        side, plate = self.side(seat), self.plate(seat).center() * (1 / self.unit)
        size = {BOTTOM: 128, TOP: min(180, self._far + 18)}.get(side, 172)
        x, foot = {BOTTOM: (self._left + 72, -6), TOP: (plate.x(), 14)}.get(side, (plate.x(), 0))
        return self._box(x, plate.y() + foot - size / 2, size, size)

    def drink(self, seat: int) -> QRectF:
        side = self.side(seat)
        x, y = {
            BOTTOM: (self._left + 272, self._floor - 40),
            TOP: (self._middle - 138, self._far - 12),
        }.get(side, (self._inward(side, 104), self._side_y + 60))
        return self._box(x, y, 76, 76)

    def pile(self, seat: int) -> QPointF:
        return self._point(*self._pile(self.side(seat)))

    def fan(self, seat: int) -> QPointF:
        """The middle of another seat's hidden cards."""
        return self._point(*self._fan(self.side(seat)))

    def points(self, seat: int) -> QPointF:
        """Where a seat's points in this deal lie: on the foot of its pile."""
        return self.pile(seat) + self._point(0, 34)

    def note(self, seat: int) -> QPointF:
        """Where a seat's "pass" and finishing place appear, which is when it has taken nothing."""
        side = self.side(seat)
        return self.pile(seat) + self._point({BOTTOM: 56, RIGHT: -56, TOP: -150, LEFT: 56}[side], 0)

    def speech(self, seat: int) -> QRectF:
        """Room for two lines that a seat says. No card, plate or board ever lies there."""
        side, beside = self.side(seat), min(270, self._half - 188 - 180 * self._growth)
        if side == BOTTOM:
            return self._box(self._left + 146, self._floor - 190, 272, 64)
        if side == TOP:
            return self._box(self._middle - 196, self._far - 80, 260, 64)
        return self._box(self._inward(side, 184 + beside / 2), self._side_y - 106, beside, 64)

    @property
    def say_button(self) -> QRectF:
        """A free place by the person's plate."""
        return self._box(self._left + 221, self._floor - 28, 42, 42)

    # The table, and what stands in the corners of the room.

    @property
    def outline(self) -> list[QPointF]:
        """The corners of the table's top, whose near edge is out of sight."""
        right = [
            (self._half - 310, self._far),
            (self._half - 44, self._side_y + 60),
            (self._half - 44, self._height - 130),
            (self._half - 260, self._height + 90),
        ]
        both = [*right, *((-x, y) for x, y in reversed(right))]
        return [self._point(self._middle + x, y) for x, y in both]

    @property
    def contract_board(self) -> QRectF:
        return self._box(self._left + 154, 95, 288, 170)

    @property
    def score_slip(self) -> QRectF:
        return self._box(self._right - 122, 95, 224, 170)

    @property
    def memory_aid(self) -> QRectF:
        """Open hands lie here too, and then there is nothing to remember."""
        return self._box(self._middle + 258, self._far - 58, 284, 104)

    @property
    def above_tools(self) -> QRectF:
        """Room for a small offer."""
        return self._box(self._right - 160, self._height - 206, 300, 76)

    @property
    def tools_corner(self) -> QPointF:
        return self._point(self._right - 10, self._height - 10)

    def _inward(self, side: int, distance: float) -> float:
        """From the edge of the room where a seat is."""
        return self._right - distance if side == RIGHT else self._left + distance

    def _own_hand(self, place: Place, lift: float) -> Pose:
        width = self._hand_card
        reach = self._half - (130 if self._narrow else 324)
        step = min(width * 0.56, (2 * reach - width) / max(1, place.count - 1))
        offset = place.index - (place.count - 1) / 2
        x, y = self._middle + offset * step, self._hand_y + offset * offset * 0.14 - lift
        return Pose(x, y, width, offset * 0.45 or _NEARLY_UPRIGHT, 300 + place.index)

    def _fan(self, side: int) -> tuple[float, float]:
        if side == TOP:
            return self._middle + 64, self._far - 34
        return self._inward(side, 160), self._side_y - 40

    def _hidden(self, place: Place) -> Pose:
        """A fan in its holder's hand."""
        x, y = self._fan(place.seat)
        angle = (place.index - (place.count - 1) / 2) * 5.5 + (-12.01 if place.seat == RIGHT else 12.01)
        x, y = x + 30 * sin(radians(angle)), y + 30 * (1 - cos(radians(angle)))
        return Pose(x, y, _HIDDEN_CARD, angle, 20 + place.index)

    def _open(self, place: Place) -> Pose:
        """Another seat's face-up cards. A whole hand takes two lines."""
        line, column = divmod(place.index, _OPEN_PER_LINE)
        room = min(240, self._half - 220 - 180 * self._growth)
        y = self._side_y - 30
        if place.seat == TOP and place.zone is Zone.SHOWN:
            room, start, y = 150, self._middle + 164 * self._growth, self._far + 54
        elif place.seat == TOP:
            room, start, y = 240, self._middle + 104, self._far - 72
        in_line = min(place.count, _OPEN_PER_LINE)
        step = min(36, (room - _SHOWN_CARD) / max(1, in_line - 1))
        if place.seat != TOP:
            start = self._inward(place.seat, 216) - (step * (in_line - 1) + _SHOWN_CARD) * (
                place.seat == RIGHT
            )
        return Pose(start + _SHOWN_CARD / 2 + column * step, y + line * 42, _SHOWN_CARD, 0, 60 + place.index)

    def _pile(self, side: int) -> tuple[float, float]:
        return {
            BOTTOM: (self._left + 148, self._floor - 100),
            TOP: (self._middle - 122, self._far + 58),
        }.get(side, (self._inward(side, 172), self._side_y + 92))

    def _taken(self, place: Place) -> Pose:
        """A seat's tricks lie in a pile, and the cards that cost it points face up beside that."""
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

    def _point(self, x: float, y: float) -> QPointF:
        return QPointF(x, y) * self.unit

    def _box(self, x: float, y: float, width: float, height: float) -> QRectF:
        return QRectF(self._point(x - width / 2, y - height / 2), self._point(x + width / 2, y + height / 2))

    def _in_pixels(self, pose: Pose) -> Pose:
        unit = self.unit
        return Pose(round(pose.x * unit), round(pose.y * unit), round(pose.width * unit), pose.angle, pose.z)
