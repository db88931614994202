"""A typical way in which a mistake goes wrong, played out on the table."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from trix.coach.why import Why
from trix.game.deal import Deal
from trix.game.match import Match
from trix.game.view import View
from trix.record import Record
from ui.features.review.replay import Replay
from ui.features.review.transport import Transport
from ui.kit.page import App
from ui.kit.widgets import Button, label, row
from ui.language.coach.verdicts import why_text
from ui.language.i18n import tr
from ui.language.people import Seating
from ui.table.parts.panels import DEFAULT, overlay_box, set_default
from ui.table.play import Line, Play, Tool


class WayWrong(Replay):
    whole_match = False

    def __init__(self, app: App, view: View, why: Why, seating: Seating) -> None:
        assert why.example is not None
        # A guessed hand may be a hopeless one, and the example must not be thrown in.
        match = Match(replace(view.rules, redeals=False), view.owner, "")
        match.deals.append(Deal(match.rules, why.example.hands, view.owner, view.available))
        for action in why.example.actions:
            match.deal.apply(action)
        super().__init__(app, Record(match, players=seating.players), 0, why.example.start, None, view.seat)
        self.seating = self.model.seating = seating
        self._why, self._seen, self._start = why, view, why.example.start

    def heading(self) -> str:
        return tr("How it goes wrong")

    def line(self) -> Line:
        return Line("" if self._ended() else tr("The other hands are one likely guess, not the real ones."))

    def tools(self) -> list[Tool]:
        *menu, way_out = Play.tools(self)
        return [
            Tool("eye", tr("Hands"), self.playback.toggle_hands, "A", at_hand=True),
            Tool("undo", tr("Once more"), self._again, "U", at_hand=True),
            self.last_trick_tool(),
            replace(way_out, at_hand=True),
            *menu,
        ]

    def controls(self) -> QWidget:
        return Transport(self.playback, between_deals=False)

    def panel(self) -> QWidget | None:
        if self.peeking or not self._ended():
            return Play.panel(self)
        buttons = row(
            Button(tr("Back"), self.app.window.back, "primary", name=DEFAULT),
            Button(tr("Once more"), self._again, name="again"),
        )
        box = overlay_box(label(why_text(self._why, self._seen), wrap=True), buttons, width=560)
        set_default(box, DEFAULT)
        return box

    def resume(self) -> None:
        if self.playback.position[1] == self._start:
            self.playback.play_soon()

    def _again(self) -> None:
        self.playback.go_to(0, self._start)
        self.resume()

    def _ended(self) -> bool:
        return self.playback.at_end and not self.playback.playing
