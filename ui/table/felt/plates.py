"""The name plates, and the other small things that lie on the felt."""

from dataclasses import dataclass
from enum import Enum
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QPixmap, QTransform

from trix.game.cards import Suit
from trix.game.view import View
from ui.kit import theme
from ui.kit.art.canvas import placed
from ui.kit.art.cards import CARD_ASPECT, CORNER_RADIUS, suit_path
from ui.kit.art.icons import icon
from ui.kit.art.surfaces import star_path
from ui.kit.lettering import fitted, mirrored, text_font, write
from ui.language.people import Seating
from ui.table.felt.floor_plan import PLATE_HEIGHT, PLATE_WIDTH
from ui.table.felt.pictures import blank, centred, draw_fitted, painting

_NAME_SIZE = 19


class Team(Enum):
    """A team, whose value is its colour. Each has a shape too: ours is a star, and theirs a ring."""

    US = "#14557f"
    THEM = "#86202c"

    @staticmethod
    def of(view: View, seating: Seating, seat: int) -> "Team | None":
        if not view.rules.partnership:
            return None
        return Team.US if seat in view.rules.side(seating.you) else Team.THEM


@dataclass(frozen=True, slots=True)
class Plate:
    name: str
    team: Team | None
    to_move: bool
    voids: frozenset[Suit]


def plate_picture(plate: Plate, unit: float, ratio: float, text_scale: float) -> QPixmap:
    """A seat's name plate. It is brass for the seat to move, so that the turn shows by more than a hue."""
    pixmap = blank((PLATE_WIDTH + 8) * unit, (PLATE_HEIGHT + 48) * unit, ratio)
    rect = centred(PLATE_WIDTH, PLATE_HEIGHT)
    with painting(pixmap) as painter:
        painter.scale(unit, unit)
        ground = theme.BRASS if plate.to_move else plate.team.value if plate.team else theme.EBONY
        paint_plaque(painter, rect, ground, theme.IVORY if plate.to_move else theme.OLD_BRASS, 10)
        words = rect.adjusted(9, 0, -9, 0)
        if plate.team:
            paint_emblem(painter, plate.team, mirrored(centred(26, 26, QPointF(rect.left() + 19, 0))))
            words = mirrored(words.adjusted(26, 0, 0, 0))
        font, ink = text_font(_NAME_SIZE * text_scale), theme.INK if plate.to_move else theme.IVORY
        lines = name_lines(plate.name, words.width(), text_scale)
        for index, line in enumerate(lines):
            drop = (index - (len(lines) - 1) / 2) * 16
            write(painter, words.translated(0, drop), line, text_font(15) if drop else font, ink)
        for index, suit in enumerate(sorted(plate.voids)):
            _void_mark(painter, suit, QPointF((index - 1.5) * 27, rect.top() - 10))
    return pixmap


def name_lines(name: str, width: float, text_scale: float = 1) -> list[str]:
    """The name on one line if it can fit, and else on two that are as even as its words allow."""
    words = name.split(" ")
    if len(words) == 1 or fitted(name, text_font(_NAME_SIZE * text_scale), width)[0] == name:
        return [name]
    breaks = [[" ".join(words[:at]), " ".join(words[at:])] for at in range(1, len(words))]
    return min(breaks, key=lambda pair: max(map(len, pair)))


def paint_plaque(painter: QPainter, rect: QRectF, ground: str, edge: str, radius: float) -> None:
    """Paint a rounded panel that is lit from above, with its shadow."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, 80))
    painter.drawRoundedRect(rect.translated(0, 3), radius, radius)
    light = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    light.setColorAt(0, QColor(ground).lighter(100 + (255 - QColor(ground).value()) // 8))
    light.setColorAt(1, QColor(ground).darker(108))
    painter.setPen(QPen(QColor(edge), 1.5))
    painter.setBrush(light)
    painter.drawRoundedRect(rect, radius, radius)


def paint_emblem(painter: QPainter, team: Team, box: QRectF) -> None:
    size, centre = box.width(), box.center()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(team.value))
    painter.drawEllipse(box)
    if team is Team.US:
        painter.fillPath(placed(star_path(), centre.x(), centre.y(), size * 0.76), QColor(theme.IVORY))
    else:
        painter.setPen(QPen(QColor(theme.IVORY), size * 0.11))
        painter.drawEllipse(centre, size * 0.27, size * 0.27)


def paint_icon(painter: QPainter, name: str, box: QRectF, colour: str) -> None:
    pixels = painter.deviceTransform().mapRect(box).width()
    draw_fitted(painter, box, icon(name, ceil(pixels), colour))


def crown_picture(size: float, ratio: float) -> QPixmap:
    pixmap = blank(size * 1.1, size * 1.1, ratio)
    with painting(pixmap) as painter:
        painter.setPen(QPen(QColor(theme.EBONY), size * 0.04))
        painter.setBrush(QColor(theme.GOLD))
        painter.drawPath(placed(star_path(), 0, 0, size))
        paint_icon(painter, "crown", centred(size * 0.56, size * 0.56), theme.EBONY)
    return pixmap


def slot_picture(width: float, ratio: float) -> QPixmap:
    """The empty place of a card."""
    pixmap = blank(width + 4, width * CARD_ASPECT + 4, ratio)
    with painting(pixmap) as painter:
        painter.setPen(QPen(QColor(theme.BRASS), 1.5))
        painter.setBrush(QColor(0, 0, 0, 50))
        radius = width * CORNER_RADIUS
        painter.drawRoundedRect(centred(width, width * CARD_ASPECT), radius, radius)
    return pixmap


def jack_slot_picture(suit: Suit, width: float, ratio: float) -> QPixmap:
    """The empty slot where a suit's row will start."""
    pixmap = slot_picture(width, ratio)
    with painting(pixmap) as painter:
        letter = centred(width, width / 2, QPointF(0, -width * 0.28))
        write(painter, letter, "J", text_font(width * 0.36), theme.BRASS)
        draw_suit(painter, suit, centred(width * 0.42, width * 0.42, QPointF(0, width * 0.24)), theme.BRASS)
    return pixmap


def draw_suit(painter: QPainter, suit: Suit, rect: QRectF, colour: str) -> None:
    fit = QTransform().translate(rect.x(), rect.y()).scale(rect.width(), rect.height())
    painter.fillPath(fit.map(suit_path(suit)), QColor(colour))


def _void_mark(painter: QPainter, suit: Suit, centre: QPointF) -> None:
    painter.setPen(QPen(QColor(theme.EBONY), 1))
    painter.setBrush(QColor(theme.IVORY))
    painter.drawEllipse(centre, 12, 12)
    red = suit in (Suit.HEARTS, Suit.DIAMONDS)
    draw_suit(painter, suit, centred(16, 16, centre), theme.RED if red else theme.INK)
    painter.setPen(QPen(QColor(theme.OLD_BRASS), 2))
    painter.drawLine(centre + QPointF(-8, 8), centre + QPointF(8, -8))
