"""One bar that is split among a few counts, from the best outcome to the worst."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QStyle, QWidget

from ui.kit import theme
from ui.kit.theme import px, text_px
from ui.language.i18n import number


class Share(NamedTuple):
    name: str
    amount: int
    colour: str
    """Light enough for ink to be read on it."""


class ShareBar(QWidget):
    """Each part carries its count and, if there is room for all, its name."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(text_px(23))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.divide([])

    def divide(self, shares: Sequence[Share]) -> None:
        self._shares = [share for share in shares if share.amount]
        self._texts = [f"{share.name}: {number(share.amount)}" for share in self._shares]
        self.setAccessibleName(", ".join(self._texts))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(theme.font(13, bold=True))
            for texts in (self._texts, [number(share.amount) for share in self._shares]):
                needs = [painter.fontMetrics().horizontalAdvance(text) + px(12) for text in texts]
                if sum(needs) <= self.width():
                    break
            start = 0.0
            for share, text, width in zip(self._shares, texts, self._widths(needs), strict=True):
                box = QRect(round(start), 0, round(width) - px(3), self.height())
                box = QStyle.visualRect(self.layoutDirection(), self.rect(), box)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(share.colour))
                painter.drawRoundedRect(box, px(6), px(6))
                painter.setPen(QColor(theme.INK))
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
                start += width

    def _widths(self, needs: Sequence[int]) -> list[float]:
        """True to scale, except that a share too small for its words is widened at the others' cost."""
        whole = sum(share.amount for share in self._shares)
        fair = [self.width() * share.amount / whole for share in self._shares]
        spare = [max(0, width - need) for width, need in zip(fair, needs, strict=True)]
        left = (self.width() - sum(needs)) / (sum(spare) or 1)
        return [need + extra * left for need, extra in zip(needs, spare, strict=True)]
