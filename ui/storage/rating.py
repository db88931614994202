"""The person's rating, kept up with the folder."""

from PySide6.QtCore import QObject, Signal

from trix.rating.scale import Rating


class Ratings(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.now: Rating | None = None
        """None until a deal has counted."""
