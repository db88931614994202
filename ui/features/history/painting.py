"""The star medals that the history's pages paint."""

from functools import partial

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from ui.kit.art.canvas import placed
from ui.kit.art.icons import icon
from ui.kit.art.surfaces import star_path
from ui.kit.widgets import sharp

SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
BRASS = ("#f3d68f", "#c2923d")
FELT = ("#14705a", "#07332b")
WALNUT = ("#5a3d2b", "#2a1b14")


def paint_star(painter: QPainter, box: QRect, shades: tuple[str, str]) -> None:
    """Paint an eight-pointed medal, lit from above, with a line engraved in it."""
    centre, light = box.toRectF().center(), QLinearGradient(box.topLeft(), box.bottomLeft())
    for stop, shade in enumerate(shades):
        light.setColorAt(stop, QColor(shade))
    painter.fillPath(placed(star_path(), centre.x(), centre.y(), box.width()), light)
    line = QPen(QColor("#8a6532" if shades is BRASS else "#c2923d"), max(1, box.width() / 70))
    painter.strokePath(placed(star_path(), centre.x(), centre.y(), box.width() * 0.88), line)


def paint_icon(painter: QPainter, box: QRect, name: str, colour: str) -> None:
    """Paint an icon in the middle of a medal."""
    inset = box.width() // 4
    inner = box.adjusted(inset, inset, -inset, -inset)
    painter.drawPixmap(inner, sharp(partial(icon, name, colour=colour), inner.width()))
