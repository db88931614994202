"""The name plates, and the other small things that lie on the felt."""

from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPixmap, QTransform

from trix.cards import Suit
from ui.kit import theme
from ui.kit.art.cards import CARD_ASPECT, CORNER_RADIUS, suit_path
from ui.kit.art.icons import icon
from ui.kit.art.portraits import portrait
from ui.kit.art.surfaces import star_path
from ui.kit.widgets import leading
from ui.language import i18n
from ui.table.felt.geometry import PLATE_HEIGHT, PLATE_WIDTH
from ui.table.felt.pictures import blank, centred, draw_fitted, kept, painting, text_font

_GROUND = "#1c130f"
_SMALLEST_TEXT = 13


@dataclass(frozen=True, slots=True)
class Plate:
    name: str
    face: str
    total: int
    note: str
    to_move: bool
    voids: frozenset[Suit]


def plate_picture(plate: Plate, unit: float, ratio: float, large_text: bool) -> QPixmap:
    """The seat to move has a brass plate, so the turn shows by more than a hue."""
    side = -1 if i18n.right_to_left() else 1
    rect, radius = centred(PLATE_WIDTH, PLATE_HEIGHT), PLATE_HEIGHT / 2
    grow = 1.12 if large_text else 1

    def ground(painter: QPainter) -> None:
        painter.scale(unit, unit)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setBrush(QColor(0, 0, 0, 60))
        painter.drawRoundedRect(rect.translated(0, 3), radius, radius)
        painter.setPen(QPen(QColor(theme.IVORY if plate.to_move else "#8f7a45"), 2 if plate.to_move else 1.2))
        painter.setBrush(QColor(theme.BRASS if plate.to_move else _GROUND))
        painter.drawRoundedRect(rect, radius, radius)
        face = centred(54, 54, QPointF(-side * (PLATE_WIDTH / 2 - radius), 0))
        draw_fitted(painter, face, portrait(plate.face, ceil(54 * unit * ratio)))

    key = f"plate:{plate.face}:{plate.to_move}:{side}"
    pixmap = kept(key, (PLATE_WIDTH + 12) * unit, (PLATE_HEIGHT + 48) * unit, ratio, ground)
    with painting(pixmap) as painter:
        painter.scale(unit, unit)
        words = centred(PLATE_WIDTH - 82, 28, QPointF(side * 24, -12))
        painter.setPen(QColor(theme.INK if plate.to_move else theme.IVORY))
        _write_name(painter, words, plate.name, 18 * grow)
        words.translate(0, 25)
        painter.setFont(text_font(18 * grow))
        painter.setPen(QColor(theme.INK if plate.to_move else theme.points_colour(plate.total)))
        total = i18n.signed(plate.total)
        painter.drawText(words, leading(), total)
        room = words.width() - painter.fontMetrics().horizontalAdvance(total) - 8
        painter.setFont(_fitted_font(plate.note, room, 15.5 * grow, bold=False))
        painter.setPen(QColor(theme.INK if plate.to_move else theme.MUTED))
        trailing = Qt.AlignmentFlag.AlignLeft if side < 0 else Qt.AlignmentFlag.AlignRight
        painter.drawText(
            words, trailing | Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter, plate.note
        )
        for index, suit in enumerate(sorted(plate.voids)):
            _void_mark(painter, suit, QPointF(side * (70 - index * 27), -radius - 7))
    return pixmap


def name_lines(name: str, width: float) -> list[str]:
    """The name on one line if it can fit, and else on two that are as even as its words allow."""
    words = name.split(" ")
    lines = [name]
    if _name_width(name) > width and len(words) > 1:
        breaks = [[" ".join(words[:at]), " ".join(words[at:])] for at in range(1, len(words))]
        lines = min(breaks, key=lambda pair: max(map(_name_width, pair)))
    metrics = QFontMetricsF(text_font(_SMALLEST_TEXT))
    return [metrics.elidedText(line, Qt.TextElideMode.ElideRight, width) for line in lines]


def crown_offset(unit: float) -> QPointF:
    """From the middle of a plate to the corner of its portrait."""
    return QPointF((1 if i18n.right_to_left() else -1) * (PLATE_WIDTH / 2 - 4), -PLATE_HEIGHT / 2 + 6) * unit


def crown_picture(size: float, ratio: float) -> QPixmap:
    pixmap = blank(size + 4, size + 4, ratio)
    with painting(pixmap) as painter:
        painter.setPen(QPen(QColor(_GROUND), size * 0.04))
        painter.setBrush(QColor("#f0c868"))
        painter.drawPath(QTransform().scale(size, size).translate(-0.5, -0.5).map(star_path()))
        inner = size * 0.56
        draw_fitted(painter, centred(inner, inner), icon("crown", ceil(inner * ratio), _GROUND))
    return pixmap


def jack_slot_picture(suit: Suit, width: float, ratio: float) -> QPixmap:
    """Where a row will start."""
    pixmap = blank(width + 4, width * CARD_ASPECT + 4, ratio)
    with painting(pixmap) as painter:
        painter.setPen(QPen(QColor(theme.BRASS), 1.5))
        painter.setBrush(QColor(0, 0, 0, 50))
        radius = width * CORNER_RADIUS
        painter.drawRoundedRect(centred(width, width * CARD_ASPECT), radius, radius)
        painter.setFont(text_font(width * 0.36))
        painter.drawText(
            centred(width, width / 2, QPointF(0, -width * 0.28)), Qt.AlignmentFlag.AlignCenter, "J"
        )
        draw_suit(painter, suit, centred(width * 0.42, width * 0.42, QPointF(0, width * 0.24)), theme.BRASS)
    return pixmap


def draw_suit(painter: QPainter, suit: Suit, rect: QRectF, colour: str) -> None:
    fit = QTransform().translate(rect.x(), rect.y()).scale(rect.width(), rect.height())
    painter.fillPath(fit.map(suit_path(suit)), QColor(colour))


def _write_name(painter: QPainter, box: QRectF, name: str, size: float) -> None:
    """A long name is written smaller, and then on two lines."""
    lines = name_lines(name, box.width())
    painter.setFont(_fitted_font(name, box.width(), size))
    for index, line in enumerate(lines):
        drop = (index - (len(lines) - 1) / 2) * (_SMALLEST_TEXT + 1)
        painter.drawText(box.translated(0, drop), leading() | Qt.TextFlag.TextDontClip, line)


def _fitted_font(text: str, width: float, size: float, bold: bool = True) -> QFont:
    while size > _SMALLEST_TEXT and QFontMetricsF(text_font(size, bold)).horizontalAdvance(text) > width:
        size = max(_SMALLEST_TEXT, size - 1)
    return text_font(size, bold)


def _name_width(name: str) -> float:
    return QFontMetricsF(text_font(_SMALLEST_TEXT)).horizontalAdvance(name)


def _void_mark(painter: QPainter, suit: Suit, centre: QPointF) -> None:
    painter.setPen(QPen(QColor(_GROUND), 1))
    painter.setBrush(QColor(theme.IVORY))
    painter.drawEllipse(centre, 12, 12)
    red = suit in (Suit.HEARTS, Suit.DIAMONDS)
    draw_suit(painter, suit, centred(16, 16, centre), "#b3202c" if red else theme.INK)
    painter.setPen(QPen(QColor("#a67c33"), 2))
    painter.drawLine(centre + QPointF(-8, 8), centre + QPointF(8, -8))
