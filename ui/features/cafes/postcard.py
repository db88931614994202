"""A match's result as a picture to send. It carries the challenge, for whoever would type it."""

from PySide6.QtCore import QBuffer, QRectF
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from trix.cafes.daily import day_of
from trix.cafes.tour import Star, stop_of
from trix.game.scoring import side_points
from trix.statistics import Summary
from ui.kit import theme
from ui.kit.art.portraits import bust
from ui.kit.art.surfaces import paint_backdrop, paint_table
from ui.kit.art.title import title_mark
from ui.kit.emblems import paint_star
from ui.kit.lettering import text_font, write
from ui.kit.sitting import moods_after
from ui.language import i18n
from ui.language.houses import city_name, house_name
from ui.language.i18n import day_text, dotted, signed, tr
from ui.language.people import Seating
from ui.language.rules import rules_summary

WIDTH, HEIGHT = 1200, 675
_EDGE, _BUST = 410, 230
_LONGEST_LINE = 80


def postcard(summary: Summary, seating: Seating, felt: str, line: str, width: int = WIDTH) -> QPixmap:
    stop, scale = stop_of(summary), width / WIDTH
    picture = QPixmap(width, round(HEIGHT * scale))
    with QPainter(picture) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.scale(scale, scale)
        paint_backdrop(painter, QRectF(0, 0, WIDTH, HEIGHT), stop.house.key if stop else "")
        _paint_plaque(painter, summary, scale)
        paint_table(painter, QRectF(70, _EDGE, WIDTH - 140, HEIGHT - _EDGE - 16), felt)
        _paint_players(painter, summary, seating, scale)
        facts = dotted(rules_summary(summary.rules), tr("An assisted match") if summary.assisted else "")
        write(painter, QRectF(100, 560, 1000, 40), facts, text_font(24), theme.IVORY)
        if len(line) <= _LONGEST_LINE:
            write(painter, QRectF(100, 602, 1000, 36), line, text_font(21), theme.BRASS)
    return picture


def png(picture: QPixmap) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    picture.save(buffer, "PNG")
    return bytes(buffer.data().data())


def _occasion(summary: Summary) -> str:
    if stop := stop_of(summary):
        return dotted(house_name(stop.house.key), city_name(stop.house.key))
    day = day_of(summary)
    return dotted(tr("Today's match"), day_text(day, "d MMMM y")) if day else ""


def _paint_plaque(painter: QPainter, summary: Summary, scale: float) -> None:
    occasion = _occasion(summary)
    plaque = QRectF(360 if occasion else 460, 22, 480 if occasion else 280, 134 if occasion else 104)
    painter.setPen(QPen(QColor(theme.BRASS), 2))
    painter.setBrush(QColor(theme.EBONY))
    painter.drawRoundedRect(plaque, 12, 12)
    mark = title_mark(i18n.language(), round(250 * scale))
    box = QRectF(475, 0, 250, mark.height() / scale)
    box.moveTop(72 - box.height() / 2)
    painter.drawPixmap(box, mark, QRectF(mark.rect()))
    write(painter, QRectF(370, 112, 460, 38), occasion, text_font(23), theme.IVORY)


def _paint_players(painter: QPainter, summary: Summary, seating: Seating, scale: float) -> None:
    """From the first to the last, partners together."""
    sides = summary.sides
    order, moods = [seat for side in sides for seat in side], moods_after(summary.places)
    if i18n.right_to_left():
        order.reverse()
    for side in sides:
        left, span = 110 + 245 * min(map(order.index, side)), 245 * len(side)
        for seat in side:
            x = 110 + 245 * order.index(seat)
            face = bust(seating.face(seat), moods[seat], round(_BUST * scale))
            painter.drawPixmap(QRectF(x + 8, _EDGE - _BUST, _BUST, _BUST), face, QRectF(face.rect()))
            write(
                painter,
                QRectF(x + 6, _EDGE + 28, 233, 40),
                seating.name(seat),
                text_font(26, title=True),
                theme.BRASS,
            )
        points = side_points(summary.totals, summary.rules, side[0])
        write(
            painter,
            QRectF(left, _EDGE + 72, span, 64),
            signed(points),
            text_font(50),
            theme.points_colour(points),
        )
        if summary.places[side[0]] == 1:
            paint_star(painter, QRectF(left + span / 2 - 25, _EDGE - 24, 50, 50), Star.WON)
