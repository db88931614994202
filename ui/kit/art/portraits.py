"""Round portraits of the characters and of the person."""

from functools import partial

from PySide6.QtGui import QPixmap

from ui.kit.art.canvas import cached_pixmap, square_drawing


def portrait(key: str, size: int) -> QPixmap:
    return cached_pixmap(f"portrait:{key}", size, size, partial(square_drawing, "portraits", key, size=size))
