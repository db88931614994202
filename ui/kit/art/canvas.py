"""Blank pixmaps, the shipped drawings that go on them, and the cache that keeps the results."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPainterPath, QPixmap, QPixmapCache, QTransform
from PySide6.QtSvg import QSvgRenderer

from trix.locations import bundled

_CACHE_KILOBYTES = 32 * 1024


def cached_pixmap(key: str, width: int, height: int, paint: Callable[[QPainter], None]) -> QPixmap:
    """The picture that ``paint`` draws on a clear ground. The caller may change its copy freely."""
    key = f"{key}:{width}x{height}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = QPixmap(max(width, 1), max(height, 1))
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint(painter)
        QPixmapCache.setCacheLimit(max(QPixmapCache.cacheLimit(), _CACHE_KILOBYTES))
        QPixmapCache.insert(key, pixmap)
    return pixmap


def forget_pixmap(key: str, width: int, height: int) -> None:
    QPixmapCache.remove(f"{key}:{width}x{height}")


# Parsed, a person or a court weighs half a megabyte, and parsing one takes 2 ms.
@lru_cache(maxsize=12)
def drawing(*parts: str) -> QSvgRenderer:
    """A parsed SVG file under resources/, such as ``drawing("cards", "KH.svg")``."""
    path = bundled("resources", *parts)
    renderer = QSvgRenderer(path.read_bytes())
    if not renderer.isValid():
        raise ValueError(f"not a drawing: {path}")
    return renderer


def placed(unit_path: QPainterPath, x: float, y: float, size: float) -> QPainterPath:
    """A path from the unit square, scaled to ``size`` and centred on (x, y)."""
    return QTransform(size, 0, 0, size, x - size / 2, y - size / 2).map(unit_path)
