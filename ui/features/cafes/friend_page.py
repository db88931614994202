"""A friend's record: beside the person's own match on those cards, or else why not yet."""

from contextlib import suppress
from dataclasses import replace

from PySide6.QtWidgets import QLayout, QWidget

from trix.cafes.fixture import Fixture
from trix.cafes.side_by_side import own_match
from trix.record import PERSON, Record, RecordError
from trix.statistics import Summary
from ui.features.cafes.duel import Duel
from ui.features.cafes.occasions import start
from ui.features.cafes.parts import named_seating
from ui.kit.following import FollowingPage
from ui.kit.page import App
from ui.kit.person import own_face
from ui.kit.placard import Placard
from ui.kit.widgets import (
    STRETCH,
    Button,
    label,
    row,
)
from ui.language.i18n import tr, tr_you
from ui.language.people import Seating
from ui.storage.cast import OWN_FACES


class FriendPage(FollowingPage[Summary | None]):
    """Its state is the person's own match on those cards."""

    def __init__(self, app: App, friends: Record) -> None:
        super().__init__(app)
        self._summary = Summary.of(friends, 0)
        self._friends = replace(friends, imported=True)
        self._own: Record | None = None
        self._is_own_file = self._read = False

    def work_out(self, summaries: list[Summary]) -> Summary | None:
        self._is_own_file = any(each.id == self._summary.id and not each.imported for each in summaries)
        return own_match(summaries, self._summary)

    def build(self) -> QLayout:
        self._own = None
        if self.state and self.state.over:
            with suppress(RecordError):
                self._own = self.record_of(self.state)
        if self._own is None:
            return self.framed(tr("Side by side"), self._placard())
        seating = _friends_seating(self._friends, own_face(self.app.prefs))
        duel = Duel(self.app, self._own, replace(self._friends, players=seating.players))
        self.app.window.announce(duel.verdict)
        return self.framed(tr("Side by side"), duel.layout())

    def on_shown(self) -> None:
        super().on_shown()
        if not self._read:
            self.once_read(self._finish_reading)

    def on_enter(self) -> None:
        if self._own or self._is_own_file or not self._summary.code:
            self.on_escape()
        elif self._read:
            self.once_read(self._play)

    def _finish_reading(self) -> None:
        self._read = True
        if self._own is None:
            self.rebuild()

    def _play(self) -> None:
        if self.state is None:
            start(self.app, Fixture.of(self._summary))
        else:
            over = self.state.over
            self.with_record(self.state, lambda own: self.rebuild() if over else self.app.routes.play(own))

    def _placard(self) -> QWidget:
        felt, action = self.app.prefs.felt, tr("Back")
        if not self._read:
            return Placard(felt, "friend", tr("Reading the history"))
        if self._is_own_file:
            title, text = (
                tr_you("This is your own match"),
                tr_you("Ask your friend to save theirs and send you the file."),
            )
        elif not self._summary.code:
            title, text = (
                tr("Nothing to compare it with"),
                tr("These cards did not come from a match code, so they cannot be dealt again."),
            )
        else:
            title, text = (
                tr_you("Your turn first"),
                tr_you("Finish a match on these cards, and then open this file again."),
            )
            action = tr("Continue") if self.state else tr_you("Deal the cards")
        self.app.window.announce(f"{title}\n{text}")
        main = Button(action, self.on_enter, "primary", name="start")
        return Placard(felt, "friend", title, label(text, centred=True), row(STRETCH, main, STRETCH))


def _friends_seating(friends: Record, taken: str) -> Seating:
    """Two who never picked a face would have the same one."""
    seating = named_seating(friends, tr("Your friend"))
    if seating.face(PERSON) != taken:
        return seating
    face = next(face for face, gender in OWN_FACES.items() if gender is OWN_FACES[taken] and face != taken)
    return replace(seating, players=(replace(seating.players[PERSON], character=face), *seating.players[1:]))
