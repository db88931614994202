"""The view that shows the scene, holds the panels, and turns mouse events into signals about cards."""

from dataclasses import dataclass

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPixmap, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsView

from trix.game.cards import Card
from ui.table.felt.room import room_picture
from ui.table.felt.scene import TableScene


@dataclass(slots=True)
class _Drag:
    row: int
    card: Card
    pressed_at: QPointF
    offset: QPointF
    dragged: bool = False


@dataclass(slots=True)
class _Gesture:
    """Presses that follow each other quickly in one place, like those of a double click."""

    at: QPointF
    time: int
    found: tuple[object, ...]
    """The state of the hand at the first press."""


class TableView(QGraphicsView):
    """The scene's view.

    Widgets on it are children of its viewport, or the accessibility tree would lack them.
    """

    card_hovered = Signal(object)
    card_clicked = Signal(object)
    card_dropped = Signal(object)
    hurried = Signal()
    laid_out = Signal()

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self.table = scene
        self.takes_cards = False
        """While this is False, a click only hurries the play."""
        self.colour = self.room = ""
        self._background = QPixmap()
        self._background_key: tuple[object, ...] = ()
        self._grip: _Drag | None = None
        self._gesture: _Gesture | None = None
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(
            Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
        )
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.SmartViewportUpdate)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setInteractive(False)
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.viewport().setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        scene.model.frame_changed.connect(self._follow_frame)

    def lay_out(self) -> None:
        self._grip = None
        self.table.lay_out(self.size(), self.devicePixelRatioF())
        wanted = (
            self.size(),
            self.devicePixelRatioF(),
            self.colour,
            self.room,
            self.table.bare,
            self.table.geometry.side(0),
        )
        if wanted != self._background_key:
            self._background, self._background_key = QPixmap(), wanted
        self.viewport().update()
        self.laid_out.emit()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self.lay_out()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.lay_out()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if self._background.isNull():
            scene, ratio = self.table, self.devicePixelRatioF()
            self._background = room_picture(
                self.size(), ratio, scene.geometry, scene.model.seating, self.colour, self.room
            )
        painter.drawPixmap(QPoint(), self._background)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        self._release()
        point = event.position()
        row = self.table.hand_row_at(point)
        if self._ends_a_spent_gesture(event) or not self.takes_cards or row is None:
            self.hurried.emit()
        elif card := self.table.model.spots[row].place.card:
            self._grip = _Drag(row, card, point, self.table.cards[row].item.pos() - point)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, grip = event.position(), self._grip
        if grip:
            grip.dragged |= (point - grip.pressed_at).manhattanLength() > 2 * QApplication.startDragDistance()
            if grip.dragged and grip.card in self.table.model.choice.offered:
                self.table.cards[grip.row].hold_at(point + grip.offset)
            return
        card = self._card_at(point)
        offered = card in self.table.model.choice.offered
        self.viewport().setCursor(
            Qt.CursorShape.PointingHandCursor if offered else Qt.CursorShape.ArrowCursor
        )
        if offered:
            self.card_hovered.emit(card)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        grip = self._grip
        if grip is None or event.button() != Qt.MouseButton.LeftButton:
            return
        self._release()
        if not grip.dragged:
            self.card_clicked.emit(grip.card)
        elif event.position().y() < self.table.geometry.hand_top and self.rect().contains(
            event.position().toPoint()
        ):
            self.card_dropped.emit(grip.card)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # A scroll area would keep the arrow keys, which belong to the page.
        event.ignore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _ends_a_spent_gesture(self, event: QMouseEvent) -> bool:
        """True if this press continues a gesture that has used a card. One gesture never uses two."""
        model, gesture = self.table.model, self._gesture
        now = self.takes_cards, len(model.hand()), model.choice.waiting, model.choice.to_double
        if (
            gesture
            and 0 <= event.timestamp() - gesture.time <= QApplication.doubleClickInterval()
            and (event.position() - gesture.at).manhattanLength() <= QApplication.startDragDistance()
        ):
            gesture.time = event.timestamp()
            return gesture.found != now
        self._gesture = _Gesture(event.position(), event.timestamp(), now)
        return False

    def _follow_frame(self) -> None:
        # A press made before the turn outlives the others' cards; a drag, and a card that has gone, do not.
        grip = self._grip
        if grip and (grip.dragged or grip.card not in self.table.model.hand()):
            self._release()
        self.viewport().unsetCursor()

    def _release(self) -> None:
        grip, self._grip = self._grip, None
        if grip and grip.dragged:
            self.table.put_back(grip.row)

    def _card_at(self, point: QPointF) -> Card | None:
        row = self.table.hand_row_at(point)
        return None if row is None else self.table.model.spots[row].place.card
