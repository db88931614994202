"""The felt on screen: it shows the scene, holds the panels, and turns the mouse into intentions."""

from dataclasses import dataclass

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPixmap, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsView

from trix.cards import Card
from ui.kit import theme
from ui.kit.art.surfaces import paint_medallion, paint_table
from ui.table.felt.scene import TableScene


@dataclass(slots=True)
class _Grip:
    row: int
    card: Card
    pressed_at: QPointF
    offset: QPointF
    dragged: bool = False


class TableView(QGraphicsView):
    card_hovered = Signal(object)
    card_clicked = Signal(object)
    card_dropped = Signal(object)
    hurried = Signal()
    laid_out = Signal()

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self.table = scene
        self.takes_cards = False
        """While False, a click only hurries."""
        self.colour = ""
        self._ground = QPixmap()
        self._grip: _Grip | None = None
        self._frame_at_press = scene.model.frame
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
        self._ground = QPixmap()
        self.table.lay_out(self.size(), self.devicePixelRatioF())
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
        if self._ground.isNull():
            self._ground = self._paint_ground()
        painter.drawPixmap(QPoint(), self._ground)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        self._let_go()
        self._frame_at_press = self.table.model.frame
        if not self.takes_cards:
            self.hurried.emit()
            return
        point = event.position()
        row = self.table.hand_row_at(point)
        if row is not None and (card := self.table.model.spots[row].place.card):
            self._grip = _Grip(row, card, point, self.table.cards[row].item.pos() - point)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # The second half of a double click must not play a card on a table that has moved on since the first.
        if self._frame_at_press is self.table.model.frame or not self.takes_cards:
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
        self._let_go()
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

    def _follow_frame(self) -> None:
        self._let_go()
        self.viewport().unsetCursor()

    def _let_go(self) -> None:
        grip, self._grip = self._grip, None
        if grip and grip.dragged:
            self.table.put_back(grip.row)

    def _card_at(self, point: QPointF) -> Card | None:
        row = self.table.hand_row_at(point)
        return None if row is None else self.table.model.spots[row].place.card

    def _paint_ground(self) -> QPixmap:
        ratio, geometry = self.devicePixelRatioF(), self.table.geometry
        ground = QPixmap(self.size() * ratio)
        ground.setDevicePixelRatio(ratio)
        ground.fill(theme.WALNUT)
        with QPainter(ground) as painter:
            paint_table(painter, QRectF(self.rect()), self.colour)
            paint_medallion(painter, geometry.centre, 200 * geometry.unit)
        return ground
