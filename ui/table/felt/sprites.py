"""Pictures that move. They are stock pixmap items, so Qt paints them without calling into Python."""

from collections.abc import Callable
from dataclasses import replace
from math import cos, pi

from PySide6.QtCore import QAbstractAnimation, QPointF, Qt, QVariantAnimation
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from ui.kit.art.cards import CARD_ASPECT
from ui.table.felt.geometry import Pose
from ui.table.felt.pictures import CardLook, CardPainter

IN_FLIGHT = 500
"""What is added to a card's z value while it is moving."""
_FLIP_SHARE = 0.45
_HEAD_START_MS = 12


def ease(progress: float) -> float:
    return 1 - (1 - progress) ** 3


class Sprite:
    """A picture centred on its position, with one motion at a time that can be finished at once."""

    def __init__(self, scene: QGraphicsScene, z: float = 0) -> None:
        self.item = QGraphicsPixmapItem()
        self.item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.item.setZValue(z)
        self._scene = scene
        scene.addItem(self.item)
        self._step: Callable[[float], None] | None = None
        self._clock = QVariantAnimation(scene, startValue=0.0, endValue=1.0)
        self._clock.valueChanged.connect(self._tick)

    @property
    def moving(self) -> bool:
        return self._clock.state() == QAbstractAnimation.State.Running

    def set_picture(self, picture: QPixmap) -> None:
        self._invalidate()
        size = picture.deviceIndependentSize()
        self.item.setPixmap(picture)
        self.item.setOffset(-size.width() / 2, -size.height() / 2)

    def animate(self, step: Callable[[float], None], milliseconds: int) -> None:
        """Call ``step`` from 0 to 1, in place of any motion under way. No time means straight to 1."""
        self._clock.stop()
        self._step = None
        if not milliseconds:
            self._invalidate()
            step(1.0)
            return
        self._clock.setDuration(milliseconds)
        self._step = step
        self._clock.start()
        # Qt's first tick is a frame away, and the very next paint should already show motion.
        self._clock.setCurrentTime(min(_HEAD_START_MS, milliseconds // 2))

    def flash(self, picture: QPixmap, step: Callable[[float], None], milliseconds: int) -> None:
        """Show a picture for the length of one motion."""

        def step_and_go(progress: float) -> None:
            step(progress)
            if progress == 1:
                self.item.setPixmap(QPixmap())

        self.set_picture(picture)
        self.animate(step_and_go, milliseconds)

    def finish(self) -> None:
        if self.moving and self._step:
            self.animate(self._step, 0)

    def _tick(self, progress: float) -> None:
        if self._step:
            self._invalidate()
            self._step(progress)

    def _invalidate(self) -> None:
        """Have the present place repainted. Qt forgets it if any paint comes before its own bookkeeping."""
        # To Qt an empty rectangle means the whole scene.
        if not self.item.pixmap().isNull():
            self._scene.update(self.item.sceneBoundingRect())


class CardSprite(Sprite):
    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self.pose = Pose(0, 0, 1)
        self.look = CardLook()
        """``pose`` and ``look`` are where the card is, and what it shows, at this instant."""
        self._shade = Sprite(scene)
        self._shade.item.setParentItem(self.item)
        self._drawn: tuple[CardPainter, CardLook, float, bool] | None = None

    def move(
        self,
        deck: CardPainter,
        look: CardLook,
        end: Pose,
        milliseconds: int,
        delay: int = 0,
        flies: bool = False,
    ) -> None:
        """Go to a pose, turning over on the way if the face changes. ``flies`` passes above other cards."""
        start, old = self.pose, self.look
        flips = old.face != look.face
        # A card turns up as it leaves, and down as it arrives, so that it is readable for longest.
        flip_start = 0.0 if look.face else 1 - _FLIP_SHARE
        kept = self._drawn

        def step(elapsed: float) -> None:
            progress = 1.0 if elapsed == 1 else (elapsed * (milliseconds + delay) - delay) / milliseconds
            if progress >= 1:
                self._put((deck, look, end.width, bool(end.angle)), end)
            elif progress >= 0:
                turned = min(1.0, max(0.0, (progress - flip_start) / _FLIP_SHARE)) if flips else 1.0
                drawing = kept if kept and turned < 0.5 else (deck, look, end.width, bool(end.angle))
                if kept and kept[1] == look and kept[2] > end.width:
                    drawing = kept
                pose = _between(start, end, ease(progress), IN_FLIGHT if flies else 0)
                self._put(drawing, pose, squeeze=max(0.05, abs(cos(turned * pi))))

        self.animate(step, milliseconds and milliseconds + delay)

    def hold_at(self, point: QPointF) -> None:
        """Put the card at a point, while it is being dragged."""
        self.finish()
        if self._drawn:
            self._invalidate()
            self._put(self._drawn, Pose(point.x(), point.y(), self.pose.width, 0, 2 * IN_FLIGHT))

    def covers(self, point: QPointF) -> bool:
        local = QTransform().rotate(-self.pose.angle).map(point - QPointF(self.pose.x, self.pose.y))
        return abs(local.x()) <= self.pose.width / 2 and abs(local.y()) <= self.pose.width * CARD_ASPECT / 2

    def _put(
        self, drawing: tuple[CardPainter, CardLook, float, bool], pose: Pose, squeeze: float = 1
    ) -> None:
        deck, self.look, width, tilted = drawing
        if drawing != self._drawn:
            before, self._drawn = self._drawn, drawing
            if before != (deck, replace(self.look, dimmed=not self.look.dimmed), width, tilted):
                self.set_picture(deck.picture(self.look, width, tilted))
            self._shade.set_picture(deck.shade(width) if self.look.dimmed else QPixmap())
        self.pose = pose
        scale = pose.width / width
        self.item.setTransform(QTransform().rotate(pose.angle).scale(scale * squeeze, scale))
        self.item.setPos(pose.x, pose.y)
        self.item.setZValue(pose.z)


def _between(start: Pose, end: Pose, share: float, height: float) -> Pose:
    return Pose(
        start.x + (end.x - start.x) * share,
        start.y + (end.y - start.y) * share,
        start.width + (end.width - start.width) * share,
        start.angle + (end.angle - start.angle) * share,
        end.z + height,
    )
