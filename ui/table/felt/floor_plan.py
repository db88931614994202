"""Where the table, the seats and the boards are in a window of a given size, in both languages alike.

Lengths are in units, of which the window is at least 1280 × 720. What is public is in pixels.
"""

from PySide6.QtCore import QPointF, QRectF

from ui.kit.art.cards import CARD_ASPECT

BOTTOM, RIGHT, TOP, LEFT = range(4)
PLATE_WIDTH, PLATE_HEIGHT = 184, 36

HAND_CARD, LIFT = 104, 22
_WIDEST = 1440


def side_of(seat: int, viewer: int) -> int:
    return (seat - viewer) % 4


class FloorPlan:
    def __init__(self, width: int, height: int, viewer: int = 0, bare: bool = False) -> None:
        """``viewer`` is the seat at the bottom. A ``bare`` table keeps no room for the boards and tools."""
        self._viewer = viewer
        wide, narrow = max(0.1, min(width / 1280, height / 720)), min(width / 1040, height / 920)
        self._narrow = bare and narrow > wide
        """True if the person's seat stands above the hand, which then has the whole width."""
        self.unit = narrow if self._narrow else wide
        self._height = height / self.unit
        self._middle = width / self.unit / 2
        self._half = min(self._middle, _WIDEST / 2)
        self._left, self._right = self._middle - self._half, self._middle + self._half
        # A tall window has larger cards, and then more room between things.
        self._hand_card = HAND_CARD * min(1.2, max(1, self._height / 760))
        self._growth = 1 if self._narrow else min(1.15, self._hand_card / HAND_CARD)
        self._hand_y = self._height - 12 - self._hand_card * CARD_ASPECT / 2
        self._hand_top = self._hand_y - self._hand_card * CARD_ASPECT / 2 - LIFT - 2
        self._floor = self._height - 200 * self._narrow
        spare = self._floor - 720
        self._far, self._side_y = 120 + spare * 0.28, 356 + spare * 0.5
        self._centre_y = (self._far + self._hand_top + 2) / 2

    def side(self, seat: int) -> int:
        return side_of(seat, self._viewer)

    @property
    def centre(self) -> QPointF:
        return self._point(self._middle, self._centre_y)

    @property
    def hand_top(self) -> float:
        """The y of the top edge of a lifted card in the person's hand."""
        return self._hand_top * self.unit

    @property
    def line_width(self) -> float:
        """The room for the line above the hand, clear of the person's speech."""
        return min(760, 2 * self._half - (420 if self._narrow else 590)) * self.unit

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
        """The square for a seat's bust, whose lower edge is behind the plate or the table."""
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
        """Where a seat's "pass" or finishing place appears. It has no pile at those times."""
        side = self.side(seat)
        return self.pile(seat) + self._point({BOTTOM: 66, RIGHT: -56, TOP: -138, LEFT: 56}[side], 0)

    def speech(self, seat: int) -> QRectF:
        """The box for a seat's speech bubble. No card, plate or board ever lies there."""
        side, beside = self.side(seat), min(270, self._half - 188 - 180 * self._growth)
        if side == BOTTOM:
            return self._box(self._left + 146, self._floor - 200 - 20 * self._narrow, 272, 64)
        if side == TOP:
            return self._box(self._middle - 196, self._far - 80, 260, 64)
        return self._box(self._inward(side, 184 + beside / 2), self._side_y - 101, beside, 64)

    def speech_aside(self, seat: int) -> QRectF:
        """The box by the wall that a speech bubble moves to when a panel covers its usual one."""
        side = self.side(seat)
        if side == TOP:
            return self._box(self._middle - 118, self._far - 96, 436, 46)
        y, height = (self._floor - 198, 62) if side == BOTTOM else (self._side_y + 79, 120)
        return self._box(self._inward(side, 74), y, 142, height)

    @property
    def say_button(self) -> QRectF:
        """The box for the talk button, beside the person's plate."""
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
        return self._box(self._right - 122, 88, 224, 156)

    @property
    def memory_aid(self) -> QRectF:
        """The box for the memory aid. Open hands lie here too, but then the aid is hidden."""
        return self._box(self._middle + 262, self._far - 58, 276, 104)

    @property
    def above_tools(self) -> QRectF:
        """The box above the tools, for a small panel."""
        return self._box(self._right - 160, self._height - 206, 300, 76)

    @property
    def tools_corner(self) -> QPointF:
        return self._point(self._right - 10, self._height - 10)

    def _inward(self, side: int, distance: float) -> float:
        """The x at this distance from the wall on a seat's side."""
        return self._right - distance if side == RIGHT else self._left + distance

    def _fan(self, side: int) -> tuple[float, float]:
        if side == TOP:
            return self._middle + 70, self._far - 30
        return self._inward(side, 160), self._side_y - 35

    def _pile(self, side: int) -> tuple[float, float]:
        return {
            BOTTOM: (self._left + 146, self._floor - 100 - 20 * self._narrow),
            TOP: (self._middle - 122, self._far + 62),
        }.get(side, (self._inward(side, 172), self._side_y + 92))

    def _point(self, x: float, y: float) -> QPointF:
        return QPointF(x, y) * self.unit

    def _box(self, x: float, y: float, width: float, height: float) -> QRectF:
        return QRectF(self._point(x - width / 2, y - height / 2), self._point(x + width / 2, y + height / 2))
