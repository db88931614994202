"""This widget shows players seated behind the far edge of a table."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QLayout, QWidget

from ui.kit.art.portraits import bust
from ui.kit.art.surfaces import paint_table
from ui.kit.theme import px
from ui.kit.widgets import picture
from ui.storage.cast import Mood


class SeatedPlayers(QWidget):
    def __init__(self, felt: str, height: int, content: QLayout) -> None:
        """The content starts with busts of this height, and the table with their lower edge."""
        super().__init__()
        self.felt, self._edge = felt, px(height)
        self.setLayout(content)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_table(painter, QRectF(self.rect()).adjusted(0, self._edge, 0, 0), self.felt)


def moods_after(places: Sequence[int]) -> list[Mood]:
    """Return each seat's mood, given its place in the match."""
    moods = {2: Mood.PLEASED, max(places): Mood.STUNG, 1: Mood.TRIUMPHANT}
    return [moods.get(place, Mood.AT_EASE) for place in places]


def seated_bust(face: str, mood: Mood, height: int, size: int = 0) -> QLabel:
    """Return a bust for a row of this height. With a ``size`` it is drawn smaller than the row."""
    result = picture(partial(bust, face, mood), size or height)
    result.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom)
    result.setFixedHeight(px(height))
    return result
