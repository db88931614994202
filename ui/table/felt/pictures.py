"""The pictures that the scene moves about: cards with their shadows and marks, and figures on pills."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from trix.engine.analysis import SMALLEST_MISTAKE
from trix.game.cards import Card
from ui.kit import theme
from ui.kit.art.canvas import cached_pixmap
from ui.kit.art.cards import CARD_ASPECT, CORNER_RADIUS, DeckStyle, card_back, card_face
from ui.kit.art.icons import icon
from ui.kit.lettering import text_font, text_width, write
from ui.language import i18n

UNPLAYABLE_SHADE = QColor(0, 10, 14, 40)
"""The shade over a card that cannot be played, which leaves it clearly grey and still easy to read."""
_HINT, _WAITING = "#17608a", "#6fd0ff"
_MARGIN = 0.07
_SHARP_ENOUGH = 190
_SMALLEST_PLAIN = 44
"""In pixels. A narrower card can be read only by large indices."""
_SHADOW_LAYERS = 4
# Where a mark lies, in shares of a card's width and height.
_ON_SIDE, _LOW_ON_SIDE = (0.16, 0.52), (0.16, 0.78)


@dataclass(frozen=True, slots=True)
class CardLook:
    face: Card | None = None
    dimmed: bool = False
    """True if a shade is laid over the picture, which is quicker than redrawing a whole hand."""
    rimmed: bool = False
    doubled: bool = False
    hinted: bool = False
    waiting: bool = False
    led: str = ""
    winning: str = ""
    """``led`` and ``winning`` are the words on the tabs of a card in the trick."""
    cost: int | None = None


def blank(width: float, height: float, ratio: float) -> QPixmap:
    pixmap = QPixmap(_even(width * ratio), _even(height * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


@contextmanager
def painting(pixmap: QPixmap) -> Iterator[QPainter]:
    """A smooth painter with no pen, whose origin is the middle of the picture."""
    with QPainter(pixmap) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        size = pixmap.deviceIndependentSize()
        painter.translate(size.width() / 2, size.height() / 2)
        painter.setPen(Qt.PenStyle.NoPen)
        yield painter


def cached_picture(
    key: str, width: float, height: float, ratio: float, paint: Callable[[QPainter], None]
) -> QPixmap:
    """Return a cached picture, which ``paint`` draws once with a painter like that of ``painting``."""

    def from_the_middle(painter: QPainter) -> None:
        painter.translate(painter.device().width() / 2, painter.device().height() / 2)
        painter.scale(ratio, ratio)
        painter.setPen(Qt.PenStyle.NoPen)
        paint(painter)

    pixmap = cached_pixmap(key, _even(width * ratio), _even(height * ratio), from_the_middle)
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


def _even(pixels: float) -> int:
    """Round up to an even number of pixels, which keeps a picture that is centred on a pixel sharp."""
    return 2 * ceil(pixels / 2)


def centred(width: float, height: float, centre: QPointF | None = None) -> QRectF:
    return QRectF(-width / 2, -height / 2, width, height).translated(centre or QPointF())


def draw_fitted(painter: QPainter, rect: QRectF, pixmap: QPixmap) -> None:
    painter.drawPixmap(rect, pixmap, QRectF(pixmap.rect()))


@dataclass(frozen=True, slots=True)
class CardPainter:
    """Draws cards in the person's chosen style, for a screen with this pixel ratio."""

    style: DeckStyle
    back: str
    ratio: float

    def picture(self, look: CardLook, width: float, tilted: bool) -> QPixmap:
        pixels = self._pixels(width, tilted)
        small = width < _SMALLEST_PLAIN and not tilted
        pixmap = self._draw(look, pixels, replace(self.style, large_indices=True) if small else self.style)
        pixmap.setDevicePixelRatio(pixels / width if tilted else self.ratio)
        return pixmap

    def shade(self, width: float) -> QPixmap:
        def paint(painter: QPainter) -> None:
            painter.setBrush(UNPLAYABLE_SHADE)
            radius = width * CORNER_RADIUS
            painter.drawRoundedRect(centred(width, width * CARD_ASPECT), radius, radius)

        return cached_picture("shade", width + 2, width * CARD_ASPECT + 2, self.ratio, paint)

    def prepare(self, card: Card, width: float) -> None:
        """Draw a face ahead of time, for a tilted card of this width."""
        card_face(card, self._pixels(width, tilted=True), self.style)

    def _pixels(self, width: float, tilted: bool) -> int:
        pixels = width * self.ratio
        if tilted:
            # Qt resamples a tilted picture, so a small one needs spare pixels to stay sharp.
            pixels = max(pixels, min(2 * pixels, _SHARP_ENOUGH))
        return 2 * round(pixels / 2)

    def _draw(self, look: CardLook, width: int, style: DeckStyle) -> QPixmap:
        art = card_face(look.face, width, style) if look.face else card_back(self.back, width)
        pixmap, card, radius = _shadow(width), _card_rect(width), width * CORNER_RADIUS
        with painting(pixmap) as painter:
            painter.drawPixmap(card.topLeft(), art)
            if look.rimmed or look.waiting:
                edge = width * 0.016
                painter.setPen(QPen(QColor(_WAITING if look.waiting else theme.GOLD), edge * 2.8))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(card.adjusted(-edge, -edge, edge, edge), radius + edge, radius + edge)
            if look.doubled:
                disc = _disc(painter, card, theme.BRASS, _ON_SIDE)
                painter.setFont(text_font(disc.width() * 0.6))
                painter.setPen(QColor(theme.INK))
                painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
                painter.drawText(disc, Qt.AlignmentFlag.AlignCenter, i18n.digits("×2"))
            if look.hinted or look.waiting:
                disc = _disc(painter, card, _HINT, _LOW_ON_SIDE if look.doubled else _ON_SIDE)
                size = disc.width() * 0.7
                mark = icon("hint" if look.hinted else "history", ceil(size), theme.IVORY)
                draw_fitted(painter, centred(size, size, disc.center()), mark)
            if look.cost is not None:
                colour = theme.RED if look.cost >= SMALLEST_MISTAKE else theme.GREEN_INK
                disc = _disc(painter, card, colour, _LOW_ON_SIDE if look.doubled else _ON_SIDE)
                if look.cost:
                    write(painter, disc, i18n.signed(-look.cost), text_font(disc.width() * 0.5), theme.IVORY)
                else:
                    size = disc.width() * 0.6
                    draw_fitted(
                        painter, centred(size, size, disc.center()), icon("check", ceil(size), theme.IVORY)
                    )
            if look.led:
                _tab(painter, card, look.led, theme.EBONY, theme.IVORY, card.top() + width * 0.04)
            if look.winning:
                _tab(painter, card, look.winning, theme.GOLD, theme.INK, card.bottom() - width * 0.04)
        return pixmap


def _tab(painter: QPainter, card: QRectF, text: str, ground: str, ink: str, y: float) -> None:
    """Paint a word on the edge of a card, clear of the index in the corner."""
    width, font = card.width(), text_font(card.width() * 0.15)
    length = min(width * 0.7, text_width(text, font) + width * 0.18)
    aside = max(0, length - width * 0.46) / 2 * (1 if y < 0 else -1)
    tab = centred(length, width * 0.21, QPointF(aside, y))
    painter.setPen(QPen(QColor(theme.OLD_BRASS), width * 0.01))
    painter.setBrush(QColor(ground))
    painter.drawRoundedRect(tab, width * 0.07, width * 0.07)
    write(painter, tab.adjusted(width * 0.04, 0, -width * 0.04, 0), text, font, ink)


def _card_rect(width: int) -> QRectF:
    height = round(width * CARD_ASPECT)
    return QRectF(-width / 2, -(height // 2), width, height)


def _shadow(width: int) -> QPixmap:
    margin, radius = width * _MARGIN, width * CORNER_RADIUS

    def paint(painter: QPainter) -> None:
        painter.setBrush(QColor(0, 0, 0, 20))
        for layer in range(1, _SHADOW_LAYERS + 1):
            spread = margin * 0.6 * layer / _SHADOW_LAYERS
            shadow = _card_rect(width).adjusted(-spread, -spread * 0.3, spread, spread * 1.6)
            painter.drawRoundedRect(shadow, radius + spread, radius + spread)

    return cached_picture("shadow", width + 2 * margin, width * CARD_ASPECT + 2 * margin, 1, paint)


def _disc(painter: QPainter, card: QRectF, colour: str, where: tuple[float, float]) -> QRectF:
    """Paint a disc on the strip of a card that stays visible in a hand, and return its box."""
    size = card.width() * 0.34
    disc = centred(size, size, card.topLeft() + QPointF(card.width() * where[0], card.height() * where[1]))
    painter.setPen(QPen(QColor(theme.INK), size * 0.04))
    painter.setBrush(QColor(colour))
    painter.drawEllipse(disc)
    return disc


def pill(text: str, size: float, ratio: float, ground: str = theme.IVORY, ink: str = theme.INK) -> QPixmap:
    font = text_font(size)
    rect = centred(text_width(text, font) + size * 0.9, size * 1.5)
    pixmap = blank(rect.width() + 4, rect.height() + 4, ratio)
    with painting(pixmap) as painter:
        painter.setPen(QPen(QColor(ink), 1))
        painter.setBrush(QColor(ground))
        painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2)
        write(painter, rect, text, font, ink)
    return pixmap
