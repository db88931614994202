"""Draws text into pictures, shrinking it to fit."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from ui.kit import theme
from ui.language import i18n

CENTRED = Qt.AlignmentFlag.AlignCenter
_LEAST_SHARE = 0.75


def text_font(pixels: float, bold: bool = True, title: bool = False) -> QFont:
    """A font sized in a picture's own units, whatever the window's scale."""
    font = theme.font(1, bold, title)
    font.setPixelSize(max(1, round(pixels)))
    # Unhinted, a word is as wide as it was measured, whatever the painter's scale.
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def text_width(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


def fitted(text: str, font: QFont, width: float) -> tuple[str, QFont]:
    """Return the text and font that fit a width.

    A long text is first made smaller, and only then cut short.
    """
    font, least = QFont(font), font.pixelSize() * _LEAST_SHARE
    while font.pixelSize() - 1 >= least and text_width(text, font) > width:
        font.setPixelSize(font.pixelSize() - 1)
    return QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, width + 1), font


def write(
    painter: QPainter,
    box: QRect | QRectF,
    text: str,
    font: QFont,
    colour: str,
    align: Qt.AlignmentFlag = CENTRED,
) -> None:
    """Draw one line, fitted into the width of ``box``."""
    text, font = fitted(text, font, box.width())
    direction = Qt.LayoutDirection
    painter.setLayoutDirection(direction.RightToLeft if i18n.right_to_left() else direction.LeftToRight)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(QRectF(box), align | Qt.TextFlag.TextDontClip, text)


def mirrored(box: QRectF) -> QRectF:
    """In a right-to-left language, return the box mirrored about x = 0. Otherwise return it unchanged."""
    return box.translated(-2 * box.center().x(), 0) if i18n.right_to_left() else box
