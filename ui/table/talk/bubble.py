"""A seat's speech bubble, and how its words are set and painted."""

from functools import cache, partial
from itertools import combinations, pairwise

from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF, QTimer
from PySide6.QtGui import QColor, QFont, QPainterPath, QPen, QPixmap, QPolygonF

from trix.game.deal import Phase
from ui.kit import theme
from ui.kit.lettering import text_font, text_width, write
from ui.table.felt.floor_plan import TOP
from ui.table.felt.pictures import blank, centred, painting
from ui.table.felt.scene import TableScene
from ui.table.felt.seats import DrawContext
from ui.table.felt.sprites import Sprite
from ui.table.talk.conversation import Remark

_UNDER_EVERY_CARD = -1
_NOTICE_MS, _LETTER_MS = 2600, 60
_MOST_LINES, _LEADING = 4, 1.3
# In the table's units.
_TEXT, _PADDING, _TAIL, _EDGE, _ROUND = 19, 9, 11, 1.5, 14


class Bubble(QObject):
    """A seat's speech bubble. It stays long enough to be read, whatever the speed of play."""

    def __init__(self, scene: TableScene, seat: int) -> None:
        super().__init__(scene)
        self._scene, self._seat = scene, seat
        self._aside = False
        self.sprite = Sprite(scene, _UNDER_EVERY_CARD)
        self.remark: Remark | None = None
        self.clock = QTimer(self, singleShot=True)
        self.clock.timeout.connect(self.clear)

    @property
    def text(self) -> str:
        return self.remark.text(self._scene.model.seating) if self.remark else ""

    @property
    def room(self) -> QRectF:
        geometry = self._scene.geometry
        return geometry.speech_aside(self._seat) if self._aside else geometry.speech(self._seat)

    def say(self, remark: Remark, panel: QRectF) -> None:
        self.remark, self._aside = remark, False
        # The result is about to come up over the near seats' speech, and words that jump are hard to read.
        result_due = self._scene.model.frame.view.phase is Phase.OVER
        near = self._scene.geometry.side(self._seat) != TOP
        self._aside = (result_due and near) or panel.intersects(self.room)
        self.clock.start(_NOTICE_MS + _LETTER_MS * len(self.text))
        self.draw()

    def keep_clear_of(self, panel: QRectF) -> None:
        if self.remark and not self._aside and panel.intersects(self.room):
            self._aside = True
            self.clock.start()
            self.draw()

    def clear(self) -> None:
        self.remark = None
        self.clock.stop()
        self.draw()

    def draw(self) -> None:
        speaker, context = self._scene.geometry.bust(self._seat), self._scene.context
        self.sprite.set_picture(
            bubble_picture(self.text, self.room, speaker, context) if self.remark else QPixmap()
        )
        self.sprite.item.setPos(self.room.center().toPoint())


def bubble_picture(text: str, room: QRectF, speaker: QRectF, context: DrawContext) -> QPixmap:
    """A picture of the whole ``room``, in which the bubble keeps to the speaker's side."""
    unit, mouth = context.geometry.unit, speaker.center() - room.center()
    lines, font = set_text(text, room, speaker, context)
    step, space = font.pixelSize() * _LEADING, _space(room, speaker, unit)
    body = centred(
        max(text_width(line, font) for line in lines) + 2 * _PADDING * unit,
        step * len(lines) + _PADDING * unit,
    )
    across, down = (space.width() - body.width()) / 2, (space.height() - body.height()) / 2
    body.moveCenter(_nearest(mouth, centred(2 * across, 2 * down, space.center())))
    tip = _nearest(mouth + QPointF(0, speaker.height() * 0.1), centred(room.width() - 2, room.height() - 2))
    root = _nearest(tip, body.adjusted(*[side * _ROUND * unit for side in (1, 1, -1, -1)]))
    wing = (QPointF(0, _TAIL) if _beside(room, speaker) else QPointF(_TAIL, 0)) * unit
    shape, tail = QPainterPath(), QPainterPath()
    shape.addRoundedRect(body, _ROUND * unit, _ROUND * unit)
    tail.addPolygon(QPolygonF([root - wing, tip, root + wing]))
    pixmap = blank(room.width(), room.height(), context.ratio)
    with painting(pixmap) as painter:
        painter.setPen(QPen(QColor(theme.WALNUT), _EDGE * unit))
        painter.setBrush(QColor(theme.IVORY))
        painter.drawPath(shape.united(tail))
        for index, line in enumerate(lines):
            top = body.center().y() + (index - len(lines) / 2) * step - unit
            write(painter, QRectF(body.left(), top, body.width(), step), line, font, theme.INK)
    return pixmap


def set_text(text: str, room: QRectF, speaker: QRectF, context: DrawContext) -> tuple[list[str], QFont]:
    """Break text into lines. The largest font wins, then the fewest lines, breaks at stops, and evenness."""
    unit = context.geometry.unit
    space = _space(room, speaker, unit).size() - QSizeF(2 * _PADDING, _PADDING) * unit
    font, words = text_font(_TEXT * context.text_scale * unit), text.split()
    width = cache(partial(text_width, font=font))

    def size(lines: list[str]) -> int:
        by_width = font.pixelSize() * min(1, space.width() / max(map(width, lines)))
        return int(min(by_width, space.height() / len(lines) / _LEADING))

    def merit(lines: list[str]) -> tuple[float, ...]:
        stops = sum(line[-1] in ",.!?:،؟…" for line in lines)
        return size(lines), -len(lines), stops, -max(map(width, lines))

    breaks = (cuts for count in range(_MOST_LINES) for cuts in combinations(range(1, len(words)), count))
    lines = max(
        ([" ".join(words[a:b]) for a, b in pairwise((0, *cuts, len(words)))] for cuts in breaks), key=merit
    )
    return lines, text_font(size(lines))


def _beside(room: QRectF, speaker: QRectF) -> bool:
    """True if the bubble is beside the speaker, and not above or below."""
    return not room.left() < speaker.center().x() < room.right()


def _space(room: QRectF, speaker: QRectF, unit: float) -> QRectF:
    """The part of the room that the tail leaves for the bubble, measured from the room's middle."""
    mouth, edge, tail = speaker.center() - room.center(), 2 * _EDGE * unit, _TAIL * unit
    width, height = room.width() - edge, room.height() - edge
    if _beside(room, speaker):
        return centred(width - tail, height, QPointF(tail / 2 if mouth.x() < 0 else -tail / 2, 0))
    return centred(width, height - tail, QPointF(0, tail / 2 if mouth.y() < 0 else -tail / 2))


def _nearest(point: QPointF, box: QRectF) -> QPointF:
    return QPointF(min(max(point.x(), box.left()), box.right()), min(max(point.y(), box.top()), box.bottom()))
