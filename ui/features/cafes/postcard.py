"""A match's result as a picture: the four players or, after a challenge, the person and the challenger."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from trix.cafes.daily import day_of
from trix.cafes.tour import Star, house_of
from trix.game.scoring import side_points
from trix.record import PERSON, Record
from trix.statistics import Summary
from ui.features.cafes.words import caveats
from ui.kit import theme
from ui.kit.art.icons import title_mark
from ui.kit.art.portraits import bust
from ui.kit.art.surfaces import paint_backdrop, paint_table
from ui.kit.emblems import paint_star
from ui.kit.lettering import text_font, write
from ui.kit.seated_players import moods_after
from ui.language import i18n
from ui.language.houses import challenger_name, city_name, house_name
from ui.language.i18n import day_text, dotted, signed, tr
from ui.language.people import Seating
from ui.language.rules import rules_summary
from ui.storage.cast import OWN_FACES

WIDTH, HEIGHT = 1200, 675
_EDGE, _BUST, _PITCH = 430, 230, 245


class _Side(NamedTuple):
    points: int
    people: list[tuple[str, str]]
    """Each one's face and name."""


class Preview(QWidget):
    def __init__(self, draw: Callable[[int], QPixmap]) -> None:
        super().__init__()
        self._draw = draw
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRect(QPoint(), QSize(WIDTH, HEIGHT).scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio))
        box.moveCenter(self.rect().center())
        with QPainter(self) as painter:
            painter.drawPixmap(box, self._draw(round(box.width() * self.devicePixelRatioF())))
            painter.setPen(QPen(QColor(theme.BRASS), 2))
            painter.drawRect(box.adjusted(1, 1, -1, -1))


def postcard(record: Record, felt: str, width: int = WIDTH) -> QPixmap:
    summary = Summary.of(record, 0)
    house, scale = house_of(summary), width / WIDTH
    picture = QPixmap(width, round(HEIGHT * scale))
    with QPainter(picture) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.scale(scale, scale)
        paint_backdrop(painter, QRectF(0, 0, WIDTH, HEIGHT), house.key if house else "")
        _paint_plaque(painter, _occasion(summary), scale)
        paint_table(painter, QRectF(70, _EDGE, WIDTH - 140, HEIGHT - _EDGE - 16), felt)
        _paint_sides(painter, _sides(summary), scale)
        facts = dotted(rules_summary(summary.rules), *caveats(summary))
        write(painter, QRectF(100, 586, 1000, 40), facts, text_font(24), theme.IVORY)
    return picture


def _occasion(summary: Summary) -> str:
    if summary.challenger:
        return tr("The same cards")
    if house := house_of(summary):
        return dotted(house_name(house.key), city_name(house.key))
    day = day_of(summary)
    return dotted(tr("Today's match"), day_text(day, "d MMMM y")) if day else ""


def _sides(summary: Summary) -> list[_Side]:
    seating = Seating(summary.players)

    def person(seat: int) -> tuple[str, str]:
        return seating.face(seat), seating.name(seat) if seating.has_name(seat) else tr("Me")

    if rival := summary.challenger:
        faces = (face for face, gender in OWN_FACES.items() if gender is rival.gender)
        face = next(face for face in faces if face != seating.face(PERSON))
        theirs = _Side(sum(rival.scores), [(face, challenger_name(rival))])
        return [_Side(summary.points, [person(PERSON)]), theirs]
    return [
        _Side(side_points(summary.totals, summary.rules, side[0]), [*map(person, side)])
        for side in summary.sides
    ]


def _paint_plaque(painter: QPainter, occasion: str, scale: float) -> None:
    plaque = QRectF(360 if occasion else 460, 22, 480 if occasion else 280, 134 if occasion else 104)
    painter.setPen(QPen(QColor(theme.BRASS), 2))
    painter.setBrush(QColor(theme.EBONY))
    painter.drawRoundedRect(plaque, 12, 12)
    mark = title_mark(i18n.language(), round(250 * scale))
    box = QRectF(475, 0, 250, mark.height() / scale)
    box.moveTop(72 - box.height() / 2)
    painter.drawPixmap(box, mark, QRectF(mark.rect()))
    write(painter, QRectF(370, 112, 460, 38), occasion, text_font(23), theme.IVORY)


def _paint_sides(painter: QPainter, sides: list[_Side], scale: float) -> None:
    sides = sides[:: -1 if i18n.right_to_left() else 1]
    places = [1 + sum(other.points > side.points for other in sides) for side in sides]
    x = (WIDTH - _PITCH * sum(len(side.people) for side in sides)) / 2
    for (points, people), place, mood in zip(sides, places, moods_after(places), strict=True):
        below = QRectF(x, _EDGE + 72, _PITCH * len(people), 64)
        for face, name in people:
            drawn = bust(face, mood, round(_BUST * scale))
            painter.drawPixmap(QRectF(x + 8, _EDGE - _BUST, _BUST, _BUST), drawn, QRectF(drawn.rect()))
            write(painter, QRectF(x + 6, _EDGE + 28, 233, 40), name, text_font(26, title=True), theme.BRASS)
            x += _PITCH
        write(painter, below, signed(points), text_font(50), theme.points_colour(points))
        if place == 1:
            paint_star(painter, QRectF(below.center().x() - 25, _EDGE - 24, 50, 50), Star.WON)
