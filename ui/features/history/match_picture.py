"""A stored match as a picture: its four players behind their table, from the first to the last."""

from functools import partial

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QStyle, QWidget

from trix.game.rules import SEATS
from trix.game.scoring import side_points
from trix.statistics import Summary
from ui.features.history import painting
from ui.features.history.painting import paint_icon, paint_star
from ui.kit import theme
from ui.kit.art.portraits import bust
from ui.kit.art.surfaces import paint_table
from ui.kit.lettering import write
from ui.kit.seated_players import moods_after
from ui.kit.theme import px, text_px
from ui.kit.widgets import column, sharp
from ui.language.i18n import dotted, listed, signed
from ui.language.people import Seating
from ui.storage.cast import Mood


class MatchPicture(QWidget):
    """Paints a match's players and scores, with the layout ``laid`` on the felt below them."""

    def __init__(self, felt: str, laid: QLayout) -> None:
        super().__init__()
        self._felt = felt
        self._summary: Summary | None = None
        self._people = QWidget()
        self._people.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self._people.setMinimumHeight(px(38) + self._captions)
        whole = column(self._people, laid, gap=2, margin=(22, 0, 22, 14))
        self.setLayout(whole)
        # A long line must not move the edge of the list.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def seat(self, summary: Summary) -> None:
        if summary is self._summary:
            return
        self._summary, seating = summary, Seating(summary.players)
        scores = (
            f"{listed([seating.name(seat) for seat in side])} {signed(_points(summary, side))}"
            for side in summary.sides
        )
        self._people.setAccessibleName(dotted(*scores))
        self.update()

    @property
    def _captions(self) -> int:
        return text_px(56) + px(14)

    def paintEvent(self, event: QPaintEvent) -> None:
        if (summary := self._summary) is None:
            return
        room, seating = self._people.geometry(), Seating(summary.players)
        width = room.width() // len(SEATS)
        size = min(round(width * 1.3), room.height() - self._captions)
        # What height is left over goes half to the wall above their heads, half to the felt.
        edge = size + (room.height() - self._captions - size) // 2
        sides = summary.sides
        moods = moods_after(summary.places) if summary.over else [Mood.AT_EASE] * len(SEATS)

        def place(start: float, span: float, top: int, height: int) -> QRect:
            box = QRect(room.left() + round(start * width), top, round(span * width), height)
            return QStyle.visualRect(self.layoutDirection(), room, box)

        with QPainter(self) as painter:
            painter.setRenderHints(painting.SMOOTH)
            order = [seat for side in sides for seat in side]
            for slot, seat in reversed(list(enumerate(order))):
                picture = sharp(partial(bust, seating.face(seat), moods[seat]), size)
                painter.drawPixmap(place(slot, 1, 0, 1).center().x() - size // 2, edge - size + 2, picture)
            paint_table(painter, QRectF(0, edge, self.width(), self.height() - edge), self._felt)
            top = edge + px(14) + (room.height() - self._captions - edge) // 2
            for slot, seat in enumerate(order):
                box = place(slot + 0.03, 0.94, top, text_px(22))
                write(painter, box, seating.name(seat), theme.font(15, bold=True), theme.IVORY)
            for side in sides:
                box = place(order.index(side[0]), len(side), top + text_px(22), text_px(34))
                points = _points(summary, side)
                write(painter, box, signed(points), theme.font(25, bold=True), theme.points_colour(points))
                if summary.over and summary.places[side[0]] == 1:
                    medal = QRect(0, edge - px(26), px(40), px(40))
                    medal.moveLeft(box.center().x() - px(20))
                    paint_star(painter, medal, painting.BRASS)
                    paint_icon(painter, medal, "trophy", theme.INK)


def _points(summary: Summary, side: tuple[int, ...]) -> int:
    return side_points(summary.totals, summary.rules, side[0])
