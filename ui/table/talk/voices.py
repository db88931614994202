"""The talk on screen: a bubble for each seat, and the button with which the person joins in."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QRectF, Qt, QTimer
from PySide6.QtWidgets import QMenu, QToolButton, QWidget

from trix.game import events
from trix.game.rules import SEATS
from ui.kit.page import App
from ui.kit.speaker import enter_menu
from ui.kit.widgets import button_icon
from ui.language.i18n import tr, tr_about, tr_you
from ui.storage.preferences import Talk
from ui.table.felt.view import TableView
from ui.table.frames import Frame
from ui.table.talk.bubble import Bubble
from ui.table.talk.conversation import TO_OPPONENT, TO_PARTNER, Conversation, Remark
from ui.table.talk.public import PublicView
from ui.table.talk.topics import Topic

SAY_KEY = "C"
_ANSWER_MS = 1100


class Voices(QToolButton):
    """The talk button, which also owns the bubbles.

    It only listens to the frames, so it cannot hold up play.
    """

    def __init__(self, app: App, conversation: Conversation, felt: TableView) -> None:
        super().__init__(felt.viewport())
        self._app, self._conversation, self._scene = app, conversation, felt.table
        self.bubbles = [Bubble(self._scene, seat) for seat in SEATS]
        self.phrases = QMenu(self)
        self._panel = QRectF()
        self._answers: list[Remark] = []
        self._answering = QTimer(self, singleShot=True, interval=_ANSWER_MS)
        self._answering.timeout.connect(self._answer)
        self.setObjectName("talk")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(self.offer_phrases)
        felt.laid_out.connect(self._lay_out)

    def hear(self, frame: Frame) -> None:
        if isinstance(frame.moment, events.Event):
            busy = [seat for seat in SEATS if self.bubbles[seat].remark]
            busy += [answer.cue.speaker for answer in self._answers]
            self._begin(
                self._conversation.hear(frame.moment, PublicView.of(frame.view), self._app.prefs.talk, busy)
            )

    def keep_clear_of(self, panel: QWidget | None) -> None:
        self._panel = QRectF(panel.geometry()) if panel else QRectF()
        for bubble in self.bubbles:
            bubble.keep_clear_of(self._panel)

    def offer_phrases(self) -> None:
        """Ask who is spoken to, and then what is said."""
        seating = self._scene.model.seating
        seats = (seat for seat in SEATS if seat != seating.you)
        self._offer(
            [(tr("To {name}…", name=seating.name(seat)), partial(self._offer_to, seat)) for seat in seats]
        )

    def _offer_to(self, seat: int) -> None:
        seating, rules = self._scene.model.seating, self._scene.model.frame.view.rules
        topics = TO_PARTNER if seat in rules.side(seating.you) else TO_OPPONENT
        said = partial(self._conversation.phrase, to=seat)
        self._offer([(said(topic).text(seating), partial(self._address, topic, seat)) for topic in topics])

    def _offer(self, choices: list[tuple[str, Callable[[], None]]]) -> None:
        if self.isHidden():
            return
        self.phrases.clear()
        for text, choose in choices:
            # The menu is filled again only once it has closed, and an ampersand in a name is no shortcut.
            self.phrases.addAction(text.replace("&", "&&"), partial(QTimer.singleShot, 0, self, choose))
        size = self.phrases.sizeHint()
        self.phrases.popup(self.mapToGlobal(QPoint(self.width() - size.width(), -size.height())))
        enter_menu(self.phrases)

    def _address(self, topic: Topic, seat: int) -> None:
        self._begin(self._conversation.address(topic, seat))

    def _begin(self, remarks: list[Remark]) -> None:
        """Say a remark now, and its answer after a pause. An answer that is still due comes first."""
        if remarks:
            self._answer()
            self._say(remarks[0])
            self._answers = remarks[1:]
            self._answering.start()

    def _answer(self) -> None:
        while self._answers:
            self._say(self._answers.pop())

    def _say(self, remark: Remark) -> None:
        seat, seating = remark.cue.speaker, self._scene.model.seating
        bubble, name, gender = self.bubbles[seat], seating.name(seat), seating.gender(seat)
        bubble.say(remark, self._panel)
        theirs = tr_about(gender, "{name} says: {words}", name=name, words=bubble.text)
        own = tr_you("You say: {words}", words=bubble.text)
        self._app.window.announce(own if seating.is_you(seat) else theirs)

    def _lay_out(self) -> None:
        """Place the button and redraw the bubbles, for a new size, language or setting."""
        place, title = self._scene.geometry.say_button.toRect(), tr_you("Say something")
        self.setAccessibleDescription(SAY_KEY)
        self.setAccessibleName(title)
        self.phrases.setAccessibleName(title)
        self.setToolTip(f"{title} ({SAY_KEY})")
        self.setIcon(button_icon("talk", 28))
        self.setIconSize(place.size() * 0.62)
        self.setGeometry(place)
        self.setHidden(self._app.prefs.talk is Talk.OFF)
        if self.isHidden():
            self._answers = []
        for bubble in self.bubbles:
            if self.isHidden():
                bubble.clear()
            else:
                bubble.draw()
