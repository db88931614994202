"""A typical way in which a mistake goes wrong, played out on the table."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from trix.coach.why import Why
from trix.game.deal import Deal
from trix.game.match import Match
from trix.game.view import View
from trix.record import Record
from ui.features.review.replay import Replay
from ui.kit.page import App
from ui.kit.widgets import Button, label, row
from ui.language.coach.figures import figures_text
from ui.language.i18n import tr
from ui.language.people import Seating
from ui.table.parts.panels import DEFAULT, overlay_box, set_default
from ui.table.play import Line, Tool


class WayWrong(Replay):
    whole_match = False

    def __init__(self, app: App, view: View, why: Why, seating: Seating) -> None:
        assert why.example is not None
        # A guessed hand may be a hopeless one, and the example must not be thrown in.
        match = Match(replace(view.rules, redeals=False), view.owner, "")
        match.deals.append(Deal(match.rules, why.example.hands, view.owner, view.available))
        for action in why.example.actions:
            match.deal.apply(action)
        super().__init__(
            app, Record(match, players=seating.players), 0, why.example.start, None, view.seat, seating
        )
        self._why, self._seen = why, view

    def heading(self) -> str:
        return tr("How it goes wrong")

    def line(self) -> Line:
        return Line("" if self._ended() else tr("The other hands are one likely guess, not the real ones."))

    def tools(self) -> list[Tool]:
        last_trick, *menu, way_out = self.usual_tools("TRL")
        return [
            Tool("eye", tr("Hands"), self.toggle_hands, "A", at_hand=True),
            Tool("undo", tr("Once more"), self._again, "U", at_hand=True),
            last_trick,
            replace(way_out, at_hand=True),
            *menu,
        ]

    def panel(self) -> QWidget | None:
        if not self._ended():
            return None
        buttons = row(
            Button(tr("Back"), self.app.window.back, "primary", name=DEFAULT),
            Button(tr("Once more"), self._again, name="again"),
        )
        box = overlay_box(
            label(figures_text(self._why, self._seen, self.play.model.seating), wrap=True), buttons, width=560
        )
        set_default(box, DEFAULT)
        return box

    def resume(self) -> None:
        super().resume()
        if self.controller.cursor.node is self._start:
            self.controller.set_playing(True)

    def _again(self) -> None:
        self.controller.go_to(self._start)
        self.resume()

    def _ended(self) -> bool:
        return self.controller.at_end and not self.controller.playing
