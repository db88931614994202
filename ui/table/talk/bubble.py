"""One seat's speech bubble."""

from PySide6.QtCore import QObject, QRectF, QTimer
from PySide6.QtGui import QPixmap

from trix.game.deal import Phase
from ui.table.felt.floor_plan import TOP
from ui.table.felt.scene import TableScene
from ui.table.felt.sprites import Sprite
from ui.table.talk.bubble_picture import bubble_picture
from ui.table.talk.conversation import Remark

_UNDER_EVERY_CARD = -1
_NOTICE_MS, _LETTER_MS = 2600, 60


class Bubble(QObject):
    """It stays long enough to be read, whatever the speed of play."""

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
        speaker, setting = self._scene.geometry.bust(self._seat), self._scene.setting
        self.sprite.set_picture(
            bubble_picture(self.text, self.room, speaker, setting) if self.remark else QPixmap()
        )
        self.sprite.item.setPos(self.room.center().toPoint())
